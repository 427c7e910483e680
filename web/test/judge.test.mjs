import assert from "node:assert/strict";
import { test } from "node:test";
import { press, sees, visit, write } from "./browser.mjs";

// For boj-2178, given the lines of its input.
const FLOOD = `
  const [rows, cols] = lines[0].split(" ").map(Number), seen = new Map([[0, 1]]);
  for (const [cell, count] of seen) {
    const row = Math.floor(cell / cols), col = cell % cols;
    for (const [r, c] of [[row + 1, col], [row, col + 1], BACK]) {
      if (r >= 0 && r < rows && lines[r + 1][c] === "1" && !seen.has(r * cols + c)) seen.set(r * cols + c, count + 1);
    }
  }
  console.log(seen.get(rows * cols - 1) ?? -1);`;
const RIGHT = FLOOD.replace("BACK", "[row - 1, col], [row, col - 1]");
const BY_FILE = 'const lines = require("fs").readFileSync("/dev/stdin").toString().split("\\n");';

async function hunt(page, problem, language, source, seconds) {
  await page.getByLabel("Problem").selectOption(problem);
  await page.getByLabel("Language").selectOption(language);
  await write(page, "Solution", source);
  if (seconds) await page.getByLabel("Seconds").fill(seconds);
  await press(page, "Find a counterexample");
}

function shown(page, label) {
  return page.getByRole("figure", { name: label, exact: true }).locator("pre").textContent();
}

test("an input gets its answer and its route, or its error", async (t) => {
  const page = await visit(t, "#judge");
  await write(page, "Input", "1 3 1\n010");
  assert.equal(await shown(page, "Answer"), "3");
  await press(page, "Open in Explore");
  await sees(page, "Cost 2");
  await page.goBack();
  await write(page, "Input", "1 3 1\n0x0");
  await sees(page, /line 2, column 2/);
  await page.getByLabel("Language").selectOption("cpp");
  await sees(page, "gridbreak hunt boj-14442 mine.cpp");
});

test("JavaScript gets a verdict, however it reads its input", async (t) => {
  const page = await visit(t, "#judge");
  const byLines = `const lines = []; require("readline").createInterface({ input: process.stdin })
    .on("line", (line) => lines.push(line)).on("close", () => { ${RIGHT}; process.exit(); });`;
  for (const [problem, source, said] of [
    ["boj-2178", byLines, /Passed \d+ cases/],
    ["boj-2178", BY_FILE + FLOOD.replace("BACK", ""), /Likely mistake/],
    ["boj-2178", "\nnull.length", /solution.js:2/],
    ["boj-2178", "let let", "Compile error"],
    ["boj-2178", "require('child_process')", 'no module "child_process"'],
    ["boj-2178", "const path = require('path'); console.log(0)", "Wrong answer"],
    ["boj-2178", "(async () => { for await (const part of process.stdin); })()", "cannot run imports, promises"],
    ["boj-2178", "(function down() { down(); })()", "deeper than a browser's stack"],
    [
      "leetcode-1293",
      "var shortestPath = (grid) => new Queue([1]).size() + grid.length + grid[0].length - 3;",
      "found a route where there is none",
    ],
  ]) {
    await hunt(page, problem, "javascript", source);
    await sees(page, said);
  }
  assert.ok(!page.requested.some((url) => url.includes("/python/")));
});

test("an endless loop can be stopped, or else times out", async (t) => {
  const page = await visit(t, "#judge");
  await hunt(page, "boj-2178", "javascript", "for (;;);", "600");
  await press(page, "Stop");
  await hunt(page, "boj-2178", "javascript", "for (;;);", "0.3");
  await sees(page, "Timeout");
});

test("Python gets the counterexample that the command finds", async (t) => {
  const page = await visit(t, "#judge");
  await press(page, "Try a wrong one");
  await press(page, "Find a counterexample");
  await sees(page, "one visited flag for each cell");
  assert.equal(await shown(page, "Counterexample"), "2 4 1\n0110\n0010");
  await press(page, "Show its right route");
  assert.equal(await shown(page, "Answer"), "5");

  await hunt(
    page,
    "leetcode-1293",
    "python",
    "class Solution:\n def shortestPath(self, grid: List[int], k):\n  return 1 // 0",
  );
  await sees(page, /solution.py", line 3/);
  await hunt(page, "boj-2178", "python", "while True: pass", "0.3");
  await sees(page, "Timeout");
});

test("a program's own ways to read and print are no mistake", async (t) => {
  const page = await visit(t, "#judge");
  // Each prints the number of rows plus 100, so a counterexample shows what it did.
  for (const [language, source] of [
    ["python", "import os\nprint(int(os.read(0, os.fstat(0).st_size).split()[0]) + 100)"],
    [
      "python",
      "import atexit, io, sys\nsys.stdout = out = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(out.getvalue()))\nprint(int(input().split()[0]) + 100)",
    ],
    [
      "python",
      "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(int(open(0).read().split()[0]) + 100)\nexit()",
    ],
    [
      "javascript",
      "console.warn(1); try { console.log(parseInt(require('fs').readFileSync(0).slice(0)) + 100); process.exit(); } catch { console.log(0); }",
    ],
  ]) {
    await hunt(page, "boj-2178", language, source);
    const rows = Number.parseInt(await shown(page, "Counterexample"), 10);
    assert.equal(await shown(page, "Actual"), String(rows + 100), source);
  }
  await hunt(page, "boj-2178", "javascript", "process.stdin.on('readable', () => {})");
  await sees(page, "No verdict");
});
