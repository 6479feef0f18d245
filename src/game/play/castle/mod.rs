//! Playing a castle level: placing archers, the battle, its review, and hints.

mod battle;
mod boards;
mod hints;
mod inspect;
mod panels;
mod placing;
mod timeline;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) use self::{battle::Battle, placing::Setup};
use super::{
    SessionStart,
    results::{Scribe, Standing},
};
use crate::{
    game::{
        GameSystems, Screen,
        board::{Board, Garrison, Pane, stage},
        jobs::{JobCommands, job_plugin},
        theme::*,
    },
    level::Placement,
    solver::castle::{Solution, solve},
    store::Position,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((placing::plugin, battle::plugin, hints::plugin, inspect::plugin, timeline::plugin));
    app.add_plugins((boards::plugin, panels::plugin, job_plugin::<Par>));
    app.add_systems(OnEnter(Screen::Castle), enter.after(SessionStart));
    app.add_systems(OnExit(Screen::Castle), (battle::retry, exit).chain());
    app.add_systems(Update, keep_par.run_if(resource_exists_and_changed::<Par>).in_set(GameSystems::React));
    app.add_systems(Update, keep_position.run_if(resource_exists_and_changed::<Setup>).in_set(GameSystems::React));
}

/// The solver's answer. The level can be played before it arrives.
#[derive(Resource, Deref)]
pub(super) struct Par(Solution);

/// The board with the player's own archers, as opposed to the optimum's beside it.
#[derive(Component)]
struct OwnBoard;

fn enter(mut commands: Commands, standing: Standing) {
    let session = &standing.session;
    let Some(castle) = session.level.puzzle.as_castle().cloned().map(Arc::new) else { return };
    let placement = match standing.opening_position() {
        Some(Position::Castle(slots)) => Placement::fitting(&castle, slots),
        _ => Placement::empty(&castle),
    };
    spawn_frame(&mut commands, Screen::Castle, |_| {}, |ui| _ = ui.spawn(stage(true)));
    let board = Board { castle: castle.clone(), look: session.look, pane: Pane::Whole };
    commands.spawn((OwnBoard, board, Garrison::new(placement.clone()), DespawnOnExit(Screen::Castle)));
    commands.insert_resource(Setup::new(castle.clone(), placement));
    commands.start_job(|progress| async move { Par(solve(&castle, &progress).await) });
}

fn exit(mut commands: Commands) {
    commands.forget::<Par>();
    commands.remove_resource::<Setup>();
}

fn keep_par(par: Res<Par>, mut scribe: Scribe) {
    scribe.par(par.best());
}

fn keep_position(setup: Res<Setup>, mut scribe: Scribe) {
    scribe.position(setup.position());
}
