// Users' values, checked and laid out for the module.

/** `[row, col]`, from 0 at the top left. */
export type Cell = readonly [row: number, col: number];
/** One cell, a list of them, or a typed array with a row and a column in turn. */
export type Cells = Cell | readonly Cell[] | ArrayLike<number>;
/** A value for each cell: a list of rows, or a flat array that goes row by row. */
export type Grid<T = number> = readonly ArrayLike<T>[] | ArrayLike<T>;
export type Shape = readonly [rows: number, cols: number];

/** The largest amount, which as a step means never. */
export const NEVER = 2 ** 32 - 1;

export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (isList(value)) return value.length > 4 ? `a list of ${value.length}` : `[${Array.from(value, shownItem)}]`;
  return shownItem(value);
}

function shownItem(value: unknown): string {
  return typeof value === "object" && value !== null ? "an object" : String(value).slice(0, 40);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.prototype.toString.call(value) === "[object Object]";
}

function isWhole(value: unknown): value is number {
  return typeof value === "number" && value >>> 0 === value;
}

export function whole(name: string, value: unknown): number {
  if (isWhole(value) || Object.is(value, -0)) return value as number;
  throw new RangeError(`${name} is ${shown(value)}, but it must be a whole number from 0 to ${NEVER}`);
}

/** `Infinity` and `null` mean never. */
export function step(name: string, value: unknown): number {
  return value === Number.POSITIVE_INFINITY || value == null ? NEVER : whole(name, value);
}

export function number(name: string, value: unknown): number {
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  throw new TypeError(`${name} is ${shown(value)}, but it must be a number`);
}

export function nonNegative(name: string, value: unknown): number {
  if (number(name, value) >= 0) return value as number;
  throw new RangeError(`${name} is ${value}, but it must be 0 or more`);
}

export function text(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw new TypeError(`${name} is ${shown(value)}, but it must be a string`);
}

export function cell(name: string, value: unknown): Cell {
  if (isList(value) && value.length === 2 && isWhole(value[0]) && isWhole(value[1])) return [value[0], value[1]];
  throw new TypeError(`${name} is ${shown(value)}, but a cell is [row, col] in whole numbers from 0`);
}

export function cells(name: string, value: unknown): Uint32Array {
  if (!isList(value)) throw new TypeError(`${name} is ${shown(value)}, but a cell is [row, col]; give one, or a list`);
  if (typeof value[0] !== "number") return Uint32Array.from(Array.from(value, (item) => cell(name, item)).flat());
  if (Array.isArray(value) || value.length % 2 === 1) return Uint32Array.from(cell(name, value));
  return Uint32Array.from(value, (item) => whole(name, item));
}

export function checkKeys(what: string, given: unknown, known: readonly string[]): void {
  if (!isRecord(given)) throw new TypeError(`${what} is ${shown(given)}, but it must be an object`);
  for (const key in given) {
    if (!known.includes(key)) throw new TypeError(`unknown key ${shown(key)} in ${what}; they are ${known.join(", ")}`);
  }
}

/** The shape of a list of rows, or `undefined` for a flat array. */
export function shapeOf(grid: unknown): Shape | undefined {
  return Array.isArray(grid) && isList(grid[0]) ? [grid.length, grid[0].length] : undefined;
}

/** Fills `into` row by row. `convert` throws for a bad value, and is then asked again with the name of its place. */
export function flatten<T extends { [index: number]: number }>(
  name: string,
  grid: unknown,
  [rows, cols]: Shape,
  into: T,
  convert: (name: string, value: unknown) => number,
): T {
  const isFlat = shapeOf(grid) === undefined;
  if (!isList(grid) || grid.length !== (isFlat ? rows * cols : rows)) {
    throw new RangeError(`${name} is ${shown(grid)}, but the map has ${rows} rows of ${cols}`);
  }
  for (let row = 0; row < rows; row++) {
    const source = isFlat ? grid : grid[row];
    if (!isList(source) || (!isFlat && source.length !== cols)) {
      const found = isList(source) ? `has a length of ${source.length}` : `is ${shown(source)}`;
      throw new RangeError(`row ${row} of ${name} ${found}, but it must have ${cols} cells`);
    }
    const first = isFlat ? row * cols : 0;
    let col = 0;
    try {
      for (; col < cols; col++) into[row * cols + col] = convert(name, source[first + col]);
    } catch (error) {
      convert(`${name}[${row}][${col}]`, source[first + col]);
      throw error;
    }
  }
  return into;
}
