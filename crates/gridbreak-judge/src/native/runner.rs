//! Runs the user's program on one input, and stops it if it goes past a limit.

use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use wait4::{ResUse, Wait4};

use crate::hunt::error::HuntError;
use crate::hunt::host::{Allowance, Ending, Execution, Usage};
use crate::native::process::{self, Family};
use crate::native::program::Program;
use crate::native::streams::Streams;

/// A program that does not use its CPU time is stopped after this many times that by the clock, and this much more.
/// The time that it has to wait for a core does not count.
const WALL_CLOCK_FACTOR: u32 = 2;
const WALL_CLOCK_GRACE: Duration = Duration::from_secs(1);

/// The pause between looks at a program is this fraction of its time so far, within the two bounds below. So a quick
/// program is timed closely, and a slow one costs little to watch.
const PAUSE_FRACTION: u32 = 16;
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(2);

pub(super) fn run(
    program: &Program,
    input: &str,
    allowance: Allowance,
    stop: &AtomicBool,
) -> Result<Execution, HuntError> {
    let streams = Streams::new(program.folder(), input)?;
    let mut family = spawn(program, &streams, allowance)?;
    let mut watchdog = Watchdog {
        streams: &streams,
        time_limit: allowance.time,
        most_memory: program.runtime().most_resident(allowance.memory),
        stop,
        began: Instant::now(),
        peak_memory: None,
        killed_for: None,
    };
    let exit = watchdog.wait_for(&mut family)?;
    drop(family);
    if stop.load(Ordering::Relaxed) {
        return Err(HuntError::Interrupted);
    }
    let usage = Usage { time: exit.rusage.utime + exit.rusage.stime, memory: watchdog.best_memory_figure(&exit) };
    let errors = streams.errors()?;
    if let Some(lack) = program.lack_in(&errors) {
        return Err(HuntError::Setup(lack.to_owned()));
    }
    let ending = match watchdog.into_ending(&exit, usage) {
        Ending::Crashed(_) if program.runtime().ran_out_of_memory(&errors) => Ending::TooMuchMemory,
        ending => ending,
    };
    Ok(Execution { usage, ending, output: program.answer_in(streams.output()?), errors })
}

fn spawn(program: &Program, streams: &Streams, allowance: Allowance) -> Result<Family, HuntError> {
    let mut command = program.to_command(allowance);
    streams.attach_to(&mut command)?;
    Family::spawn(command, allowance.stack).map_err(|error| match error.kind() {
        ErrorKind::NotFound => HuntError::MissingTool(program.name()),
        _ => HuntError::Setup(format!("cannot run `{}`: {error}", program.name())),
    })
}

/// Watches one running program.
struct Watchdog<'a> {
    streams: &'a Streams,
    time_limit: Duration,
    most_memory: u64,
    stop: &'a AtomicBool,
    began: Instant,
    /// The highest that was seen while it ran.
    peak_memory: Option<u64>,
    killed_for: Option<Ending>,
}

impl Watchdog<'_> {
    /// Waits until the program ends, and kills it for the first limit that it goes past.
    fn wait_for(&mut self, family: &mut Family) -> io::Result<ResUse> {
        loop {
            if let Some(exit) = family.child.try_wait4()? {
                return Ok(exit);
            }
            self.peak_memory = self.peak_memory.max(family.peak_memory());
            if self.killed_for.is_none()
                && let Some(reason) = self.reason_to_kill(family)
            {
                self.killed_for = Some(reason);
                family.kill();
            }
            let pause = self.began.elapsed() / PAUSE_FRACTION;
            std::thread::sleep(pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        }
    }

    fn reason_to_kill(&self, family: &Family) -> Option<Ending> {
        if self.streams.are_flooded() {
            return Some(Ending::TooMuchOutput);
        }
        if self.peak_memory.is_some_and(|bytes| bytes > self.most_memory) {
            return Some(Ending::TooMuchMemory);
        }
        if self.stop.load(Ordering::Relaxed) {
            return Some(Ending::Idle);
        }
        let elapsed = self.began.elapsed();
        if elapsed <= self.time_limit {
            return None;
        }
        let (running, waiting) = family.running_and_waiting().unwrap_or_default();
        if running > self.time_limit {
            return Some(Ending::TooSlow);
        }
        let by_the_clock = self.time_limit.saturating_mul(WALL_CLOCK_FACTOR).saturating_add(WALL_CLOCK_GRACE);
        (elapsed.saturating_sub(waiting) > by_the_clock).then_some(Ending::Idle)
    }

    /// The system's figure misses no peak, but says nothing unless it is above what was inherited.
    fn best_memory_figure(&self, exit: &ResUse) -> Option<u64> {
        if exit.rusage.maxrss > process::inherited_memory() { Some(exit.rusage.maxrss) } else { self.peak_memory }
    }

    /// It may also have gone past a limit between two looks.
    fn into_ending(self, exit: &ResUse, usage: Usage) -> Ending {
        if let Some(reason) = self.killed_for.filter(|reason| *reason != Ending::Idle || usage.time <= self.time_limit)
        {
            reason
        } else if self.streams.are_flooded() {
            Ending::TooMuchOutput
        } else if usage.memory.is_some_and(|bytes| bytes > self.most_memory) {
            Ending::TooMuchMemory
        } else if usage.time > self.time_limit {
            Ending::TooSlow
        } else if exit.status.success() {
            Ending::Finished
        } else {
            Ending::Crashed(exit.status.to_string())
        }
    }
}
