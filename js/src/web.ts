// The way in for browsers. Bundlers know this form of URL, and copy the file.
import init from "../generated/native.js";

await init({ module_or_path: new URL("../generated/native_bg.wasm", import.meta.url) });

export * from "./index.js";
