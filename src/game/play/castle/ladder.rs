//! The hints that are up: which rungs, for how long they hold, and their marks on the board.

use bevy::prelude::*;
use itertools::{Itertools, izip};

use super::setup::Setup;
use crate::{
    game::{
        board::{Garrison, Mark, Spot},
        flow::Phase,
        ui::{MUTED, RED, SKY},
    },
    hint::{
        castle::{Advice, Cause, Correction, Diagnosis, Fault, Rung, Slip},
        sentences,
    },
    level::{Dash, MonsterId, Placement, Plan},
    words::{Phrase, say},
};

/// More sentences would push the newest out of view.
const MOST_STEPS: usize = 4;
/// On a huge level, more would be slow to draw.
const MOST_RINGS: usize = 200;

#[derive(Resource)]
pub(super) struct CastleHints {
    pub advice: Advice,
    /// How many rungs are shown. With none, it only remembers the goal that the player is following.
    pub climbed: usize,
    pub has_dashes: bool,
    /// Whether the player has sent the board back from the tick that a rung shows.
    pub is_tick_put_away: bool,
}

impl CastleHints {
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
    pub fn slip_to_go_back_to(&self, plan: &Plan, phase: Phase, played: usize) -> Option<Slip> {
        let slip = self.advice.slip().filter(|_| *plan == self.advice.from);
        slip.filter(|slip| slip.tick.map_or(phase != Phase::Placing, |tick| played > tick))
    }

    /// The tick that the board shows in place of the present position, and whose battle it is of.
    pub fn marked_tick(&self) -> Option<(usize, &Cause)> {
        let cause = self.advice.cause().filter(|_| self.rung() == Some(Rung::Why) && !self.is_tick_put_away)?;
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
    pub fn steps(&self, setup: &Setup) -> Vec<Phrase> {
        let is_all_true = self.is_under_way(setup.plan()) && !self.is_half_corrected(setup.plan());
        let first = self.climbed.saturating_sub(if is_all_true { MOST_STEPS } else { 1 });
        sentences::castle_steps(&setup.castle, &self.advice)[first..self.climbed].to_vec()
    }

    /// `shows_its_tick` says whether the board is at the marked tick.
    pub fn marks(&self, setup: &Setup, garrison: &Garrison, phase: Phase, shows_its_tick: bool) -> Vec<Mark> {
        let can_place = phase == Phase::Placing && garrison.placement != self.advice.goal.placement;
        let (goal, dash) = (&self.advice.goal, self.advice.next_dash());
        let step = self.advice.next_move().map(|step| (step, garrison.spot(step.archer)));
        match (self.rung(), &self.advice.diagnosis, step) {
            (Some(Rung::Why), Diagnosis::Unfinished { deciders }, _) => rings(deciders, SKY),
            (Some(Rung::Why), Diagnosis::Short { cause, .. }, _) => {
                let supposed = Mark::runs(&cause.plan).filter(|_| cause.plan != *setup.plan());
                supposed.chain(proof_marks(cause, garrison, shows_its_tick)).collect()
            }
            (Some(Rung::Job), ..) if let Some(job) = self.advice.job => {
                let spot = Spot::Monster(job.monster);
                vec![Mark::Ring(spot, SKY), Mark::Tag(spot, say!("tick", tick = job.tick + 1), SKY)]
            }
            (Some(Rung::Who), _, step)
                if let Some(spot) = step.map(|(_, spot)| spot).or(dash.map(|dash| garrison.spot(dash.archer))) =>
            {
                vec![Mark::Ring(spot, SKY), Mark::Tag(spot, say!("tag-this-one"), SKY)]
            }
            (Some(Rung::Where), ..)
                if let Some(dash) = dash
                    && let Some(from) = goal.start_of(dash) =>
            {
                let run = Mark::Run { from, to: dash.to, tick: dash.tick, lane: 0 };
                vec![Mark::Ring(garrison.spot(dash.archer), SKY), run]
            }
            (Some(Rung::Answer), ..) if self.has_dashes && !can_place => Mark::runs(goal).collect(),
            (Some(Rung::Where), _, Some((step, spot))) => {
                let ghost = Mark::Ghost(step.archer, step.to);
                vec![Mark::Ring(spot, SKY), Mark::Move(spot, Spot::Wall(step.to)), ghost]
            }
            (Some(Rung::Answer), ..) => {
                // A slot can be taken by the wrong kind of archer, so the right kind is spelled out.
                let marks = |(id, slot)| {
                    let archer = setup.castle.archer(id);
                    let kind = say!("tag-archer", range = archer.range, ties = archer.ties.side());
                    [Mark::Ghost(id, slot), Mark::Ring(Spot::Wall(slot), SKY), Mark::Tag(Spot::Wall(slot), kind, SKY)]
                };
                goal.placement.placed().flat_map(marks).chain(Mark::runs(goal)).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn rings(monsters: &[MonsterId], color: Color) -> Vec<Mark> {
    monsters.iter().take(MOST_RINGS).map(|&monster| Mark::Ring(Spot::Monster(monster), color)).collect()
}

/// The crowd is ringed in red. Either its arrows are counted under their archers, or the ones that go astray are shown.
fn proof_marks(cause: &Cause, garrison: &Garrison, shows_its_tick: bool) -> Vec<Mark> {
    let mut marks = rings(&cause.crowd.monsters, RED);
    marks.extend(rings(&cause.lost_elsewhere, MUTED).into_iter().filter(|_| cause.allowed > 0));
    match &cause.fault {
        Fault::Outnumbered(_) => {
            for (shots, archer) in cause.crowd.arrows.iter().map(|arrow| arrow.archer).sorted().dedup_with_count() {
                marks.push(Mark::Tag(garrison.spot(archer), say!("tag-shots", shots), SKY));
            }
        }
        Fault::Astray(astray) if shows_its_tick => {
            let decoys = astray.targets.iter().copied().filter(|target| !cause.crowd.monsters.contains(target));
            marks.extend(rings(&decoys.collect_vec(), SKY));
            marks.extend(astray.archers.iter().map(|&slot| Mark::Ring(Spot::Wall(slot), SKY)));
        }
        Fault::Astray(_) => {}
    }
    marks
}
