//! Turns keys, clicks and touches into actions.

mod actions;
mod back;
mod board_actions;
mod chord;
mod double_click;
mod drag_scrolling;
mod finger;
mod focus;
mod mouse;
mod routing;
mod touch;
mod typing;
mod widget_id;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub use self::routing::is_input_handled;
pub use self::{
    actions::{Action, AddShortcuts, OnPress, Shortcuts, performs, triggers},
    back::BackAction,
    board_actions::{BoardAction, TakesBoardActions},
    chord::{Chord, Direction},
    double_click::PressedRepeatedly,
    drag_scrolling::scroll_range,
    finger::{ClosedByTouch, DragCancelled},
    focus::{ArrowAsTab, DefaultFocus, FocusSystems},
    mouse::{TakesAnyButton, cancel_click},
    routing::{ButtonPressed, GoBack, UndoTyping, is_input_waiting},
    touch::Pinch,
    widget_id::{WidgetId, WidgetIndex, named},
};

/// A press that moves no farther than this is a click or a tap. A press that moves farther is a drag. In logical
/// pixels.
pub const DRAG_THRESHOLD: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, widget_id::plugin, back::plugin, routing::plugin, focus::plugin));
    app.add_plugins((mouse::plugin, double_click::plugin, finger::plugin, drag_scrolling::plugin));
}
