//! `[question]`, `[allow]` and `[output]`.

use crate::file::alphabet::{PLACES, symbols_of};
use crate::file::fault::{Fault, ensure};
use crate::file::numbers::formula;
use crate::file::schema::{self, File};
use crate::problem::alphabet::{Alphabet, Symbol};
use crate::problem::expression::Resolve;
use crate::problem::layout::Style;
use crate::problem::output::{Output, Template};
use crate::problem::question::{Allowances, Allowed, Ask, End, Place, Question, Spread, Ties};

pub(super) fn question(file: &File, alphabet: &Alphabet, resolve: Resolve<'_>) -> Result<Question, Fault> {
    let unasked = schema::Question { ask: schema::Ask::Reference, ..schema::Question::default() };
    let written = file.question.as_ref().unwrap_or(&unasked);
    let question = Question {
        ask: match written.ask {
            schema::Ask::Route => Ask::Route,
            schema::Ask::Farthest => Ask::Farthest,
            schema::Ask::Table => Ask::Table,
            schema::Ask::WallRegions => Ask::WallRegions,
            schema::Ask::Reference => Ask::Reference,
        },
        start: end(written.start.as_ref(), alphabet, "start")?,
        goal: end(written.goal.as_ref(), alphabet, "goal")?,
        max_cost: written
            .max_cost
            .as_ref()
            .map(|bound| formula(bound, resolve, &["question", "max_cost"]))
            .transpose()?,
        charges_start: written.charge_start,
        spread: written.spread.as_ref().map(|written| spread(written, alphabet)).transpose()?,
    };
    check_parts_fit(&question, alphabet, file.grid.floors.is_some())?;
    Ok(question)
}

fn check_parts_fit(question: &Question, alphabet: &Alphabet, has_floors: bool) -> Result<(), Fault> {
    let Question { ask, start, goal, .. } = question;
    let needs_start = matches!(ask, Ask::Route | Ask::Farthest | Ask::Table);
    ensure(start.place != Place::Nowhere || !needs_start, &["question"], "missing key `start`")?;
    ensure(goal.place != Place::Nowhere || *ask != Ask::Route, &["question"], "missing key `goal`")?;
    ensure(
        goal.place == Place::Nowhere || matches!(ask, Ask::Route | Ask::Reference),
        &["question", "goal"],
        "this question has no goal",
    )?;
    ensure(start.place != Place::Outside, &["question", "start"], "only the goal can be outside")?;
    for (key, end) in [("start", start), ("goal", goal)] {
        let is_flat = matches!(end.place, Place::Numbered | Place::Outside);
        ensure(!has_floors || !is_flat, &["question", key], "on a map with floors, it is a corner or a symbol")?;
    }
    let has_one_start =
        alphabet.specials().all(|(symbol, count)| !start.symbols.contains(&symbol) || *count.end() == 1);
    let can_charge = *ask == Ask::Route && has_one_start && start.symbols.len() <= 1;
    ensure(!question.charges_start || can_charge, &["question", "charge_start"], "it needs a route from one start")?;
    let can_count_regions = alphabet.has_walls() && !has_floors;
    ensure(*ask != Ask::WallRegions || can_count_regions, &["question", "ask"], "it needs a `wall`, and one floor")
}

fn end(written: Option<&schema::End>, alphabet: &Alphabet, key: &str) -> Result<End, Fault> {
    let keys = ["question", key];
    let symbols: Vec<Symbol> =
        symbols_of(written).into_iter().map(|name| symbol(name, alphabet, &keys)).collect::<Result<_, _>>()?;
    ensure(
        !symbols.iter().any(|&symbol| alphabet.is_ground(symbol)),
        &keys,
        "the floor and the wall cannot mark an end",
    )?;
    let place = match written {
        None => Place::Nowhere,
        Some(schema::End::Numbered(_)) => Place::Numbered,
        Some(schema::End::One(name)) if name == "outside" => Place::Outside,
        Some(schema::End::One(name)) if PLACES.contains(&name.as_str()) => {
            Place::Corner { is_bottom: name.starts_with("bottom"), is_right: name.ends_with("right") }
        }
        _ if symbols.is_empty() => {
            return Err(Fault::at(&keys, format_args!("expected a symbol, or one of {}", PLACES.join(", "))));
        }
        _ => Place::Drawn,
    };
    Ok(End { place, symbols })
}

fn symbol(name: &str, alphabet: &Alphabet, keys: &[&str]) -> Result<Symbol, Fault> {
    alphabet.find(name).ok_or_else(|| Fault::at(keys, format_args!("the grid has no symbol {name:?}")))
}

fn spread(written: &schema::Spread, alphabet: &Alphabet) -> Result<Spread, Fault> {
    let stops = written.stops.iter().map(|name| symbol(name, alphabet, &["question", "spread", "stops"]));
    Ok(Spread {
        from: symbol(&written.from, alphabet, &["question", "spread", "from"])?,
        stops: stops.collect::<Result<_, _>>()?,
        ties: match written.ties {
            schema::Ties::Spread => Ties::Spread,
            schema::Ties::Traveler => Ties::Traveler,
            schema::Ties::Unclear => Ties::Unclear,
        },
    })
}

pub(super) fn allowances(written: &schema::Allow) -> Allowances {
    let allowed = |written: Option<schema::Allowed>, usual: Allowed| match written {
        None => usual,
        Some(schema::Allowed::Settled(true)) => Allowed::Yes,
        Some(schema::Allowed::Settled(false)) => Allowed::No,
        Some(schema::Allowed::Open(schema::Unclear::Unclear)) => Allowed::Unclear,
    };
    Allowances {
        wall_on_ends: allowed(written.wall_on_ends, Allowed::No),
        start_on_goal: allowed(written.start_on_goal, Allowed::Yes),
        inner_ends: allowed(written.inner_ends, Allowed::Yes),
        no_route: allowed(written.no_route, Allowed::Yes),
        sealed_walls: allowed(written.sealed_walls, Allowed::Yes),
    }
}

pub(super) fn output(written: &schema::Output) -> Result<Output, Fault> {
    let template = |key: &str, text: &str| {
        Template::parse(text, key == "found").map_err(|cause| Fault::at(&["output", key], cause))
    };
    let none = written.none.as_deref().unwrap_or("-1");
    Ok(Output {
        found: template("found", written.found.as_deref().unwrap_or("{cost}"))?,
        none: template("none", none)?,
        blocked: template("blocked", written.blocked.as_deref().unwrap_or(none))?,
        style: written.style.map_or(Style::Spaced, Style::from),
    })
}
