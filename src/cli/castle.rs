//! `solve` and `hint` for castle levels.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    args::Position,
    draw,
    english::count,
    terminal::{Failure, Report, with_progress_bar},
};
use crate::{
    battle::{self},
    design::PlayOptions,
    hint::{
        StepKind,
        castle::{Fault, advise_towards, advise_with_dashes},
        sentences::{self, Naming},
    },
    level::{Castle, MonsterId, Placement, Plan, Tile},
    solver::castle::{self as solver, Limit, Planner},
    words::Phrase,
};

/// Returns the report and the optimum.
pub fn solve(castle: &Castle, limit: Limit) -> Result<(Report, usize), Failure> {
    let (solution, _) = with_progress_bar(async |progress| solver::solve(castle, limit, progress).await)?;
    let (monsters, sheep) = (castle.monsters().count(), castle.count(Tile::Sheep));
    let out_of = match sheep {
        0 => count(monsters, "monster"),
        _ => {
            let outcome = sentences::outcome(castle, &battle::simulate(castle, &solution.plan)).in_english();
            format!("{} ({outcome})", count(monsters + sheep, "point"))
        }
    };
    let never_killed = solution.never_killed.iter().copied().filter(|&it| !castle.is_sheep(it)).collect_vec();
    let by_dashes = match castle.dashes() {
        0 => String::new(),
        dashes => format!(
            "With {} dashes, the best is {}.\n",
            Phrase::list(0..=dashes),
            Phrase::list(solution.best_by_dashes.clone())
        ),
    };
    let text = format!(
        "{}\nThe best is {} of {}, with {} ({}).\n{}Optimal placements: {} of {}.\n\n{}",
        draw::board(castle, &solution.plan.placement, |_| ' '),
        solution.best(),
        out_of,
        sentences::plan(castle, &solution.plan).in_english(),
        PlayOptions::of_plan(&solution.plan),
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
        "never_killed": cells(&never_killed),
    });
    if sheep > 0 {
        json["sheep"] = sheep.into();
    }
    if castle.has_dashes() {
        json["dashes"] = dashes(&solution.plan, 0);
        json["best_by_dashes"] = solution.best_by_dashes.clone().into();
    }
    Ok((Report { text, json }, solution.best()))
}

pub fn hint(
    castle: &Castle,
    position: &Position,
    played: Option<usize>,
    steps_wanted: usize,
    limit: Limit,
) -> Result<Report, Failure> {
    let from = position.options()?.plan(castle).map_err(Failure::Input)?;
    let played = ticks_played(castle, &from, played)?;
    let planner = with_progress_bar(async |progress| Planner::of(castle, limit, progress).await)?;
    let (advice, histogram) = with_progress_bar(async |progress| match &planner {
        Some(planner) => (advise_with_dashes(planner, &from, played).await, planner.histogram()),
        None => {
            let solution = solver::solve_without_dashes(castle, &from.placement, progress).await;
            (advise_towards(castle, &from.placement, solution.plan).await, solution.histogram)
        }
    });
    let short_steps = with_progress_bar(async |_| sentences::castle_steps(castle, &advice, Naming::Coordinates).await);
    // A terminal has room for a whole reason in one step.
    let groups = short_steps.chunk_by(|a, b| a.kind == b.kind && a.kind != StepKind::Clue).collect_vec();
    let steps = groups.iter().map(|group| group.iter().map(|step| &step.words).join(" ")).collect_vec();
    let crowd = advice.cause().map_or(&[][..], |cause| &cause.crowd.monsters);
    let mut json = json!({
        "best": advice.best,
        "kills": null,
        "goal": columns(&advice.goal.placement),
        "lost_at": advice.lost_at(),
        "crowd": cells(crowd),
        "steps": steps,
    });
    if from.placement.is_complete() {
        let battle = battle::simulate(castle, &from.until(played));
        json["kills"] = battle.kills().into();
        if castle.has(Tile::Sheep) {
            json["score"] = battle.score().into();
        }
    }
    let mut player_best = advice.score();
    match (planner, &advice.outlook) {
        (Some(planner), Some(outlook)) => {
            player_best = Some(planner.outlook(&from)[0]);
            json["reachable"] = outlook.reachable.into();
            json["dashes"] = dashes(&planner.best_after(&from, played), played);
        }
        (Some(_), None) => {
            (json["reachable"], json["dashes"]) = (advice.best.into(), dashes(&advice.goal, 0));
        }
        (None, _) => {}
    }
    // The board shows the crowd only once a step has given the reason.
    let has_reason = groups.iter().take(steps_wanted).any(|group| group[0].kind == StepKind::Why);
    let flagged = if has_reason { crowd } else { &[] };
    let text = format!(
        "{}{}\n{}\n{}",
        draw::board(castle, &from.placement, |monster| if flagged.binary_search(&monster).is_ok() { '!' } else { ' ' }),
        match advice.cause().map(|cause| &cause.fault).filter(|_| has_reason) {
            Some(Fault::TooFewArrows(_) | Fault::WrongShots(_)) =>
                "!: too many for the arrows that are left for them\n",
            Some(Fault::LostSheep(_)) => "!: bolts\n",
            Some(Fault::MissedBurst(_)) => "!: gets through\n",
            None => "",
        },
        draw::histogram(&histogram, player_best),
        draw::steps(&steps, steps_wanted)
    );
    Ok(Report { text, json })
}

fn ticks_played(castle: &Castle, plan: &Plan, given: Option<usize>) -> Result<usize, Failure> {
    let Some(played) = given else { return Ok(plan.dashes().last().map_or(0, |dash| dash.tick + 1)) };
    let error = |cause: String| Err(Failure::Input(format!("--played: {cause}")));
    if !castle.has_dashes() {
        return error("this level has no dashes, so nothing is decided during its battle".into());
    }
    if played > 0 && !plan.placement.is_complete() {
        return error("every archer needs a column before a tick can be played".into());
    }
    match battle::simulate(castle, plan).ticks.len() {
        ticks if ticks < played => error(format!("the battle ends after {}", count(ticks, "tick"))),
        _ => Ok(played),
    }
}

/// The dashes that come after the first `played` ticks.
pub fn dashes(plan: &Plan, played: usize) -> Value {
    let remaining = plan.numbered_dashes().filter(|&[tick, ..]| tick > played);
    remaining.map(|[tick, from, to]| json!({"tick": tick, "from": from, "to": to})).collect()
}

pub fn columns(placement: &Placement) -> Value {
    placement.slots().iter().flatten().map(|slot| slot + 1).collect()
}

pub fn cell(monster: MonsterId) -> Value {
    json!([monster.start().row + 1, monster.start().column + 1])
}

pub fn cells(monsters: &[MonsterId]) -> Value {
    monsters.iter().copied().map(cell).collect()
}
