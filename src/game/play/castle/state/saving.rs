//! Saving the game during play: each move, each attempt, and par.

use bevy::prelude::*;

use super::{
    CastleGame,
    battle::{Battle, Phase, PhaseChanged},
    clock::ClockSystems,
    par::Par,
    plans::PlanHistory,
};
use crate::{
    game::{
        flow::{GameSystems, Screen},
        play::results::RecordWriter,
    },
    solver::castle::score,
    store::Position,
};

pub(super) fn plugin(app: &mut App) {
    let has_moved = resource_exists_and_changed::<PlanHistory>.or_eager(resource_exists_and_changed::<Battle>);
    let systems =
        (save_par.run_if(resource_added::<Par>), save_position.run_if(has_moved.and_then(in_state(Screen::Castle))));
    app.add_systems(Update, systems.after(ClockSystems).in_set(GameSystems::React)).add_observer(save_attempt);
}

fn save_par(par: Res<Par>, mut writer: RecordWriter) {
    writer.par(par.best());
}

fn save_position(game: CastleGame, mut writer: RecordWriter, mut saved: Local<Option<Position>>) {
    let position = game.plans.position(game.phase().is_fighting().then(|| game.battle.played()));
    if game.plans.is_changed() || saved.as_ref() != Some(&position) {
        writer.position(position.clone());
        *saved = Some(position);
    }
}

/// An attempt counts as soon as nothing is left to decide. Without dashes, that is when the battle starts, whether or
/// not the player watches it to its end.
fn save_attempt(change: On<PhaseChanged>, game: CastleGame, mut writer: RecordWriter) {
    let score = match (change.from, change.to) {
        // The solver's kernel gives the score much sooner than the ticks would.
        (_, Phase::Watching) => score(&game.plans.castle, game.plans.placement()),
        (Phase::TakingTurns, Phase::Reviewing) => game.battle.score(),
        _ => return,
    };
    writer.attempt(game.plans.moves(&game.session.record), score, game.par.map(|par| par.best()));
}
