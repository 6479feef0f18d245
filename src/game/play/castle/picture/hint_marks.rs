//! What each rung of a hint draws on the board.

use bevy::prelude::*;
use itertools::Itertools;

use crate::{
    game::{
        board::{Garrison, Mark, Spot},
        play::castle::state::{CastleGame, CastleHints, Phase},
        ui::{MUTED, RED, SKY},
    },
    hint::castle::{Cause, Diagnosis, Fault, Rung},
    level::MonsterId,
    words::say,
};

/// On a huge level, more would be slow to draw.
const MOST_RINGS: usize = 200;

impl CastleHints {
    /// `garrison` says where the archers stand on the board.
    pub(super) fn marks(&self, game: &CastleGame, garrison: &Garrison) -> Vec<Mark> {
        let (setup, shows_its_tick) = (&game.setup, game.hinted_tick().is_some());
        let can_place = game.phase() == Phase::Placing && garrison.placement != self.advice.goal.placement;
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
            (Some(Rung::Answer), ..) if game.has_dashes() && !can_place => Mark::runs(goal).collect(),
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
