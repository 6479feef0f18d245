//! What is drawn over the board while archers are placed.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{chosen_overlays, deadlines, hint_overlays, keg_overlays, pointing::Pointing};
use crate::{
    battle::{Shot, first_shots},
    game::{
        board::{ArcherPositions, Emphasis, Overlay, Overlays, Spot, spot_at},
        flow::Screen,
        platform::{Device, forget, start_job},
        play::castle::state::{CastleGame, Hand, OwnBoard, Phase, Shown},
        ui::DescribeScreen,
    },
    hint::{Scene, StepKind},
    level::{Castle, Lesson, Placement},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Castle), forget::<Forecast>);
    app.describe(in_state(Screen::Castle), show_placing_overlays);
}

/// The overlay data that needs a simulated battle. The old forecast is shown until the next placement's forecast
/// arrives.
#[derive(Resource)]
pub struct Forecast {
    /// The columns that are darkened.
    pub unreached: Vec<usize>,
    first_shots: Vec<Shot>,
}

fn show_placing_overlays(
    mut commands: Commands,
    (game, hand, pointing): (CastleGame, Res<Hand>, Pointing),
    (forecast, device): (Option<Res<Forecast>>, Res<Device>),
    mut overlays: Single<&mut Overlays, With<OwnBoard>>,
    mut forecast_for: Local<Option<Placement>>,
) {
    if game.phase() != Phase::Placing {
        *forecast_for = None;
        return;
    }
    let (plans, castle) = (&game.plans, game.plans.castle.clone());
    let positions = &ArcherPositions::new(plans.placement().clone());
    let ahead = if let Shown::LookAhead(tick) = *game.shown { tick } else { 0 };
    // While an archer is dragged, the overlays show what would happen if it were dropped there.
    let planned = match hand.dragged {
        Some((archer, point)) => {
            let is_over_cursor = spot_at(&castle, point) == Some(Spot::Wall(hand.cursor));
            plans.placement().with(archer, is_over_cursor.then_some(hand.cursor))
        }
        None => plans.placement().clone(),
    };
    // A clue stays while an archer is dragged, because it shows where to drop the archer.
    let step = game.step().filter(|step| hand.dragged.is_none() || step.kind == StepKind::Clue);
    let mut wanted = Vec::from_iter(deadlines(&game).filter(|_| game.session.has(Lesson::LookAhead)));
    if let Some(Scene { plan, tick: Some(tick), .. }) = game.scene() {
        let standing = plan.placement_at(tick + 1);
        wanted.extend(Overlay::reaches(&standing, Emphasis::Faint));
    } else {
        let standing = plans.plan().placed_as(planned.clone()).placement_at(ahead);
        let have_run = standing.placed().filter(|&(archer, slot)| planned.slot_of(archer) != Some(slot));
        wanted.extend(have_run.map(|(archer, slot)| Overlay::Ghost(archer, slot)));
        wanted.extend(forecast.iter().flat_map(|forecast| &forecast.unreached).copied().map(Overlay::OutOfReach));
        wanted.extend(keg_overlays(&game, &pointing).chain(pointing.pencil_overlays()));
        let slots = pointing.pencil.on_slots.clone();
        wanted.extend((!slots.is_empty()).then_some(Overlay::CrossedOut { slots, is_pale: false }));
        // The numbers of the target order would make a hint's rings hard to see.
        let hint_has_rings =
            step.is_some_and(|step| matches!(step.kind, StepKind::Clue | StepKind::Why | StepKind::Job));
        let forecast = forecast.as_deref().filter(|_| ahead == 0);
        let usual = || hand_overlays(&hand, positions, &standing, forecast, !hint_has_rings, *device);
        wanted
            .extend(hand.next_archer(&planned).into_iter().flat_map(|archer| pointing.ticks_from_slots(plans, archer)));
        wanted.extend(pointing.lines_to_monster(plans, &standing, 0).unwrap_or_else(usual));
    }
    wanted.extend(step.into_iter().flat_map(|_| hint_overlays(&game, plans.placement())));
    overlays.set_if_neq(Overlays(wanted));
    if plans.is_changed() || forecast_for.as_ref() != Some(&planned) {
        *forecast_for = Some(planned.clone());
        start_job(&mut commands, |_| async move { Forecast::of(&castle, &planned) });
    }
}

/// The reach of every archer, and more detail for the archer that is at the cursor or would be placed there.
fn hand_overlays(
    hand: &Hand,
    positions: &ArcherPositions,
    standing: &Placement,
    forecast: Option<&Forecast>,
    has_detail: bool,
    device: Device,
) -> Vec<Overlay> {
    let next = hand.next_archer(&positions.placement).filter(|_| hand.dragged.is_none());
    let (placed, slot) = (standing.archer_at(hand.cursor), hand.cursor);
    // A finger that has lifted points at no slot, so it has no cursor.
    let has_cursor = device == Device::KeysAndMouse || hand.dragged.is_some();
    let chosen = placed.or(next.filter(|_| has_cursor)).filter(|_| has_detail);
    let mut overlays = Vec::from_iter(has_cursor.then_some(Overlay::Cursor(Spot::Wall(slot))));
    overlays.extend(next.map(|archer| Overlay::Chosen(positions.spot(archer))));
    let others = chosen.and(placed).map_or(standing.clone(), |archer| standing.with(archer, None));
    overlays.extend(Overlay::reaches(&others, Emphasis::Plain));
    overlays.extend(chosen.into_iter().flat_map(|archer| chosen_overlays(archer, slot)));
    let first_shots = forecast.iter().flat_map(|forecast| &forecast.first_shots);
    let own = first_shots.filter(|shot| Some(shot.archer) == chosen && shot.from == slot);
    overlays.extend(own.map(|shot| Overlay::FirstShot(shot.archer, slot, shot.target)));
    overlays
}

impl Forecast {
    /// Finds the first shots, and the columns that are out of reach. If all archers are placed and cannot dash, only
    /// their current slots count. Otherwise a column is out of reach only if no archer could reach it from any slot.
    fn of(castle: &Castle, placement: &Placement) -> Self {
        let is_reached = |column: usize| match placement.is_complete() && !castle.has_dashes() {
            true => placement.posts(castle).any(|(archer, slot)| archer.covers(slot, column)),
            false => castle.is_reachable(column),
        };
        let need_arrows = castle.horde().filter(|&monster| castle.needs_arrows(monster));
        let columns: BTreeSet<usize> = need_arrows.map(|monster| monster.start().column).collect();
        let unreached = columns.into_iter().filter(|&column| !is_reached(column));
        let first_shots = first_shots(castle, placement).into_iter().map(|(_, shot)| shot);
        Self { unreached: unreached.collect(), first_shots: first_shots.collect() }
    }
}
