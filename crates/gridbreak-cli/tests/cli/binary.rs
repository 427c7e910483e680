//! Runs the binary, and checks what it did.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

/// The exit code for bad usage or input.
pub const BAD_INPUT: i32 = 2;

/// A finished run.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks the exit code, and that each part was printed: on standard error for bad input, else on standard output.
    #[track_caller]
    pub fn assert(&self, code: i32, parts: &[&str]) {
        assert_eq!(self.code, code, "{self:#?}");
        let said = if code == BAD_INPUT { &self.err } else { &self.out };
        for part in parts {
            assert!(said.contains(part), "no {part:?} in {self:#?}");
        }
    }

    /// Checks that the question was answered, whether with yes or with no.
    #[track_caller]
    pub fn assert_answered(&self) {
        assert!(self.code < BAD_INPUT, "{self:#?}");
    }
}

/// The repository's root.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The binary with these arguments, split as a shell would, in the repository's root.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridbreak"));
    command.args(shlex::split(args).unwrap()).current_dir(root());
    // The output must not depend on the terminal or the language of whoever runs the tests.
    command.env("LC_ALL", "C").env_remove("COLUMNS").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs a command to its end, with `input` on its standard input.
pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A failed write is ignored, since the program may refuse its arguments before it reads anything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Ran {
        code: output.status.code().unwrap(),
        out: String::from_utf8_lossy(&output.stdout).into_owned(),
        err: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

pub fn feed(args: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(args), input.as_ref())
}

pub fn run(args: &str) -> Ran {
    feed(args, "")
}

/// A path as one argument.
pub fn quoted(path: &Path) -> String {
    shlex::try_quote(path.to_str().unwrap()).unwrap().into_owned()
}
