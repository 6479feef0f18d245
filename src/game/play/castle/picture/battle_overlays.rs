//! What is drawn over the board while a battle is being fought.

use bevy::prelude::*;

use super::{chosen_overlays, deadlines, hint_overlays, keg_overlays, pointing::Pointing};
use crate::{
    battle::{Run, Simulation, TickReport},
    game::{
        board::{Emphasis, Overlay, Overlays, Spot, timing},
        flow::Screen,
        platform::Device,
        play::castle::state::{BattleClock, CastleGame, Hand, OwnBoard, Phase},
        ui::DescribeScreen,
    },
    level::{Placement, Plan},
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Castle), show_battle_overlays);
}

/// While the battle waits for the player, the board shows what its next tick would do.
fn show_battle_overlays(
    (game, hand, pointing, clock): (CastleGame, Res<Hand>, Pointing, Res<BattleClock>),
    (mut overlays, device): (Single<&mut Overlays, With<OwnBoard>>, Res<Device>),
    mut preview: Local<Preview>,
) {
    if !game.phase().is_fighting() {
        *preview = default();
        return;
    }
    let (plans, castle, plan) = (&game.plans, &*game.plans.castle, game.plans.plan());
    let (hinted, (_, now)) = (game.scene(), game.on_board(&clock));
    let standing = hinted.map_or(plan, |scene| &scene.plan).placement_at(now.ticks_past(timing::SHOOT));
    let mut wanted = Vec::from_iter(deadlines(&game).filter(|_| game.phase() == Phase::TakingTurns));
    let waiting_tick = game.battle.waiting_tick().filter(|_| hinted.is_none());
    wanted.extend(waiting_tick.into_iter().flat_map(|_| keg_overlays(&game, &pointing)));
    match waiting_tick {
        None => wanted.extend(Overlay::reaches(&standing, Emphasis::Faint)),
        Some(tick) if let Some(lines_to_monster) = pointing.lines_to_monster(plans, &standing, tick) => {
            wanted.extend(pointing.pencil_overlays().chain(lines_to_monster));
        }
        Some(tick) => {
            let is_open = game.battle.open_tick(plans, &game.shown).is_some();
            let pointed = hand.pointed_dash(plans, tick).filter(|_| is_open);
            let planned = pointed.map_or(plan.clone(), |dash| plan.with_dash(dash));
            if plans.is_changed() || preview.made_for != Some((planned.clone(), tick)) {
                let report = Simulation::new(castle, &planned).nth(tick).unwrap_or_default();
                *preview = Preview { made_for: Some((planned, tick)), report };
            }
            wanted.extend(pointing.pencil_overlays().chain(preview.overlays(&standing, tick, hand.runner().is_some())));
            let has_cursor = is_open && *device == Device::KeysAndMouse;
            wanted.extend(has_cursor.then_some(Overlay::Cursor(Spot::Wall(hand.cursor))));
            wanted
                .extend(hand.runner().and_then(|runner| standing.slot_of(runner)).map(Spot::Wall).map(Overlay::Chosen));
        }
    }
    if game.battle.is_players_move() {
        let advised = hint_overlays(&game, &standing);
        // The player could mistake their own dash for the advised dash.
        let is_run = |overlay: &Overlay| matches!(overlay, Overlay::Run { .. });
        if advised.iter().any(is_run) {
            wanted.retain(|overlay| !is_run(overlay));
        }
        wanted.extend(advised);
    }
    overlays.set_if_neq(Overlays(wanted));
}

/// One tick of a plan, from a separate simulation.
#[derive(Default)]
struct Preview {
    made_for: Option<(Plan, usize)>,
    report: TickReport,
}

impl Preview {
    /// While an archer is picked to dash, its new reach is drawn like the reach of a chosen archer.
    fn overlays(&self, standing: &Placement, tick: usize, is_picked: bool) -> Vec<Overlay> {
        let mut overlays = vec![Overlay::Preview(self.report.clone())];
        let Some(Run { archer, from, to }) = self.report.run else {
            return overlays.into_iter().chain(Overlay::reaches(standing, Emphasis::Plain)).collect();
        };
        overlays.extend(Overlay::reaches(&standing.with(archer, (!is_picked).then_some(to)), Emphasis::Plain));
        overlays.extend(chosen_overlays(archer, to).into_iter().filter(|_| is_picked));
        overlays.extend([Overlay::Ghost(archer, to), Overlay::Run { from, to, tick, lane: 0 }]);
        overlays
    }
}
