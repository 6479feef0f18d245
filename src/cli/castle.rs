//! `solve`, `simulate` and `hint` for castle levels.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    args::Position,
    draw,
    english::{count, list},
    plan,
    terminal::{Failure, Report, with_progress_bar},
};
use crate::{
    battle::{self, Fate, Record, TickReport},
    hint::{
        castle::{advise_towards, advise_with_dashes, dash_gains},
        sentences,
    },
    level::{Castle, MonsterId, Placement, Plan},
    solver::castle::{self as solver, Planner},
    words::Phrase,
};

/// `simulate` adds the histogram only where solving takes no time worth mentioning.
const QUICK_PLACEMENTS: u64 = 100_000;

/// With the optimum.
pub fn solve(castle: &Castle) -> (Report, usize) {
    let solution = with_progress_bar(async |progress| solver::solve(castle, progress).await);
    let monsters = castle.monsters().count();
    let by_dashes = match castle.dashes() {
        0 => String::new(),
        dashes => format!("With {} dashes, the best is {}.\n", list(0..=dashes), list(&solution.best_by_dashes)),
    };
    let text = format!(
        "{}\nThe best is {} of {}, with {} ({}).\n{}Optimal placements: {} of {}.\n\n{}",
        draw::board(castle, &solution.plan.placement, |_| ' '),
        solution.best(),
        count(monsters, "monster"),
        sentences::plan(castle, &solution.plan).in_english(),
        plan::options(&solution.plan),
        by_dashes,
        solution.optimal(),
        solution.placements(),
        draw::histogram(&solution.histogram, None),
    );
    let mut json = json!({
        "best": solution.best(),
        "placement": columns(&solution.plan.placement),
        "monsters": monsters,
        "placements": solution.placements(),
        "histogram": solution.histogram,
        "best_by_slot": solution.best_by_slot,
        "never_killed": cells(&solution.never_killed),
    });
    if castle.has_dashes() {
        json["dashes"] = dashes(&solution.plan, 0);
        json["best_by_dashes"] = solution.best_by_dashes.clone().into();
    }
    (Report { text, json }, solution.best())
}

pub fn simulate(castle: &Castle, position: &Position, as_json: bool) -> Result<Report, Failure> {
    let plan = plan::read(castle, position)?;
    if position.at.is_none() {
        return Err(Failure::Usage("a castle battle needs --at with each archer's column, such as --at 2,4,7"));
    }
    if !plan.placement.is_complete() {
        return Err(Failure::Input("--at: every archer needs a column for the battle; _ is only for hints".into()));
    }
    let record = battle::simulate(castle, &plan);
    let fates: HashMap<MonsterId, Fate> = record.fates().collect();
    let mark = |monster| if matches!(fates[&monster], Fate::Killed { .. }) { 'x' } else { '!' };
    let mut text = format!(
        "{}x: killed; !: breached. A monster is named by the (row, column) it starts in.\n\n{}\nKills {}, breaches {}, wasted arrows {}.\n",
        draw::board(castle, &plan.placement, mark),
        record.ticks.iter().enumerate().map(|(tick, report)| tick_text(tick, report)).join(""),
        record.kills(),
        record.breaches(),
        record.wasted(),
    );
    // A program gets only the battle, so it need not wait for the solver.
    if !as_json {
        text += &review(castle, &plan, &record);
    }
    let ticks = record.ticks.iter().map(|tick| {
        let shots = tick.shots.iter().map(|shot| json!({"from": shot.from + 1, "target": cell(shot.target)}));
        let mut json =
            json!({"shots": shots.collect_vec(), "killed": cells(&tick.killed), "breached": cells(&tick.breached)});
        if castle.has_dashes() {
            json["dash"] = tick.run.map(|run| json!({"from": run.from + 1, "to": run.to + 1})).into();
        }
        json
    });
    let json = json!({"kills": record.kills(), "breaches": record.breaches(), "wasted": record.wasted(), "ticks": ticks.collect_vec()});
    Ok(Report { text, json })
}

