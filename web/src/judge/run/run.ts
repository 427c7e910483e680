// What passes between the page and the worker that hunts.

export interface Run {
  /** `unsupported` means that the program needs what a browser lacks, and `errors` says what. */
  ending: "finished" | "crashed" | "slow" | "flood" | "unsupported";
  output: string;
  errors: string;
  seconds: number;
}

export interface Solution {
  problem: string;
  language: "python" | "javascript";
  source: string;
  seed: number;
  /** What one run may take. */
  seconds: number;
}

/** The name and the site of a function to call. */
export type Call = readonly [name: string, site: string];

export interface Interpreter {
  /** What is wrong with the source's syntax, if anything. */
  syntaxError(): string | null;
  run(input: string, call: Call | null): Omit<Run, "seconds">;
}

export interface Progress {
  stage: "loading" | "searching" | "shrinking" | "diagnosing";
  count: number;
}

/** As for the command. */
export const MOST_OUTPUT = 32 << 20;
export const ERROR_TAIL = 4000;
export const TOO_DEEP = "the recursion is deeper than a browser's stack allows";
