//! Levels and packs that come from somebody, and those that go to somebody. So does all that a player has, to and
//! from another device.

mod exporting;
mod receiving;
mod sending;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((receiving::plugin, sending::plugin, exporting::plugin));
}
