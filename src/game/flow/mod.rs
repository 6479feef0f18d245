//! Where the game is, the order of a frame, and the events by which its features meet.

mod requests;
mod routes;
mod states;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

pub use self::{
    requests::{
        Continue, EditLevel, EndedPack, ExportAction, GameFinished, Keep, Kept, Open, OpenMenu, PlayCollection,
        PlayDraft, PlayLevel, Ready, RequestWorked, SendOut, ShowLibrary, ShowPack, ShownPack, ShownTab, Start, Toast,
    },
    routes::{EditorSubject, OpenRoute, Route, Routes, go_back},
    states::{Menu, Screen, is_state_changing},
};

pub(super) fn plugin(app: &mut App) {
    use GameSystems::*;
    app.configure_sets(Update, (Receive, Act, React, Describe, Draw, Finish).chain());
    // The game's systems are so small that handing them to threads costs more than running them.
    app.edit_schedule(Update, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.add_plugins((states::plugin, requests::plugin, routes::plugin));
}

/// The order of a frame's work in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// Background work arrives, and a key or a button becomes an action.
    Receive,
    /// Input on a board changes the game. Any change of state so far is made right after this, so a system here
    /// must not share one `in_state` condition with a later one: Bevy would ask it only once.
    Act,
    /// What follows from that: jobs start, battles advance, results are saved.
    React,
    /// Widgets and boards are told what to show.
    Describe,
    /// Sprites and nodes are posed.
    Draw,
    /// Phrases get their text, and pictures their images.
    Finish,
}
