//! The window. It draws what the rules and solvers report, and decides nothing itself.

mod board;
#[cfg(target_family = "wasm")]
mod browser;
mod calendar;
mod clipboard;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod editor;
mod follow;
mod full_screen;
mod history;
mod input;
mod jobs;
mod menus;
mod pace;
mod play;
mod saves;
mod screens;
mod sound;
mod speaker;
mod theme;
mod toast;
mod workers;

use bevy::{
    app::PluginGroupBuilder,
    log::{Level as LogLevel, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::OnMonitor,
};

#[cfg(target_family = "wasm")]
pub use self::browser::run_in_browser;
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::run;
pub use self::{
    board::{ArcherSprite, Locator, MonsterSprite, Playhead},
    calendar::Calendar,
    clipboard::Pasted,
    input::ModifiersAtPress,
    jobs::Busy,
    menus::Menu,
    screens::Screen,
};
use crate::{
    battle,
    level::Level,
    store::{Bookmark, LevelFile, Store},
};

/// Where the game opens.
#[derive(Clone, Debug)]
pub enum Start {
    Title,
    /// The level last played.
    Return(Bookmark),
    /// A level, and the file to follow if it came from one.
    Play(Level, Option<std::path::PathBuf>),
    /// The latest unsaved draft, or a new level.
    Editor,
    EditCopy(Level),
    EditFile(LevelFile),
}

/// The whole game, on top of Bevy's default plugins.
pub struct GamePlugin {
    pub store: Store,
    pub start: Start,
}

/// The order of a frame's work in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum GameSystems {
    /// Keys are routed, and background work and file changes arrive.
    Receive,
    /// Input changes the game's state.
    Act,
    /// What follows from that state: jobs start, battles advance, results are saved.
    React,
    /// Panels are filled, and boards are told what to show.
    Describe,
    /// Sprites and nodes are posed.
    Draw,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        use GameSystems::*;
        app.configure_sets(Update, (Receive, Act, React, Describe, Draw).chain());
        app.insert_resource(saves::Disk(self.store.clone()));
        app.add_plugins((battle::plugin, theme::plugin, input::plugin, pace::plugin, toast::plugin, saves::plugin));
        app.add_plugins((calendar::plugin, full_screen::plugin, jobs::plugin, follow::plugin, board::plugin));
        app.add_plugins((screens::plugin, menus::plugin, play::plugin, editor::plugin));
        app.add_observer(outlive_monitor);
        let start = self.start.clone();
        app.add_systems(Startup, move |mut commands: Commands| match start.clone() {
            Start::Title => commands.set_state(Screen::Title),
            Start::Return(bookmark) => commands.run_system_cached_with(play::return_to, Some(bookmark)),
            Start::Play(level, file) => {
                commands
                    .run_system_cached_with(play::begin, (level, file.map_or(play::Origin::Loose, play::Origin::File)));
            }
            Start::Editor => commands.run_system_cached(editor::open_latest),
            Start::EditCopy(level) => commands.run_system_cached_with(editor::open_copy, level),
            Start::EditFile(file) => commands.run_system_cached_with(editor::open_file, file),
        });
    }
}

/// Bevy despawns a window with the monitor that it is on, which would end the game when that is unplugged.
fn outlive_monitor(insert: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(insert.entity).try_remove::<OnMonitor>();
}

/// The parts that need a real keyboard or loudspeaker.
fn devices(app: &mut App) {
    app.add_plugins((input::modifiers::plugin, speaker::plugin));
}

/// Bevy's default plugins, set up for a game that mostly stands still.
fn engine(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(Window { title: "Castle Defense".into(), ..window }),
            // `menus/quit.rs` first sees to anything unsaved.
            close_when_requested: false,
            ..default()
        })
        // `RUST_LOG` still brings the rest back.
        .set(LogPlugin { level: LogLevel::ERROR, filter: "wgpu_hal=off,sctk_adwaita=off".into(), ..default() })
        // A pipeline that finished later would not wake a sleeping event loop.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
}
