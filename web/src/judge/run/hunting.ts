// A hunt as the page sees it: it ends a worker whose program hangs, and has a new one go on from there.
import { compiledModule } from "../../engine/module";
import type { Fault, Report } from "../../engine/types";
import type { Progress, Solution } from "./run";
import type { Order } from "./worker";

export interface Verdict {
  report?: Report;
  syntaxError?: string;
  fault?: Fault;
}

/** Python mostly stops by itself, and is slow to start again. */
const GRACE = { python: 3000, javascript: 200 };

export async function runHunt(
  solution: Solution,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Verdict> {
  const pythonFolder = new URL("python/", document.baseURI).href;
  const order: Order = { module: await compiledModule(), solution, runs: [], pythonFolder };
  for (;;) {
    signal.throwIfAborted();
    const verdict = await attempt(order, onProgress, signal);
    if (verdict) return verdict;
    order.runs.push({ ending: "slow", output: "", errors: "", seconds: solution.seconds });
  }
}

/** `null` if it was ended. */
function attempt(order: Order, onProgress: (progress: Progress) => void, signal: AbortSignal): Promise<Verdict | null> {
  const { seconds, language } = order.solution;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  return new Promise<Verdict | null>((resolve) => {
    signal.onabort = () => resolve(null);
    worker.onerror = ({ message }) => resolve({ fault: { message: message || "the worker could not be started" } });
    worker.onmessage = ({ data }) => {
      if (data.isStarting) {
        watchdog = setTimeout(() => resolve(null), 1000 * seconds + GRACE[language]);
      } else if (data.run) {
        clearTimeout(watchdog);
        order.runs.push(data.run);
      } else if (data.progress) {
        onProgress(data.progress);
      } else {
        resolve(data);
      }
    };
    worker.postMessage(order);
  }).finally(() => {
    clearTimeout(watchdog);
    worker.terminate();
  });
}
