// Runs a script as Linux would, with a large stack and a /dev/stdin: SCRIPT ARGUMENTS...
const fs = require("node:fs");
const Module = require("node:module");
const os = require("node:os");
const { isMainThread, Worker } = require("node:worker_threads");

const STREAMS = new Map([
  ["/dev/stdin", 0],
  ["/dev/stdout", 1],
  ["/dev/stderr", 2],
]);

// The main thread's stack is fixed in the executable, but a worker's can be chosen.
function startWorker() {
  const kibibytes = Number(process.execArgv.findLast((flag) => flag.startsWith("--stack-size="))?.split("=")[1]);
  const resourceLimits = { stackSizeMb: Math.ceil(kibibytes / 1024) + 1 };
  new Worker(__filename, { argv: process.argv.slice(2), resourceLimits })
    .on("error", (error) => console.error(error))
    .on("exit", (code) => {
      process.exitCode = code;
    });
}

// A worker's own streams pass through the main thread, and lose what is written just before an exit.
function writeDirectly(stream, descriptor) {
  stream.fd = descriptor;
  stream.write = (chunk, ...rest) => {
    fs.writeFileSync(descriptor, chunk);
    if (typeof rest.at(-1) === "function") process.nextTick(rest.at(-1));
    return true;
  };
}

function redefine(owner, name, get) {
  let value;
  Object.defineProperty(owner, name, { get: () => (value ??= get()), configurable: true });
}

function runScript() {
  // Many solutions read `input.txt` unless they are on Linux.
  redefine(process, "platform", () => "linux");
  redefine(os, "EOL", () => "\n");
  os.platform = () => "linux";
  redefine(process, "stdin", () => fs.createReadStream(null, { fd: 0, autoClose: false }));
  writeDirectly(process.stdout, 1);
  writeDirectly(process.stderr, 2);

  for (const name of ["readFile", "readFileSync", "writeFileSync", "appendFileSync"]) {
    const original = fs[name];
    fs[name] = (path, ...rest) => original(STREAMS.get(path) ?? path, ...rest);
  }
  const { createReadStream, openSync } = fs;
  fs.openSync = (path, ...rest) => STREAMS.get(path) ?? openSync(path, ...rest);
  fs.createReadStream = (path, options) => {
    if (path !== "/dev/stdin") return createReadStream(path, options);
    return createReadStream(null, { ...(typeof options === "string" ? { encoding: options } : options), fd: 0 });
  };
  Module.syncBuiltinESMExports();

  process.argv.splice(1, 1);
  Module.runMain(process.argv[1]);
}

if (isMainThread) startWorker();
else runScript();
