// The package as a user gets it.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PROGRAM = `import { World } from "gridbreak";
const cost: number | undefined = new World(["S.E"]).solve()?.cost;
console.log(cost);`;

test("the packed files alone pass a strict type check, and run", (t) => {
  const project = mkdtempSync(join(tmpdir(), "gridbreak-"));
  t.after(() => rmSync(project, { recursive: true }));
  const [{ files }] = JSON.parse(execSync("npm pack --dry-run --json --ignore-scripts", { cwd: ROOT }));
  for (const { path } of files) cpSync(join(ROOT, path), join(project, "node_modules", "gridbreak", path));
  writeFileSync(join(project, "main.mts"), PROGRAM);

  const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  const compiler = join(ROOT, "node_modules", "typescript", "bin", "tsc");
  node(compiler, "--strict", "--skipLibCheck", "false", "--module", "nodenext", "--target", "es2022", "main.mts");
  assert.equal(node("main.mjs"), "2\n");
});
