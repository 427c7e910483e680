// What a search throws when it stops early.
import { Stopped } from "../generated/native.js";
import { using } from "./lease.js";
import { Route } from "./route.js";

const REMEDIES: Record<string, string> = {
  work: "raise maxWork",
  time: "raise timeout",
  memory: "raise maxMemory, or narrow the search with maxCost",
};

/** A search stopped before it could prove an answer. */
export class LimitReached extends Error {
  override readonly name = "LimitReached";
  readonly limit: "work" | "time" | "memory";
  /** No route costs less. */
  readonly lowerBound: number;
  /** The cheapest legal route known, which may not be optimal. */
  readonly best: Route | null;

  /** @internal */
  constructor(stopped: Stopped) {
    const limit = stopped.limit() as LimitReached["limit"];
    super(`the ${limit} limit was reached; ${REMEDIES[limit]}`);
    this.limit = limit;
    this.lowerBound = stopped.lower_bound;
    this.best = routeOrNull(stopped.take_best());
  }
}

/** @internal */
export function routeOrNull(native: ReturnType<Stopped["take_best"]>): Route | null {
  return native === undefined ? null : new Route(native);
}

/** @internal */
export function searching<T>(search: () => T): T {
  try {
    return search();
  } catch (thrown) {
    throw thrown instanceof Stopped ? using(thrown, (stopped) => new LimitReached(stopped)) : thrown;
  }
}
