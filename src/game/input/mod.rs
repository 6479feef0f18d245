//! Keys, buttons and fingers, turned into named actions.

mod actions;
mod chord;
mod focus;
mod mouse;
mod routing;
mod touch;
mod typing;

use bevy::prelude::*;

pub use self::{
    actions::{Action, BoardAction},
    chord::Direction,
    focus::{ArrowAsTab, DefaultFocus, FocusSettling},
    mouse::TakesAnyButton,
    routing::{TakesBoardActions, UndoTyping, Used},
    touch::FingerInUse,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((routing::plugin, focus::plugin, mouse::plugin, touch::plugin));
}
