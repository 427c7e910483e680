// Runs a script for Node within this worker.
import DRIVER from "../../../../crates/gridbreak-judge/src/native/drivers/driver.cjs?raw";
import QUEUES from "../../../../crates/gridbreak-judge/src/native/drivers/queues.cjs?raw";
import { type Call, ERROR_TAIL, type Interpreter, MOST_OUTPUT, type Run, TOO_DEEP } from "./run";
import { Bytes, Input } from "./streams";
import { onlyThese, Unsupported } from "./unsupported";

const FILE = "solution.js";
const PARAMETERS = ["require", "module", "exports"];

/** Thrown to end the script. */
class End {
  constructor(readonly ending: Run["ending"]) {}
}

/** Its lines keep their numbers. */
function compile(source: string, parameters: readonly string[], file = FILE): (...values: unknown[]) => unknown {
  // biome-ignore lint/security/noGlobalEval: to run what the user has typed is the point
  return globalThis.eval(
    `(function (${parameters}) {${source.replace(/^#!.*|^export (default )?(?!\{)/gm, "")}\n})\n//# sourceURL=${file}`,
  );
}

function shown(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  return Array.isArray(value) ? `[ ${value.map(shown).join(", ")} ]` : String(value);
}

function format(first?: unknown, ...rest: unknown[]): string {
  const head =
    typeof first === "string"
      ? first.replace(/%[dis]/g, (mark) => (rest.length > 0 ? String(rest.shift()) : mark))
      : shown(first);
  return [head, ...rest.map(shown)].join(" ");
}

class Machine {
  output = "";
  errors = "";
  /** It stands, even if the script catches it. */
  end: End | undefined;

  constructor(
    readonly source: string,
    readonly input: Input,
  ) {}

  #print = (text: unknown): void => {
    if (this.end) throw this.end;
    this.output += text instanceof Uint8Array ? new TextDecoder().decode(text) : text;
    if (this.output.length > MOST_OUTPUT) this.#stop("flood");
  };

  #stop(ending: Run["ending"]): never {
    this.end ??= new End(ending);
    throw this.end;
  }

  #warn = (text: unknown): void => {
    this.errors = (this.errors + text).slice(-ERROR_TAIL);
  };

  #readFile = (path: unknown, encoding?: unknown): unknown => {
    if (path === FILE) return this.source;
    if (path !== 0 && path !== "/dev/stdin") throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    const { text } = this.input;
    return encoding ? text : new Bytes(new TextEncoder().encode(text));
  };

  #require = (name: string): unknown => {
    const module = { exports: {} };
    switch (name.replace(/^node:/, "")) {
      case "fs":
        return onlyThese("fs", {
          readFileSync: this.#readFile,
          writeSync: (_: number, text: unknown) => this.#print(text),
        });
      case "readline":
        return onlyThese(name, { createInterface: this.input.createInterface });
      case "process":
        return Reflect.get(globalThis, "process");
      case "os":
        return onlyThese(name, { EOL: "\n" });
      case "path":
        // Templates load it for a file that they read only away from the judge.
        return onlyThese(name, {});
      case "vm":
        return onlyThese(name, {
          compileFunction: (source: string, parameters: string[]) => compile(source, parameters),
        });
      case "./queues.cjs":
        compile(QUEUES, PARAMETERS, "queues.cjs")(this.#require, module, module.exports);
        return module.exports;
      default:
        throw new Unsupported(`this page has no module "${name}"`);
    }
  };

  run(call: Call | null): void {
    const process = {
      argv: ["node", "driver.cjs", FILE, ...(call ?? [])],
      platform: "linux",
      env: {},
      stdin: onlyThese("stdin", this.input),
      stdout: onlyThese("stdout", { write: this.#print, fd: 1 }),
      stderr: { write: this.#warn },
      exit: (code?: number) => this.#stop(code ? "crashed" : "finished"),
    };
    const line =
      (write: (text: string) => void) =>
      (...values: unknown[]) =>
        write(values.length > 0 ? `${format(...values)}\n` : "\n");
    const [log, error] = [line(this.#print), line(this.#warn)];
    const console = onlyThese("console", { log, info: log, error, warn: error });
    Object.assign(globalThis, { process: onlyThese("process", process), console, global: globalThis });
    const module = { exports: {} };
    const script = call ? compile(DRIVER, PARAMETERS, "driver.cjs") : compile(this.source, PARAMETERS);
    script(Object.assign(this.#require, { main: module }), module, module.exports);
    if (this.end) throw this.end;
    this.input.deliver();
  }
}

function endingOf(thrown: unknown, errors: string): [Run["ending"], string] {
  if (thrown instanceof End) return [errors.startsWith("gridbreak lacks") ? "unsupported" : thrown.ending, errors];
  if (thrown instanceof Unsupported) return ["unsupported", thrown.message];
  if (/call stack|too much recursion/i.test(String(thrown))) return ["unsupported", TOO_DEEP];
  if (/\b(Buffer|setImmediate|__dirname)\b/.test(String(thrown))) return ["unsupported", String(thrown)];
  const frames = (thrown instanceof Error ? (thrown.stack ?? "") : "")
    .split("\n")
    .filter((frame) => frame.includes(FILE));
  return ["crashed", [errors + thrown, ...frames].join("\n")];
}

export function javascript(source: string): Interpreter {
  const usualGlobals = new Set(Object.getOwnPropertyNames(globalThis));
  const usualConsole = console;
  const waits = /\b(async|await|Promise|setTimeout|setInterval|queueMicrotask)\b|^\s*import\b/m.test(source);
  return {
    syntaxError() {
      try {
        if (!waits) compile(source, PARAMETERS);
        return null;
      } catch (thrown) {
        return String(thrown);
      }
    },
    run(input, call) {
      const machine = new Machine(source, new Input(input));
      let [ending, errors]: [Run["ending"], string] = ["finished", ""];
      try {
        machine.run(call);
      } catch (thrown) {
        [ending, errors] = endingOf(machine.end ?? thrown, machine.errors);
      }
      globalThis.console = usualConsole;
      // A variable that is not declared would last into the next run.
      for (const name of Object.getOwnPropertyNames(globalThis)) {
        if (!usualGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
      }
      if (waits && machine.output === "")
        [ending, errors] = ["unsupported", "this page cannot run imports, promises or timers"];
      return { ending, output: machine.output, errors };
    },
  };
}
