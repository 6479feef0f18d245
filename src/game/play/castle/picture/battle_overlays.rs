//! The marks on a battle that is being fought.

use bevy::prelude::*;

use super::{chosen_overlays, deadlines, pointing::Pointing};
use crate::{
    battle::{Run, Simulation, TickReport},
    game::{
        board::{ArcherPositions, Emphasis, Overlay, Overlays, Spot, beat},
        flow::Screen,
        platform::Device,
        play::castle::state::{BattleClock, CastleGame, Hand, OwnBoard, Phase},
        ui::DescribeScreen,
    },
    level::{Placement, Plan},
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Castle), mark_battle);
}

/// While the battle waits for the player, the board shows what its next tick would do.
fn mark_battle(
    (game, hand, pointing, clock): (CastleGame, Res<Hand>, Pointing, Res<BattleClock>),
    (mut marks, device): (Single<&mut Overlays, With<OwnBoard>>, Res<Device>),
    mut preview: Local<Preview>,
) {
    if !game.phase().is_fighting() {
        *preview = default();
        return;
    }
    let (plans, castle, plan) = (&game.plans, &*game.plans.castle, game.plans.plan());
    let (hinted, (_, now)) = (game.hinted_tick(), game.on_board(&clock));
    let standing = hinted.map_or(plan, |(_, cause)| &cause.plan).placement_at(now.ticks_past(beat::LOOSE));
    let mut wanted = Vec::from_iter(deadlines(&game).filter(|_| game.phase() == Phase::TakingTurns));
    match game.battle.waiting_tick().filter(|_| hinted.is_none()) {
        None => wanted.extend(Overlay::reaches(&standing, Emphasis::Faint)),
        Some(tick) if let Some(sightlines) = pointing.sightlines(plans, &standing, tick) => {
            wanted.extend(pointing.pencil_overlays().chain(sightlines));
        }
        Some(tick) => {
            let is_open = game.battle.open_tick(plans, &game.shown).is_some();
            let pointed = hand.pointed_dash(plans, tick).filter(|_| is_open);
            let planned = pointed.map_or(plan.clone(), |dash| plan.with_dash(dash));
            if plans.is_changed() || preview.of != Some((planned.clone(), tick)) {
                let report = Simulation::new(castle, &planned).nth(tick).unwrap_or_default();
                *preview = Preview { of: Some((planned, tick)), report };
            }
            wanted.extend(pointing.pencil_overlays().chain(preview.marks(&standing, tick, hand.runner().is_some())));
            let has_cursor = is_open && *device == Device::KeysAndMouse;
            wanted.extend(has_cursor.then_some(Overlay::Cursor(Spot::Wall(hand.cursor))));
            wanted
                .extend(hand.runner().and_then(|runner| standing.slot_of(runner)).map(Spot::Wall).map(Overlay::Chosen));
        }
    }
    if let Some(hints) = game.hints().filter(|_| game.battle.is_players_move()) {
        let advised = hints.marks(&game, &ArcherPositions::new(standing));
        // The player's own run would be taken for the advised one.
        let is_run = |mark: &Overlay| matches!(mark, Overlay::Run { .. });
        if advised.iter().any(is_run) {
            wanted.retain(|mark| !is_run(mark));
        }
        wanted.extend(advised);
    }
    marks.set_if_neq(Overlays(wanted));
}

/// One tick of a plan, from a battle of its own.
#[derive(Default)]
struct Preview {
    of: Option<(Plan, usize)>,
    report: TickReport,
}

impl Preview {
    /// While a runner is in hand, its new reach is shown as a chosen archer's is.
    fn marks(&self, standing: &Placement, tick: usize, is_in_hand: bool) -> Vec<Overlay> {
        let mut marks = vec![Overlay::Preview(self.report.clone())];
        let Some(Run { archer, from, to }) = self.report.run else {
            return marks.into_iter().chain(Overlay::reaches(standing, Emphasis::Plain)).collect();
        };
        marks.extend(Overlay::reaches(&standing.with(archer, (!is_in_hand).then_some(to)), Emphasis::Plain));
        marks.extend(chosen_overlays(archer, to).into_iter().filter(|_| is_in_hand));
        marks.extend([Overlay::Ghost(archer, to), Overlay::Run { from, to, tick, lane: 0 }]);
        marks
    }
}
