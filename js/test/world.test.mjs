import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { LimitReached, World } from "gridbreak";

const FUEL = {
  resources: { fuel: { start: 3 } },
  movement: { spend: { fuel: 1 } },
  tiles: { c: { refill: { fuel: 3 } } },
};

test("a route has its cost and its steps, and no route is null", () => {
  const route = new World(["S.c", "##.", "E.."], { ...FUEL, resources: { fuel: { start: 2 } } }).solve([0, 0], [2, 1]);
  assert.equal(route.cost, 5);
  assert.deepEqual(route.cells.at(-1), [2, 1]);
  assert.deepEqual(route.resources.fuel, Uint32Array.of(2, 1, 3, 2, 1, 0));
  assert.deepEqual([route.actions[0], route.pickedUp[2], route.flatCells.length], ["start", 1, 12]);
  assert.equal(new World(["S#E"]).solve(), null);
  assert.equal(new World("S#E").solve({ breaks: 1 }).cost, 2);
});

test("a map may be rows, typed arrays or emoji", () => {
  const walls = Uint8Array.of(0, 1, 0, 0, 0, 0);
  for (const world of [
    new World([
      [0, 1, 0],
      [0, 0, 0],
    ]),
    new World(walls, null, { shape: [2, 3] }),
    World.fromWalls(Uint8Array.of(0, 255, 0, 0, 0, 0), { shape: [2, 3] }),
    new World("\uFEFF.#.\r\n...\r\n \r\n"),
    new World(" # \n   \n", { tiles: { " ": {}, "#": { blocked: true } } }),
    new World(" 🧱 \n   \n", { tiles: { " ": {}, "🧱": { blocked: true } } }),
    new World([".é.", "..."], { tiles: { é: { blocked: true } } }),
    World.fromWalls([[false, true, false], Int8Array.of(0, 0, 0)]),
    new World("⬜🧱⬜\r\n⬜⬜⬜\r\n"),
    new World(null, null, { shape: [2, 3], cost: Float32Array.of(1, Infinity, 1, 1, 1, 1) }),
  ]) {
    assert.equal(world.cost([0, 0], [0, 2]), 4);
  }
});

test("every question is answered", () => {
  const world = new World(["S#E", ".#.", "..."], null, { breaks: 1 });
  assert.deepEqual(
    world.tradeoff("breaks").map(({ budget, route }) => [budget, route.cost]),
    [
      [0, 6],
      [1, 2],
    ],
  );
  assert.deepEqual(world.reach({ maxCost: 1 }).slice(0, 3), Float64Array.of(0, 1, Infinity));
  assert.equal(world.reach({ sources: [[0, 0], { cell: [2, 2], cost: 0.5 }] })[5], 1.5);
  assert.equal(world.movementRange([2, 2]).route([2, 0]).cost, 2);
  assert.deepEqual(
    world.costMany(
      [0, 0],
      [
        [0, 2],
        [2, 0],
      ],
    ),
    Float64Array.of(2, 2),
  );
  assert.equal(world.solveMany(Uint32Array.of(0, 0, 2, 2), [0, 2], { breaks: 0 })[0].cost, 6);
  assert.equal(world.solve({ via: [2, 2] }).cost, 6);
  assert.equal(world.cost({ closures: [{ cell: [0, 1], until: 2 }] }), 4);

  const shut = { breaks: 0, avoid: Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 1, 0) };
  assert.deepEqual(world.shortfall(shut), { resource: "breaks", have: 0, need: 1 });
  assert.match(world.why({ maxCost: 1 }), /costs 2, and maxCost is 1/);
  assert.deepEqual(world.closest(shut).cells, [[0, 0]]);
  assert.equal(world.check(world.solve()).legal, true);
  assert.equal(
    world.check([
      [0, 0],
      [2, 2],
    ]).step,
    1,
  );
});

test("a field outlives edits, and a state goes on from a route", () => {
  const world = new World(["S..E"], FUEL);
  const field = new World(["S..E"], {}).field();
  assert.deepEqual(field.next, Int32Array.of(1, 2, 3, -1));
  const before = world.field([0, 3]);
  const state = world.solve().state(1);
  world.setSpend([0, 2], "fuel", 1);
  assert.equal(before.route([0, 0]).cost, 3);
  assert.deepEqual([world.solve(state), state.resources], [null, { fuel: 2 }]);
  world.setTile([0, 2], "c");
  world.setCost([0, 3], 5);
  assert.deepEqual([world.cost(state), world.tile([0, 2])], [6, "c"]);
  assert.equal(world.withRules(null, { resources: { fuel: 0 } }).solve(), null);
  world.setClosingStep([0, 3], 2);
  assert.equal(world.solve(), null);
});

