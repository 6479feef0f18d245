//! The current hints: which steps are shown, and for how long those steps stay true.

use bevy::prelude::*;
use itertools::izip;

use super::battle::{Battle, Phase};
use crate::{
    hint::{
        Step, StepKind,
        castle::{Advice, Correction, Mistake},
        sentences::{Naming, castle_steps},
    },
    level::{Castle, Dash, Placement, Plan},
    solver::castle::Deduction,
};

#[derive(Resource)]
pub struct CastleHints {
    pub advice: Advice,
    /// The number of the step that is shown, from 1. With 0, this resource only remembers the goal that the player is
    /// following.
    pub steps_shown: usize,
    steps: Vec<Step>,
    has_dashes: bool,
}

impl CastleHints {
    /// The first step is shown. But if the player has just read the `known` clue, the step after that clue is shown.
    pub async fn new(castle: &Castle, advice: Advice, known: Option<Deduction>) -> Self {
        let steps = castle_steps(castle, &advice, Naming::Pointing).await;
        // The crosses of a clue depend on the wall, so they may differ now.
        let key = |clue: &Deduction| (clue.monsters.clone(), clue.new_crosses.is_empty());
        let known_step =
            known.and_then(|known| steps.iter().position(|step| step.clue().map(key) == Some(key(&known))));
        Self { steps_shown: known_step.map_or(1, |index| index + 2), steps, advice, has_dashes: castle.has_dashes() }
    }

    pub fn step(&self) -> Option<&Step> {
        self.steps.get(self.steps_shown.checked_sub(1)?)
    }

    pub fn kind(&self) -> Option<StepKind> {
        Some(self.step()?.kind)
    }

    /// `None` at the last step.
    pub fn next_kind(&self) -> Option<StepKind> {
        Some(self.steps.get(self.steps_shown)?.kind)
    }

    /// Whether the player can go back a step. After a change to the plan, the earlier steps may be false.
    pub fn has_previous(&self, plan: &Plan) -> bool {
        self.steps_shown > 1 && *plan == self.advice.from
    }

    /// On a level without dashes, hints are shown only while archers are placed.
    pub fn is_shown(&self, phase: Phase) -> bool {
        self.steps_shown > 0 && (phase == Phase::Placing || self.has_dashes)
    }

    /// Whether steps are shown, and still describe this plan. Two changes do not count: taking the advised archer off
    /// the wall in order to move it, and removing a dash as advised.
    pub fn is_about(&self, plan: &Plan) -> bool {
        let from = &self.advice.from;
        let lifted = self.advice.next_move().map(|step| from.placed_as(from.placement.with(step.archer, None)));
        let is_archer_lifted = self.kind() >= Some(StepKind::Who) && lifted.as_ref() == Some(plan);
        self.steps_shown > 0 && (plan == from || is_archer_lifted || self.is_half_corrected(plan))
    }

    fn is_half_corrected(&self, plan: &Plan) -> bool {
        let Some(Correction { take_off, add: Some(_) }) = self.advice.correction() else { return false };
        let is_gone = |dash: &&Dash| plan.dash_on(dash.tick).is_none();
        let rest =
            take_off.iter().filter(is_gone).fold(self.advice.from.clone(), |rest, dash| rest.without_dash(dash.tick));
        self.kind() >= Some(StepKind::When) && rest == *plan && rest != self.advice.from
    }

    /// Whether the advice is still valid after `played` ticks. Advice on a battle is valid on the tick where the player
    /// asked for it, and on the tick that it leads back to. Once a step has named a tick, the advice stays valid until
    /// that tick is played.
    pub fn is_valid_after(&self, played: usize) -> bool {
        let Some(outlook) = &self.advice.outlook else { return true };
        let is_back = outlook.mistake.is_some_and(|mistake| mistake.tick.unwrap_or(0) == played);
        played == outlook.played || is_back || self.named_ticks().into_iter().min().is_some_and(|tick| played <= tick)
    }

    /// The ticks on which the shown steps say to change something.
    pub fn named_ticks(&self) -> Vec<usize> {
        let correction = self.advice.correction().filter(|_| self.kind() >= Some(StepKind::When));
        correction.iter().flat_map(|correction| correction.dashes()).map(|dash| dash.tick).collect()
    }

    /// The mistake that lost par. `None` if the player has already gone back to before that mistake.
    pub fn mistake_to_go_back_to(&self, plan: &Plan, battle: &Battle) -> Option<Mistake> {
        let mistake = self.advice.mistake().filter(|_| *plan == self.advice.from);
        mistake.filter(|mistake| mistake.tick.map_or(battle.phase() != Phase::Placing, |tick| battle.played() > tick))
    }

    /// Whether every archer is either where it was when the advice was given, or where the goal puts it.
    pub fn is_followed_by(&self, placement: &Placement) -> bool {
        let Advice { from, goal, .. } = &self.advice;
        izip!(placement.slots(), from.placement.slots(), goal.placement.slots())
            .all(|(now, was, wanted)| now == was || now == wanted)
    }
}
