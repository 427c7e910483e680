// Runs Python within this worker. The interpreter is fetched only now.
import type { loadPyodide } from "pyodide";
import DRIVER from "../../../../crates/gridbreak-judge/src/native/drivers/driver.py?raw";
import { ERROR_TAIL, type Interpreter, MOST_OUTPUT, TOO_DEEP } from "./run";
import RUNNER from "./runner.py?raw";

const INTERRUPT = 2;
const LOOKS_BETWEEN_SIZES = 1000;

/** `folder` is the address of the interpreter's files. */
export async function python(source: string, seconds: number, folder: string): Promise<Interpreter> {
  const loader: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ `${folder}pyodide.mjs`);
  const pyodide = await loader.loadPyodide({ indexURL: folder });
  pyodide.FS.writeFile("solution.py", source);
  pyodide.FS.writeFile("driver.py", DRIVER);
  pyodide.runPython(RUNNER);
  const [run, syntaxError] = [pyodide.globals.get("run"), pyodide.globals.get("syntax_error")];

  // Python keeps looking at this for a signal. So a loop is stopped without the seconds that a new worker would take.
  let deadline = Number.POSITIVE_INFINITY;
  let looks = 0;
  const sizeOf = (name: string) => (pyodide.FS.analyzePath(name).exists ? pyodide.FS.stat(name).size : 0);
  const isFlooding = () =>
    Number.isFinite(deadline) &&
    ++looks % LOOKS_BETWEEN_SIZES === 0 &&
    sizeOf("output.stream") + sizeOf("errors.stream") > 2 * MOST_OUTPUT;
  const signals = {
    get 0() {
      if (performance.now() < deadline && !isFlooding()) return 0;
      deadline = Number.POSITIVE_INFINITY;
      return INTERRUPT;
    },
    set 0(_cleared) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);

  return {
    syntaxError: () => syntaxError() ?? null,
    run(input, call) {
      deadline = performance.now() + 1000 * seconds;
      try {
        const ran = JSON.parse(run(input, ...(call ? ["driver.py", "solution.py", ...call] : ["solution.py"])));
        return { ...ran, errors: ran.errors.slice(-ERROR_TAIL) };
      } catch (thrown) {
        if (/KeyboardInterrupt/.test(String(thrown))) return { ending: "slow", output: "", errors: "" };
        return {
          ending: "unsupported",
          output: "",
          errors: /stack|recursion/i.test(String(thrown)) ? TOO_DEEP : String(thrown),
        };
      } finally {
        deadline = Number.POSITIVE_INFINITY;
      }
    },
  };
}
