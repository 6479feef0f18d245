//! The hints that are up: which rungs are shown, and for how long they stay true.

use bevy::prelude::*;
use itertools::izip;

use super::battle::{Battle, Phase};
use crate::{
    hint::{
        castle::{Advice, Cause, Correction, Rung, Slip},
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
    /// How many rungs are shown. With none, it only remembers the goal that the player is following.
    pub climbed: usize,
    /// The words of each rung.
    sentences: Vec<Phrase>,
    has_dashes: bool,
}

impl CastleHints {
    /// With the first rung shown.
    pub fn new(castle: &Castle, advice: Advice) -> Self {
        Self {
            sentences: sentences::castle_steps(castle, &advice),
            advice,
            climbed: 1,
            has_dashes: castle.has_dashes(),
        }
    }

    pub fn rung(&self) -> Option<Rung> {
        Some(self.advice.rungs()[self.climbed.checked_sub(1)?])
    }

    pub fn is_at_top(&self) -> bool {
        self.climbed == self.advice.rungs().len()
    }

    /// A battle without dashes has no use for hints.
    pub fn is_shown(&self, phase: Phase) -> bool {
        self.climbed > 0 && (phase == Phase::Placing || self.has_dashes)
    }

    /// Whether rungs are shown, and still describe this plan. An archer that is in the air on
    /// its way to the advised slot does not count as a change, and nor does a dash taken off as advised.
    pub fn is_under_way(&self, plan: &Plan) -> bool {
        let from = &self.advice.from;
        let lifted = self.advice.next_move().map(|step| from.placed_as(from.placement.with(step.archer, None)));
        let is_in_the_air = self.rung() >= Some(Rung::Who) && lifted.as_ref() == Some(plan);
        self.climbed > 0 && (plan == from || is_in_the_air || self.is_half_corrected(plan))
    }

    fn is_half_corrected(&self, plan: &Plan) -> bool {
        let Some(Correction { take_off, add: Some(_) }) = self.advice.correction() else { return false };
        let is_gone = |dash: &&Dash| plan.dash_on(dash.tick).is_none();
        let rest =
            take_off.iter().filter(is_gone).fold(self.advice.from.clone(), |rest, dash| rest.without_dash(dash.tick));
        self.rung() >= Some(Rung::When) && rest == *plan && rest != self.advice.from
    }

    /// Advice on a battle holds where it was asked for, and where it leads back to. Once it has named a tick, it
    /// stays until that tick is played.
    pub fn holds_after(&self, played: usize) -> bool {
        let Some(outlook) = &self.advice.outlook else { return true };
        let is_back = outlook.slip.is_some_and(|slip| slip.tick.unwrap_or(0) == played);
        played == outlook.played || is_back || self.named_ticks().into_iter().min().is_some_and(|tick| played <= tick)
    }

    /// The ticks on which the rungs so far say to change something.
    pub fn named_ticks(&self) -> Vec<usize> {
        let correction = self.advice.correction().filter(|_| self.rung() >= Some(Rung::When));
        correction.iter().flat_map(|correction| correction.dashes()).map(|dash| dash.tick).collect()
    }

    /// Where par was lost, unless the player is back there.
    pub fn slip_to_go_back_to(&self, plan: &Plan, battle: &Battle) -> Option<Slip> {
        let slip = self.advice.slip().filter(|_| *plan == self.advice.from);
        slip.filter(|slip| slip.tick.map_or(battle.phase() != Phase::Placing, |tick| battle.played() > tick))
    }

    /// The tick that the board shows in place of the present position, and whose battle it is of.
    pub fn marked_tick(&self) -> Option<(usize, &Cause)> {
        let cause = self.advice.cause().filter(|_| self.rung() == Some(Rung::Why))?;
        Some((cause.tick()?, cause))
    }

    pub fn marks_monsters(&self) -> bool {
        matches!(self.rung(), Some(Rung::Why | Rung::Job))
    }

    /// Whether every archer is where it was or where the goal wants it.
    pub fn is_followed_by(&self, placement: &Placement) -> bool {
        let Advice { from, goal, .. } = &self.advice;
        izip!(placement.slots(), from.placement.slots(), goal.placement.slots())
            .all(|(now, was, wanted)| now == was || now == wanted)
    }

    /// The sentences to show. Once the plan has changed, only the newest is still true.
    pub fn steps(&self, plan: &Plan) -> &[Phrase] {
        let is_all_true = self.is_under_way(plan) && !self.is_half_corrected(plan);
        let first = self.climbed.saturating_sub(if is_all_true { MOST_STEPS } else { 1 });
        &self.sentences[first..self.climbed]
    }
}
