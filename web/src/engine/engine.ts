// The engine in a worker, which is stopped by ending that worker.
import type { Work } from "../work/work";
import type { calls, Job } from "./calls";
import { compiledModule } from "./module";
import type { Fault } from "./types";

type Calls = typeof calls;

/** What a call is rejected with when its worker is stopped. */
export const STOPPED: Fault = { message: "stopped" };

let jobs = 0;

export function jobOf(work: Work): Job {
  jobs += 1;
  return { id: jobs, work };
}

export class Engine {
  #worker: Worker | undefined;
  /** So that a call which is still waiting for the module is stopped too. */
  #stops = 0;
  /** In the order of the calls. */
  #waiting: { resolve(value: unknown): void; reject(fault: Fault): void }[] = [];

  async call<Name extends keyof Calls>(
    name: Name,
    ...given: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    const stops = this.#stops;
    const module = await compiledModule();
    if (stops !== this.#stops) throw STOPPED;
    this.#worker ??= this.#start(module);
    this.#worker.postMessage({ name, given });
    return new Promise((resolve, reject) =>
      this.#waiting.push({ resolve: resolve as (value: unknown) => void, reject }),
    );
  }

  #start(module: WebAssembly.Module): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.postMessage({ module });
    worker.onerror = () => this.#end({ message: "the engine could not be started" });
    worker.onmessage = ({ data }) => {
      if (data.isFatal) this.#end({ message: `the engine failed, perhaps for lack of memory (${data.fault.message})` });
      else if (data.fault) this.#waiting.shift()?.reject(data.fault);
      else this.#waiting.shift()?.resolve(data.value);
    };
    return worker;
  }

  /** An idle worker is kept. */
  stop(): void {
    this.#stops += 1;
    if (this.#waiting.length > 0) this.#end(STOPPED);
  }

  close(): void {
    this.#stops += 1;
    this.#end(STOPPED);
  }

  #end(fault: Fault): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const call of this.#waiting.splice(0)) call.reject(fault);
  }
}
