import { call } from "ladders-wasm/ladders_web.js";
import type { Calls, Input, Output } from "./calls";

/** Calls the wasm of this thread. A refusal becomes an `Error` with the library's message. */
export function invoke<Name extends keyof Calls>(name: Name, input: Input<Name>): Output<Name> {
  const { file = new Uint8Array(), ...fields }: { file?: Uint8Array } = input as object;
  try {
    return JSON.parse(call(JSON.stringify({ [name]: fields }), file));
  } catch (error) {
    throw typeof error === "string" ? new Error(error) : error;
  }
}
