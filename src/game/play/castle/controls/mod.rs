//! What the player's keys, clicks and buttons do to a castle game.

mod comparing;
mod inspecting;
mod placing;
mod playback;
mod pointing;

use bevy::prelude::*;

use super::state::{PlanHistory, Shown};
use crate::game::{
    board::{BoardPointer, Gesture},
    flow::{GameSystems, Screen},
    input::BoardAction,
};

pub use self::{
    comparing::{CompareAction, FoundComparison},
    inspecting::{BoardPiece, Inspected},
    placing::set_up_plan,
    playback::{BattleAction, ChangeSpeed, LookAction, PickOnTimeline},
    pointing::Pointed,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((placing::plugin, playback::plugin, pointing::plugin, inspecting::plugin, comparing::plugin));
    let board_input = (
        (placing::use_pointer, placing::use_keys).chain(),
        (pointing::use_pointer, pointing::use_keys).chain(),
        (inspecting::use_pointer, inspecting::use_keys).chain(),
        close_hinted_tick,
    );
    app.add_systems(Update, board_input.chain().run_if(in_state(Screen::Castle)).in_set(GameSystems::Act));
}

/// While the board shows a hint's tick on a level with dashes, a move only brings the player's own position back.
fn close_hinted_tick(
    (mut pointer, mut keys): (MessageReader<BoardPointer>, MessageReader<BoardAction>),
    (plans, mut shown): (Res<PlanHistory>, ResMut<Shown>),
) {
    let moves = pointer.read().filter(|it| matches!(it.gesture, Gesture::Click | Gesture::DragStart)).count();
    if moves + keys.read().count() > 0 && shown.blocks_moves(&plans.castle) {
        *shown = Shown::Live;
    }
}
