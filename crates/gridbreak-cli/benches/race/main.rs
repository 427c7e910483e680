//! `cargo bench [SECTION...]`: gridbreak beside its rivals in one run, with every answer checked.
//!
//! The sections are `judge`, `wide` (100 breaks), `huge` (ten times the cells), `floor`, `routes`, `rules`
//! and `relatives`. `--seed N` picks other maps.

mod families;
mod library;
mod processes;
mod rivals;

use std::time::{Duration, Instant};

/// A section's name, and the function that runs it with a seed.
type Section = (&'static str, fn(u64));

const SECTIONS: [Section; 7] = [
    ("judge", processes::judge),
    ("wide", processes::wide),
    ("huge", processes::huge),
    ("floor", processes::floor),
    ("routes", library::routes),
    ("rules", library::rules),
    ("relatives", processes::relatives),
];

fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    if let [flag, rival, problem] = &args[..]
        && flag == "--rival"
    {
        return rivals::run(rival, problem);
    }
    let seed = args.iter().skip_while(|arg| *arg != "--seed").nth(1).map_or(1, |seed| seed.parse().expect("a seed"));
    let is_named = |name: &str| args.iter().any(|arg| arg == name);
    for (name, run) in SECTIONS {
        if is_named(name) || !SECTIONS.iter().any(|(name, _)| is_named(name)) {
            run(seed);
        }
    }
}

/// An answer and the best time for it in milliseconds. A slow run is not repeated.
fn best_of<T>(mut run: impl FnMut() -> T) -> (T, f64) {
    let (began, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
    loop {
        let started = Instant::now();
        let answer = std::hint::black_box(run());
        (best, runs) = (best.min(started.elapsed()), runs + 1);
        if runs == 15 || began.elapsed() > Duration::from_millis(400) {
            return (answer, best.as_secs_f64() * 1e3);
        }
    }
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}
