// What the module answers.
import type { Rules } from "../../../js/src/rules";
import type { Cell, Sheet } from "../work/work";

export type { Rules, Tile } from "../../../js/src/rules";
/** In English and in Korean. */
export type Bilingual = readonly [english: string, korean: string];

export interface Fault {
  message: string;
  /** The message without its place. */
  cause?: string;
  /** Where it is in the rules, from 1. */
  place?: readonly [line: number, column: number] | null;
}

/** The start is step 0. */
export interface Route {
  /** A row and a column in turn. */
  cells: number[];
  costs: number[];
  levels: [resource: string, levels: number[]][];
  /** Empty without a clock. */
  phases: string[];
  events: [step: number, text: string][];
}

export interface Answer {
  route?: Route | null;
  costs?: Float64Array;
  next?: Int32Array;
}

export type Curve = [amount: number, cost: number][];

export interface Opened {
  sheet: Sheet;
  /** `null` if those that were given stand. */
  rules: Rules | null;
  start: Cell;
  goals: Cell[];
  maxCost: number | null;
  notes: string[];
}

export interface Opening {
  files: [name: string, bytes: Uint8Array][];
  /** The name of the map among them. */
  map: string;
  rules?: string;
  costs?: boolean;
  layer?: string;
  format?: string;
}

export interface Problem {
  id: string;
  summary: Bilingual;
  about: Bilingual;
  seconds: number;
  megabytes: number;
  ranges: string[];
  sample: string;
  hasRoute: boolean;
  function: [name: string, site: string] | null;
}

export interface Report {
  cases: number;
  failure: {
    isTimeout: boolean;
    verdict: Bilingual;
    detail: Bilingual;
    advice: Bilingual | null;
    input: string;
    expected: string;
    actual: string;
    errors: string;
  } | null;
}

/** The module throws JSON. */
export function faultOf(thrown: unknown): Fault {
  if (typeof thrown === "string") return JSON.parse(thrown);
  return thrown instanceof Error ? { message: thrown.message } : (thrown as Fault);
}
