//! Keys, buttons and fingers, turned into named actions.

mod actions;
mod chord;
mod double_click;
mod finger;
mod focus;
mod mouse;
mod routing;
mod swipe;
mod touch;
mod typing;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub use self::routing::is_input_handled;
pub use self::{
    actions::{Action, BoardAction},
    chord::Direction,
    double_click::PressedRepeatedly,
    finger::{ClosedByTouch, DragCancelled, FingerInUse},
    focus::{ArrowAsTab, DefaultFocus, FocusSettling},
    mouse::TakesAnyButton,
    routing::{GoBack, TakesBoardActions, UndoTyping, Used},
    swipe::{scroll_by, scroll_range},
    touch::Pinch,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((routing::plugin, focus::plugin, mouse::plugin, double_click::plugin, finger::plugin));
}
