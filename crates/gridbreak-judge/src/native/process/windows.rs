//! Job objects.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};

/// Keeps Ctrl-C from the program, which would otherwise be seen to crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// A program in a job of its own. Closing the job kills all that is in it, even if we are killed ourselves.
pub struct Family {
    pub child: Child,
    job: Option<Job>,
}

impl Family {
    /// The stack is not set here: on Windows it is a part of the executable.
    pub fn spawn(mut command: Command, _stack: u64) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // A program that has ended already cannot join.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            let _ = child.kill();
            return Err(error.into());
        }
        Ok(Self { child, job: Some(job) })
    }

    pub fn kill(&mut self) {
        drop(self.job.take());
    }

    /// The peak working set, in bytes.
    pub fn peak_memory(&self) -> Option<u64> {
        let counters = get_process_memory_info(self.child.as_raw_handle() as isize).ok()?;
        Some(counters.peak_working_set_size as u64)
    }

    /// What the job has had of the CPU. How long it has waited for that is not known.
    pub fn running_and_waiting(&self) -> Option<(Duration, Duration)> {
        let account = self.job.as_ref()?.query_basic_and_io_accounting_info().ok()?;
        Some((account.total_user_time + account.total_kernel_time, Duration::ZERO))
    }
}

/// Nothing leaves a job, so there are no orphans.
pub fn adopt_orphans() {}

pub fn kill_strays() {}

pub fn inherited_memory() -> u64 {
    0
}
