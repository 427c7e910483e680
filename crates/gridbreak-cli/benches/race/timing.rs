//! Measuring on a noisy machine.

use std::time::{Duration, Instant};

/// More runs give a steadier best time, and a longer benchmark.
const MOST_RUNS: usize = 15;
/// No run is begun after this long. Noise matters less to a slow one.
const MOST_TIME: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Timed<T> {
    pub answer: T,
    pub millis: f64,
}

/// The best time of several runs.
pub fn best_of<T>(mut run: impl FnMut() -> T) -> Timed<T> {
    let began = Instant::now();
    let mut best = Duration::MAX;
    let mut runs = 0;
    loop {
        let started = Instant::now();
        let answer = std::hint::black_box(run());
        best = best.min(started.elapsed());
        runs += 1;
        if runs == MOST_RUNS || began.elapsed() > MOST_TIME {
            return Timed { answer, millis: best.as_secs_f64() * 1e3 };
        }
    }
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    let sum_of_logs: f64 = ratios.iter().map(|ratio| ratio.ln()).sum();
    (sum_of_logs / ratios.len() as f64).exp()
}
