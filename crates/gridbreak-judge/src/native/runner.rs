//! Runs the user's program on one input, and stops it if it goes past a limit.

use std::io::{self, ErrorKind};
use std::process::Child;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use wait4::{ResUse, Wait4};

use crate::hunt::error::HuntError;
use crate::hunt::host::{Allowance, Ending, Execution, Usage};
use crate::native::process;
use crate::native::program::Program;
use crate::native::streams::Streams;

/// A program that does not use its CPU time is stopped after this many times that by the clock, and this much more.
/// The time that it has to wait for a core does not count.
const WALL_CLOCK_FACTOR: u32 = 2;
const WALL_CLOCK_GRACE: Duration = Duration::from_secs(1);

/// The stack is set for this whole process, and must not change between the setting and the start of a program.
static STARTING: Mutex<()> = Mutex::new(());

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
    let mut child = spawn(program, &streams, allowance)?;
    let mut watchdog = Watchdog {
        streams: &streams,
        time_limit: allowance.time,
        most_memory: program.runtime().most_resident(allowance.memory),
        stop,
        began: Instant::now(),
        peak_memory: None,
        killed_for: None,
    };
    let exit = watchdog.wait_for(&mut child)?;
    process::kill_group(child.id());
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

fn spawn(program: &Program, streams: &Streams, allowance: Allowance) -> Result<Child, HuntError> {
    let mut command = program.to_command(allowance);
    streams.attach_to(&mut command)?;
    let _starting = STARTING.lock();
    process::set_stack(allowance.stack);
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
    most_memory: u64,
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
                && let Some(reason) = self.reason_to_kill(child.id())
            {
                self.killed_for = Some(reason);
                process::kill(child);
            }
            let pause = self.began.elapsed() / PAUSE_FRACTION;
            std::thread::sleep(pause.clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        }
    }

    fn reason_to_kill(&self, id: u32) -> Option<Ending> {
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
        let scheduling = process::scheduling(id);
        let waiting = scheduling.as_ref().map_or(Duration::ZERO, |scheduling| scheduling.waiting);
        if scheduling.is_some_and(|scheduling| scheduling.running > self.time_limit) {
            return Some(Ending::TooSlow);
        }
        let by_the_clock = self.time_limit.saturating_mul(WALL_CLOCK_FACTOR).saturating_add(WALL_CLOCK_GRACE);
        (elapsed.saturating_sub(waiting) > by_the_clock).then_some(Ending::Idle)
    }

    /// The kernel's figure misses no peak, but on Linux it is never below our own peak, which the child started out
    /// sharing. So it is used only when it is above that.
    fn best_memory_figure(&self, exit: &ResUse) -> Option<u64> {
        let own_peak = process::peak_memory(std::process::id()).unwrap_or(0);
        if exit.rusage.maxrss > own_peak { Some(exit.rusage.maxrss) } else { self.peak_memory }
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
