//! How a source file in each language is built and run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::hunt::error::HuntError;
use crate::native::as_on_linux::{self, Linker};
use crate::native::c_family::Compilation;
use crate::native::function::{self, site_name};
use crate::native::java;
use crate::native::tools::{Tools, Words, words};
use crate::problem::declaration::{Function, Site};
use crate::source::code::{Code, Language};

/// Checks the syntax of the file in its first argument, with no traceback and no cache file.
const CHECK_PYTHON: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/// The launcher and a virtual environment each start another process, whose time and memory would go unseen.
const FIND_PYTHON: &str = "import sys; print(getattr(sys, '_base_executable', sys.executable))";
/// On Windows, `python3` is mostly a stand-in that opens the store.
const PYTHONS: [&str; 3] = if cfg!(windows) { ["py", "python", "python3"] } else { ["python3", "python", "py"] };
const JVM_FLAGS: [&str; 2] = ["-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"];
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

pub(super) struct Build<'a> {
    /// An absolute path.
    pub source: &'a Path,
    /// The contents of `source`.
    pub text: &'a [u8],
    /// The user's own, which come after ours and so overrule them.
    pub flags: &'a [String],
    pub tools: Tools<'a>,
}

impl Build<'_> {
    /// Builds the source, or checks its syntax if it is a script, and returns the command that runs it. With a
    /// `function`, the source is taken for that.
    pub(super) fn run(mut self, language: Language, function: Option<&Function>) -> Result<Words, HuntError> {
        self.text = self.text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(self.text);
        match language {
            Language::C => self.c(),
            Language::Cpp => self.cpp(function),
            Language::Rust => self.rust(),
            Language::Go => self.go(),
            Language::Java => self.java(function),
            Language::Kotlin => self.kotlin(),
            Language::Python => self.python(function),
            Language::JavaScript => self.javascript(function),
        }
    }

    /// The user's flags between two parts of a command line.
    fn around_flags(&self, before: Words, after: Words) -> Words {
        before.into_iter().chain(self.flags.iter().map(OsString::from)).chain(after).collect()
    }

    fn c(&self) -> Result<Words, HuntError> {
        Compilation { source: self.source, binary: &self.binary(), flags: self.flags, tools: self.tools }.c()?;
        Ok(words![self.binary()])
    }

    fn cpp(&self, function: Option<&Function>) -> Result<Words, HuntError> {
        let mut source = self.source;
        if let Some(function) = function {
            source = Path::new("main.cpp");
            self.tools.write("main.cpp", function::cpp_program(function, self.source, self.text))?;
        }
        Compilation { source, binary: &self.binary(), flags: self.flags, tools: self.tools }.cpp()?;
        Ok(words![self.binary()])
    }

    fn rust(&self) -> Result<Words, HuntError> {
        // The compiler refuses a second edition.
        let has_edition = self.flags.iter().any(|flag| flag.starts_with("--edition"));
        let mut ours = words!["-O", "--crate-name=solution", "-o", self.binary()];
        ours.extend((!has_edition).then(|| "--edition=2021".into()));
        let is_msvc =
            cfg!(windows) && self.tools.ask("rustc", &words!["-vV"]).is_some_and(|host| host.contains("msvc"));
        let linker = if is_msvc { Linker::Msvc } else { Linker::Gnu };
        ours.extend(linker.stack_flag().map(|flag| format!("-Clink-arg={flag}").into()));
        self.tools.run(&["rustc"], &self.around_flags(ours, words![self.source]))?;
        Ok(words![self.binary()])
    }

    fn go(&self) -> Result<Words, HuntError> {
        let file = "main.go";
        self.tools.write(file, self.text)?;
        self.tools.run(&["go"], &self.around_flags(words!["build", "-o", self.binary()], words![file]))?;
        Ok(words![self.binary()])
    }

    fn java(&self, function: Option<&Function>) -> Result<Words, HuntError> {
        // On Windows, an editor may save Korean comments in the system's code page, which `javac` would refuse here.
        let text = String::from_utf8_lossy(self.text);
        let usual_class = if function.is_some() { "Solution" } else { "Main" };
        let file = format!("{}.java", java::public_class(&text).unwrap_or(usual_class));
        let mut files = words![&file];
        if let Some(function) = function {
            self.tools.write(&file, function::java_solution(function, text.as_bytes()))?;
            self.tools.write("GridbreakDriver.java", function::JAVA_DRIVER)?;
            files.push("GridbreakDriver.java".into());
            if function.site == Site::LeetCode {
                // It is compiled only if the solution uses it, and has none of its own.
                self.tools.write("Pair.java", function::JAVA_PAIR)?;
                files.extend(words!["-sourcepath", "."]);
            }
        } else {
            self.tools.write(&file, text.as_bytes())?;
        }
        self.tools.run(&["javac"], &self.around_flags(words!["-encoding", "UTF-8", "-d", "classes"], files))?;

        let classes = self.tools.folder.join("classes");
        let entry = match function {
            Some(function) => words!["GridbreakDriver", &function.name],
            None => words![
                java::main_class(&classes, "")?
                    .ok_or_else(|| HuntError::Unsuitable("no class has a main method".to_owned()))?
            ],
        };
        Ok([words!["java", JVM_FLAGS[0], JVM_FLAGS[1], "-cp", classes], entry].concat())
    }

    fn kotlin(&self) -> Result<Words, HuntError> {
        let file = "Main.kt";
        let jar = "solution.jar";
        self.tools.write(file, self.text)?;
        self.tools.run(
            &["kotlinc", "kotlinc.bat"],
            &self.around_flags(words![file, "-include-runtime", "-d", jar], Vec::new()),
        )?;
        Ok(words!["java", JVM_FLAGS[0], JVM_FLAGS[1], "-jar", self.tools.folder.join(jar)])
    }

    fn python(&self, function: Option<&Function>) -> Result<Words, HuntError> {
        let python = self.tools.run(&PYTHONS, &words!["-c", CHECK_PYTHON, self.source])?;
        let mut ours = words![python, "-B"];
        if cfg!(windows) {
            let found = self.tools.ask(python, &words!["-Xutf8", "-c", FIND_PYTHON]);
            ours = words![found.as_deref().unwrap_or(python), "-B", "-Xutf8"];
        }
        let script = self.script(function, "driver.py", function::PYTHON_DRIVER)?;
        Ok(self.around_flags(ours, self.as_on_linux(Language::Python, script)?))
    }

    fn javascript(&self, function: Option<&Function>) -> Result<Words, HuntError> {
        let code = Code::new(Language::JavaScript, self.text);
        // Beside a package.json that says "module", `require` would be refused. No judge has one.
        let is_alone = code.has_word("require") && !code.has_word("import") && !code.contains("./");
        let copy = self.tools.folder.join(self.source.file_name().unwrap_or_default()).with_extension("cjs");
        let source = if is_alone && function.is_none() {
            fs::write(&copy, self.text).map(|()| copy.as_path())?
        } else {
            self.source
        };
        let node = self.tools.run(&["node", "nodejs"], &words!["--check", source])?;
        if function.is_some() {
            self.tools.write("queues.cjs", function::JAVASCRIPT_QUEUES)?;
        }
        let script = Build { source, ..*self }.script(function, "driver.cjs", function::JAVASCRIPT_DRIVER)?;
        Ok(self.around_flags(words![node], self.as_on_linux(Language::JavaScript, script)?))
    }

    fn as_on_linux(&self, language: Language, script: Words) -> Result<Words, HuntError> {
        Ok(if cfg!(target_os = "linux") { script } else { as_on_linux::launched(language, self.tools, script)? })
    }

    /// What an interpreter is to run: the source, or a driver that loads it.
    fn script(&self, function: Option<&Function>, file: &str, driver: &str) -> Result<Words, HuntError> {
        let Some(function) = function else { return Ok(words![self.source]) };
        self.tools.write(file, driver)?;
        Ok(words![self.tools.folder.join(file), self.source, &function.name, site_name(function.site)])
    }

    fn binary(&self) -> PathBuf {
        self.tools.folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION)
    }
}
