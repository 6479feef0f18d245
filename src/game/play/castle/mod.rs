//! Playing a castle level: placing archers, the battle, its review, and hints.

mod attempts;
mod battle;
mod boards;
mod bubble;
mod buttons;
mod captions;
mod compare;
mod hand;
mod hints;
mod inspect;
mod ladder;
mod legend;
mod look_ahead;
mod pencil;
mod placing;
mod pointing;
mod preview;
mod setup;
mod shown_tick;
mod side;
mod sounds;
mod tick_cell;
mod timeline;
mod tokens;
mod turns;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(super) use self::setup::Setup;

use self::{
    battle::{Entrance, Played},
    hand::Hand,
    pencil::PencilMarks,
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
        assets::Campaign,
        board::{Board, BoardUse, Footage, Garrison, Landscape, Pane, balance_for, board_area},
        flow::{GameSystems, Phase, Screen},
        platform::{forget, start_fallible_job},
        ui::{above_board, below_board, column, footer_area, frame, header_area, menu_pocket, side_area, stage},
    },
    hint::sentences,
    level::{Castle, Plan},
    solver::castle::{Limit, Planner, Solution, TooManyPositions, solve},
    store::Position,
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((placing::plugin, battle::plugin, turns::plugin, hints::plugin, inspect::plugin));
    app.add_plugins((boards::plugin, preview::plugin, buttons::plugin, side::plugin, timeline::plugin, tokens::plugin));
    app.add_plugins((
        look_ahead::plugin,
        shown_tick::plugin,
        pointing::plugin,
        pencil::plugin,
        compare::plugin,
        attempts::plugin,
        captions::plugin,
        bubble::plugin,
    ));
    app.add_systems(OnEnter(Screen::Castle), enter.after(SessionStart));
    app.add_systems(OnExit(Screen::Castle), (forget::<Par>, forget::<TooManyPositions>, forget::<Setup>));
    let has_moved =
        resource_exists_and_changed::<Setup>.or_eager(resource_changed::<Played>).or_eager(state_changed::<Phase>);
    let saving =
        (save_par.run_if(resource_added::<Par>), save_position.run_if(has_moved.and_then(in_state(Screen::Castle))));
    app.add_systems(Update, saving.in_set(GameSystems::React));
}

/// The solver's answer. The level can be played before it arrives, and also if the solver gives up.
#[derive(Resource, Deref)]
pub(super) struct Par {
    #[deref]
    solution: Solution,
    /// On a level with dashes. It answers any later question at once.
    planner: Option<Arc<Planner>>,
}

impl Par {
    /// The optimum that is nearest to a plan.
    fn nearest(&self, castle: Arc<Castle>, plan: Plan) -> impl Future<Output = Plan> + use<> {
        let (optima, planner) = (self.optima.clone(), self.planner.clone());
        async move {
            match optima {
                Some(optima) => optima.nearest(&castle, &plan.placement).await.into(),
                None => planner.expect("a level with dashes has a planner").nearest(&plan),
            }
        }
    }

    /// The best of a plan's placement, and how that compares with all others.
    fn rank(&self, plan: &Plan, kills: usize) -> (usize, Phrase) {
        match self.planner.as_ref().map(|planner| planner.outlook(plan)[0]) {
            Some(most) => (most, sentences::potential(self, most, kills)),
            None => (kills, sentences::rank(self, kills)),
        }
    }
}

/// The board with the player's own archers, as opposed to one beside it. Its footage is the player's battle.
#[derive(Component)]
pub(super) struct OwnBoard;

/// The game as it stands, to read.
#[derive(SystemParam)]
pub(super) struct CastleGame<'w, 's> {
    pub setup: Res<'w, Setup>,
    hand: Res<'w, Hand>,
    standstill: Standstill<'w>,
    par: Option<Res<'w, Par>>,
    battle: Single<'w, 's, &'static Footage, With<OwnBoard>>,
}

impl CastleGame<'_, '_> {
    pub fn phase(&self) -> Phase {
        self.standstill.phase()
    }

    pub fn ticks_played(&self) -> usize {
        self.standstill.played()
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

fn enter(mut commands: Commands, session: Res<Session>, campaign: Res<Campaign>) {
    let Some(castle) = session.level.puzzle.as_castle().cloned().map(Arc::new) else { return };
    let setup = Setup::new(castle.clone(), session.opening_position());
    let areas = children![
        header_area(header(&session, &campaign)),
        above_board(children![(PlayPart::Banner, column(0))]),
        stage(board_area(BoardUse::Playing)),
        below_board(children![timeline::strip()]),
        side_area(side::contents(&session, &castle), side::foot()),
        footer_area(buttons::footer(&session)),
        bubble::bubble(),
        menu_pocket(),
    ];
    commands.spawn((frame(Screen::Castle, balance_for(&castle)), areas));
    let board = Board { castle: castle.clone(), landscape: Landscape::of(session.scenery()), pane: Pane::Whole };
    commands.spawn((OwnBoard, board, Garrison::new(setup.placement().clone()), DespawnOnExit(Screen::Castle)));
    commands.insert_resource(Hand::new(&castle));
    commands.insert_resource(PencilMarks::kept_in(&session.record, &castle));
    commands.insert_resource(setup);
    commands.insert_resource(Entrance::Waiting(session.ticks_played().unwrap_or(0)));
    start_fallible_job(&mut commands, |progress| async move {
        let solved = solve(&castle, Limit::USUAL, &progress).await;
        solved.map(|(solution, planner)| Par { solution, planner: planner.map(Arc::new) })
    });
}

fn save_par(par: Res<Par>, mut writer: RecordWriter) {
    writer.par(par.best());
}

fn save_position(game: CastleGame, mut writer: RecordWriter, mut saved: Local<Option<Position>>) {
    let position = game.setup.position((game.phase() == Phase::Fighting).then_some(game.ticks_played()));
    if game.setup.is_changed() || saved.as_ref() != Some(&position) {
        writer.position(position.clone());
        *saved = Some(position);
    }
}
