//! Playing a castle level: placing archers, the battle, its review, and hints.

mod battle;
mod boards;
mod buttons;
mod hints;
mod inspect;
mod placing;
mod side;
mod timeline;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(super) use self::placing::Setup;

use self::placing::Hand;
use super::{
    Session,
    opening::SessionStart,
    panels::{PlayPart, header},
    results::RecordWriter,
};
use crate::{
    game::{
        board::{Board, Footage, Garrison, Pane, board_area},
        flow::{GameSystems, Phase, Screen},
        platform::{forget, start_job},
        ui::{SIDE_WIDTH, column, frame, panel, stage},
    },
    level::Placement,
    solver::castle::{Solution, solve},
    store::Position,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((placing::plugin, battle::plugin, hints::plugin, inspect::plugin));
    app.add_plugins((boards::plugin, buttons::plugin, side::plugin, timeline::plugin));
    app.add_systems(OnEnter(Screen::Castle), enter.after(SessionStart));
    app.add_systems(OnExit(Screen::Castle), (forget::<Par>, forget::<Setup>));
    let saving = (save_par.run_if(resource_added::<Par>), save_position.run_if(resource_exists_and_changed::<Setup>));
    app.add_systems(Update, saving.in_set(GameSystems::React));
}

/// The solver's answer. The level can be played before it arrives.
#[derive(Resource, Deref)]
pub(super) struct Par(Solution);

/// The board with the player's own archers, as opposed to the optimum's beside it. Its footage is the player's battle.
#[derive(Component)]
pub(super) struct OwnBoard;

/// The game as it stands, to read.
#[derive(SystemParam)]
pub(super) struct CastleGame<'w, 's> {
    pub setup: Res<'w, Setup>,
    phase: Res<'w, State<Phase>>,
    par: Option<Res<'w, Par>>,
    battle: Single<'w, 's, &'static Footage, With<OwnBoard>>,
}

impl CastleGame<'_, '_> {
    pub fn phase(&self) -> Phase {
        *self.phase.get()
    }

    pub fn is_solved(&self) -> bool {
        self.phase() == Phase::Reviewing && self.par.as_ref().is_some_and(|par| par.best() == self.battle.kills())
    }
}

fn enter(mut commands: Commands, session: Res<Session>) {
    let Some(castle) = session.level.puzzle.as_castle().cloned().map(Arc::new) else { return };
    let placement = match session.opening_position() {
        Some(Position::Castle(slots)) => Placement::fitting(&castle, slots),
        _ => Placement::empty(&castle),
    };
    let stage = stage(children![(PlayPart::Banner, column(0)), board_area(true), timeline::strip()]);
    let middle = children![stage, panel(SIDE_WIDTH, side::contents(&session, &castle))];
    commands.spawn(frame(Screen::Castle, header(&session), middle, buttons::footer(&session)));
    let board = Board { castle: castle.clone(), landscape: session.landscape, pane: Pane::Whole };
    commands.spawn((OwnBoard, board, Garrison::new(placement.clone()), DespawnOnExit(Screen::Castle)));
    commands.insert_resource(Hand::new(&castle));
    commands.insert_resource(Setup::new(castle.clone(), placement));
    start_job(&mut commands, |progress| async move { Par(solve(&castle, &progress).await) });
}

fn save_par(par: Res<Par>, mut writer: RecordWriter) {
    writer.par(par.best());
}

fn save_position(setup: Res<Setup>, mut writer: RecordWriter) {
    writer.position(setup.position());
}
