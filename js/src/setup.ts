// The arguments that make a world.
import { MapArgs } from "../generated/native.js";
import type { Amounts, Rules } from "./rules.js";
import { describeTiles, gridOf, shapeOfTiles, tileName } from "./tiles.js";
import {
  checkKeys,
  flatten,
  type Grid,
  isList,
  isRecord,
  number,
  type Shape,
  shapeOf,
  shown,
  step,
  whole,
} from "./values.js";

/** What changes the rules. */
export interface Overrides {
  /** The starting amount of `breaks`. */
  breaks?: number;
  /** 4 or 8. */
  neighbors?: number;
  /** Starting amounts by name. A name that the rules lack is declared. */
  resources?: Amounts;
}

export interface Setup extends Overrides {
  /** `[rows, cols]`, where every array is flat. */
  shape?: Shape;
  /** Multiplies the cost of entering each cell. `Infinity` blocks it. */
  cost?: Grid;
  /** For each resource, what entering each cell takes. */
  spend?: Readonly<Record<string, Grid>>;
  /** Adds to the height of each cell's tile, for `movement.climb`. */
  heights?: Grid;
  /** The first step that may not end on each cell, with `Infinity` for never. */
  closingSteps?: Grid;
}

export const OVERRIDES = ["breaks", "neighbors", "resources"];
const SETUP = [...OVERRIDES, "shape", "cost", "spend", "heights", "closingSteps"];

/** @internal Fills `args`, and gives the map's shape. */
export function describeMap(args: MapArgs, tiles: unknown, setup: Setup, nameOf = tileName): Shape {
  checkKeys("the setup", setup, SETUP);
  const grid = gridOf(tiles);
  const layers = [setup.cost, setup.heights, setup.closingSteps, ...Object.values(setup.spend ?? {})];
  const stated = setup.shape ?? shapeOfTiles(grid) ?? layers.map(shapeOf).find((shape) => shape !== undefined);
  if (stated === undefined)
    throw new TypeError(`the tiles are ${shown(tiles)}; give rows, or a flat array and a shape`);
  const shape: Shape = [whole("the number of rows", stated[0]), whole("the number of columns", stated[1])];
  MapArgs.check_size(...shape);
  const cells = shape[0] * shape[1];

  describeTiles(args, grid, shape, nameOf);
  if (setup.cost) args.cost(...shape, floats("cost", setup.cost, shape, 0, cost));
  if (setup.heights) args.heights(...shape, floats("heights", setup.heights, shape, Number.NEGATIVE_INFINITY, number));
  if (setup.closingSteps) {
    args.closing_steps(...shape, flatten("closingSteps", setup.closingSteps, shape, new Uint32Array(cells), step));
  }
  for (const [name, amounts] of Object.entries(setup.spend ?? {})) {
    args.spend(name, ...shape, flatten(`spend.${name}`, amounts, shape, new Uint32Array(cells), whole));
  }
  return shape;
}

/** @internal */
export function describeRules(args: MapArgs, rules: Rules | null | undefined, overrides: Overrides): void {
  const misplaced = SETUP.find((key) => key !== "resources" && isRecord(rules) && key in rules);
  if (misplaced)
    throw new TypeError(`${misplaced} is no key of the rules; it goes after them, in an argument of its own`);
  if (rules != null) args.rules(JSON.stringify(rules, plain));
  const { breaks, neighbors, resources } = overrides;
  args.overrides(
    breaks == null ? null : whole("breaks", breaks),
    neighbors == null ? null : whole("neighbors", neighbors),
  );
  for (const [name, amount] of Object.entries(resources ?? {})) args.resource(name, whole(name, amount));
}

/** JSON would silently turn these into `null` and `{}`. */
function plain(key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new RangeError(`rules: ${key} is ${value}, but it must be finite; leave the key out, or use blocked`);
  }
  if (value instanceof Map) return Object.fromEntries(value);
  return value instanceof Set || (isList(value) && !Array.isArray(value))
    ? Array.from(value as Iterable<unknown>)
    : value;
}

function cost(name: string, value: unknown): number {
  if (number(name, value) >= 0) return value as number;
  throw new RangeError(`${name} is ${value}, but costs are never negative; Infinity blocks a cell`);
}

/** `convert` must take every number from `least` up, since a flat array of those is spared it. */
function floats(name: string, grid: Grid, shape: Shape, least: number, convert: typeof number): Float64Array {
  const cells = shape[0] * shape[1];
  const given = grid instanceof Float32Array ? new Float64Array(grid) : grid;
  if (given instanceof Float64Array && given.length === cells) {
    let index = 0;
    while (index < cells && (given[index] as number) >= least) index++;
    if (index === cells) return given;
  }
  return flatten(name, grid, shape, new Float64Array(cells), convert);
}
