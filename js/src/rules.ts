// The keys of a rules file. The rules page says what each means.
import type { Cell } from "./values.js";

export type Direction = "up" | "up-right" | "right" | "down-right" | "down" | "down-left" | "left" | "up-left";
/** Whole numbers from 0, by resource. */
export type Amounts = Readonly<Record<string, number>>;

export interface Rules {
  version?: number;
  movement?: Movement;
  clock?: { phases: readonly string[] } | null;
  resources?: Readonly<Record<string, Resource>>;
  tiles?: Readonly<Record<string, Tile>>;
  goal?: { needs?: Amounts };
  markers?: { start?: string | readonly string[]; goal?: string | readonly string[] };
  links?: readonly Link[];
  switches?: Readonly<Record<string, boolean>>;
  closures?: readonly Closure[];
}

export interface Movement {
  neighbors?: number | null;
  cost?: number;
  diagonal_cost?: number | null;
  corners?: "strict" | "loose" | "free" | null;
  wait?: boolean;
  wait_cost?: number;
  spend?: Amounts;
  jumps?: readonly { offsets: readonly Cell[]; cost?: number; spend?: Amounts }[];
  hex?: "odd-r" | "even-r" | "odd-q" | "even-q" | null;
  size?: number | readonly [rows: number, cols: number];
  diagonal_spend?: Amounts | null;
  average_cost?: boolean;
  climb?: { max_up?: number | null; max_down?: number | null; cost_up?: number; cost_down?: number };
  turns?: { cost?: readonly number[] | null; spend?: Amounts; min_run?: number | null; max_run?: number | null };
}

export interface Resource {
  start?: number;
  min?: number;
  max?: number | null;
  shields?: string | null;
}

export interface Tile {
  blocked?: boolean;
  solid?: boolean | null;
  cost?: number;
  needs?: Amounts;
  spend?: Amounts;
  refill?: Amounts;
  gain?: Amounts;
  once?: boolean;
  optional?: boolean;
  during?: readonly string[] | null;
  during_waits?: boolean;
  stays_open?: boolean;
  enter?: readonly Direction[] | null;
  leave?: readonly Direction[] | null;
  walls?: readonly Direction[];
  height?: number;
  slippery?: boolean;
  portal?: { cost?: number; needs?: Amounts; spend?: Amounts } | null;
  toggle?: readonly string[];
  when?: Readonly<Record<string, boolean>>;
}

export interface Link {
  from: Cell;
  to: Cell;
  both_ways?: boolean;
  cost?: number;
  needs?: Amounts;
  spend?: Amounts;
}

/** No step numbered from `from` up to, but not including, `until` may end on the cell. */
export interface Closure {
  cell: Cell;
  from?: number;
  until?: number | null;
}
