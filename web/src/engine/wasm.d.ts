/** What scripts/wasm.js generates, declared here so that the source checks without Rust. */
declare module "ladders-wasm/ladders_web.js" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  /** Throws the library's message, as a string, if it refuses. */
  export function call(request: string, file: Uint8Array): string;
}
