//! The sentences of the review after a battle.

use itertools::Itertools;

use super::slot_list;
use crate::{
    battle::{Fate, Record, Shot},
    hint::castle::DashGain,
    level::{Archer, ArcherId, Castle, MonsterId, Plan, Tile},
    solver::castle::Solution,
    words::{Phrase, say},
};

/// What a battle scored: "12 kills", or "12 stopped, 2 home" if the level has sheep.
pub fn outcome(castle: &Castle, battle: &Record) -> Phrase {
    match castle.has(Tile::Sheep) {
        true => say!("stopped-and-home", stopped = battle.kills(), home = battle.sheep_home()),
        false => castle.score_phrase(battle.score()),
    }
}

/// Says how a score compares with the scores of all placements.
pub fn rank(solution: &Solution, score: usize) -> Phrase {
    let (all, better) = (solution.placements(), solution.better_than(score));
    match better {
        0 if solution.optimal() == all => say!("prize-for-any"),
        0 => say!("prize", optimal = solution.optimal(), all),
        _ => say!("rank", better, all),
    }
}

/// Says what a placement scores with the best dashes, and how many placements do better.
pub fn potential(solution: &Solution, most: usize, score: usize) -> Phrase {
    match solution.placements() {
        _ if score < solution.best() => say!("potential", most, better = solution.better_than(most)),
        all if solution.optimal() == all => say!("prize-for-dashes"),
        all => say!("prize-for-start", optimal = solution.optimal(), all),
    }
}

/// "2 → 6 on tick 3".
pub fn runs(plan: &Plan) -> Phrase {
    Phrase::list(plan.numbered_dashes().map(|[tick, from, to]| say!("short-dash", from, to, tick)))
}

pub fn dash_gain(castle: &Castle, gain: DashGain) -> Phrase {
    let (tick, from, to) = (gain.tick + 1, gain.run.from + 1, gain.run.to + 1);
    let score = castle.score_phrase(gain.score.unsigned_abs());
    match gain.score {
        ..=0 if gain.is_needed => say!("dash-prepared", tick, from, to),
        ..0 => say!("dash-cost", tick, from, to, score),
        0 => say!("dash-gained-nothing", tick, from, to),
        _ => say!("dash-gained", tick, from, to, score),
    }
}

/// Says what happened to a monster or a sheep.
pub fn describe_monster(castle: &Castle, record: &Record, monster: MonsterId) -> Phrase {
    let kind = castle.tile(monster.start()).kind();
    match record.fate_of(monster) {
        Some(Fate::Killed { tick } | Fate::Bolted { tick }) => {
            let (report, slots) = (&record.ticks[tick], record.ticks[tick].shooters(monster));
            let fate = match report.burst_that_caught(monster) {
                Some(_) => say!("fate-caught", kind, tick = tick + 1),
                None if castle.is_sheep(monster) => {
                    say!("fate-bolted", tick = tick + 1, archers = slots.len(), slots = slot_list(&slots))
                }
                None => say!("fate-killed", tick = tick + 1, archers = slots.len(), slots = slot_list(&slots)),
            };
            let burst = report.bursts.iter().find(|burst| burst.keg == monster);
            Phrase::sentences([fate].into_iter().chain(burst.map(|it| say!("fate-burst", count = it.caught.len()))))
        }
        Some(Fate::Home { tick }) => say!("fate-home", tick = tick + 1),
        Some(Fate::Breached { tick }) => {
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
        Some(Some(shot)) if castle.is_sheep(shot.target) => {
            say!("tick-sheep", tick = tick + 1, distance = shot.distance())
        }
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
