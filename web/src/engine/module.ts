// The module is compiled once, so that a worker which replaces a stopped one starts at once.
import address from "../../generated/native_bg.wasm?url";

let compiled: Promise<WebAssembly.Module> | undefined;

export function compiledModule(): Promise<WebAssembly.Module> {
  compiled ??= fetch(address)
    .then((response) => response.arrayBuffer())
    .then(WebAssembly.compile)
    .catch((cause) => {
      compiled = undefined;
      throw new Error(`the engine could not be loaded (${cause.message})`);
    });
  return compiled;
}
