//! Stopping a program with everything that it started, and seeing how much memory it holds.

use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpgid, waitpid};

/// Gives the program a process group of its own.
pub(super) fn isolate(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
}

/// Kills a running program and its group.
pub(super) fn kill(child: &mut Child) {
    #[cfg(unix)]
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    #[cfg(windows)]
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
    let _ = child.kill();
}

/// Kills what a finished program left in its group.
pub(super) fn clear_group(leader: u32) {
    #[cfg(unix)]
    if let Some(group) = Pid::from_raw(leader as i32).filter(|&group| kill_process_group(group, Signal::KILL).is_ok()) {
        while waitpgid(group, WaitOptions::empty()).is_ok() {}
    }
}

/// Makes orphans our children, so that `clear_strays` finds those that left their group. Linux only.
pub(super) fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Kills every child of ours. Only for when no program is being run.
pub(super) fn clear_strays() {
    #[cfg(unix)]
    while let strays @ [_, ..] = &children()[..] {
        let killed: Vec<_> = strays.iter().filter(|&&stray| kill_process(stray, Signal::KILL).is_ok()).collect();
        if killed.into_iter().filter(|&&stray| waitpid(Some(stray), WaitOptions::empty()).is_ok()).count() == 0 {
            break;
        }
    }
}

#[cfg(unix)]
fn children() -> Vec<Pid> {
    // Asking is much cheaper than reading the process table, and the answer is nearly always no.
    let options = rustix::process::WaitIdOptions::EXITED
        | rustix::process::WaitIdOptions::NOHANG
        | rustix::process::WaitIdOptions::NOWAIT;
    if rustix::process::waitid(rustix::process::WaitId::All, options).is_err() {
        return Vec::new();
    }
    let ids = std::fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    let ours = ids.filter(|&id| status_field(id, "PPid:") == Some(std::process::id().into()));
    ours.filter_map(|id| Pid::from_raw(id as i32)).collect()
}

/// The most memory that a running process has held, in bytes. Linux only.
pub(super) fn peak_memory(id: u32) -> Option<u64> {
    status_field(id, "VmHWM:").map(|kibibytes| kibibytes << 10)
}

fn status_field(id: u32, name: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}
