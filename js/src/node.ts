// The way in for Node, which can load the module at once.
import { readFileSync } from "node:fs";
import { initSync } from "../generated/native.js";

initSync({ module: readFileSync(new URL("../generated/native_bg.wasm", import.meta.url)) });

export * from "./index.js";
