// The arguments that make a world.
import { MapArgs } from "../generated/native.js";
import type { Amounts, Rules } from "./rules.js";
import { checkKeys, flatten, type Grid, isList, number, type Shape, shapeOf, shown, step, whole } from "./values.js";

/** A string for each row, one string with line breaks, or a grid of the tiles' names or numbers. */
export type Tiles = string | readonly string[] | Grid<string | number | boolean>;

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
const MOST_KINDS = 65_536;

/** Fills `args`, and gives the map's shape. */
export function describeMap(args: MapArgs, tiles: unknown, setup: Setup, nameOf = tileName): Shape {
  checkKeys("the setup", setup, SETUP);
  const grid = rowsOfSymbols(tiles);
  const layers = [setup.cost, setup.heights, setup.closingSteps, ...Object.values(setup.spend ?? {})];
  const stated = setup.shape ?? [grid, ...layers].map(shapeOf).find((shape) => shape !== undefined);
  if (stated === undefined)
    throw new TypeError(`the tiles are ${shown(tiles)}; give rows, or a flat array and a shape`);
  const shape: Shape = [whole("the number of rows", stated[0]), whole("the number of columns", stated[1])];
  MapArgs.check_size(...shape);
  const cells = shape[0] * shape[1];

  const kinds = new Uint16Array(cells);
  const names = grid == null ? ["."] : numberTiles(grid, shape, kinds, nameOf);
  args.tiles(...shape, names, kinds);
  if (setup.cost) args.cost(...shape, flatten("cost", setup.cost, shape, new Float64Array(cells), cost));
  if (setup.heights) args.heights(...shape, flatten("heights", setup.heights, shape, new Float64Array(cells), number));
  if (setup.closingSteps) {
    args.closing_steps(...shape, flatten("closingSteps", setup.closingSteps, shape, new Uint32Array(cells), step));
  }
  for (const [name, amounts] of Object.entries(setup.spend ?? {})) {
    args.spend(name, ...shape, flatten(`spend.${name}`, amounts, shape, new Uint32Array(cells), whole));
  }
  return shape;
}

export function describeRules(args: MapArgs, rules: Rules | null | undefined, overrides: Overrides): void {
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

/** `1` and `true` are both the tile "1". */
export function tileName(value: unknown, name = "the tile"): string {
  return typeof value === "string" ? value : String(number(name, typeof value === "boolean" ? Number(value) : value));
}

/** Strings become lists of what a person sees as one character. */
function rowsOfSymbols(tiles: unknown): unknown {
  const rows = typeof tiles === "string" ? tiles.replace(/^[\r\n]+|[\r\n]+$/g, "").split(/\r\n?|\n/) : tiles;
  if (!Array.isArray(rows) || !rows.every((row) => typeof row === "string")) return rows;
  // Splitting by graphemes is slow, so plain text is spared it.
  const isAscii = (row: string) => /^[ -~]*$/.test(row);
  return rows.map((row) =>
    isAscii(row) ? row.split("") : Array.from(new Intl.Segmenter().segment(row), (part) => part.segment),
  );
}

/** Puts each cell's position among the names in `kinds`, and gives the names. */
function numberTiles(grid: unknown, shape: Shape, kinds: Uint16Array, nameOf: typeof tileName): string[] {
  const names: string[] = [];
  const kindOf = new Map<unknown, number>();
  const kindOfName = new Map<string, number>();
  flatten("tiles", grid, shape, kinds, (place, value) => {
    let kind = kindOf.get(value);
    if (kind === undefined) {
      const name = nameOf(value, place);
      kind = kindOfName.get(name) ?? names.push(name) - 1;
      if (kind >= MOST_KINDS)
        throw new RangeError(`the map has over ${MOST_KINDS} different tiles; pass numbers as cost`);
      kindOf.set(value, kind);
      kindOfName.set(name, kind);
    }
    return kind;
  });
  return names;
}
