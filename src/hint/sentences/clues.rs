//! The steps that show a level's clues, and the proof that those clues lead to the answer.

use std::{collections::BTreeSet, sync::Arc};

use itertools::Itertools;

use super::{Naming, cause::cause_steps};
use crate::{
    battle::simulate,
    hint::{Highlight, Scene, Step, StepKind, castle::advise_towards},
    level::{Archer, Castle, Placement, Plan},
    solver::castle::{Clues, Deduction, UsefulSlot},
    words::{Phrase, say},
};

/// The clue comes first. If the clue crosses out more slots, the window shows those crosses in a second step.
pub(super) fn clue_steps(castle: &Castle, mut clue: Deduction, naming: Naming) -> Vec<Step> {
    let step = |words, clue| Step::new(StepKind::Clue, words, [Highlight::Clue(clue)]);
    let mut steps =
        vec![step(clue_words(castle, &clue, naming), Deduction { new_crosses: BTreeSet::new(), ..clue.clone() })];
    if naming == Naming::Pointing && !clue.new_crosses.is_empty() {
        let is_crossed = |useful: &UsefulSlot| {
            castle.archers_like(useful.archer).any(|id| clue.new_crosses.contains(&(id, useful.slot)))
        };
        clue.useful_slots.retain(|useful| !is_crossed(useful));
        let earlier = clue.earlier_crosses.len();
        let words = if clue.is_sheep { say!("clue-sheep-crosses", earlier) } else { say!("clue-crosses", earlier) };
        steps.push(step(words, clue));
    }
    steps
}

/// The step after the last clue. It keeps that clue's crosses on the board.
pub(super) fn end_of_clues(last: &Deduction, candidates: usize) -> Step {
    let crosses = Deduction { earlier_crosses: last.crosses(), left: candidates, ..Deduction::default() };
    Step::new(StepKind::Clue, say!("clues-end", candidates), [Highlight::Clue(crosses)])
}

pub fn clue_words(castle: &Castle, clue: &Deduction, naming: Naming) -> Phrase {
    let (monsters, needs) = (naming.monsters(castle, &clue.monsters), clue.needs);
    let slots = clue.useful_slots.iter().map(|useful| useful.slot).sorted().dedup().collect_vec();
    let (count, slots) = (slots.len(), naming.slots(&slots));
    match (&clue.monsters[..], naming) {
        (_, Naming::Pointing) if clue.is_sheep => say!("clue-sheep", sheep = monsters),
        (_, Naming::Coordinates) if clue.is_sheep => {
            let posts = clue.useful_slots.chunk_by(|a, b| a.archer == b.archer).unique_by(|same| same[0].archer);
            let post = |same: &[UsefulSlot]| {
                let slots = same.iter().map(|it| it.slot).unique().collect_vec();
                say!("archer-on", archer = same[0].archer, slots = naming.slots(&slots))
            };
            say!("clue-sheep-slots", sheep = monsters, posts = Phrase::list(posts.map(post)))
        }
        ([_], _) if needs > 1 => say!("clue-shield", needs, monsters, slots, choices = count - needs),
        ([monster], _) if let Some(kind) = clue.only_kind().filter(|_| !castle.roster().iter().all_equal()) => {
            let can_reach = |other: &Archer| castle.open_slots().any(|slot| other.covers(slot, monster.start().column));
            let archer = bow(castle, kind, naming);
            match castle.roster().iter().any(|other| *other != kind && can_reach(other)) {
                true => say!("clue-only-free", archer, monsters, slots, count),
                false => say!("clue-only-reach", archer, monsters, slots, count),
            }
        }
        ([_], _) => say!("clue-one", monsters, slots, count),
        (_, Naming::Pointing) => say!("clue-crowd", needs, monsters),
        (_, Naming::Coordinates) => say!("clue-crowd-slots", needs, monsters, slots),
    }
}

/// "the long bow", if this kind of archer has a longer range than every other kind.
fn bow(castle: &Castle, kind: Archer, naming: Naming) -> Phrase {
    let others = || castle.roster().iter().filter(|&&other| other != kind);
    let bow = match naming {
        Naming::Coordinates => return say!("an-archer", archer = kind),
        Naming::Pointing if others().all(|other| other.range < kind.range) => "long",
        Naming::Pointing if others().all(|other| other.range > kind.range) => "short",
        Naming::Pointing => "other",
    };
    say!("bow", bow, count = castle.archers_like(kind).count())
}

/// Every clue on an empty wall. If the level is deducible, each candidate follows: first what goes wrong with the
/// candidates that lose, and then the candidates that win.
pub async fn proof_steps(castle: &Castle, clues: &Clues) -> Vec<Step> {
    let empty_wall = Scene { plan: Placement::empty(castle).into(), battle: Arc::default(), tick: None };
    let deductions = clues.deductions(|_| true).await.into_iter();
    let mut steps = deductions
        .flat_map(|clue| clue_steps(castle, clue, Naming::Pointing))
        .map(|step| in_scene(&empty_wall, step))
        .collect_vec();
    let (count, remark) = (clues.candidates.len(), |scene, words| in_scene(scene, Step::new(StepKind::Why, words, [])));
    if clues.depth.is_none() {
        steps.push(remark(&empty_wall, say!("proof-too-many", count)));
        return steps;
    }
    let scenes = clues.candidates.iter().cloned().map(Plan::from);
    let scenes = scenes.map(|plan| Scene { battle: Arc::new(simulate(castle, &plan)), plan, tick: None });
    let (winners, losers): (Vec<Scene>, Vec<Scene>) =
        scenes.partition(|scene| scene.battle.score() == castle.horde().count());
    for (number, loser) in (1_usize..).zip(&losers) {
        steps.push(remark(loser, say!("proof-candidate", number, count)));
        let advice = advise_towards(castle, &loser.plan.placement, winners[0].plan.clone()).await;
        let faults =
            advice.cause().into_iter().flat_map(|cause| cause_steps(castle, cause, &loser.plan, Naming::Pointing));
        steps.extend(faults.map(|step| in_scene(loser, step)));
    }
    steps.extend(winners.iter().enumerate().map(|(index, winner)| match (index, winners.len()) {
        (0, 1) => remark(winner, say!("proof-only-winner")),
        _ => remark(winner, say!("proof-winner", earlier = index)),
    }));
    steps
}

/// A step that has its own scene keeps that scene.
fn in_scene(scene: &Scene, step: Step) -> Step {
    Step { scene: Some(step.scene.unwrap_or(scene.clone())), ..step }
}
