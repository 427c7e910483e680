//! What makes a program that was written for a judge's Linux work on another system.

use std::io;

use crate::native::tools::{Tools, Words, words};
use crate::source::code::Language;

const PYTHON_LAUNCHER: &str = include_str!("drivers/launcher.py");
const JAVASCRIPT_LAUNCHER: &str = include_str!("drivers/launcher.cjs");
/// Outside Linux, the stack is fixed when a program is linked. This is the most that macOS takes.
const LINKED_STACK_BYTES: u32 = 512 << 20;

#[derive(Clone, Copy)]
pub(super) enum Linker {
    /// Behind GCC or Clang.
    Gnu,
    Msvc,
}

impl Linker {
    pub(super) fn stack_flag(self) -> Option<String> {
        match self {
            Self::Msvc => Some(format!("/STACK:{LINKED_STACK_BYTES}")),
            Self::Gnu if cfg!(windows) => Some(format!("-Wl,--stack,{LINKED_STACK_BYTES}")),
            Self::Gnu if cfg!(target_os = "macos") => Some(format!("-Wl,-stack_size,{LINKED_STACK_BYTES:#x}")),
            Self::Gnu => None,
        }
    }
}

/// What an interpreter is given so that it runs `script` with a large stack and a `/dev/stdin`.
pub(super) fn launched(language: Language, tools: Tools<'_>, script: Words) -> io::Result<Words> {
    let (file, launcher) = match language {
        Language::Python => ("launcher.py", PYTHON_LAUNCHER),
        _ => ("launcher.cjs", JAVASCRIPT_LAUNCHER),
    };
    tools.write(file, launcher)?;
    Ok([words![tools.folder.join(file)], script].concat())
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::io::{Seek, SeekFrom};
    use std::process::Command;

    use super::{Language, Tools, launched, words};

    /// Linux would open `/dev/stdin` afresh, from its beginning. So only the launcher's reads `4`.
    #[track_caller]
    fn assert_runs(language: Language, source: &str, code: i32, printed: &str) {
        let folder = tempfile::tempdir().unwrap();
        let tools = Tools { folder: folder.path(), is_quiet: true };
        let (tool, flag, file) = match language {
            Language::Python => ("python3", "-B", "a.py"),
            _ => ("node", "--stack-size=100000", "a.js"),
        };
        tools.write(file, source).unwrap();
        tools.write("input", "94\n").unwrap();
        let mut input = File::open(folder.path().join("input")).unwrap();
        input.seek(SeekFrom::Start(1)).unwrap();
        let script = launched(language, tools, words![folder.path().join(file)]).unwrap();
        // A language whose tools are missing is left out.
        let Ok(output) = Command::new(tool).arg(flag).args(script).stdin(input).output() else { return };
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(code) && said.contains(printed), "{source}: {}: {said}", output.status);
    }

    #[test]
    fn python_has_its_input_and_a_deep_stack() {
        let deep = "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1) + 1\nprint(f(100000))";
        for (source, code, printed) in [
            ("print([open('/dev/stdin').read()])", 0, "['4\\n']"),
            ("if __name__ == '__main__':\n print([input()])\n exit()", 0, "['4']"),
            ("import threading, signal; threading.stack_size(1 << 40); signal.signal(2, id); print(5)", 0, "5"),
            (deep, 0, "100000"),
            ("import sys; sys.exit(3)", 3, ""),
            ("\n1 / 0", 1, "a.py\", line 2"),
        ] {
            assert_runs(Language::Python, source, code, printed);
        }
    }

    #[test]
    fn javascript_has_its_input_and_a_deep_stack() {
        let by_platform = "process.platform === 'linux' ? '/dev/stdin' : 'input.txt'";
        let by_lines = "require('readline').createInterface({ input: process.stdin })
            .on('line', (line) => { console.log([line]); process.exit(); })";
        for (source, code, printed) in [
            (&*format!("console.log([require('fs').readFileSync({by_platform}, 'utf8')])"), 0, "[ '4\\n' ]"),
            (by_lines, 0, "[ '4' ]"),
            ("if (require.main === module) process.stdout.write('main')", 0, "main"),
            ("const f = (n) => n && f(n - 1) + 1; console.log(f(300000))", 0, "300000"),
            ("process.exit(3)", 3, ""),
            ("\nnull.length", 1, "a.js:2"),
        ] {
            assert_runs(Language::JavaScript, source, code, printed);
        }
    }
}
