//! Choosing the sentences of advice and review.

use itertools::Itertools;

use super::{
    castle::{self, Cause, Diagnosis, Reason, Rung},
    mutalisk,
};
use crate::{
    battle::{Fate, Record, Shot},
    level::{Archer, ArcherId, Castle, Cell, MonsterId, Placement},
    mutalisk::DAMAGE,
    solver::castle::Solution,
    words::{Phrase, say},
};

fn slot_list(slots: &[usize]) -> Phrase {
    Phrase::list(slots.iter().map(|slot| slot + 1))
}

/// One sentence or two for each rung of the castle ladder.
pub fn castle_steps(castle: &Castle, advice: &castle::Advice) -> Vec<Phrase> {
    let Some(step) = advice.next_move() else { return vec![say!("hint-optimal", kills = advice.best)] };
    let sentence = |rung: &Rung| match (rung, &advice.diagnosis) {
        (Rung::Distance, _) => distance(advice),
        (Rung::Why, Diagnosis::Short { cause, .. }) => why(castle, cause),
        (Rung::Why, Diagnosis::Unfinished { deciders }) if !deciders.is_empty() => deciding(deciders),
        (Rung::Why, _) => say!("hint-no-decider"),
        (Rung::Who, _) => match advice.from.slot_of(step.archer) {
            Some(slot) => say!("hint-move", slot = slot + 1),
            None => say!("hint-place", archer = castle.archer(step.archer)),
        },
        (Rung::Where, _) if advice.from.archer_at(step.to).is_some() => say!("hint-swap", slot = step.to + 1),
        (Rung::Where, _) => say!("hint-put", slot = step.to + 1),
        (Rung::Answer, _) => say!("hint-answer", placement = placement(castle, &advice.goal)),
    };
    advice.rungs().iter().map(sentence).collect()
}

/// "archers at 2, 4 and 7", naming their kinds if they differ.
pub fn placement(castle: &Castle, placement: &Placement) -> Phrase {
    let posts = placement.posts(castle).sorted_by_key(|&(_, slot)| slot);
    if castle.roster().iter().all_equal() {
        let slots = posts.map(|(_, slot)| slot).collect_vec();
        say!("placement-of-alike", archers = slots.len(), slots = slot_list(&slots))
    } else {
        Phrase::list(posts.map(|(archer, slot)| say!("placement-of-one", archer, slot = slot + 1)))
    }
}

fn distance(advice: &castle::Advice) -> Phrase {
    let progress = match (advice.archers_right(), advice.from.placed().count()) {
        (_, 0) => say!("hint-none-placed"),
        (0, placed) => say!("hint-none-right", placed),
        (right, placed) if right == placed => say!("hint-all-right", placed),
        (right, placed) => say!("hint-some-right", right, placed),
    };
    match advice.kills() {
        Some(kills) => say!("hint-short", kills = advice.best - kills, progress),
        None => say!("hint-unfinished", kills = advice.best, progress),
    }
}

fn deciding(deciders: &[MonsterId]) -> Phrase {
    const NAMED: usize = 3;
    if let [monster] = deciders {
        return say!("hint-decider", cell = monster.start());
    }
    let named = deciders.iter().take(NAMED).map(|monster| say!("cell-in-list", cell = monster.start()));
    let more = (deciders.len() > NAMED).then(|| say!("hint-more-deciders", count = deciders.len() - NAMED));
    say!("hint-deciders", cells = Phrase::list(named.chain(more)))
}

fn why(castle: &Castle, cause: &Cause) -> Phrase {
    let numbered = |Cell { row, column }: Cell| (row + 1, column + 1);
    let (row, column) = numbered(cause.lost.start());
    let (decoy_row, decoy_column) = numbered(cause.decoy().unwrap_or(cause.lost).start());
    let (tick, archers, slots) = (cause.tick + 1, cause.archers().len(), slot_list(&cause.archers()));
    match cause.reason {
        Reason::Unreached => say!("hint-unreached", column, row),
        Reason::Shield { monster, needs, .. } if monster == cause.lost => {
            say!("hint-shield", tick, archers, slots, needs, column, row)
        }
        Reason::Shield { needs, .. } => {
            say!("hint-shield-decoy", tick, archers, slots, needs, decoy_column, decoy_row, column, row)
        }
        Reason::Doubled { needs: 1, .. } => say!("hint-doubled", tick, archers, slots, column, row),
        Reason::Doubled { needs, .. } => say!("hint-doubled-shield", tick, slots, needs, column, row),
        Reason::Tie { .. } => {
            let side = if decoy_column < column { "left" } else { "right" };
            say!("hint-tie", tick, slot = slots, side, decoy_column, column, row)
        }
        Reason::Idle { busy, .. } => say!("hint-idle", tick, slot = slots, busy = busy + 1, column, row),
        Reason::Busy { monster, .. } => {
            let needs = castle.toughness(monster);
            say!("hint-busy", tick, slot = slots, needs, decoy_column, decoy_row, column, row)
        }
    }
}

