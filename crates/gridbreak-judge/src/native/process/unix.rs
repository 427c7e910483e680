//! Process groups, and on Linux what `/proc` tells.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::time::Duration;

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions, getrlimit, kill_process, kill_process_group,
    setrlimit, waitid, waitpgid, waitpid,
};

/// The stack is set for this whole process, and must not change between the setting and the start of a program.
static STARTING: Mutex<()> = Mutex::new(());

/// A program in a process group of its own. Dropping it kills what is left of the group, and waits until that is gone.
pub struct Family {
    pub child: Child,
}

impl Family {
    pub fn spawn(mut command: Command, stack: u64) -> io::Result<Self> {
        let _starting = STARTING.lock();
        set_stack(stack);
        Ok(Self { child: command.process_group(0).spawn()? })
    }

    pub fn kill(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
    }

    /// The most that the running program has held, in bytes. Linux only.
    pub fn peak_memory(&self) -> Option<u64> {
        peak_memory(self.child.id())
    }

    /// What the running threads have had of the CPU, and how long they have waited for it. Linux only.
    pub fn running_and_waiting(&self) -> Option<(Duration, Duration)> {
        let (mut running, mut waiting) = (Duration::ZERO, Duration::ZERO);
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.child.id())).ok()?.flatten() {
            let line = std::fs::read_to_string(thread.path().join("schedstat")).unwrap_or_default();
            let mut times = line.split_whitespace().map(|word| Duration::from_nanos(word.parse().unwrap_or(0)));
            running += times.next().unwrap_or_default();
            waiting += times.next().unwrap_or_default();
        }
        Some((running, waiting))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.child);
        if kill_process_group(group, Signal::KILL).is_ok() {
            while waitpgid(group, WaitOptions::empty()).is_ok() {}
        }
    }
}

/// Sets the stack of the programs that are started from now on, as far as the system allows.
///
/// A child inherits the limit. Our own stack is laid out already, and no more of it is used for this.
fn set_stack(bytes: u64) {
    let maximum = getrlimit(Resource::Stack).maximum;
    let _ = setrlimit(Resource::Stack, Rlimit { current: Some(bytes.min(maximum.unwrap_or(u64::MAX))), maximum });
}

/// Makes orphans our children, so that `kill_strays` finds those that left their group. Linux only.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Kills every child of ours. Only for when no program is being run.
pub fn kill_strays() {
    // The children of a killed stray become ours, so this takes a round for each generation.
    while kill_children() > 0 {}
}

/// Kills our children, waits until they are gone, and says how many there were.
fn kill_children() -> usize {
    let mut killed = children();
    killed.retain(|&child| kill_process(child, Signal::KILL).is_ok());
    let mut gone = 0;
    for child in killed {
        if waitpid(Some(child), WaitOptions::empty()).is_ok() {
            gone += 1;
        }
    }
    gone
}

fn children() -> Vec<Pid> {
    // Asking is much cheaper than reading the process table, and the answer is nearly always no.
    if !has_children() {
        return Vec::new();
    }
    let Ok(entries) = std::fs::read_dir("/proc") else { return Vec::new() };
    let own_id = u64::from(std::process::id());
    let mut children = Vec::new();
    for entry in entries.flatten() {
        if let Ok(id) = entry.file_name().to_string_lossy().parse::<u32>()
            && status_field(id, "PPid:") == Some(own_id)
        {
            children.extend(Pid::from_raw(id as i32));
        }
    }
    children
}

/// A wait that neither blocks nor reaps, and fails only if there is nothing to wait for.
fn has_children() -> bool {
    waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT).is_ok()
}

/// What the system's figure for a finished program is never below. On Linux, a child starts out sharing our memory.
pub fn inherited_memory() -> u64 {
    peak_memory(std::process::id()).unwrap_or(0)
}

fn peak_memory(id: u32) -> Option<u64> {
    status_field(id, "VmHWM:").map(|kibibytes| kibibytes << 10)
}

/// The number on one line of a process's status file, such as `VmHWM:  1234 kB`.
fn status_field(id: u32, name: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    let number = value.split_whitespace().next()?;
    number.parse().ok()
}
