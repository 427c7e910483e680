// A map's tiles, as a name for each kind and a kind for each cell.
import { MapArgs } from "../generated/native.js";
import { flatten, type Grid, number, type Shape, shapeOf, shown } from "./values.js";

/** A string for each row, one string with line breaks, or a grid of the tiles' names or numbers. */
export type Tiles = string | readonly string[] | Grid<string | number | boolean>;

const MOST_KINDS = 65_536;
const BYTE_VALUES = 256;

/** `1` and `true` are both the tile "1". */
export function tileName(value: unknown, name = "the tile"): string {
  return typeof value === "string" ? value : String(number(name, typeof value === "boolean" ? Number(value) : value));
}

/** Whatever is not 0 or false is a wall. */
export function wallOrFloor(value: unknown, name = "the tile"): string {
  if (typeof value === "string")
    throw new TypeError(`${name} is ${shown(value)}, but walls are numbers or booleans; new World takes text`);
  return value !== false && (value === true || number(name, value)) ? "#" : ".";
}

/** Rows of one length, with one ASCII character for each cell. */
class PlainText {
  constructor(
    readonly bytes: Uint8Array,
    readonly shape: Shape,
  ) {}
}

/** What a person sees as one character each. */
function glyphsOf(row: string): string[] {
  // Splitting by graphemes is slow, so a plain row is spared it.
  if (/^[ -~]*$/.test(row)) return row.split("");
  return Array.from(new Intl.Segmenter().segment(row), (part) => part.segment);
}

function linesOf(text: string): string[] {
  const lines = text.replace(/^[\uFEFF\r\n]+/, "").split(/\r\n?|\n/);
  const width = glyphsOf(lines[0] as string).length;
  // A space may be a tile, so a blank line of the map's width is a row.
  while (lines.at(-1)?.trim() === "" && lines.at(-1)?.length !== width) lines.pop();
  return lines;
}

function isText(rows: unknown): rows is string[] {
  // Unlike `every`, this sees the holes of a sparse list.
  return Array.isArray(rows) && rows.length > 0 && rows.findIndex((row) => typeof row !== "string") < 0;
}

/** Strings become plain text, or else lists of glyphs. */
export function gridOf(tiles: unknown): unknown {
  const rows = typeof tiles === "string" ? linesOf(tiles) : tiles;
  if (!isText(rows)) return rows;
  const cols = (rows[0] as string).length;
  if (rows.every((row) => row.length === cols)) {
    const bytes = new TextEncoder().encode(rows.join(""));
    if (bytes.length === rows.length * cols) return new PlainText(bytes, [rows.length, cols]);
  }
  return rows.map(glyphsOf);
}

export function shapeOfTiles(grid: unknown): Shape | undefined {
  return grid instanceof PlainText ? grid.shape : shapeOf(grid);
}

/** @internal Fills `args` from what `gridOf` gave. Without tiles, all is floor. */
export function describeTiles(args: MapArgs, grid: unknown, shape: Shape, nameOf: typeof tileName): void {
  const cells = shape[0] * shape[1];
  const names: string[] = [];
  const kindOfValue = new Map<unknown, number>();
  const kindOfName = new Map<string, number>();
  const kindOf = (place: string, value: unknown) => {
    let kind = kindOfValue.get(value);
    if (kind === undefined) {
      const name = nameOf(value, place);
      kind = kindOfName.get(name) ?? names.push(name) - 1;
      if (kind >= MOST_KINDS)
        throw new RangeError(`the map has over ${MOST_KINDS} different tiles; pass numbers as cost`);
      kindOfValue.set(value, kind);
      kindOfName.set(name, kind);
    }
    return kind;
  };

  // A call for each cell would take longer than most searches.
  const describeBytes = (bytes: Uint8Array, meaning: (byte: number) => unknown) => {
    const kinds = new Uint16Array(BYTE_VALUES);
    for (const byte of MapArgs.distinct_bytes(bytes)) kinds[byte] = kindOf("a tile", meaning(byte));
    args.byte_tiles(...shape, names, kinds, bytes);
  };

  if (grid == null) {
    args.tiles(...shape, ["."], new Uint16Array(cells));
  } else if (grid instanceof PlainText) {
    if (String(grid.shape) !== String(shape))
      throw new RangeError(`the tiles have the shape [${grid.shape}], and not [${shape}]`);
    describeBytes(grid.bytes, String.fromCharCode);
  } else if (grid instanceof Uint8Array && grid.length === cells) {
    describeBytes(grid, Number);
  } else {
    const kinds = flatten("tiles", grid, shape, new Uint16Array(cells), kindOf);
    args.tiles(...shape, names, kinds);
  }
}
