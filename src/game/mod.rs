//! The game's window. It draws what the rules and the solvers report, and decides nothing itself.
//!
//! Each module uses only the modules whose plugins are added before its own. The last five modules (the features) never
//! use each other.

mod arena;
mod assets;
mod board;
mod editor;
mod exchange;
mod flow;
mod input;
mod library;
mod platform;
mod play;
mod saves;
mod screens;
mod ui;

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
pub use self::platform::show_failed_start;
#[cfg(target_family = "wasm")]
pub use self::platform::start_from_page;
pub use self::{
    assets::{AssetSources, Pictures, SharedPictures},
    board::{ArcherSprite, Board, Emphasis, MonsterSprite, Overlay, Overlays, Spot},
    flow::{GameSystems, Menu, OpenRoute, PlayLevel, Route, Routes, Screen, Start},
    input::{BackAction, GoBack, Shortcuts, WidgetId, is_input_waiting},
    platform::{
        Calendar, CopyText, Device, Disk, JobDelivery, Jobs, ModifiersAtPress, OfferFile, Pasted, ShareText,
        SystemLanguage, bevy_plugins,
    },
    play::{Battle, BattleClock, Phase, Seek},
    ui::{Page, seen_in_window},
};
use crate::{battle, store::Store};

/// Opens the window, and returns when it closes.
pub fn run(store: Store, start: Start) -> Result<(), &'static str> {
    platform::run(AssetSources::usual(), GamePlugin { store, start })
}

/// The whole game. Add it after [`AssetSources`] and [`bevy_plugins`].
pub struct GamePlugin {
    pub store: Store,
    pub start: Start,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.start.clone());
        app.add_plugins((battle::plugin, flow::plugin, platform::plugin, assets::plugin, input::plugin, ui::plugin));
        app.add_plugins((saves::SavesPlugin(self.store.clone()), board::plugin, arena::plugin));
        app.add_plugins((play::plugin, editor::plugin, library::plugin, exchange::plugin, screens::plugin));
    }
}
