//! The standard streams of one run. They are files, so a program can ignore or flood them without blocking either
//! side.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;

use tempfile::NamedTempFile;

/// Four times the longest table of a million costs.
const MOST_OUTPUT_BYTES: u64 = 32 << 20;
/// Standard error is for debugging, which can be wordy.
const MOST_ERROR_BYTES: u64 = 256 << 20;
/// Enough for the end of a stack trace, with the message above it.
const ERROR_TAIL_BYTES: u64 = 4000;

/// The files have names, because some programs open `/dev/stdin` afresh.
pub(super) struct Streams {
    stdin: NamedTempFile,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

impl Streams {
    pub(super) fn new(folder: &Path, input: &str) -> io::Result<Self> {
        let mut stdin = NamedTempFile::new_in(folder)?;
        stdin.write_all(input.as_bytes())?;
        Ok(Self { stdin, stdout: NamedTempFile::new_in(folder)?, stderr: NamedTempFile::new_in(folder)? })
    }

    pub(super) fn attach_to(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.stdin.reopen()?);
        command.stdout(self.stdout.reopen()?);
        command.stderr(self.stderr.reopen()?);
        Ok(())
    }

    pub(super) fn are_flooded(&self) -> bool {
        is_longer_than(&self.stdout, MOST_OUTPUT_BYTES) || is_longer_than(&self.stderr, MOST_ERROR_BYTES)
    }

    pub(super) fn output(&self) -> io::Result<String> {
        read_text(&self.stdout, 0, MOST_OUTPUT_BYTES)
    }

    /// Their end.
    pub(super) fn errors(&self) -> io::Result<String> {
        let length = self.stderr.as_file().metadata()?.len();
        read_text(&self.stderr, length.saturating_sub(ERROR_TAIL_BYTES), ERROR_TAIL_BYTES)
    }
}

fn is_longer_than(file: &NamedTempFile, bytes: u64) -> bool {
    file.as_file().metadata().is_ok_and(|metadata| metadata.len() > bytes)
}

fn read_text(file: &NamedTempFile, offset: u64, most_bytes: u64) -> io::Result<String> {
    let mut file = file.as_file();
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(offset))?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
