// The answers to boj-14442 inputs, beside the native command: GRIDBREAK INPUT...
//
// Both ask a prepared world the same question again and again, on one thread. A first answer also has the making of
// the world, and is beside what `judge` takes over an empty process.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { World } from "gridbreak";
import { best, geometricMean } from "./timing.mjs";

// Enough that starting the command is lost in it.
const MILLISECONDS_OF_QUERIES = 300;
const [command, ...inputs] = process.argv.slice(2);

function native(path, queries) {
  const env = { ...process.env, RAYON_NUM_THREADS: "1" };
  const options = { input: "{}\n".repeat(queries), encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY, env };
  return best(() => execFileSync(command, ["batch", path, "-", "--problem", "14442"], options));
}

const ratios = inputs.map((path) => {
  const [, , breaks, ...rows] = readFileSync(path, "utf8").trim().split(/\s+/);
  const world = new World(rows, null, { breaks: Number(breaks) });
  const queries = Math.ceil(MILLISECONDS_OF_QUERIES / best(() => world.cost()).time);
  const ours = best(() => Array.from({ length: queries }, () => world.cost()));
  const once = native(path, 1);
  assert.equal(ours.result[0], JSON.parse(once.result).cost ?? Number.POSITIVE_INFINITY);
  const theirs = native(path, 1 + queries).time - once.time;
  const first = best(() => new World(rows, null, { breaks: Number(breaks) }).cost());
  const judged = best(() => execFileSync(command, ["judge", "14442", path]));
  const pair = [ours.time / theirs, first.time / (judged.time - best(() => execFileSync("true")).time)];
  console.log(`${basename(path)}: ${pair[0].toFixed(2)} times as long, and a first answer ${pair[1].toFixed(2)}`);
  return pair;
});
const means = [0, 1].map((kind) => geometricMean(ratios.map((pair) => pair[kind])).toFixed(2));
console.log(`geometric means: ${means[0]} times as long, and a first answer ${means[1]}`);
