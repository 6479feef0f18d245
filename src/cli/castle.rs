//! `solve`, `simulate` and `hint` for castle levels.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    args::{Position, numbers},
    draw,
    english::{count, list},
    terminal::{Failure, Report, with_progress_bar},
};
use crate::{
    battle::{self, Fate, TickReport},
    hint::{castle::advise_towards, sentences},
    level::{Castle, MonsterId, Placement},
    solver::castle::{self as solver, solve_near},
    words::Phrase,
};

/// `simulate` adds the histogram only where solving takes no time worth mentioning.
const QUICK_PLACEMENTS: u64 = 100_000;

pub fn solve(castle: &Castle) -> Report {
    let solution = with_progress_bar(async |progress| solver::solve(castle, progress).await);
    let monsters = castle.monsters().count();
    let text = format!(
        "{}\nThe best is {} of {}, with {} (--at {}).\nOptimal placements: {} of {}.\n\n{}",
        draw::board(castle, &solution.placement, |_| ' '),
        solution.best(),
        count(monsters, "monster"),
        sentences::placement(castle, &solution.placement).in_english(),
        solution.placement,
        solution.optimal(),
        solution.placements(),
        draw::histogram(&solution.histogram, None),
    );
    let json = json!({
        "best": solution.best(),
        "placement": columns(&solution.placement),
        "monsters": monsters,
        "placements": solution.placements(),
        "histogram": solution.histogram,
        "best_by_slot": solution.best_by_slot,
        "never_killed": cells(&solution.never_killed),
    });
    Report { text, json }
}

pub fn simulate(castle: &Castle, position: &Position) -> Result<Report, Failure> {
    let placement = placement(castle, position)?;
    if position.at.is_none() {
        return Err(Failure::Usage("a castle battle needs --at with each archer's column, such as --at 2,4,7"));
    }
    if !placement.is_complete() {
        return Err(Failure::Input("--at: every archer needs a column for the battle; _ is only for hints".into()));
    }
    let record = battle::simulate(castle, &placement);
    let fates: HashMap<MonsterId, Fate> = record.fates().collect();
    let mark = |monster| if matches!(fates[&monster], Fate::Killed { .. }) { 'x' } else { '!' };
    let mut text = format!(
        "{}x: killed; !: breached. A monster is named by the (row, column) it starts in.\n\n{}\nKills {}, breaches {}, wasted arrows {}.\n",
        draw::board(castle, &placement, mark),
        record.ticks.iter().enumerate().map(|(tick, report)| tick_text(tick, report)).join(""),
        record.kills(),
        record.breaches(),
        record.wasted(),
    );
    if castle.placements() <= QUICK_PLACEMENTS {
        let solution = with_progress_bar(async |progress| solver::solve(castle, progress).await);
        let histogram = draw::histogram(&solution.histogram, Some(record.kills()));
        text += &format!("{}\n\n{histogram}", sentences::rank(&solution, record.kills()).in_english());
    }
    let ticks = record.ticks.iter().map(|tick| {
        let shots = tick.shots.iter().map(|shot| json!({"from": shot.from + 1, "target": cell(shot.target)}));
        json!({"shots": shots.collect_vec(), "killed": cells(&tick.killed), "breached": cells(&tick.breached)})
    });
    let json = json!({"kills": record.kills(), "breaches": record.breaches(), "wasted": record.wasted(), "ticks": ticks.collect_vec()});
    Ok(Report { text, json })
}

fn tick_text(tick: usize, report: &TickReport) -> String {
    let named = |monster: MonsterId| format!("({}, {})", monster.start().row + 1, monster.start().column + 1);
    let volleys = report.shots.iter().map(|shot| shot.target).unique().map(|monster| {
        let archers = report.shooters(monster);
        let outcome = if report.killed.contains(&monster) { "killed" } else { "its shield holds" };
        let wasted = report.shots.iter().filter(|shot| shot.target == monster && shot.wasted).count();
        let waste = if wasted > 0 { format!(", {} wasted", count(wasted, "arrow")) } else { String::new() };
        let who = if archers.len() == 1 { ("archer", "shoots") } else { ("archers", "shoot") };
        format!(
            "{} {} {} {}: {outcome}{waste}",
            who.0,
            list(archers.iter().map(|slot| slot + 1)),
            who.1,
            named(monster)
        )
    });
    let breaches = (!report.breached.is_empty())
        .then(|| format!("breached: {}", report.breached.iter().copied().map(named).join(" ")));
    let events = volleys.chain(breaches).join("\n          ");
    format!("Tick {:<4} {}\n", tick + 1, if events.is_empty() { "nothing in reach" } else { &events })
}

pub fn hint(castle: &Castle, position: &Position, wanted: usize) -> Result<Report, Failure> {
    let from = placement(castle, position)?;
    let (advice, solution) = with_progress_bar(async |progress| {
        let solution = solve_near(castle, &from, progress).await;
        (advise_towards(castle, &from, solution.placement.clone()).await, solution)
    });
    let steps = sentences::castle_steps(castle, &advice).iter().map(Phrase::in_english).collect_vec();
    let text = format!(
        "{}\n{}\n{}",
        draw::board(castle, &from, |_| ' '),
        draw::histogram(&solution.histogram, advice.kills()),
        draw::steps(&steps, wanted)
    );
    Ok(Report {
        text,
        json: json!({"best": advice.best, "kills": advice.kills(), "goal": columns(&advice.goal), "steps": steps}),
    })
}

fn placement(castle: &Castle, position: &Position) -> Result<Placement, Failure> {
    if !position.attack.is_empty() {
        return Err(Failure::Input("--attack is for Mutalisk levels; this is a castle level, which takes --at".into()));
    }
    let Some(list) = &position.at else { return Ok(Placement::empty(castle)) };
    numbers(list)
        .and_then(|slots| Placement::new(castle, slots).map_err(|error| error.to_string()))
        .map_err(|cause| Failure::Input(format!("--at: {cause}")))
}

fn columns(placement: &Placement) -> Value {
    placement.slots().iter().flatten().map(|slot| slot + 1).collect()
}

fn cell(monster: MonsterId) -> Value {
    json!([monster.start().row + 1, monster.start().column + 1])
}

fn cells(monsters: &[MonsterId]) -> Value {
    monsters.iter().copied().map(cell).collect()
}
