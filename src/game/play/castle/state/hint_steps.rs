//! The current hints: which steps are shown, and for how long those steps stay true.

use bevy::prelude::*;
use itertools::izip;

use super::battle::{Battle, Phase};
use crate::{
    hint::{
        castle::{Advice, Cause, Correction, HintStep, Mistake},
        sentences,
    },
    level::{Castle, Dash, Placement, Plan},
    words::Phrase,
};

/// More sentences would push the newest out of view.
const MOST_STEPS: usize = 4;

#[derive(Resource)]
pub struct CastleHints {
    pub advice: Advice,
    /// How many steps are shown. With 0, this resource only remembers the goal that the player is following.
    pub steps_shown: usize,
    /// The text of each step.
    sentences: Vec<Phrase>,
    has_dashes: bool,
}

impl CastleHints {
    /// The first step is shown.
    pub fn new(castle: &Castle, advice: Advice) -> Self {
        Self {
            sentences: sentences::castle_steps(castle, &advice),
            advice,
            steps_shown: 1,
            has_dashes: castle.has_dashes(),
        }
    }

    pub fn hint_step(&self) -> Option<HintStep> {
        Some(self.advice.hint_steps()[self.steps_shown.checked_sub(1)?])
    }

    pub fn is_at_last_step(&self) -> bool {
        self.steps_shown == self.advice.hint_steps().len()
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
        let is_archer_lifted = self.hint_step() >= Some(HintStep::Who) && lifted.as_ref() == Some(plan);
        self.steps_shown > 0 && (plan == from || is_archer_lifted || self.is_half_corrected(plan))
    }

    fn is_half_corrected(&self, plan: &Plan) -> bool {
        let Some(Correction { take_off, add: Some(_) }) = self.advice.correction() else { return false };
        let is_gone = |dash: &&Dash| plan.dash_on(dash.tick).is_none();
        let rest =
            take_off.iter().filter(is_gone).fold(self.advice.from.clone(), |rest, dash| rest.without_dash(dash.tick));
        self.hint_step() >= Some(HintStep::When) && rest == *plan && rest != self.advice.from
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
        let correction = self.advice.correction().filter(|_| self.hint_step() >= Some(HintStep::When));
        correction.iter().flat_map(|correction| correction.dashes()).map(|dash| dash.tick).collect()
    }

    /// The mistake that lost par. `None` if the player has already gone back to before that mistake.
    pub fn mistake_to_go_back_to(&self, plan: &Plan, battle: &Battle) -> Option<Mistake> {
        let mistake = self.advice.mistake().filter(|_| *plan == self.advice.from);
        mistake.filter(|mistake| mistake.tick.map_or(battle.phase() != Phase::Placing, |tick| battle.played() > tick))
    }

    /// The tick that the current step shows instead of the player's position, and the cause whose battle has that tick.
    pub fn tick_to_show(&self) -> Option<(usize, &Cause)> {
        let cause = self.advice.cause().filter(|_| self.hint_step() == Some(HintStep::Why))?;
        Some((cause.tick()?, cause))
    }

    pub fn highlights_monsters(&self) -> bool {
        matches!(self.hint_step(), Some(HintStep::Why | HintStep::Job))
    }

    /// Whether every archer is either where it was when the advice was given, or where the goal puts it.
    pub fn is_followed_by(&self, placement: &Placement) -> bool {
        let Advice { from, goal, .. } = &self.advice;
        izip!(placement.slots(), from.placement.slots(), goal.placement.slots())
            .all(|(now, was, wanted)| now == was || now == wanted)
    }

    /// The sentences to show. Once the plan has changed, only the newest sentence is still true.
    pub fn steps(&self, plan: &Plan) -> &[Phrase] {
        let is_all_true = self.is_about(plan) && !self.is_half_corrected(plan);
        let first = self.steps_shown.saturating_sub(if is_all_true { MOST_STEPS } else { 1 });
        &self.sentences[first..self.steps_shown]
    }
}
