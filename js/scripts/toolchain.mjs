// Finds a Rust toolchain that has a target, and gets one if there is none.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

// Where rustup cannot download a target, conda-forge's Rust has it. This is its oldest that has them all.
const CONDA_RUST = "1.96.0";
// With another source at hand, rustup is not waited for longer.
const RUSTUP_MILLISECONDS = 60_000;

export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) throw new Error(`${command} failed: ${error?.message ?? `exit code ${status}`}`);
}

function hasTarget(target, env) {
  const { stdout } = spawnSync("rustc", ["--print", "target-libdir", "--target", target], { encoding: "utf8", env });
  return existsSync(stdout?.trim() ?? "");
}

// The environment in which `cargo` builds for the target.
export function environmentFor(target) {
  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "gridbreak", `rust-${CONDA_RUST}`);
  const conda = { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
  const ready = [process.env, conda].find((env) => hasTarget(target, env));
  if (ready) return ready;

  const hasMicromamba = spawnSync("micromamba", ["--version"]).status === 0;
  if (!existsSync(prefix)) {
    const timeout = hasMicromamba ? RUSTUP_MILLISECONDS : undefined;
    spawnSync("rustup", ["target", "add", target], { stdio: ["ignore", 2, 2], timeout });
    if (hasTarget(target, process.env)) return process.env;
  }
  if (!hasMicromamba) {
    throw new Error(`Rust with the target ${target} is needed: install rustup from https://rustup.rs, and try again`);
  }
  const action = existsSync(join(prefix, "conda-meta")) ? "install" : "create";
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${target}=${CONDA_RUST}`];
  run("micromamba", [action, "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  return conda;
}