test("each limit stops a search", () => {
  const cost = Float64Array.from({ length: 700 * 700 }, (_, index) => 1 + ((index * index) % 7));
  const world = new World(null, null, { shape: [700, 700], cost });
  for (const [options, limit] of [
    [{ maxWork: 10 }, "work"],
    [{ timeout: 0 }, "time"],
    [{ maxMemory: 1000 }, "memory"],
  ]) {
    assert.throws(
      () => world.solve(options),
      (error) => error instanceof LimitReached && error.limit === limit,
    );
  }
  assert.ok(world.cost() > 1398);
});

test("bad input names its place, and leaves the module working", () => {
  const world = new World(["S.E"]);
  for (const [attempt, message] of [
    [() => new World(["S?!E"]), /cell 0,1: unknown tile "\?"/],
    [() => new World(["S.E", "."]), /row 1 of tiles has a length of 1/],
    [() => new World([]), /give rows/],
    [() => new World(Array(3)), /give rows/],
    [() => new World(null, null, { shape: [99999, 99999] }), /too large/],
    [() => new World(["S.E"], { tiles: { a: { cots: 1 } } }), /did you mean `cost`/],
    [() => new World(["S.E"], { tiles: { a: { cost: Infinity } } }), /must be finite/],
    [() => new World(["S.E"], null, { cost: [[1, -1, 1]] }), /cost\[0\]\[1\] is -1/],
    [() => new World(["S.E"], null, { cost: Float32Array.of(1, 1, -1) }), /cost\[0\]\[2\] is -1/],
    [() => new World(["S.E"], null, { heights: Float64Array.of(-1, Number.NaN, 1) }), /heights\[0\]\[1\] is NaN/],
    [() => new World(["S.E"], null, { shape: [3, 1] }), /shape \[1,3\]/],
    [() => new World(Uint8Array.of(0, 0), null, { shape: [3, 1] }), /3 rows of 1/],
    [() => world.solve([0, -1]), /a cell is \[row, col\]/],
    [() => world.solve({ x: 0, y: 0 }), /a cell is \[row, col\]/],
    [() => world.field({ x: 0, y: 0 }), /a cell is \[row, col\]/],
    [() => world.solve([0, 0], { row: 0, col: 2 }), /a cell is \[row, col\]/],
    [() => new World(["S#E"], { breaks: 1 }), /breaks is no key of the rules; it goes after them/],
    [() => World.fromWalls(["010"]), /new World takes text/],
    [() => world.solve([0, 0], [5, 5]), /outside/],
    [() => world.solve({ max_cost: 1 }), /unknown key "max_cost"/],
    [() => world.solve({ set: new Map() }), /plain object/],
    [() => world.solve({ breaks: 1.5 }), /whole number/],
    [() => world.setTile([0, 1], "?"), /unknown tile/],
  ]) {
    assert.throws(attempt, message);
  }
  assert.equal(world.cost(), 2);
});

test("nothing has to be freed, even in one long loop", () => {
  const world = new World(["S.c.E"], FUEL, { heights: [0, 1, 2, 3, 4], cost: [1, 1, 1, 1, 2] });
  const route = world.solve();
  const field = world.field();
  // Together these are more than the module can hold.
  const large = new World(null, null, { shape: [1000, 1000], heights: new Float64Array(1_000_000).fill(2) });
  for (let count = 0; count < 600; count++) large.withRules().setHeight([0, 0], count);
  assert.deepEqual([world.cost(), world.cost(route.state(2)), field.route([0, 1]).cost], [5, 3, 4]);
});

test("what has left the module is collected within the loop", () => {
  const loop = `import { World } from "gridbreak";
    for (let count = 0; count < 200; count++) new World(null, null, { shape: [1000, 1000] });
    gc(); gc();
    console.log(process.memoryUsage().arrayBuffers < 50e6);`;
  const flags = ["--expose-gc", "--input-type=module"];
  assert.equal(execFileSync(process.execPath, flags, { input: loop, encoding: "utf8" }), "true\n");
});

test("the types have every key of the rules", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const types = read("../src/rules.ts");
  JSON.parse(read("../../schema/rules.schema.json"), (key, value) => {
    for (const name of key === "properties" ? Object.keys(value) : [])
      assert.match(types, new RegExp(`\\b${name}\\??:`));
    return value;
  });
});

test("the module does not grow unnoticed", () => {
  const parts = ["native_bg.wasm", "native.js"].map((name) =>
    readFileSync(new URL(`../generated/${name}`, import.meta.url)),
  );
  assert.ok(gzipSync(Buffer.concat(parts)).length < 730_000);
});

test("the README's examples print what it says", () => {
  const readme = readFileSync(new URL("../README.md", import.meta.url), "utf8");
  for (const [, code] of readme.matchAll(/```js\n(.*?)```/gs)) {
    const said = Array.from(code.matchAll(/console\.log.*\/\/ (.*)/g), ([, line]) => `${line}\n`).join("");
    assert.equal(execFileSync(process.execPath, ["--input-type=module"], { input: code, encoding: "utf8" }), said);
  }
});
