//! Stopping a program with everything that it started, and seeing what it takes.

use std::process::{Child, Command};
use std::time::Duration;

#[cfg(unix)]
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions, getrlimit, kill_process, kill_process_group,
    setrlimit, waitid, waitpgid, waitpid,
};

/// Gives the program a process group of its own.
pub(super) fn isolate(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
}

/// Sets the stack of the programs that are started from now on, as far as the system allows.
///
/// A child inherits the limit. Our own stack is laid out already, and no more of it is used for this.
pub(super) fn set_stack(bytes: u64) {
    #[cfg(unix)]
    {
        let maximum = getrlimit(Resource::Stack).maximum;
        let _ = setrlimit(Resource::Stack, Rlimit { current: Some(bytes.min(maximum.unwrap_or(u64::MAX))), maximum });
    }
}

/// Kills a running program and its group.
pub(super) fn kill(child: &mut Child) {
    #[cfg(unix)]
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    #[cfg(windows)]
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
    let _ = child.kill();
}

/// Kills what a finished program left in its group, and waits until it is gone.
pub(super) fn kill_group(leader: u32) {
    #[cfg(unix)]
    if let Some(group) = Pid::from_raw(leader as i32)
        && kill_process_group(group, Signal::KILL).is_ok()
    {
        while waitpgid(group, WaitOptions::empty()).is_ok() {}
    }
}

/// Makes orphans our children, so that `kill_strays` finds those that left their group. Linux only.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Kills every child of ours. Only for when no program is being run.
pub(super) fn kill_strays() {
    // The children of a killed stray become ours, so this takes a round for each generation.
    #[cfg(unix)]
    while kill_children() > 0 {}
}

/// Kills our children, waits until they are gone, and says how many there were.
#[cfg(unix)]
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

#[cfg(unix)]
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
#[cfg(unix)]
fn has_children() -> bool {
    waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT).is_ok()
}

/// The most memory that a running process has held, in bytes. Linux only.
pub(super) fn peak_memory(id: u32) -> Option<u64> {
    status_field(id, "VmHWM:").map(|kibibytes| kibibytes << 10)
}

/// What the threads of a running process have had of the CPU, and how long they have waited for it.
pub(super) struct Scheduling {
    pub running: Duration,
    pub waiting: Duration,
}

/// Linux only. It leaves out the threads that have ended.
pub(super) fn scheduling(id: u32) -> Option<Scheduling> {
    let mut total = Scheduling { running: Duration::ZERO, waiting: Duration::ZERO };
    for thread in std::fs::read_dir(format!("/proc/{id}/task")).ok()?.flatten() {
        let line = std::fs::read_to_string(thread.path().join("schedstat")).unwrap_or_default();
        let mut times = line.split_whitespace().map(|word| Duration::from_nanos(word.parse().unwrap_or(0)));
        total.running += times.next().unwrap_or_default();
        total.waiting += times.next().unwrap_or_default();
    }
    Some(total)
}

/// The number on one line of a process's status file, such as `VmHWM:  1234 kB`.
fn status_field(id: u32, name: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(name))?;
    let number = value.split_whitespace().next()?;
    number.parse().ok()
}
