// Times, and their summary.

const MOST_RUNS = 15;
const MILLISECONDS_OF_RUNS = 1000;

// The least time of some runs, in milliseconds, with what the last one gave.
export function best(work) {
  const began = performance.now();
  let [time, result] = [Number.POSITIVE_INFINITY, undefined];
  for (let run = 0; run < MOST_RUNS && performance.now() - began < MILLISECONDS_OF_RUNS; run++) {
    const start = performance.now();
    result = work();
    time = Math.min(time, performance.now() - start);
  }
  return { time, result };
}

export function geometricMean(ratios) {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}
