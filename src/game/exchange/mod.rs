//! Levels and packs that come from somebody, and those that go to somebody.

mod receiving;
mod sending;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((receiving::plugin, sending::plugin));
}
