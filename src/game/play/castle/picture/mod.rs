//! What the boards of the castle screen show.

mod battle_overlays;
mod placing_overlays;
mod pointing;
mod review_overlays;

use std::sync::Arc;

use bevy::prelude::*;

use super::state::{BattleClock, CastleGame, Hand, OwnBoard, Phase, Shown};
use crate::{
    game::{
        board::{
            ArcherPositions, Board, Emphasis, Landscape, Overlay, Pane, ShownBattle, has_deadlines, has_room_for_two,
        },
        flow::{GameSystems, Screen},
        input::named,
        play::Session,
        ui::{DescribeScreen, ScreenLayout, Widgets},
    },
    hint::Highlight,
    level::{ArcherId, Castle, Placement, Tile},
};

pub use self::{
    placing_overlays::Forecast,
    pointing::{Pointing, TicksInRange},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((placing_overlays::plugin, battle_overlays::plugin, review_overlays::plugin));
    app.describe(in_state(Screen::Castle), show_boards);
    let is_due = in_state(Screen::Castle).and_then(resource_changed::<Shown>);
    app.add_systems(Update, spawn_other_board.run_if(is_due).after(GameSystems::React).before(GameSystems::Describe));
}

/// Identifies the second board of a comparison.
#[derive(Component, Debug)]
struct OtherBoard;

pub(super) fn own_board(session: &Session, castle: &Arc<Castle>) -> impl Bundle + use<> {
    let board = Board { castle: castle.clone(), landscape: Landscape::of(session.scenery()), pane: Pane::Whole };
    (OwnBoard, named(OwnBoard), board, DespawnOnExit(Screen::Castle))
}

fn spawn_other_board(mut commands: Commands, shown: Res<Shown>, board: Option<Single<Entity, With<OtherBoard>>>) {
    match (shown.comparison(), board) {
        (Some(_), None) => _ = commands.spawn((OtherBoard, named(OtherBoard), DespawnOnExit(Screen::Castle))),
        (None, Some(board)) => commands.entity(*board).despawn(),
        _ => {}
    }
}

/// This is the only system that says which battle a board shows, and at which time.
fn show_boards(
    mut widgets: Widgets,
    game: CastleGame,
    (clock, hand): (Res<BattleClock>, Res<Hand>),
    layout: Res<ScreenLayout>,
) {
    let castle = &game.plans.castle;
    let board = |pane| Board { castle: castle.clone(), landscape: Landscape::of(game.session.scenery()), pane };
    let visible = |is_shown| if is_shown { Visibility::Inherited } else { Visibility::Hidden };
    let other = game.shown.comparison();
    let is_side_by_side = other.is_some() && has_room_for_two(castle, *layout);
    let (record, now) = game.on_board(&clock);
    let placement = game.scene().map_or(game.plans.placement(), |scene| &scene.plan.placement);
    widgets
        .get(OwnBoard)
        .set(board(if is_side_by_side { Pane::Left } else { Pane::Whole }))
        .set(ArcherPositions { placement: placement.clone(), held: hand.dragged })
        .set(ShownBattle(record.clone()))
        .set(now)
        .set(visible(is_side_by_side || other.is_none_or(|other| !other.is_in_front)));
    if let Some(other) = other {
        widgets
            .get(OtherBoard)
            .set(board(if is_side_by_side { Pane::Right } else { Pane::Whole }))
            .set(ArcherPositions::new(other.plan.placement.clone()))
            .set(ShownBattle(other.record.clone()))
            .set(now)
            .set(visible(is_side_by_side || other.is_in_front));
    }
}

/// The reach of the archer that the player is looking at, and the order in which that archer looks for a target.
fn chosen_overlays(archer: ArcherId, slot: usize) -> [Overlay; 2] {
    [Overlay::Reach(archer, slot, Emphasis::Bold), Overlay::TargetOrder(archer, slot)]
}

/// What the hint on screen points at. `standing` says where the archers stand on the board.
fn hint_overlays(game: &CastleGame, standing: &Placement) -> Vec<Overlay> {
    let Some((hints, step)) = game.hints().zip(game.step()) else { return Vec::new() };
    // Once the archers start where the answer has them, only the answer's dashes are still of use.
    let can_place = game.phase() == Phase::Placing && *standing != hints.advice.goal.placement;
    let mut highlights = step.highlights.clone();
    highlights.retain(|it| !matches!(it, Highlight::Post(..)) || can_place || !game.has_dashes());
    Overlay::of_highlights(&highlights, &game.plans.castle, &ArcherPositions::new(standing.clone()))
}

/// The cells around each keg, and everything that the keg which is pointed at would take.
fn keg_overlays(game: &CastleGame, pointing: &Pointing) -> impl Iterator<Item = Overlay> + use<> {
    let areas = game.plans.castle.has(Tile::Keg).then_some(Overlay::KegAreas);
    areas.into_iter().chain(pointing.monster().and_then(|monster| game.burst_of(monster)).map(Overlay::Preview))
}

/// Beside each row, the last tick on which its monsters can be shot.
fn deadlines(game: &CastleGame) -> Option<Overlay> {
    let ticks = game.march.as_ref().filter(|_| has_deadlines(&game.plans.castle))?.record.ticks.iter().enumerate();
    let arrivals = ticks.flat_map(|(tick, report)| report.arrived().map(move |monster| (monster, tick)));
    Some(Overlay::Deadlines(arrivals.collect()))
}
