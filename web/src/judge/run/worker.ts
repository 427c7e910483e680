// Hunts one solution. The page is told of every run, so that it can end a worker that hangs and start another.
import { formOf, hunt, initSync, problems } from "../../../generated/native";
import { faultOf, type Problem } from "../../engine/types";
import { javascript } from "./javascript";
import { python } from "./python";
import type { Call, Interpreter, Progress, Run, Solution } from "./run";

export interface Order {
  module: WebAssembly.Module;
  solution: Solution;
  /** The runs that earlier workers did. They are not done again. */
  runs: Run[];
  pythonFolder: string;
}

/** A driver prints it around a function's answer. */
const ANSWER_MARK = "\x1e";
// A solution may replace these.
const tell = postMessage.bind(globalThis) as (news: object) => void;
const now = performance.now.bind(performance);

function runner(interpreter: Interpreter, { runs, solution }: Order): (input: string, call: Call | null) => Run {
  let count = 0;
  return (input, call) => {
    const known = runs[count++];
    if (known) return known;
    tell({ isStarting: true });
    const began = now();
    const run = { ...interpreter.run(input, call), seconds: (now() - began) / 1000 };
    if (call) run.output = run.output.split(ANSWER_MARK).at(-2) ?? run.output;
    if (run.seconds > solution.seconds && run.ending !== "unsupported") run.ending = "slow";
    tell({ run });
    return run;
  };
}

async function carryOut(order: Order): Promise<object> {
  const { problem: id, language, source, seed, seconds } = order.solution;
  initSync({ module: order.module });
  const interpreter = language === "python" ? await python(source, seconds, order.pythonFolder) : javascript(source);
  const syntaxError = interpreter.syntaxError();
  if (syntaxError) return { syntaxError };

  const run = runner(interpreter, order);
  const problem = (JSON.parse(problems()) as Problem[]).find((known) => known.id === id) as Problem;
  const form = formOf(id, language === "python" ? "solution.py" : "solution.js", source);
  const returnsAnswer = () => {
    const { ending, output } = run(problem.sample, problem.function);
    return ending === "finished" && !["", "null", "undefined"].includes(output.trim());
  };
  const call = form === "function" || (form === "either" && returnsAnswer()) ? problem.function : null;
  const host = {
    run: (input: string) => JSON.stringify(run(input, call)),
    progress: (stage: Progress["stage"], count: number) => tell({ progress: { stage, count } }),
  };
  Object.assign(link, host);
  return { report: JSON.parse(hunt(id, seed, seconds)) };
}

/** The module calls this by name. It is there before the interpreter notes which globals are not a solution's. */
const link = {};
Object.assign(globalThis, { gridbreakHost: link });

// A solution that awaits gets no verdict, and what it throws later is no fault of the page.
addEventListener("unhandledrejection", (event) => event.preventDefault());

addEventListener("message", ({ data }) => carryOut(data).then(tell, (thrown) => tell({ fault: faultOf(thrown) })), {
  once: true,
});