pub fn mutalisk_steps(advice: &mutalisk::Advice) -> Vec<Phrase> {
    let attacks = advice.made + advice.remaining;
    let mut steps = vec![match (advice.slip.as_ref().map(slipped), advice.remaining) {
        (None, 0) => say!("hint-done", attacks),
        (None, left) => say!("hint-in-reach", left, attacks),
        (Some(slip), 0) => say!("hint-done-over-par", attacks, par = advice.best, slip),
        (Some(slip), _) => say!("hint-out-of-reach", attacks, slip),
    }];
    if let Some(attack) = &advice.attack {
        let hit = |(target, damage): (&usize, u8)| say!("hint-hit", damage, worker = target + 1);
        steps.push(say!("hint-first-target", worker = attack.0[0] + 1));
        steps.push(say!("hint-attack", hits = Phrase::list(attack.0.iter().zip(DAMAGE).map(hit))));
    }
    steps
}

fn slipped(slip: &mutalisk::Slip) -> Phrase {
    let attack = slip.attack + 1;
    match slip.reason.clone() {
        mutalisk::Reason::Spilled { spill, spare } => {
            say!("slip-spilled", attack, spill, spare)
        }
        mutalisk::Reason::TooTough { target, health, hits, attacks } => {
            say!("slip-too-tough", attack, worker = target + 1, health, hits, left = attacks)
        }
        mutalisk::Reason::Awkward { healths, spare } => {
            say!("slip-awkward", attack, healths = Phrase::list(healths), spare)
        }
    }
}

/// "Better than 94% of placements; 2 of 455 do better."
pub fn rank(solution: &Solution, kills: usize) -> Phrase {
    let all = solution.placements();
    say!("rank", percent = solution.worse_than(kills) * 100 / all, better = solution.better_than(kills), all)
}

/// What became of a monster.
pub fn monster_story(castle: &Castle, record: &Record, monster: MonsterId) -> Phrase {
    let fate = match record.fates().find(|&(id, _)| id == monster) {
        Some((_, Fate::Killed { tick })) => {
            let slots = record.ticks[tick].shooters(monster);
            say!("fate-killed", tick = tick + 1, archers = slots.len(), slots = slot_list(&slots))
        }
        Some((_, Fate::Breached { tick })) => {
            let most = record.ticks.iter().map(|report| report.shooters(monster).len()).max().unwrap_or(0);
            say!("fate-breached", tick = tick + 1, needs = castle.toughness(monster), most)
        }
        None => say!("fate-marching"),
    };
    say!("monster-story", cell = monster.start(), fate)
}

/// An archer's shots, and why it chose as it did on one tick.
pub fn archer_story(castle: &Castle, record: &Record, id: ArcherId, slot: usize, tick: usize) -> Phrase {
    let archer = castle.archer(id);
    let shots = record.ticks.iter().filter_map(|report| report.shot_by(id)).collect_vec();
    let (wasted, idle) = (shots.iter().filter(|shot| shot.wasted).count(), record.ticks.len() - shots.len());
    let tick = match record.ticks.get(tick).map(|report| report.shot_by(id)) {
        None => "".into(),
        Some(None) => say!("tick-idle", tick = tick + 1, range = archer.range),
        Some(Some(shot)) if shot.wasted => say!("tick-wasted", shot = choice(archer, shot, tick + 1)),
        Some(Some(shot)) => choice(archer, shot, tick + 1),
    };
    let (slot, shots) = (slot + 1, shots.len());
    say!("archer-story", archer, slot, shots, wasted, idle, tick)
}

fn choice(archer: Archer, shot: &Shot, tick: usize) -> Phrase {
    let (column, distance, ties) = (usize::from(shot.at.column) + 1, shot.distance(), archer.ties.side());
    match shot.passed_over.len() + 1 {
        1 => say!("tick-nearest", tick, column, distance),
        count => say!("tick-tie", tick, column, ties, count, distance),
    }
}
