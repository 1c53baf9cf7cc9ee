// A board in a link: the board's version, a dot, and its JSON in zlib and base64url.
// zlib's checksum catches a link that was cut short or changed on its way.

import type { Board } from "ladders";
import { maxFileBytes } from "ladders";
import { work } from "../engine/thread";
import { t } from "../language";
import { LATEST_VERSION } from "./collection";

export async function linkTo(board: Board): Promise<string> {
  const json = new Blob([JSON.stringify(board)]).stream();
  const packed = await new Response(
    json.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (b) => String.fromCharCode(b)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#board=${board.version}.${code}`;
}

async function unpack(code: string): Promise<Uint8Array> {
  const text = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]).stream();
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > maxFileBytes()) throw new RangeError();
      stream.enqueue(chunk);
    },
  });
  const json = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Uint8Array(await new Response(json).arrayBuffer());
}

/** Reads what follows `#board=`. */
export async function boardFromLink(text: string): Promise<Board> {
  const [, version, code = ""] = /^(\d+)\.(.*)$/.exec(text) ?? [];
  if (Number(version) > LATEST_VERSION) {
    throw new Error(t("page-it-was-made-by"));
  }
  const file = Number(version) >= 1 && (await unpack(code).catch(() => undefined));
  if (!file) throw new Error(t("page-it-is-damaged-or"));
  return (await work("read", [file])).board;
}
