//! What the boards of the castle screen show.

mod battle_marks;
mod hint_marks;
mod placing_marks;
mod pointing;
mod review_marks;

use std::sync::Arc;

use bevy::prelude::*;

use super::state::{BattleClock, CastleGame, Hand, OwnBoard, Shown};
use crate::{
    game::{
        board::{Board, Emphasis, Footage, Garrison, Landscape, Mark, Pane, has_deadlines, has_room_for_two},
        flow::{GameSystems, Screen},
        input::named,
        play::Session,
        ui::{DescribeScreen, Fit, Widgets},
    },
    level::{ArcherId, Castle},
};

pub use self::pointing::{Chance, Pointing};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((placing_marks::plugin, battle_marks::plugin, review_marks::plugin));
    app.describe(in_state(Screen::Castle), show_boards);
    let is_due = in_state(Screen::Castle).and_then(resource_changed::<Shown>);
    app.add_systems(Update, spawn_other_board.run_if(is_due).after(GameSystems::React).before(GameSystems::Describe));
}

/// On the second board of a comparison.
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
fn show_boards(mut widgets: Widgets, game: CastleGame, (clock, hand): (Res<BattleClock>, Res<Hand>), fit: Res<Fit>) {
    let castle = &game.setup.castle;
    let board = |pane| Board { castle: castle.clone(), landscape: Landscape::of(game.session.scenery()), pane };
    let visible = |is_shown| if is_shown { Visibility::Inherited } else { Visibility::Hidden };
    let other = game.shown.comparison();
    let is_side_by_side = other.is_some() && has_room_for_two(castle, *fit);
    let (record, now) = game.on_board(&clock);
    widgets
        .get(OwnBoard)
        .set(board(if is_side_by_side { Pane::Left } else { Pane::Whole }))
        .set(Garrison { placement: game.setup.placement().clone(), held: hand.dragged })
        .set(Footage(record.clone()))
        .set(now)
        .set(visible(is_side_by_side || other.is_none_or(|other| !other.is_in_front)));
    if let Some(other) = other {
        widgets
            .get(OtherBoard)
            .set(board(if is_side_by_side { Pane::Right } else { Pane::Whole }))
            .set(Garrison::new(other.plan.placement.clone()))
            .set(Footage(other.record.clone()))
            .set(now)
            .set(visible(is_side_by_side || other.is_in_front));
    }
}

/// The reach of the archer that the player is looking at, with the order in which it prefers its cells.
fn chosen_marks(archer: ArcherId, slot: usize) -> [Mark; 2] {
    [Mark::Reach(archer, slot, Emphasis::Bold), Mark::Order(archer, slot)]
}

/// Beside each row, the last tick on which its monsters can be shot.
fn deadlines(game: &CastleGame) -> Option<Mark> {
    let ticks = game.march.as_ref().filter(|_| has_deadlines(&game.setup.castle))?.record.ticks.iter().enumerate();
    let arrivals = ticks.flat_map(|(tick, report)| report.breached.iter().map(move |&monster| (monster, tick)));
    Some(Mark::Deadlines(arrivals.collect()))
}
