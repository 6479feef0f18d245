//! What each rung of a hint draws on the board.

use bevy::prelude::*;
use itertools::Itertools;

use crate::{
    game::{
        board::{ArcherPositions, Overlay, Spot},
        play::castle::state::{CastleGame, CastleHints, Phase},
        ui::{MUTED, RED, SKY},
    },
    hint::castle::{Cause, Diagnosis, Fault, HintStep},
    level::MonsterId,
    words::say,
};

/// On a huge level, more would be slow to draw.
const MOST_RINGS: usize = 200;

impl CastleHints {
    /// `positions` says where the archers stand on the board.
    pub(super) fn marks(&self, game: &CastleGame, positions: &ArcherPositions) -> Vec<Overlay> {
        let (plans, shows_its_tick) = (&game.plans, game.hinted_tick().is_some());
        let can_place = game.phase() == Phase::Placing && positions.placement != self.advice.goal.placement;
        let (goal, dash) = (&self.advice.goal, self.advice.next_dash());
        let step = self.advice.next_move().map(|step| (step, positions.spot(step.archer)));
        match (self.hint_step(), &self.advice.diagnosis, step) {
            (Some(HintStep::Why), Diagnosis::Unfinished { key_monsters }, _) => rings(key_monsters, SKY),
            (Some(HintStep::Why), Diagnosis::Short { cause, .. }, _) => {
                let supposed = Overlay::runs(&cause.plan).filter(|_| cause.plan != *plans.plan());
                supposed.chain(proof_marks(cause, positions, shows_its_tick)).collect()
            }
            (Some(HintStep::Job), ..) if let Some(job) = self.advice.job => {
                let spot = Spot::Monster(job.monster);
                vec![Overlay::Ring(spot, SKY), Overlay::Tag(spot, say!("tick", tick = job.tick + 1), SKY)]
            }
            (Some(HintStep::Who), _, step)
                if let Some(spot) = step.map(|(_, spot)| spot).or(dash.map(|dash| positions.spot(dash.archer))) =>
            {
                vec![Overlay::Ring(spot, SKY), Overlay::Tag(spot, say!("tag-this-one"), SKY)]
            }
            (Some(HintStep::Where), ..)
                if let Some(dash) = dash
                    && let Some(from) = goal.start_of(dash) =>
            {
                let run = Overlay::Run { from, to: dash.to, tick: dash.tick, lane: 0 };
                vec![Overlay::Ring(positions.spot(dash.archer), SKY), run]
            }
            (Some(HintStep::Answer), ..) if game.has_dashes() && !can_place => Overlay::runs(goal).collect(),
            (Some(HintStep::Where), _, Some((step, spot))) => {
                let ghost = Overlay::Ghost(step.archer, step.to);
                vec![Overlay::Ring(spot, SKY), Overlay::Move(spot, Spot::Wall(step.to)), ghost]
            }
            (Some(HintStep::Answer), ..) => {
                // A slot can be taken by the wrong kind of archer, so the right kind is spelled out.
                let marks = |(id, slot)| {
                    let archer = plans.castle.archer(id);
                    let kind = say!("tag-archer", range = archer.range, ties = archer.ties.side());
                    [
                        Overlay::Ghost(id, slot),
                        Overlay::Ring(Spot::Wall(slot), SKY),
                        Overlay::Tag(Spot::Wall(slot), kind, SKY),
                    ]
                };
                goal.placement.placed().flat_map(marks).chain(Overlay::runs(goal)).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn rings(monsters: &[MonsterId], color: Color) -> Vec<Overlay> {
    monsters.iter().take(MOST_RINGS).map(|&monster| Overlay::Ring(Spot::Monster(monster), color)).collect()
}

/// The crowd is ringed in red. Either its arrows are counted under their archers, or the ones that go astray are shown.
fn proof_marks(cause: &Cause, positions: &ArcherPositions, shows_its_tick: bool) -> Vec<Overlay> {
    let mut marks = rings(&cause.crowd.monsters, RED);
    marks.extend(rings(&cause.lost_elsewhere, MUTED).into_iter().filter(|_| cause.allowed > 0));
    match &cause.fault {
        Fault::TooFewArrows(_) => {
            for (shots, archer) in cause.crowd.arrows.iter().map(|arrow| arrow.archer).sorted().dedup_with_count() {
                marks.push(Overlay::Tag(positions.spot(archer), say!("tag-shots", shots), SKY));
            }
        }
        Fault::WrongShots(astray) if shows_its_tick => {
            let decoys = astray.targets.iter().copied().filter(|target| !cause.crowd.monsters.contains(target));
            marks.extend(rings(&decoys.collect_vec(), SKY));
            marks.extend(astray.archers.iter().map(|&slot| Overlay::Ring(Spot::Wall(slot), SKY)));
        }
        Fault::WrongShots(_) => {}
    }
    marks
}
