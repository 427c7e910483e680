// Calls a solution's function with the lines of standard input as its arguments: SOURCE NAME SITE.
const fs = require("node:fs");
const vm = require("node:vm");

const ANSWER_MARK = "\x1e";

const [path, name, site] = process.argv.slice(2);
const lines = fs.readFileSync(0, "utf8").trim().split("\n");
if (site === "leetcode") {
  // As globals, they give way to a solution's own classes of the same names.
  Object.assign(globalThis, require("./queues.cjs"));
  Object.defineProperty(globalThis, "_", {
    get() {
      console.error("gridbreak lacks Lodash, which this solution uses as `_`");
      process.exit(1);
    },
    set(value) {
      Object.defineProperty(globalThis, "_", { value, writable: true });
    },
    configurable: true,
  });
}
const source = fs.readFileSync(path, "utf8").replace(/^export (default )?(?!\{)/gm, "");
const method = `(...all) => new Solution().${name}(...all)`;
const ending = `return typeof ${name} === "undefined" && typeof Solution === "function" ? ${method} : ${name};`;
const load = vm.compileFunction(`${source}\n;${ending}`, ["require", "module", "exports"], { filename: path });
const answer = load(require, { exports: {} }, {})(...lines.map((line) => JSON.parse(line)));
console.log(ANSWER_MARK + (typeof answer === "number" ? answer : JSON.stringify(answer)) + ANSWER_MARK);
