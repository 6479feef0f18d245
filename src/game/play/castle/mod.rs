//! Playing a castle level: placing archers, the battle, its review, and hints.
//!
//! `controls`, `hints` and `proof` change the `state`. `picture` and `panels` only read the state, and show it.

mod controls;
mod hints;
mod panels;
mod picture;
mod proof;
mod state;

use std::sync::Arc;

use bevy::prelude::*;

use super::{Session, opening::SessionStart};
use crate::game::{assets::Campaign, flow::Screen};

pub use self::{
    picture::Forecast,
    state::{Battle, BattleClock, CastleGame, Hand, Phase, PlanHistory, Seek},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, controls::plugin, hints::plugin, proof::plugin, picture::plugin, panels::plugin));
    app.add_systems(OnEnter(Screen::Castle), open_screen.after(SessionStart));
}

fn open_screen(mut commands: Commands, session: Res<Session>, campaign: Res<Campaign>) {
    let Some(castle) = session.level.puzzle.as_castle().cloned().map(Arc::new) else { return };
    commands.spawn(panels::screen(&session, &campaign, &castle));
    commands.spawn(picture::own_board(&session, &castle));
    state::start(&mut commands, &session, castle);
}
