//! The player's input device, and the language of their system.

use bevy::prelude::*;

use crate::words::Language;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Device::KeysAndMouse).insert_resource(SystemLanguage(Language::English));
}

/// The device that the player used last. The layout and the wording depend on it. It never changes while a finger is
/// down.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Device {
    KeysAndMouse,
    Finger,
}

#[derive(Resource)]
pub struct SystemLanguage(pub Language);

impl SystemLanguage {
    /// Only a game with a real window calls this, so that no test depends on the system's language.
    pub(super) fn detect() -> Self {
        Self(Language::preferred(sys_locale::get_locales()))
    }
}
