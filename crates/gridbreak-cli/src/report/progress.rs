//! The progress bars of a hunt and of a grading. They show only if standard error is a terminal.

use std::time::{Duration, Instant};

use gridbreak::internal::printable;
use gridbreak_judge::Progress;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The position of a full bar. Any number well above its width would do.
const FULL: u64 = 1000;

/// It is cleared when it is dropped.
fn widget(full: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(full).with_style(style).with_finish(ProgressFinish::AndClear)
}

pub struct GradeBar {
    widget: ProgressBar,
    program: String,
    tests: usize,
}

impl GradeBar {
    pub fn start(program: &str, tests: usize) -> Self {
        Self { widget: widget(tests as u64), program: printable(program), tests }
    }

    pub fn show(&self, tests_run: usize) {
        self.widget.set_position(tests_run as u64);
        self.widget.set_message(format!("{}: {tests_run} of {} tests", self.program, self.tests));
    }
}

pub struct HuntBar {
    widget: ProgressBar,
    began: Instant,
    most_cases: u64,
    timeout: Duration,
}

impl HuntBar {
    pub fn start(most_cases: u64, timeout: Duration) -> Self {
        Self { widget: widget(FULL), began: Instant::now(), most_cases, timeout }
    }

    pub fn show(&self, progress: Progress) {
        match progress {
            Progress::Searching(cases) => {
                self.widget.set_position((self.share_done(cases) * FULL as f64) as u64);
                self.widget.set_message(format!("{cases} cases passed"));
            }
            Progress::Shrinking(cells) => {
                self.widget.set_message(format!("found one; shrinking it, now {cells} cells"));
            }
            Progress::Diagnosing => self.widget.set_message("comparing with known mistakes"),
        }
    }

    /// The search ends when the cases or the time run out, so the bar follows whichever is further along.
    fn share_done(&self, cases: u64) -> f64 {
        let share_of_cases = cases as f64 / self.most_cases as f64;
        let share_of_time = self.began.elapsed().div_duration_f64(self.timeout);
        share_of_cases.max(share_of_time).min(1.0)
    }
}
