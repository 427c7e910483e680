// The arguments of a question, and its plainer answers.
import { Question } from "../generated/native.js";
import { searching } from "./errors.js";
import { using } from "./lease.js";
import { type Route, State } from "./route.js";
import type { Amounts, Closure, Direction } from "./rules.js";
import * as values from "./values.js";

type Cell = values.Cell;

/** Cells that cost 0, cells with a starting cost, or a cost for each cell of the map with `Infinity` for none. */
export type Sources = readonly Cell[] | readonly { cell: Cell; cost: number }[] | Float64Array | Float32Array;

/** What every question takes. */
export interface Options {
  /** Another starting amount of `breaks`. */
  breaks?: number;
  /** Other starting amounts, by name. */
  set?: Amounts;
  /** Cells never to enter, or a `Uint8Array` with an item for each cell of the map that is not 0 on them. */
  avoid?: values.Cells;
  /** Cells to be on, in this order, before the goal. */
  via?: values.Cells;
  /** The heading at the start. */
  facing?: Direction;
  /** Cells that are closed for a time, besides those of the rules. */
  closures?: readonly Closure[];
  /** In place of the start, for `reach` and `movementRange`, or of the goal, for `field`. */
  sources?: Sources;
  /** Routes that cost more are ignored. */
  maxCost?: number;
  /** A limit in units of work, which stops at the same point on every run. */
  maxWork?: number;
  /** A limit in seconds. */
  timeout?: number;
  /** A limit in bytes, 1 GiB by default. */
  maxMemory?: number;
}

/** With `need` of `resource` in place of `have`, there would be a route. */
export interface Shortfall {
  resource: string;
  have: number;
  need: number;
}

/** A starting amount at which the cheapest route gets cheaper, and that route. */
export interface TradeoffPoint {
  budget: number;
  route: Route;
}

/** A route with its costs and levels, or else its first illegal step. */
export type Verdict = { legal: true; route: Route } | { legal: false; step: number; cell: Cell; reason: string };

const LIMITS = ["maxCost", "maxWork", "timeout", "maxMemory"] as const;
const OPTIONS = ["breaks", "set", "avoid", "via", "facing", "closures", "sources", ...LIMITS];

/** @internal A question that has been checked. It holds copies, so it can be asked again whatever the user changes. */
export type Script = ((question: Question) => void)[];

/** @internal */
export function ask<T>(script: Script, search: (question: Question) => T): T {
  return using(new Question(), (question) => {
    for (const step of script) step(question);
    return searching(() => search(question));
  });
}

/** @internal A point, such as `{ x, y }`, is meant as a cell, and gets a cell's error. */
export function isOptions(value: unknown): boolean {
  return values.isRecord(value) && !(value instanceof State) && !("x" in value || "row" in value);
}

/** @internal The options may take the place of the first argument that is left out. */
export function scriptOf(shape: values.Shape, start: unknown, goal: unknown, given: unknown): Script {
  if (isOptions(start) && goal === undefined && given === undefined) return scriptOf(shape, null, null, start);
  if (isOptions(goal) && given === undefined) return scriptOf(shape, start, null, goal);
  const options = (given ?? {}) as Options;
  values.checkKeys("the options", options, OPTIONS);

  const script: Script = [];
  if (start instanceof State) {
    script.push((question) => question.resume(start.route.native, start.step));
  } else if (start != null) {
    const cell = values.cell("the start", start);
    script.push((question) => question.start(...cell));
  }
  if (goal != null) {
    const goals = values.cells("the goal", goal);
    script.push((question) => question.goals(goals));
  }
  if (options.sources != null) {
    if (start != null) throw new TypeError("a start and sources exclude each other");
    const [cells, costs] = sources(options.sources, shape);
    script.push((question) => question.sources(cells, costs));
  }
  return given == null ? script : script.concat(scriptOfOptions(options, shape));
}

function scriptOfOptions(options: Options, shape: values.Shape): Script {
  const limits = LIMITS.map((name) => (options[name] == null ? null : values.nonNegative(name, options[name])));
  const script: Script = [(question) => question.limits(...limits)];
  if (!values.isRecord(options.set ?? {})) throw new TypeError("set must be a plain object of amounts");
  const amounts = { ...(options.breaks == null ? {} : { breaks: options.breaks }), ...options.set };
  for (const [name, amount] of Object.entries(amounts)) {
    values.whole(name, amount);
    script.push((question) => question.set(name, amount));
  }
  if (options.avoid != null) {
    const isMask = options.avoid instanceof Uint8Array;
    const avoided = isMask
      ? cellsWhere("avoid", options.avoid as Uint8Array, shape, Boolean)
      : values.cells("avoid", options.avoid);
    script.push((question) => question.avoid(avoided));
  }
  if (options.via != null) {
    const via = values.cells("via", options.via);
    script.push((question) => question.via(via));
  }
  if (options.facing != null) {
    const facing = values.text("facing", options.facing);
    script.push((question) => question.facing(facing));
  }
  for (const closure of options.closures ?? []) {
    values.checkKeys("a closure", closure, ["cell", "from", "until"]);
    const cell = values.cell("a closure's cell", closure.cell);
    const from = values.whole("from", closure.from ?? 0);
    const until = values.step("until", closure.until);
    script.push((question) => question.closure(...cell, from, until));
  }
  return script;
}

function sources(given: Sources, shape: values.Shape): [Uint32Array, Float64Array] {
  if (given instanceof Float64Array || given instanceof Float32Array) {
    const isSource = (cost: number) => values.nonNegative("a source's cost", cost) < Number.POSITIVE_INFINITY;
    return [cellsWhere("sources", given, shape, isSource), Float64Array.from(given).filter(isSource)];
  }
  if (!Array.isArray(given)) throw new TypeError(`sources is ${values.shown(given)}, but it must be a list`);
  const priced = given.map((source) => (values.isRecord(source) ? source : { cell: source, cost: 0 }));
  const cells = priced.flatMap((source) => values.cell("a source", source.cell));
  return [
    Uint32Array.from(cells),
    Float64Array.from(priced, (source) => values.nonNegative("a source's cost", source.cost)),
  ];
}

function cellsWhere(
  name: string,
  grid: ArrayLike<number>,
  [rows, cols]: values.Shape,
  holds: (value: number) => boolean,
): Uint32Array {
  if (grid.length !== rows * cols)
    throw new RangeError(`${name} has ${grid.length} items, but the map has ${rows} rows of ${cols}`);
  const found: number[] = [];
  for (let index = 0; index < grid.length; index++) {
    if (holds(grid[index] as number)) found.push(Math.floor(index / cols), index % cols);
  }
  return Uint32Array.from(found);
}
