//! The marks on a battle that is being fought.

use bevy::prelude::*;

use super::{OwnBoard, boards::Deadlines, hand::Hand, ladder::CastleHints, setup::Setup, turns::Standstill};
use crate::{
    battle::{Run, Simulation, TickReport},
    game::{
        board::{Garrison, Mark, Marks, Playhead, Spot, beat},
        flow::{GameSystems, Phase},
    },
    level::{Castle, Placement, Plan},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_battle.run_if(in_state(Phase::Fighting)).in_set(GameSystems::Describe));
}

/// While the battle waits for the player, the board shows what its next tick would do.
fn mark_battle(
    (setup, hand, standstill): (Res<Setup>, Res<Hand>, Standstill),
    (hints, deadlines, now): (Option<Res<CastleHints>>, Option<Res<Deadlines>>, Res<Playhead>),
    mut marks: Single<&mut Marks, With<OwnBoard>>,
    mut preview: Local<Preview>,
) {
    let (castle, plan) = (&*setup.castle, setup.plan());
    let is_hinted_tick = standstill.shows_another_tick(&setup);
    let standing = plan.placement_at(now.ticks_past(beat::LOOSE));
    let mut wanted = Vec::from_iter(deadlines.map(|deadlines| deadlines.0.clone()));
    match standstill.tick(&setup).filter(|_| !is_hinted_tick) {
        None => wanted.extend(Mark::reaches(castle, &standing)),
        Some(tick) => {
            let is_open = standstill.open_tick(&setup).is_some();
            let pointed = hand.pointed_dash(&setup, tick).filter(|_| is_open);
            let planned = pointed.map_or(plan.clone(), |dash| plan.with_dash(dash));
            if setup.is_changed() || preview.of != Some((planned.clone(), tick)) {
                let report = Simulation::new(castle, &planned).nth(tick).unwrap_or_default();
                *preview = Preview { of: Some((planned, tick)), report };
            }
            wanted.extend(preview.marks(castle, &standing, tick));
            wanted.extend(is_open.then_some(Mark::Cursor(Spot::Wall(hand.cursor))));
            wanted.extend(hand.runner().and_then(|runner| standing.slot_of(runner)).map(Spot::Wall).map(Mark::Chosen));
        }
    }
    if let Some(hints) = hints.filter(|_| standstill.tick(&setup).is_some()) {
        let advised = hints.marks(castle, &Garrison::new(standing), Phase::Fighting, is_hinted_tick);
        // The player's own run would be taken for the advised one.
        let is_run = |mark: &Mark| matches!(mark, Mark::Run { .. });
        if advised.iter().any(is_run) {
            wanted.retain(|mark| !is_run(mark));
        }
        wanted.extend(advised);
    }
    marks.set_if_neq(Marks(wanted));
}

/// One tick of a plan, from a battle of its own.
#[derive(Default)]
struct Preview {
    of: Option<(Plan, usize)>,
    report: TickReport,
}

impl Preview {
    fn marks(&self, castle: &Castle, standing: &Placement, tick: usize) -> Vec<Mark> {
        let mut marks = vec![Mark::Preview(self.report.clone())];
        let Some(Run { archer: runner, from, to }) = self.report.run else {
            return marks.into_iter().chain(Mark::reaches(castle, standing)).collect();
        };
        let archer = castle.archer(runner);
        marks.extend(Mark::reaches(castle, &standing.with(runner, None)));
        marks.extend([
            Mark::Reach { archer, slot: to, is_preview: true },
            Mark::Ghost(archer, to),
            Mark::Run { from, to, tick, lane: 0 },
        ]);
        marks
    }
}
