//! The sentences of the review after a battle.

use itertools::Itertools;

use super::slot_list;
use crate::{
    battle::{Fate, Record, Shot},
    hint::castle::DashGain,
    level::{Archer, ArcherId, Castle, MonsterId, Plan},
    solver::castle::Solution,
    words::{Phrase, say},
};

/// Says how a score compares with the scores of all placements.
pub fn rank(solution: &Solution, kills: usize) -> Phrase {
    let (all, better) = (solution.placements(), solution.better_than(kills));
    match better {
        0 if solution.optimal() == all => say!("prize-for-any"),
        0 => say!("prize", optimal = solution.optimal(), all),
        _ => say!("rank", better, all),
    }
}

/// Says how many monsters a placement kills with the best dashes, and how many placements do better.
pub fn potential(solution: &Solution, most: usize, kills: usize) -> Phrase {
    match solution.placements() {
        _ if kills < solution.best() => say!("potential", most, better = solution.better_than(most)),
        all if solution.optimal() == all => say!("prize-for-dashes"),
        all => say!("prize-for-start", optimal = solution.optimal(), all),
    }
}

/// "2 → 6 on tick 3".
pub fn runs(plan: &Plan) -> Phrase {
    Phrase::list(plan.numbered_dashes().map(|[tick, from, to]| say!("short-dash", from, to, tick)))
}

pub fn dash_gain(gain: DashGain) -> Phrase {
    let (tick, from, to, kills) = (gain.tick + 1, gain.run.from + 1, gain.run.to + 1, gain.kills.unsigned_abs());
    match gain.kills {
        ..=0 if gain.is_needed => say!("dash-prepared", tick, from, to),
        ..0 => say!("dash-cost", tick, from, to, kills),
        _ => say!("dash-gained", tick, from, to, kills),
    }
}

/// Says what happened to a monster.
pub fn describe_monster(castle: &Castle, record: &Record, monster: MonsterId) -> Phrase {
    match record.fates().find(|&(id, _)| id == monster) {
        Some((_, Fate::Killed { tick })) => {
            let slots = record.ticks[tick].shooters(monster);
            say!("fate-killed", tick = tick + 1, archers = slots.len(), slots = slot_list(&slots))
        }
        Some((_, Fate::Breached { tick })) => {
            let most = record.ticks.iter().map(|report| report.shooters(monster).len()).max().unwrap_or(0);
            say!("fate-breached", tick = tick + 1, needs = castle.toughness(monster), most)
        }
        None => say!("fate-marching"),
    }
}

/// Describes an archer's shots, and why the archer chose its target on one tick.
pub fn describe_archer(castle: &Castle, record: &Record, id: ArcherId, slot: usize, tick: usize) -> Phrase {
    let archer = castle.archer(id);
    let shots = record.ticks.iter().filter_map(|report| report.shot_by(id)).collect_vec();
    let wasted = shots.iter().filter(|shot| shot.wasted).count();
    let idle = record.ticks.iter().flat_map(|report| &report.idle).filter(|idle| idle.archer == id).count();
    let run = record.ticks.get(tick).and_then(|report| report.run_by(id));
    let tick = match record.ticks.get(tick).map(|report| report.shot_by(id)) {
        None => "".into(),
        Some(None) if let Some(run) = run => say!("tick-dash", tick = tick + 1, from = run.from + 1, to = run.to + 1),
        Some(None) => say!("tick-idle", tick = tick + 1),
        Some(Some(shot)) if shot.wasted => say!("tick-wasted", shot = choice(archer, shot, tick + 1)),
        Some(Some(shot)) => choice(archer, shot, tick + 1),
    };
    let (slot, shots) = (slot + 1, shots.len());
    say!("archer-story", archer, slot, shots, wasted, idle, tick)
}

fn choice(archer: Archer, shot: &Shot, tick: usize) -> Phrase {
    let (column, distance, ties) = (usize::from(shot.at.column) + 1, shot.distance(), archer.ties.side());
    match shot.tied_with.len() + 1 {
        1 => say!("tick-nearest", tick, column, distance),
        count => say!("tick-tie", tick, column, ties, count, distance),
    }
}
