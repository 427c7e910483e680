//! The binary, run as a user would.

mod commands;
mod corpus;
mod docs;
#[cfg(unix)]
mod hunt;
mod pictures;
mod released;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn assert(&self, code: i32, parts: &[&str]) {
        let said = if code == 2 { &self.err } else { &self.out };
        assert!(self.code == code && parts.iter().all(|part| said.contains(part)), "{self:#?}");
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The binary with these arguments, split as a shell would, in the repository's root.
fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridbreak"));
    command
        .args(shlex::split(args).unwrap())
        .current_dir(root())
        .env("LC_ALL", "C")
        .env_remove("COLUMNS")
        .env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let done = std::thread::scope(|scope| {
        // The program may refuse its arguments before it reads anything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { code: done.status.code().unwrap(), out: text(&done.stdout), err: text(&done.stderr) }
}

fn feed(args: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(args), input.as_ref())
}

fn run(args: &str) -> Ran {
    feed(args, "")
}

/// A path as one argument.
fn quoted(path: &Path) -> String {
    shlex::try_quote(path.to_str().unwrap()).unwrap().into_owned()
}
