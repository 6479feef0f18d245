//! What is drawn over the board while archers are placed.

use bevy::prelude::*;

use super::{chosen_overlays, deadlines, pointing::Pointing};
use crate::{
    battle::{Shot, first_shots},
    game::{
        board::{ArcherPositions, Emphasis, Overlay, Overlays, Spot, spot_at},
        flow::Screen,
        platform::{Device, forget, start_job},
        play::castle::state::{CastleGame, Hand, OwnBoard, Phase, Shown},
        ui::DescribeScreen,
    },
    level::{Castle, Lesson, Placement},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Castle), forget::<Forecast>);
    app.describe(in_state(Screen::Castle), mark_placement);
}

/// What takes a battle to work out. It stays up until that for the next placement arrives.
#[derive(Resource)]
struct Forecast {
    unreached: Vec<usize>,
    first_shots: Vec<Shot>,
}

fn mark_placement(
    mut commands: Commands,
    (game, hand, pointing): (CastleGame, Res<Hand>, Pointing),
    (forecast, device): (Option<Res<Forecast>>, Res<Device>),
    mut marks: Single<&mut Overlays, With<OwnBoard>>,
    mut forecast_for: Local<Option<Placement>>,
) {
    if game.phase() != Phase::Placing {
        *forecast_for = None;
        return;
    }
    let (plans, castle) = (&game.plans, game.plans.castle.clone());
    let positions = &ArcherPositions::new(plans.placement().clone());
    let ahead = if let Shown::LookAhead(tick) = *game.shown { tick } else { 0 };
    // While an archer is dragged, the marks show what dropping it there would do.
    let planned = match hand.dragged {
        Some((archer, point)) => {
            let is_over_cursor = spot_at(&castle, point) == Some(Spot::Wall(hand.cursor));
            plans.placement().with(archer, is_over_cursor.then_some(hand.cursor))
        }
        None => plans.placement().clone(),
    };
    let hints = game.hints().filter(|_| hand.dragged.is_none());
    let mut wanted = Vec::from_iter(deadlines(&game).filter(|_| game.session.has(Lesson::LookAhead)));
    if let Some((tick, cause)) = game.hinted_tick() {
        let standing = cause.plan.placement_at(tick + 1);
        wanted.extend(Overlay::reaches(&standing, Emphasis::Faint));
    } else {
        let standing = plans.plan().placed_as(planned.clone()).placement_at(ahead);
        let have_run = standing.placed().filter(|&(archer, slot)| planned.slot_of(archer) != Some(slot));
        wanted.extend(have_run.map(|(archer, slot)| Overlay::Ghost(archer, slot)));
        wanted.extend(forecast.iter().flat_map(|forecast| &forecast.unreached).copied().map(Overlay::OutOfReach));
        wanted.extend(pointing.pencil_overlays());
        // A hint's marks are not to be lost among the numbers.
        let is_hint_marked = hints.as_ref().is_some_and(|hints| hints.marks_monsters());
        let forecast = forecast.as_deref().filter(|_| ahead == 0);
        let usual = || hand_marks(&hand, positions, &standing, forecast, !is_hint_marked, *device);
        wanted.extend(hand.next_archer(&planned).into_iter().flat_map(|archer| pointing.prospects(plans, archer)));
        wanted.extend(pointing.sightlines(plans, &standing, 0).unwrap_or_else(usual));
    }
    wanted.extend(hints.iter().flat_map(|hints| hints.marks(&game, positions)));
    marks.set_if_neq(Overlays(wanted));
    if plans.is_changed() || forecast_for.as_ref() != Some(&planned) {
        *forecast_for = Some(planned.clone());
        start_job(&mut commands, |_| async move { Forecast::of(&castle, &planned) });
    }
}

/// Every reach, and more of the one archer that is at the cursor or would be placed there.
fn hand_marks(
    hand: &Hand,
    positions: &ArcherPositions,
    standing: &Placement,
    forecast: Option<&Forecast>,
    has_detail: bool,
    device: Device,
) -> Vec<Overlay> {
    let next = hand.next_archer(&positions.placement).filter(|_| hand.dragged.is_none());
    let (placed, slot) = (standing.archer_at(hand.cursor), hand.cursor);
    // A finger that has lifted is about to place nothing.
    let has_cursor = device == Device::KeysAndMouse || hand.dragged.is_some();
    let chosen = placed.or(next.filter(|_| has_cursor)).filter(|_| has_detail);
    let mut marks = Vec::from_iter(has_cursor.then_some(Overlay::Cursor(Spot::Wall(slot))));
    marks.extend(next.map(|archer| Overlay::Chosen(positions.spot(archer))));
    let others = chosen.and(placed).map_or(standing.clone(), |archer| standing.with(archer, None));
    marks.extend(Overlay::reaches(&others, Emphasis::Plain));
    marks.extend(chosen.into_iter().flat_map(|archer| chosen_overlays(archer, slot)));
    let first_shots = forecast.iter().flat_map(|forecast| &forecast.first_shots);
    let own = first_shots.filter(|shot| Some(shot.archer) == chosen && shot.from == slot);
    marks.extend(own.map(|shot| Overlay::FirstShot(shot.archer, slot, shot.target)));
    marks
}

impl Forecast {
    /// First shots, and the columns that are out of reach: of any archer anywhere, or of those that are placed
    /// once all are, if they cannot dash.
    fn of(castle: &Castle, placement: &Placement) -> Self {
        let is_reached = |column: usize| match placement.is_complete() && !castle.has_dashes() {
            true => placement.posts(castle).any(|(archer, slot)| archer.covers(slot, column)),
            false => castle.is_reachable(column),
        };
        let has_monsters = |column: usize| castle.field().iter().any(|row| row[column].is_monster());
        let unreached = (0..castle.columns()).filter(|&column| has_monsters(column) && !is_reached(column));
        let first_shots = first_shots(castle, placement).into_iter().map(|(_, shot)| shot);
        Self { unreached: unreached.collect(), first_shots: first_shots.collect() }
    }
}
