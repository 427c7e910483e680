//! Runs the user's program on one input, and stops it if it goes past a limit.

use std::io::{self, ErrorKind};
use std::process::Child;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use wait4::{ResUse, Wait4};

use crate::hunt::error::HuntError;
use crate::hunt::host::{Ending, Execution, Usage};
use crate::native::process;
use crate::native::program::Program;
use crate::native::streams::Streams;

/// Far above any statement's limit. It protects the user's machine, and is no verdict on the program.
const MOST_MEMORY_GIB: u64 = 4;

/// The pause between looks at a program is this fraction of its time so far, within the two bounds below. So a quick
/// program is timed closely, and a slow one costs little to watch.
const PAUSE_FRACTION: u32 = 16;
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(2);

pub(super) fn run(
    program: &Program,
    input: &str,
    time_limit: Duration,
    stop: &AtomicBool,
) -> Result<Execution, HuntError> {
    let streams = Streams::new(program.folder(), input)?;
    let mut child = spawn(program, &streams)?;
    let mut watchdog =
        Watchdog { streams: &streams, time_limit, stop, began: Instant::now(), peak_memory: None, killed_for: None };
    let exit = watchdog.wait_for(&mut child)?;
    let time = watchdog.began.elapsed();
    process::kill_group(child.id());
    if stop.load(Ordering::Relaxed) {
        return Err(HuntError::Interrupted);
    }
    Ok(Execution {
        usage: Usage { time, memory: watchdog.best_memory_figure(&exit) },
        ending: watchdog.into_ending(&exit),
        output: streams.output()?,
        errors: streams.error_tail()?,
    })
}

fn spawn(program: &Program, streams: &Streams) -> Result<Child, HuntError> {
    let mut command = program.to_command();
    streams.attach_to(&mut command)?;
    process::isolate(&mut command);
    command.spawn().map_err(|error| match error.kind() {
        ErrorKind::NotFound => HuntError::MissingTool(program.name()),
        _ => HuntError::Setup(format!("cannot run `{}`: {error}", program.name())),
    })
}

/// Watches one running program.
struct Watchdog<'a> {
    streams: &'a Streams,
    time_limit: Duration,
    stop: &'a AtomicBool,
    began: Instant,
    /// The highest that was seen while it ran.
    peak_memory: Option<u64>,
    killed_for: Option<Ending>,
}

impl Watchdog<'_> {
    /// Waits until the program ends, and kills it for the first limit that it goes past.
    fn wait_for(&mut self, child: &mut Child) -> io::Result<ResUse> {
        loop {
            if let Some(exit) = child.try_wait4()? {
                return Ok(exit);
            }
            self.peak_memory = self.peak_memory.max(process::peak_memory(child.id()));
            if self.killed_for.is_none()
                && let Some(reason) = self.reason_to_kill()
            {
                self.killed_for = Some(reason);
                process::kill(child);
            }
            let pause = self.began.elapsed() / PAUSE_FRACTION;
            std::thread::sleep(pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        }
    }

    fn reason_to_kill(&self) -> Option<Ending> {
        if self.streams.are_flooded() {
            Some(Ending::TooMuchOutput)
        } else if self.peak_memory.is_some_and(|bytes| bytes > MOST_MEMORY_GIB << 30) {
            Some(Ending::Crashed(format!("stopped at {MOST_MEMORY_GIB} GiB of memory")))
        } else if self.began.elapsed() > self.time_limit || self.stop.load(Ordering::Relaxed) {
            Some(Ending::TooSlow)
        } else {
            None
        }
    }

    /// The kernel's figure misses no peak, but on Linux it is never below our own peak, which the child started out
    /// sharing. So it is used only when it is above that.
    fn best_memory_figure(&self, exit: &ResUse) -> Option<u64> {
        let own_peak = process::peak_memory(std::process::id()).unwrap_or(0);
        if exit.rusage.maxrss > own_peak { Some(exit.rusage.maxrss) } else { self.peak_memory }
    }

    fn into_ending(self, exit: &ResUse) -> Ending {
        if let Some(reason) = self.killed_for {
            reason
        } else if self.streams.are_flooded() {
            // It flooded and ended between two looks.
            Ending::TooMuchOutput
        } else if exit.status.success() {
            Ending::Finished
        } else {
            Ending::Crashed(exit.status.to_string())
        }
    }
}
