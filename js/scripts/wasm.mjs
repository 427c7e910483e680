// Builds a crate as WebAssembly, with the JavaScript that loads it: CRATE FOLDER.
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { environmentFor, run } from "./toolchain.mjs";

const TARGET = "wasm32-unknown-unknown";

const [crate, folder] = process.argv.slice(2);
const root = fileURLToPath(new URL("../..", import.meta.url));
// Apart from the native builds, since the compiler may be another.
const builds = join(root, "target", "js");
const common = ["--locked", "--target-dir", builds];

// Without vectors, a large search takes twenty times as long.
const env = { ...environmentFor(TARGET), CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-Ctarget-feature=+simd128" };
delete env.RUSTFLAGS;
const kind = ["--target", TARGET, "--profile", "wasm", "--crate-type", "cdylib"];
// The last crate's level rules the link, and a link for size vectorizes no loop. The rest keep this one from adding more code.
const thrift = ["-inline-threshold=5", "-force-vector-interleave=1", "-unroll-runtime=false"];
const link = ["-Copt-level=2", ...thrift.map((flag) => `-Cllvm-args=${flag}`)];
run("cargo", ["rustc", "--package", crate, ...kind, ...common, "--", ...link], { cwd: root, env });

const module = join(builds, TARGET, "wasm", `${crate.replaceAll("-", "_")}.wasm`);
run("cargo", ["run", "--quiet", ...common, "--", module, resolve(folder)], { cwd: join(root, "js", "bindgen"), env });
