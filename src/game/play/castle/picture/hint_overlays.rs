//! What each step of a hint draws on the board.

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

/// On a huge level, more rings would be slow to draw.
const MOST_RINGS: usize = 200;

impl CastleHints {
    /// `positions` says where the archers stand on the board.
    pub(super) fn overlays(&self, game: &CastleGame, positions: &ArcherPositions) -> Vec<Overlay> {
        let (plans, shows_its_tick) = (&game.plans, game.hinted_tick().is_some());
        let can_place = game.phase() == Phase::Placing && positions.placement != self.advice.goal.placement;
        let (goal, dash) = (&self.advice.goal, self.advice.next_dash());
        let step = self.advice.next_move().map(|step| (step, positions.spot(step.archer)));
        match (self.hint_step(), &self.advice.diagnosis, step) {
            (Some(HintStep::Why), Diagnosis::Unfinished { key_monsters }, _) => rings(key_monsters, SKY),
            (Some(HintStep::Why), Diagnosis::Short { cause, .. }, _) => {
                let assumed_dashes = Overlay::runs(&cause.plan).filter(|_| cause.plan != *plans.plan());
                assumed_dashes.chain(cause_overlays(cause, positions, shows_its_tick)).collect()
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
                // The wrong kind of archer may stand on a slot, so a tag names the right kind.
                let overlays = |(id, slot)| {
                    let archer = plans.castle.archer(id);
                    let kind = say!("tag-archer", range = archer.range, ties = archer.ties.side());
                    [
                        Overlay::Ghost(id, slot),
                        Overlay::Ring(Spot::Wall(slot), SKY),
                        Overlay::Tag(Spot::Wall(slot), kind, SKY),
                    ]
                };
                goal.placement.placed().flat_map(overlays).chain(Overlay::runs(goal)).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn rings(monsters: &[MonsterId], color: Color) -> Vec<Overlay> {
    monsters.iter().take(MOST_RINGS).map(|&monster| Overlay::Ring(Spot::Monster(monster), color)).collect()
}

/// The crowd, which is the group of monsters with too few arrows, gets red rings. Then either each archer shows how
/// many arrows it has for the crowd, or the wrong shots get blue rings.
fn cause_overlays(cause: &Cause, positions: &ArcherPositions, shows_its_tick: bool) -> Vec<Overlay> {
    let mut overlays = rings(&cause.crowd.monsters, RED);
    overlays.extend(rings(&cause.lost_elsewhere, MUTED).into_iter().filter(|_| cause.allowed > 0));
    match &cause.fault {
        Fault::TooFewArrows(_) => {
            for (shots, archer) in cause.crowd.arrows.iter().map(|arrow| arrow.archer).sorted().dedup_with_count() {
                overlays.push(Overlay::Tag(positions.spot(archer), say!("tag-shots", shots), SKY));
            }
        }
        Fault::WrongShots(wrong_shots) if shows_its_tick => {
            let wrong_targets =
                wrong_shots.targets.iter().copied().filter(|target| !cause.crowd.monsters.contains(target));
            overlays.extend(rings(&wrong_targets.collect_vec(), SKY));
            overlays.extend(wrong_shots.archers.iter().map(|&slot| Overlay::Ring(Spot::Wall(slot), SKY)));
        }
        Fault::WrongShots(_) => {}
    }
    overlays
}
