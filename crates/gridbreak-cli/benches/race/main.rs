//! `cargo bench [SECTION...]`: gridbreak beside its rivals in one run, with every answer checked.
//!
//! The sections are `games`, `tenfold` (the same with ten times the cells), `judge`, `wide` (100 breaks), `huge` (ten
//! times the cells), `floor`, `routes`, `rules` and `relatives`. `--seed N` picks other maps.

mod families;
mod games;
mod processes;
mod rivals;
mod routes;
mod rules;
mod timing;

const DEFAULT_SEED: u64 = 1;

struct Section {
    name: &'static str,
    run: fn(seed: u64),
}

const SECTIONS: [Section; 9] = [
    Section { name: "games", run: games::run },
    Section { name: "tenfold", run: games::tenfold },
    Section { name: "judge", run: processes::judge },
    Section { name: "wide", run: processes::wide },
    Section { name: "huge", run: processes::huge },
    Section { name: "floor", run: processes::floor },
    Section { name: "routes", run: routes::run },
    Section { name: "rules", run: rules::run },
    Section { name: "relatives", run: processes::relatives },
];

fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    // The benchmark starts itself again to time a rival as a whole process.
    match &args[..] {
        [flag, rival, problem] if flag == "--rival" => return rivals::run(rival, problem),
        [flag, workload, map] if flag == "--game-rival" => return games::rivals::run(workload, map),
        [flag, command @ ..] if flag == "--peak-memory" => return games::print_peak_memory(command),
        _ => {}
    }

    let seed = seed_in(&args);
    let is_named = |section: &Section| args.iter().any(|arg| arg == section.name);
    let runs_all = !SECTIONS.iter().any(is_named);
    for section in &SECTIONS {
        if runs_all || is_named(section) {
            (section.run)(seed);
        }
    }
}

fn seed_in(args: &[String]) -> u64 {
    for [flag, value] in args.array_windows() {
        if flag == "--seed" {
            return value.parse().expect("a seed");
        }
    }
    DEFAULT_SEED
}
