//! The compilers of C and C++, and their flags.

use std::ffi::OsString;
use std::path::Path;

use crate::hunt::error::HuntError;
use crate::native::as_on_linux::Linker;
use crate::native::tools::{Attempt, MSVC, Tools, Words, words};

/// Stands in for GCC's header of all headers, where the compiler has none.
const ALL_HEADERS: &str = include_str!("drivers/stdc++.h");
const HEADERS_FOLDER: &str = "headers";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standard {
    C,
    Cpp20,
    Cpp17,
}

pub(super) struct Compilation<'a> {
    pub source: &'a Path,
    pub binary: &'a Path,
    /// The user's own, which come after ours and so overrule them.
    pub flags: &'a [String],
    pub tools: Tools<'a>,
}

impl Compilation<'_> {
    pub(super) fn c(&self) -> Result<(), HuntError> {
        self.attempt(Standard::C)?.report().map(drop)
    }

    pub(super) fn cpp(&self) -> Result<(), HuntError> {
        std::fs::create_dir_all(self.tools.folder.join(HEADERS_FOLDER).join("bits"))?;
        self.tools.write(&format!("{HEADERS_FOLDER}/bits/stdc++.h"), ALL_HEADERS)?;
        // Judges offer both, and each refuses some code of the other. If neither works, the newer says why.
        let newer = self.attempt(Standard::Cpp20)?;
        let older = (!newer.has_worked).then(|| self.attempt(Standard::Cpp17)).transpose()?;
        older.filter(|older| older.has_worked).unwrap_or(newer).report().map(drop)
    }

    /// With a compiler like the judges' if there is one.
    fn attempt(&self, standard: Standard) -> Result<Attempt, HuntError> {
        let all = if standard == Standard::C { ["gcc", "cc", "clang"] } else { ["g++", "c++", "clang++"] };
        // On Windows, Clang mostly needs Visual Studio, and takes neither one's flags for the stack.
        let compilers = if cfg!(windows) { &all[..2] } else { &all[..] };
        match self.tools.attempt(compilers, &self.gnu_flags(standard)) {
            Err(missing @ HuntError::MissingTool(_)) if cfg!(windows) => {
                self.tools.attempt(&[MSVC], &self.msvc_flags(standard)).or(Err(missing))
            }
            attempt => attempt,
        }
    }

    fn gnu_flags(&self, standard: Standard) -> Words {
        let mut flags = words!["-O2", "-DONLINE_JUDGE", "-DBOJ", "-o", self.binary];
        flags.extend(Linker::Gnu.stack_flag().map(OsString::from));
        // Another program on the path may bring its own version of the library.
        flags.extend(cfg!(windows).then(|| "-static".into()));
        let cpp = |version| words![version, "-idirafter", HEADERS_FOLDER, "-x", "c++", self.source, "-x", "none"];
        flags.extend(match standard {
            Standard::C => words![self.source],
            Standard::Cpp20 => cpp("-std=gnu++20"),
            Standard::Cpp17 => cpp("-std=gnu++17"),
        });
        flags.extend(self.flags.iter().map(OsString::from));
        flags.extend((standard == Standard::C).then(|| "-lm".into()));
        flags
    }

    fn msvc_flags(&self, standard: Standard) -> Words {
        let mut flags = words!["/nologo", "/O2", "/DONLINE_JUDGE", "/DBOJ", "/D_CRT_SECURE_NO_WARNINGS"];
        // Otherwise a source is read in the system's code page, where a Korean comment can swallow the next line.
        flags.extend(words!["/utf-8", "/Fe:", self.binary]);
        let cpp = |version| words![version, "/EHsc", "/I", HEADERS_FOLDER, "/Tp", self.source];
        flags.extend(match standard {
            Standard::C => words!["/std:c11", "/Tc", self.source],
            Standard::Cpp20 => cpp("/std:c++20"),
            Standard::Cpp17 => cpp("/std:c++17"),
        });
        flags.extend(self.flags.iter().map(OsString::from));
        flags.push("/link".into());
        flags.extend(Linker::Msvc.stack_flag().map(OsString::from));
        flags
    }
}
