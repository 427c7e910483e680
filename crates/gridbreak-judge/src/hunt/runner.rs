//! Runs the user's program on one input. Its streams are files, so it can ignore or flood them without
//! blocking either side.

use std::fs::File;
use std::io::{ErrorKind, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use wait4::Wait4;

use super::{HuntError, Program, Usage, process};

/// Eight times the longest right answer.
const MOST_OUTPUT: u64 = 8 << 20;
/// Standard error is for debugging, which can be wordy.
const MOST_ERROR_OUTPUT: u64 = 256 << 20;
const MOST_MEMORY: u64 = 4 << 30;
const ERROR_TAIL: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Exited(ExitStatus),
    TooSlow,
    TooMuchOutput,
    TooMuchMemory,
}

pub(super) struct Execution {
    pub ending: Ending,
    pub output: String,
    /// The end of what it wrote to standard error.
    pub errors: String,
    pub usage: Usage,
}

pub(super) fn run(
    program: &Program,
    input: &str,
    time_limit: Duration,
    stop: &AtomicBool,
) -> Result<Execution, HuntError> {
    // Named files, because some programs open /dev/stdin afresh.
    let scratch = || tempfile::NamedTempFile::new_in(program.folder.path());
    let (mut stdin, mut stdout, mut stderr) = (scratch()?, scratch()?, scratch()?);
    stdin.write_all(input.as_bytes())?;
    let mut command = Command::new(&program.command[0]);
    command.args(&program.command[1..]).stdin(stdin.reopen()?).stdout(stdout.reopen()?).stderr(stderr.reopen()?);
    process::isolate(&mut command);
    let name = || program.command[0].to_string_lossy().into_owned();
    let mut child = command.spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => HuntError::MissingTool(name()),
        _ => HuntError::Setup(format!("cannot run `{}`: {error}", name())),
    })?;
    let (id, began) = (child.id(), Instant::now());
    let (mut verdict, mut memory) = (None, None);
    let floods = || {
        let exceeds = |file: &File, most| file.metadata().is_ok_and(|metadata| metadata.len() > most);
        exceeds(stdout.as_file(), MOST_OUTPUT) || exceeds(stderr.as_file(), MOST_ERROR_OUTPUT)
    };
    let finished = loop {
        if let Some(finished) = child.try_wait4()? {
            break finished;
        }
        memory = memory.max(process::peak_memory(id));
        let breach = match () {
            () if floods() => Some(Ending::TooMuchOutput),
            () if memory > Some(MOST_MEMORY) => Some(Ending::TooMuchMemory),
            () => (began.elapsed() > time_limit || stop.load(Ordering::Relaxed)).then_some(Ending::TooSlow),
        };
        if verdict.is_none() && breach.is_some() {
            verdict = breach;
            process::kill(&mut child);
        }
        std::thread::sleep((began.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(2)));
    };
    let time = began.elapsed();
    process::clear_group(id);
    if stop.load(Ordering::Relaxed) {
        return Err(HuntError::Interrupted);
    }
    // On Linux the kernel's figure for a child is never below our own peak, which it started out sharing.
    let own_peak = process::peak_memory(std::process::id()).unwrap_or(0);
    let memory = Some(finished.rusage.maxrss).filter(|&peak| peak > own_peak).or(memory);
    let ending = verdict.or(floods().then_some(Ending::TooMuchOutput)).unwrap_or(Ending::Exited(finished.status));
    let tail = stderr.as_file().metadata()?.len().saturating_sub(ERROR_TAIL);
    let (output, errors) = (read(stdout.as_file_mut(), 0, MOST_OUTPUT)?, read(stderr.as_file_mut(), tail, ERROR_TAIL)?);
    Ok(Execution { ending, output, errors, usage: Usage { time, memory } })
}

fn read(file: &mut File, from: u64, most: u64) -> std::io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
