//! Every sentence of advice and review.

use itertools::Itertools;

use super::{
    castle::{self, Cause, Diagnosis, Reason, Rung},
    mutalisk,
};
use crate::{
    battle::{Fate, Record, Shot},
    english::{count, list},
    level::{Archer, ArcherId, Castle, MonsterId, Placement},
    mutalisk::DAMAGE,
    solver::castle::Solution,
};

fn slots(slots: &[usize]) -> String {
    list(slots.iter().map(|slot| slot + 1))
}

/// One sentence or two for each rung of the castle ladder.
pub fn castle_steps(castle: &Castle, advice: &castle::Advice) -> Vec<String> {
    let Some(step) = advice.next_move() else {
        return vec![format!("This placement is optimal: {}, and none does better.", count(advice.best, "kill"))];
    };
    let present = advice.from.slot_of(step.archer);
    let say = |rung: &Rung| match (rung, &advice.diagnosis) {
        (Rung::Distance, _) => distance(advice),
        (Rung::Why, Diagnosis::Short { cause, .. }) => why(castle, cause),
        (Rung::Why, Diagnosis::Unfinished { deciders }) if !deciders.is_empty() => deciding(deciders),
        (Rung::Why, _) => "No one monster decides this level.".into(),
        (Rung::Who, _) => match present {
            Some(slot) => format!("Move the archer at {}.", slot + 1),
            None => format!("Place a {} next.", castle.archer(step.archer)),
        },
        (Rung::Where, _) => match advice.from.archer_at(step.to) {
            Some(_) => format!("Put it at {}, in place of the archer there.", step.to + 1),
            None => format!("Put it at {}.", step.to + 1),
        },
        (Rung::Answer, _) => format!("A best placement: {}.", placement(castle, &advice.goal)),
    };
    advice.rungs().iter().map(say).collect()
}

/// "archers at 2, 4 and 7", naming their kinds if they differ.
pub fn placement(castle: &Castle, placement: &Placement) -> String {
    let posts = placement.posts(castle).sorted_by_key(|&(_, slot)| slot).collect_vec();
    if castle.roster().iter().all_equal() {
        let noun = if posts.len() == 1 { "the archer" } else { "archers" };
        format!("{noun} at {}", list(posts.iter().map(|(_, slot)| slot + 1)))
    } else {
        list(posts.iter().map(|(archer, slot)| format!("a {archer} at {}", slot + 1)))
    }
}

fn distance(advice: &castle::Advice) -> String {
    let (right, placed) = (advice.archers_right(), advice.from.slots().iter().flatten().count());
    let standing = match (right, placed) {
        (_, 0) => "No archer is placed yet.".into(),
        (0, 1) => "The archer you placed has to move.".into(),
        (1, 1) => "The archer you placed is right.".into(),
        (0, _) => "None of the archers you placed is right yet.".into(),
        _ if right == placed => "The archers you placed are all right.".into(),
        _ => format!("Of your {placed} archers, {right} {} already right.", if right == 1 { "is" } else { "are" }),
    };
    match advice.kills() {
        Some(kills) => {
            format!("You are {} short of the best. {standing}", count(advice.best - kills, "kill"))
        }
        None => format!("The best is {}. {standing}", count(advice.best, "kill")),
    }
}

fn deciding(deciders: &[MonsterId]) -> String {
    let deciders = &deciders.iter().map(|monster| monster.start()).collect_vec()[..];
    const NAMED: usize = 3;
    let more = (deciders.len() > NAMED).then(|| format!("{} more", deciders.len() - NAMED));
    let named = list(deciders.iter().take(NAMED).map(|monster| format!("({monster})")).chain(more));
    match deciders {
        [monster] => format!("Watch the monster from {monster}: a best placement kills it, and a near miss does not."),
        _ => format!("Watch the monsters from {named}: a best placement kills them, and a near miss does not."),
    }
}

fn why(castle: &Castle, cause: &Cause) -> String {
    let (tick, lost) = (cause.tick + 1, cause.lost.start());
    // By this tick a monster has left its row, but never its column.
    let named = |monster: &MonsterId| {
        format!("in column {} (from row {})", monster.start().column + 1, monster.start().row + 1)
    };
    let through = format!("the one {} gets through", named(&cause.lost));
    match &cause.reason {
        Reason::Unreached => {
            format!(
                "None of your archers reaches column {}, so the monster there (from row {}) walks in untouched.",
                lost.column + 1,
                lost.row + 1
            )
        }
        Reason::Shield { archers, monster, needs } => {
            let hitters = match archers[..] {
                [slot] => format!("only the archer at {} hits", slot + 1),
                _ => format!("only the archers at {} hit", slots(archers)),
            };
            let ending = if *monster == cause.lost { "It gets through".into() } else { format!("Meanwhile {through}") };
            format!(
                "On tick {tick} {hitters} the shielded monster {}, which needs {needs} arrows at once. {ending}.",
                named(monster)
            )
        }
        Reason::Doubled { archers, needs, .. } => {
            let all = if archers.len() == 2 { "both" } else { "all" };
            let enough = if *needs > 1 { format!(", which needs only {needs} arrows") } else { String::new() };
            format!(
                "On tick {tick} the archers at {} {all} shoot the same monster{enough}, and {through}.",
                slots(archers)
            )
        }
        Reason::Tie { archer, monster } => {
            let side = if monster.start().column < lost.column { "left" } else { "right" };
            format!(
                "On tick {tick} the archer at {} has a tie, so it takes the monster on the {side}, in column {}, and {through}.",
                archer + 1,
                monster.start().column + 1
            )
        }
        Reason::Idle { archer, busy } => format!(
            "On tick {tick} the archer at {} has nothing in reach, while the archer at {} has more than it can shoot, and {through}.",
            archer + 1,
            busy + 1
        ),
        Reason::Busy { archer, monster } => {
            let which = if castle.toughness(*monster) > 1 { "shielded monster" } else { "monster" };
            format!(
                "On tick {tick} the archer at {} is busy with the nearer {which} {}, and {through}.",
                archer + 1,
                named(monster)
            )
        }
    }
}

