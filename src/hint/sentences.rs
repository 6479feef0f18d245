//! Choosing the sentences of advice and review.

use itertools::Itertools;

use super::{
    castle::{self, Cause, Correction, DashGain, Diagnosis, Outlook, Reason, Rung, Slip},
    mutalisk,
};
use crate::{
    battle::{Fate, Record, Shot},
    level::{Archer, ArcherId, Castle, Cell, Dash, MonsterId, Placement, Plan},
    mutalisk::DAMAGE,
    solver::castle::Solution,
    words::{Phrase, say},
};

fn slot_list(slots: &[usize]) -> Phrase {
    Phrase::list(slots.iter().map(|slot| slot + 1))
}

/// One sentence or two for each rung of the castle ladder.
pub fn castle_steps(castle: &Castle, advice: &castle::Advice) -> Vec<Phrase> {
    let (from, step, correction) = (&advice.from.placement, advice.next_move(), advice.correction());
    let dash = correction.as_ref().and_then(|correction| correction.add);
    let sentence = |rung: &Rung| match (rung, &advice.diagnosis) {
        (_, Diagnosis::Optimal) if !castle.has_dashes() => Some(say!("hint-optimal", kills = advice.best)),
        (Rung::Distance, _) => {
            Some(advice.outlook.as_ref().map_or_else(|| distance(advice), |outlook| prospects(advice, outlook)))
        }
        (Rung::Why, Diagnosis::Short { cause, .. }) => Some(why(castle, cause)),
        (Rung::Why, Diagnosis::Unfinished { deciders }) if !deciders.is_empty() => Some(deciding(deciders)),
        (Rung::Why, _) => Some(say!("hint-no-decider")),
        (Rung::When, _) => correction.as_ref().map(|correction| when(&advice.from, correction)),
        (Rung::Who, _) if let Some(dash) = dash => {
            advice.goal.start_of(dash).map(|slot| say!("hint-runner", slot = slot + 1))
        }
        (Rung::Where, _) if let Some(dash) = dash => Some(say!("hint-run-to", slot = dash.to + 1)),
        (Rung::Who, _) => step.map(|step| match from.slot_of(step.archer) {
            Some(slot) => say!("hint-move", slot = slot + 1),
            None => say!("hint-place", archer = castle.archer(step.archer)),
        }),
        (Rung::Where, _) => step.map(|step| match from.archer_at(step.to) {
            Some(_) => say!("hint-swap", slot = step.to + 1),
            None => say!("hint-put", slot = step.to + 1),
        }),
        (Rung::Answer, _) if castle.has_dashes() => Some(say!("hint-whole-plan", plan = plan(castle, &advice.goal))),
        (Rung::Answer, _) => Some(say!("hint-answer", placement = placement(castle, &advice.goal.placement))),
    };
    advice.rungs().iter().filter_map(sentence).collect()
}

/// "archers at 2 and 7, with a dash from 2 to 4 on tick 3".
pub fn plan(castle: &Castle, plan: &Plan) -> Phrase {
    let run =
        |&dash: &Dash| Some(say!("plan-dash", from = plan.start_of(dash)? + 1, to = dash.to + 1, tick = dash.tick + 1));
    let (placement, dashes) = (placement(castle, &plan.placement), Phrase::list(plan.dashes().iter().filter_map(run)));
    if !castle.has_dashes() { placement } else { say!("plan", placement, count = plan.dashes().len(), dashes) }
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

fn archers_right(advice: &castle::Advice) -> Phrase {
    match (advice.archers_right(), advice.from.placement.placed().count()) {
        (_, 0) => say!("hint-none-placed"),
        (0, placed) => say!("hint-none-right", placed),
        (right, placed) if right == placed => say!("hint-all-right", placed),
        (right, placed) => say!("hint-some-right", right, placed),
    }
}

fn prospects(advice: &castle::Advice, outlook: &Outlook) -> Phrase {
    let par = advice.best;
    let Some(Slip { tick, most }) = outlook.slip else {
        return match advice.kills() {
            Some(kills) if kills < par && outlook.played == 0 => say!("hint-placement-will-do", par, kills),
            Some(kills) if kills < par => say!("hint-still-in-reach", par, kills),
            _ => say!("hint-plan-is-optimal", par),
        };
    };
    match tick.map(|tick| (tick + 1, advice.from.dash_on(tick))) {
        None => say!("hint-lost-by-placement", most, par, progress = archers_right(advice)),
        Some((tick, None)) => say!("hint-lost-by-waiting", tick, most, par),
        Some((tick, Some(_))) => say!("hint-lost-by-dashing", tick, most, par),
    }
}

fn when(plan: &Plan, correction: &Correction) -> Phrase {
    let (count, ticks) =
        (correction.take_off.len(), Phrase::list(correction.take_off.iter().map(|dash| dash.tick + 1)));
    match correction.add {
        Some(dash) if plan.dash_on(dash.tick).is_some() => say!("hint-other-dash", tick = dash.tick + 1, count, ticks),
        Some(dash) => say!("hint-when", tick = dash.tick + 1, count, ticks),
        None => say!("hint-take-off", count, ticks),
    }
}

fn distance(advice: &castle::Advice) -> Phrase {
    let progress = archers_right(advice);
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
        Reason::Unreached if castle.has_dashes() => say!("hint-never-in-reach", column, row),
        Reason::TooLate { run, slot } => say!("hint-too-late", tick = run + 1, slot = slot + 1, column, row),
        Reason::TooSoon { run, slot } => say!("hint-too-soon", tick = run + 1, slot = slot + 1, column, row),
        Reason::Running { .. } => say!("hint-running", tick, slot = slots, column, row),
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

/// The most that a placement kills with the best dashes, and how many do better.
pub fn potential(solution: &Solution, most: usize) -> Phrase {
    say!("potential", most, better = solution.better_than(most), all = solution.placements())
}

/// "2 → 6 on tick 3".
pub fn runs(record: &Record) -> Phrase {
    Phrase::list(
        record.runs().map(|(tick, run)| say!("short-dash", from = run.from + 1, to = run.to + 1, tick = tick + 1)),
    )
}

pub fn dash_gain(gain: DashGain) -> Phrase {
    let (tick, from, to, kills) = (gain.tick + 1, gain.run.from + 1, gain.run.to + 1, gain.kills.unsigned_abs());
    match gain.kills {
        ..=0 if gain.is_needed => say!("dash-prepared", tick, from, to),
        ..0 => say!("dash-cost", tick, from, to, kills),
        _ => say!("dash-gained", tick, from, to, kills),
    }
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
    let wasted = shots.iter().filter(|shot| shot.wasted).count();
    let idle = record.ticks.iter().flat_map(|report| &report.idle).filter(|idle| idle.archer == id).count();
    let run = record.ticks.get(tick).and_then(|report| report.run_by(id));
    let tick = match record.ticks.get(tick).map(|report| report.shot_by(id)) {
        None => "".into(),
        Some(None) if let Some(run) = run => say!("tick-dash", tick = tick + 1, from = run.from + 1, to = run.to + 1),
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
