//! Playing a castle level: placing archers, the battle, its review, and hints.

mod battle;
mod boards;
mod buttons;
mod hand;
mod hints;
mod inspect;
mod ladder;
mod placing;
mod preview;
mod setup;
mod side;
mod timeline;
mod tokens;
mod turns;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(super) use self::setup::Setup;

use self::{
    battle::{Entrance, Played},
    hand::Hand,
    turns::Standstill,
};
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
    solver::castle::{Planner, Solution, solve_keeping_planner},
    store::Position,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((placing::plugin, battle::plugin, turns::plugin, hints::plugin, inspect::plugin));
    app.add_plugins((boards::plugin, preview::plugin, buttons::plugin, side::plugin, timeline::plugin, tokens::plugin));
    app.add_systems(OnEnter(Screen::Castle), enter.after(SessionStart));
    app.add_systems(OnExit(Screen::Castle), (forget::<Par>, forget::<Setup>));
    let has_moved =
        resource_exists_and_changed::<Setup>.or_eager(resource_changed::<Played>).or_eager(state_changed::<Phase>);
    let saving =
        (save_par.run_if(resource_added::<Par>), save_position.run_if(has_moved.and_then(in_state(Screen::Castle))));
    app.add_systems(Update, saving.in_set(GameSystems::React));
}

/// The solver's answer. The level can be played before it arrives.
#[derive(Resource, Deref)]
pub(super) struct Par {
    #[deref]
    solution: Solution,
    /// On a level with dashes. It answers any later question at once.
    planner: Option<Arc<Planner>>,
}

/// The board with the player's own archers, as opposed to the optimum's beside it. Its footage is the player's battle.
#[derive(Component)]
pub(super) struct OwnBoard;

/// The game as it stands, to read.
#[derive(SystemParam)]
pub(super) struct CastleGame<'w, 's> {
    pub setup: Res<'w, Setup>,
    played: Res<'w, Played>,
    hand: Res<'w, Hand>,
    standstill: Standstill<'w>,
    phase: Res<'w, State<Phase>>,
    par: Option<Res<'w, Par>>,
    battle: Single<'w, 's, &'static Footage, With<OwnBoard>>,
}

impl CastleGame<'_, '_> {
    pub fn phase(&self) -> Phase {
        *self.phase.get()
    }

    pub fn ticks_played(&self) -> usize {
        self.played.0
    }

    pub fn shows_another_tick(&self) -> bool {
        self.standstill.shows_another_tick(&self.setup)
    }

    pub fn has_picked_a_runner(&self) -> bool {
        self.hand.runner().is_some()
    }

    pub fn is_solved(&self) -> bool {
        self.phase() == Phase::Reviewing && self.par.as_ref().is_some_and(|par| par.best() == self.battle.kills())
    }
}

fn enter(mut commands: Commands, session: Res<Session>) {
    let Some(castle) = session.level.puzzle.as_castle().cloned().map(Arc::new) else { return };
    let setup = Setup::new(castle.clone(), session.opening_position());
    let stage = stage(children![(PlayPart::Banner, column(0)), board_area(true), timeline::strip()]);
    let middle = children![stage, panel(SIDE_WIDTH, side::contents(&session, &castle))];
    commands.spawn(frame(Screen::Castle, header(&session), middle, buttons::footer(&session)));
    let board = Board { castle: castle.clone(), landscape: session.landscape, pane: Pane::Whole };
    commands.spawn((OwnBoard, board, Garrison::new(setup.placement().clone()), DespawnOnExit(Screen::Castle)));
    commands.insert_resource(Hand::new(&castle));
    commands.insert_resource(setup);
    commands.insert_resource(Entrance::Waiting(session.ticks_played().unwrap_or(0)));
    start_job(&mut commands, |progress| async move {
        let (solution, planner) = solve_keeping_planner(&castle, &Placement::empty(&castle).into(), &progress).await;
        Par { solution, planner: planner.map(Arc::new) }
    });
}

fn save_par(par: Res<Par>, mut writer: RecordWriter) {
    writer.par(par.best());
}

fn save_position(game: CastleGame, mut writer: RecordWriter, mut saved: Local<Option<Position>>) {
    let position = game.setup.position((game.phase() == Phase::Fighting).then_some(game.played.0));
    if game.setup.is_changed() || saved.as_ref() != Some(&position) {
        writer.position(position.clone());
        *saved = Some(position);
    }
}
