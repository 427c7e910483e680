// Calls a solution's function with the lines of standard input as its arguments: SOURCE NAME SITE.
const fs = require("node:fs");
const vm = require("node:vm");

const ANSWER_MARK = "\x1e";

const [path, name, site] = process.argv.slice(2);
const lines = fs.readFileSync(0, "utf8").trim().split("\n");
if (site === "leetcode") {
  // As globals, they give way to a solution's own classes of the same names.
  Object.assign(globalThis, require("./queues.cjs"));
}
const source = fs.readFileSync(path, "utf8");
const load = vm.compileFunction(`${source}\n;return ${name};`, ["require", "module", "exports"], { filename: path });
const answer = load(require, { exports: {} }, {})(...lines.map((line) => JSON.parse(line)));
console.log(ANSWER_MARK + (typeof answer === "number" ? answer : JSON.stringify(answer)) + ANSWER_MARK);
