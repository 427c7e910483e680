// All that Explore edits. It is never changed in place, so that undo can keep it.

export type Cell = readonly [row: number, col: number];

export interface Sheet {
  readonly rows: number;
  readonly cols: number;
  readonly names: readonly string[];
  /** For each cell, row by row, its tile's place among the names. */
  readonly kinds: Uint16Array;
  /** A layer that the map lacks is empty. */
  readonly costs: Float64Array;
  readonly heights: Float64Array;
  readonly closingSteps: Uint32Array;
}

export interface Question {
  readonly start: Cell;
  readonly goals: readonly Cell[];
  readonly via: readonly Cell[];
  readonly facing: string | null;
  /** Starting amounts, in place of those of the rules. */
  readonly amounts: Readonly<Record<string, number>>;
  readonly maxCost: number | null;
}

export const VIEWS = ["route", "curve", "reach", "field"] as const;
export type View = (typeof VIEWS)[number];

export interface Work {
  readonly sheet: Sheet;
  /** The text of a rules file. */
  readonly rules: string;
  readonly question: Question;
  readonly view: View;
}

/** What a canvas can hold in every browser. */
export const MOST_CELLS = 4096 * 4096;
export const LONGEST_SIDE = 16_384;
export const FLOOR = ".";
export const NEVER = 2 ** 32 - 1;

export function checkSize(rows: number, cols: number): void {
  const isSide = (side: number) => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE;
  if (isSide(rows) && isSide(cols) && rows * cols <= MOST_CELLS) return;
  throw new Error(`the map is ${rows}x${cols}; this page takes sides of 1 to ${LONGEST_SIDE}, and ${MOST_CELLS} cells`);
}

export function blankSheet(rows: number, cols: number): Sheet {
  checkSize(rows, cols);
  const layers = { costs: new Float64Array(), heights: new Float64Array(), closingSteps: new Uint32Array() };
  return { rows, cols, names: [FLOOR], kinds: new Uint16Array(rows * cols), ...layers };
}

export function questionBetween(start: Cell, goals: readonly Cell[]): Question {
  return { start, goals, via: [], facing: null, amounts: {}, maxCost: null };
}

export function asking(work: Work, changes: Partial<Question>): Work {
  return { ...work, question: { ...work.question, ...changes } };
}

export function isSameCell(one: Cell, other: Cell): boolean {
  return one[0] === other[0] && one[1] === other[1];
}

export function indexOf(sheet: Sheet, [row, col]: Cell): number {
  return row * sheet.cols + col;
}

export function tileAt(sheet: Sheet, cell: Cell): string {
  return sheet.names[sheet.kinds[indexOf(sheet, cell)] as number] as string;
}
