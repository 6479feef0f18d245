//! `simulate` for castle levels.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::json;

use super::{
    args::Position,
    draw,
    english::count,
    terminal::{Failure, Report, not_solved, warn, with_progress_bar},
};
use crate::{
    battle::{self, Fate, Record, TickReport},
    hint::{castle::dash_gains, sentences},
    level::{Castle, MonsterId, Plan, Tile},
    solver::castle::{Limit, Planner, TooManyPositions, solve_without_dashes},
    words::Phrase,
};

use super::castle::{cell, cells};

/// For a level without dashes, `simulate` adds the histogram only up to this many placements, where solving is quick.
const MAX_HISTOGRAM_PLACEMENTS: u64 = 100_000;

pub fn battle(castle: &Castle, position: &Position, as_json: bool, limit: Limit) -> Result<Report, Failure> {
    let plan = position.options()?.plan(castle).map_err(Failure::Input)?;
    if position.at.is_none() {
        return Err(Failure::Usage("a castle battle needs --at with each archer's column, such as --at 2,4,7"));
    }
    if !plan.placement.is_complete() {
        return Err(Failure::Input("--at: every archer needs a column for the battle; _ is only for hints".into()));
    }
    let record = battle::simulate(castle, &plan);
    let fates: HashMap<MonsterId, Fate> = record.fates().collect();
    let suffix = |monster| match fates[&monster] {
        Fate::Killed { .. } => 'x',
        Fate::Breached { .. } => '!',
        Fate::Bolted { .. } => '~',
        Fate::Home { .. } => '+',
    };
    let (has_sheep, has_kegs) = (castle.has(Tile::Sheep), castle.has(Tile::Keg));
    let (sheep_legend, score) = match has_sheep {
        true => {
            ("; ~: bolted; +: home", format!("Score {}: {}. ", record.score(), sentences::outcome(castle, &record)))
        }
        false => Default::default(),
    };
    let mut text = format!(
        "{}x: killed; !: breached{sheep_legend}. A monster is named by the (row, column) it starts in.\n\n{}\n{score}Kills {}, breaches {}, wasted arrows {}.\n",
        draw::board(castle, &plan.placement, suffix),
        record.ticks.iter().enumerate().map(|(tick, report)| tick_text(tick, report)).join(""),
        record.kills(),
        record.breaches(),
        record.wasted(),
    );
    // The JSON output holds only the battle, so it does not wait for the solver.
    if !as_json {
        match review(castle, &plan, &record, limit) {
            Ok(review) => text += &review,
            Err(cause) => warn(not_solved(cause)),
        }
    }
    let ticks = record.ticks.iter().map(|tick| {
        let shots = tick.shots.iter().map(|shot| json!({"from": shot.from + 1, "target": cell(shot.target)}));
        let mut json =
            json!({"shots": shots.collect_vec(), "killed": cells(&tick.killed), "breached": cells(&tick.breached)});
        if castle.has_dashes() {
            json["dash"] = tick.run.map(|run| json!({"from": run.from + 1, "to": run.to + 1})).into();
        }
        if has_sheep {
            (json["bolted"], json["home"]) = (cells(&tick.bolted), cells(&tick.home));
        }
        if has_kegs {
            json["bursts"] =
                tick.bursts.iter().map(|it| json!({"keg": cell(it.keg), "caught": cells(&it.caught)})).collect();
        }
        json
    });
    let mut json = json!({"kills": record.kills(), "breaches": record.breaches(), "wasted": record.wasted(), "ticks": ticks.collect_vec()});
    if has_sheep {
        json["score"] = record.score().into();
    }
    Ok(Report { text, json })
}

/// Describes how this battle compares with all other possible battles.
fn review(castle: &Castle, plan: &Plan, record: &Record, limit: Limit) -> Result<String, TooManyPositions> {
    let planner = with_progress_bar(async |progress| Planner::of(castle, limit, progress).await)?;
    Ok(if let Some(planner) = planner {
        let gains = dash_gains(&planner, plan, record).into_iter();
        let gains = gains.map(|gain| sentences::dash_gain(castle, gain).in_english() + "\n").join("");
        let (solution, most) = (planner.solution(plan), planner.outlook(plan)[0]);
        let histogram = draw::histogram(&solution.histogram, Some(most));
        format!("{gains}{}\n\n{histogram}", sentences::potential(&solution, most, record.score()).in_english())
    } else if castle.placements() <= MAX_HISTOGRAM_PLACEMENTS {
        let solution =
            with_progress_bar(async |progress| solve_without_dashes(castle, &plan.placement, progress).await);
        let histogram = draw::histogram(&solution.histogram, Some(record.score()));
        format!("{}\n\n{histogram}", sentences::rank(&solution, record.score()).in_english())
    } else {
        String::new()
    })
}

fn tick_text(tick: usize, report: &TickReport) -> String {
    let name_of = |monster: MonsterId| format!("({}, {})", monster.start().row + 1, monster.start().column + 1);
    let volleys = report.shots.iter().map(|shot| shot.target).unique().map(|monster| {
        let archers = report.shooters(monster);
        let outcome = match (report.killed.contains(&monster), report.bolted.contains(&monster)) {
            (true, _) if report.burst_that_caught(monster).is_none() => "killed",
            (_, true) => "the sheep bolts",
            _ => "its shield holds",
        };
        let wasted = report.shots.iter().filter(|shot| shot.target == monster && shot.wasted).count();
        let waste = if wasted > 0 { format!(", {} wasted", count(wasted, "arrow")) } else { String::new() };
        let (noun, verb) = if archers.len() == 1 { ("archer", "shoots") } else { ("archers", "shoot") };
        format!(
            "{} {} {} {}: {outcome}{waste}",
            noun,
            Phrase::list(archers.iter().map(|slot| slot + 1)),
            verb,
            name_of(monster)
        )
    });
    let names = |monsters: &[MonsterId]| monsters.iter().copied().map(name_of).join(" ");
    let bursts = report.bursts.iter().map(|burst| match &burst.caught[..] {
        [] => format!("keg {} bursts", name_of(burst.keg)),
        caught => format!("keg {} bursts, and takes {}", name_of(burst.keg), names(caught)),
    });
    let arrivals = [("breached", &report.breached), ("home", &report.home)].into_iter();
    let arrivals = arrivals.filter(|(_, all)| !all.is_empty()).map(|(fate, all)| format!("{fate}: {}", names(all)));
    let run = report.run.map(|run| format!("archer {} dashes to {}", run.from + 1, run.to + 1));
    let events = run.into_iter().chain(volleys).chain(bursts).chain(arrivals).join("\n          ");
    format!("Tick {:<4} {}\n", tick + 1, if events.is_empty() { "nothing in reach" } else { &events })
}
