// Routes on Moving AI maps, beside PathFinding.js and easystarjs: FILE.map...
//
// Only gridbreak pays for making its world. The copy of the grid that PathFinding.js needs for each search is not timed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import EasyStar from "easystarjs";
import { World } from "gridbreak";
import PathFinding from "pathfinding";
import { best, geometricMean } from "./timing.mjs";

// Taken evenly from each map's scenarios, so they have every length.
const SCENARIOS = 100;

function read(path) {
  const lines = (file) => readFileSync(file, "utf8").trim().split(/\r?\n/);
  const walls = lines(path)
    .slice(4)
    .map((row) => Array.from(row, (symbol) => Number(!".GS".includes(symbol))));
  const all = lines(`${path}.scen`)
    .slice(1)
    .map((line) => line.split(/\s+/).slice(4).map(Number));
  const stride = Math.max(1, Math.floor(all.length / SCENARIOS));
  return { walls, scenarios: all.filter((_, index) => index % stride === 0) };
}

function gridbreak({ walls, scenarios }) {
  const shape = [walls.length, walls[0].length];
  const flat = Uint8Array.from(walls.flat());
  const { time, result } = best(() => {
    const world = World.fromWalls(flat, { shape, neighbors: 8 });
    return scenarios.map(([x, y, goalX, goalY]) => {
      const route = world.solve([y, x], [goalY, goalX]);
      return route.cells.length && route.cost;
    });
  });
  for (const [index, cost] of result.entries()) assert.ok(Math.abs(cost - scenarios[index][4]) < 0.01);
  return time;
}

function pathFinding({ walls, scenarios }) {
  const grid = new PathFinding.Grid(walls);
  const finder = new PathFinding.AStarFinder({ diagonalMovement: PathFinding.DiagonalMovement.OnlyWhenNoObstacles });
  let time = 0;
  for (const [x, y, goalX, goalY, cost] of scenarios) {
    const copy = grid.clone();
    const start = performance.now();
    const path = finder.findPath(x, y, goalX, goalY, copy);
    time += performance.now() - start;
    assert.ok(Math.abs(PathFinding.Util.pathLength(path) - cost) < 0.01);
  }
  return time;
}

// Its heuristic overestimates with diagonals, so it visits few cells and misses many of the best routes.
function easyStar({ walls, scenarios }) {
  const finder = new EasyStar.js();
  finder.setGrid(walls);
  finder.setAcceptableTiles([0]);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  const { time, result } = best(() => {
    const paths = [];
    for (const [x, y, goalX, goalY] of scenarios) {
      finder.findPath(x, y, goalX, goalY, (path) => paths.push(path));
      finder.calculate();
    }
    return paths;
  });
  const costs = result.map((path) => PathFinding.Util.pathLength(path.map(({ x, y }) => [x, y])));
  return { time, tooLong: costs.filter((cost, index) => cost > scenarios[index][4] + 0.01).length };
}

const rows = process.argv.slice(2).map((path) => {
  const map = read(path);
  const ours = gridbreak(map);
  const { time, tooLong } = easyStar(map);
  const ratios = [pathFinding(map) / ours, time / ours];
  const share = Math.round((100 * tooLong) / map.scenarios.length);
  console.log(
    `${basename(path)}: ${ratios[0].toFixed(1)}x PathFinding.js, ${ratios[1].toFixed(1)}x easystarjs (${share}% of its routes are too long)`,
  );
  return ratios;
});
const means = [0, 1].map((rival) => geometricMean(rows.map((ratios) => ratios[rival])).toFixed(1));
console.log(`geometric means: ${means[0]}x PathFinding.js, ${means[1]}x easystarjs`);
