//! What the player plays with, and which language their system speaks.

use bevy::prelude::*;

use crate::words::Language;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Device::KeysAndMouse).insert_resource(SystemLanguage(Language::English));
}

/// What was last used, which the screen is laid out and worded for. It never changes under a finger that is down.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Device {
    KeysAndMouse,
    Finger,
}

#[derive(Resource)]
pub struct SystemLanguage(pub Language);

impl SystemLanguage {
    /// Only a game with a real window asks, so that no test depends on it.
    pub(super) fn ask() -> Self {
        Self(Language::preferred(sys_locale::get_locales()))
    }
}