/// How a battle compares with all others.
fn review(castle: &Castle, plan: &Plan, record: &Record) -> String {
    if let Some(planner) = with_progress_bar(async |progress| Planner::of(castle, progress).await) {
        let gains = dash_gains(&planner, plan, record).into_iter();
        let gains = gains.map(|gain| sentences::dash_gain(gain).in_english() + "\n").join("");
        let (solution, most) = (planner.solution(plan), planner.outlook(plan)[0]);
        let histogram = draw::histogram(&solution.histogram, Some(most));
        format!("{gains}{}\n\n{histogram}", sentences::potential(&solution, most, record.kills()).in_english())
    } else if castle.placements() <= QUICK_PLACEMENTS {
        let solution = with_progress_bar(async |progress| solver::solve(castle, progress).await);
        let histogram = draw::histogram(&solution.histogram, Some(record.kills()));
        format!("{}\n\n{histogram}", sentences::rank(&solution, record.kills()).in_english())
    } else {
        String::new()
    }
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
    let run = report.run.map(|run| format!("archer {} dashes to {}", run.from + 1, run.to + 1));
    let events = run.into_iter().chain(volleys).chain(breaches).join("\n          ");
    format!("Tick {:<4} {}\n", tick + 1, if events.is_empty() { "nothing in reach" } else { &events })
}

pub fn hint(castle: &Castle, position: &Position, played: Option<usize>, wanted: usize) -> Result<Report, Failure> {
    let from = plan::read(castle, position)?;
    let played = ticks_played(castle, &from, played)?;
    let planner = with_progress_bar(async |progress| Planner::of(castle, progress).await);
    let (advice, histogram) = with_progress_bar(async |progress| match &planner {
        Some(planner) => (advise_with_dashes(planner, &from, played).await, planner.histogram()),
        None => {
            let solution = solver::solve_near(castle, &from, progress).await;
            (advise_towards(castle, &from.placement, solution.plan).await, solution.histogram)
        }
    });
    let steps = sentences::castle_steps(castle, &advice).iter().map(Phrase::in_english).collect_vec();
    let crowd = advice.cause().map_or(&[][..], |cause| &cause.crowd.monsters);
    let mut json = json!({
        "best": advice.best,
        "kills": advice.kills(),
        "goal": columns(&advice.goal.placement),
        "lost_at": advice.lost_at(),
        "crowd": cells(crowd),
        "steps": steps,
    });
    let mut own_best = advice.kills();
    match (planner, &advice.outlook) {
        (Some(planner), Some(outlook)) => {
            own_best = Some(planner.outlook(&from)[0]);
            json["kills"] = planner.score(&from.until(played)).into();
            json["reachable"] = outlook.reachable.into();
            json["dashes"] = dashes(&planner.best_after(&from, played), played);
        }
        (Some(_), None) => {
            (json["reachable"], json["dashes"]) = (advice.best.into(), dashes(&advice.goal, 0));
        }
        (None, _) => {}
    }
    // The second step is the reason.
    let marked = if wanted >= 2 { crowd } else { &[] };
    let text = format!(
        "{}{}\n{}\n{}",
        draw::board(castle, &from.placement, |monster| if marked.binary_search(&monster).is_ok() { '!' } else { ' ' }),
        if marked.is_empty() { "" } else { "!: too many for the arrows that are left for them\n" },
        draw::histogram(&histogram, own_best),
        draw::steps(&steps, wanted)
    );
    Ok(Report { text, json })
}

fn ticks_played(castle: &Castle, plan: &Plan, given: Option<usize>) -> Result<usize, Failure> {
    let Some(played) = given else { return Ok(plan.dashes().last().map_or(0, |dash| dash.tick + 1)) };
    let refuse = |cause: String| Err(Failure::Input(format!("--played: {cause}")));
    if !castle.has_dashes() {
        return refuse("this level has no dashes, so nothing is decided during its battle".into());
    }
    if played > 0 && !plan.placement.is_complete() {
        return refuse("every archer needs a column before a tick can be played".into());
    }
    match battle::simulate(castle, plan).ticks.len() {
        ticks if ticks < played => refuse(format!("the battle ends after {}", count(ticks, "tick"))),
        _ => Ok(played),
    }
}

/// Those that come after so many ticks.
pub fn dashes(plan: &Plan, played: usize) -> Value {
    let to_come = plan.numbered_dashes().filter(|&[tick, ..]| tick > played);
    to_come.map(|[tick, from, to]| json!({"tick": tick, "from": from, "to": to})).collect()
}

pub fn columns(placement: &Placement) -> Value {
    placement.slots().iter().flatten().map(|slot| slot + 1).collect()
}

fn cell(monster: MonsterId) -> Value {
    json!([monster.start().row + 1, monster.start().column + 1])
}

fn cells(monsters: &[MonsterId]) -> Value {
    monsters.iter().copied().map(cell).collect()
}