pub fn mutalisk_steps(advice: &mutalisk::Advice) -> Vec<String> {
    let total = advice.made + advice.remaining;
    let standing = match (&advice.slip, advice.remaining) {
        (None, 0) => format!("Done in {}, which is par.", count(total, "attack")),
        (None, left) => format!("Par is still in reach: {} to go, {total} in all.", count(left, "attack")),
        (Some(slip), 0) => format!("That took {total} attacks, and par is {}. {}", advice.best, slipped(slip)),
        (Some(slip), _) => {
            format!("Par is out of reach: from here it takes {total} attacks in all. {}", slipped(slip))
        }
    };
    let next = advice.attack.iter().flat_map(|attack| {
        let hits = attack.0.iter().zip(DAMAGE).map(|(target, damage)| format!("{damage} to worker #{}", target + 1));
        [format!("Start the next attack on worker #{}.", attack.0[0] + 1), format!("Deal {}.", list(hits))]
    });
    std::iter::once(standing).chain(next).collect()
}

fn slipped(slip: &mutalisk::Slip) -> String {
    let to_spare = |spare: &usize| if *spare == 0 { "none".into() } else { format!("only {spare}") };
    let reason = match &slip.reason {
        mutalisk::Reason::Spilled { spill, spare } => {
            format!(
                "it spilled {spill} of its 13 damage as overkill or unused bounces, with {} to spare",
                to_spare(spare)
            )
        }
        mutalisk::Reason::TooTough { target, health, hits, attacks } => format!(
            "it left worker #{} with {health} health, which takes {hits} hits, and only {} to deal them",
            target + 1,
            count(*attacks, "attack")
        ),
        mutalisk::Reason::Awkward { healths, spare } => {
            format!(
                "it left healths of {}. Nines, threes and ones do not fit those without wasting too much damage, and you have {} to spare",
                list(healths),
                to_spare(spare)
            )
        }
    };
    format!("Attack {} lost it: {reason}.", slip.attack + 1)
}

/// "Better than 94% of placements; 2 of 455 do better."
pub fn standing(solution: &Solution, kills: usize) -> String {
    let (all, better) = (solution.placements(), solution.better_than(kills));
    let percent = solution.worse_than(kills) * 100 / all;
    match better {
        0 => format!("Better than {percent}% of placements; none of {all} does better."),
        1 => format!("Better than {percent}% of placements; 1 of {all} does better."),
        _ => format!("Better than {percent}% of placements; {better} of {all} do better."),
    }
}

/// What became of a monster.
pub fn fate(castle: &Castle, record: &Record, monster: MonsterId) -> String {
    let needs = castle.toughness(monster);
    let story = match record.fates().find(|&(cell, _)| cell == monster) {
        Some((_, Fate::Killed { tick })) => {
            let archers = record.ticks[tick].shooters(monster);
            let noun = if archers.len() == 1 { "archer" } else { "archers" };
            format!("Killed on tick {} by the {noun} at {}.", tick + 1, slots(&archers))
        }
        Some((_, Fate::Breached { tick })) => {
            let why = match record.ticks.iter().map(|tick| tick.shooters(monster).len()).max() {
                Some(most @ 1..) => format!("It needs {needs} arrows at once, and took {most} at most."),
                _ => "Nobody shot at it.".into(),
            };
            format!("Breached the wall on tick {}. {why}", tick + 1)
        }
        None => "Still marching.".into(),
    };
    format!("Monster from {}\n{story}", monster.start())
}

/// An archer's shots, and why it chose as it did on one tick.
pub fn deeds(record: &Record, id: ArcherId, archer: Archer, slot: usize, tick: usize) -> String {
    let shots = record.ticks.iter().filter_map(|report| report.shot_by(id)).collect_vec();
    let wasted = shots.iter().filter(|shot| shot.wasted).count();
    let idle = count(record.ticks.len() - shots.len(), "tick");
    let summary =
        format!("The {archer} at {}\n{}, {wasted} wasted; idle for {idle}.", slot + 1, count(shots.len(), "shot"));
    match record.ticks.get(tick).map(|report| report.shot_by(id)) {
        None => summary,
        Some(None) => format!("{summary}\nTick {}: nothing is within {}.", tick + 1, archer.range),
        Some(Some(shot)) => format!("{summary}\nTick {}: {}", tick + 1, choice(archer, shot)),
    }
}

fn choice(archer: Archer, shot: &Shot) -> String {
    let why = match shot.passed_over.len() {
        0 => format!("the nearest, at distance {}", shot.distance()),
        others => format!("the {}most of {} at distance {}", archer.ties.side(), others + 1, shot.distance()),
    };
    let waste = if shot.wasted { " The arrow is wasted." } else { "" };
    format!("shoots the monster in column {}, {why}.{waste}", shot.at.column + 1)
}
