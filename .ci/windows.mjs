// Type-checks the workspace for Windows, which cannot be run here. No dependency may need a C compiler, which is why
// Cargo.lock keeps `pest` at 2.8.
import { environmentFor, run } from "../js/scripts/toolchain.mjs";

const TARGET = "x86_64-pc-windows-msvc";

const env = environmentFor(TARGET);
const flags = ["--target", TARGET, "--target-dir", "target/js", "--locked"];
run(
  "cargo",
  ["clippy", "--package", "gridbreak-cli", "--package", "gridbreak-python", ...flags, "--", "-D", "warnings"],
  { env },
);
