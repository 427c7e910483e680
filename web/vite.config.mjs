import { readFileSync } from "node:fs";

const PYTHON_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];

// The site carries its own Python, so that it asks no other host for anything.
const python = {
  name: "python",
  generateBundle() {
    for (const name of PYTHON_FILES) {
      const source = readFileSync(new URL(`node_modules/pyodide/${name}`, import.meta.url));
      this.emitFile({ type: "asset", fileName: `python/${name}`, source });
    }
  },
};

export default {
  // It works from any folder of a host.
  base: "./",
  plugins: [python],
  worker: { format: "es" },
  build: { chunkSizeWarningLimit: 600 },
};
