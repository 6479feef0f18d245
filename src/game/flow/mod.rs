//! The states and routes, the order of a frame's work, and the events that the features send to each other.

mod requests;
mod routes;
mod states;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

pub use self::{
    requests::{
        Continue, EditLevel, EndedPack, ExportAction, GameFinished, Keep, Kept, Open, OpenMenu, OpenSendPage,
        PinAnswer, PlayCollection, PlayDraft, PlayLevel, Ready, RequestWorked, ShowLibrary, ShowPack, ShownPack,
        ShownTab, Start, Toast,
    },
    routes::{EditorSubject, OpenRoute, Route, Routes, go_back},
    states::{Menu, Screen, is_state_changing},
};

pub(super) fn plugin(app: &mut App) {
    use GameSystems::*;
    app.configure_sets(Update, (Receive, Act, React, Describe, Draw, Finish).chain());
    // The game's systems are so small that passing them to other threads takes longer than running them.
    app.edit_schedule(Update, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.add_plugins((states::plugin, requests::plugin, routes::plugin));
}

/// The order of a frame's work in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSystems {
    /// The results of background work arrive, and a key or a button becomes an action.
    Receive,
    /// Input on a board changes the game. Pending state changes are applied right after this set. So a system in this
    /// set must not share an `in_state` condition with a system in a later set: Bevy would evaluate the condition only
    /// once.
    Act,
    /// The game reacts to those changes: jobs start, battles advance, and results are saved.
    React,
    /// Widgets and boards are told what to show.
    Describe,
    /// Sprites and nodes get their positions and colours.
    Draw,
    /// Phrases get their text, and pictures get their images.
    Finish,
}
