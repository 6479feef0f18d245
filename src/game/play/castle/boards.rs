//! Telling the boards what to show.

use bevy::prelude::*;

use super::{
    OwnBoard, Par,
    battle::Optimum,
    hints::CastleHints,
    inspect::Inspected,
    placing::{Hand, Setup},
};
use crate::{
    battle::first_shots,
    game::{
        board::{Board, Footage, Garrison, Mark, Marks, Pane, Spot, spot_at},
        flow::{GameSystems, Phase, Screen},
        platform::{forget, start_job},
        play::Session,
    },
    level::{Castle, Placement, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Castle), forget::<Forecast>);
    let marking = (
        mark_placement.run_if(in_state(Phase::Placing)),
        mark_battle.run_if(in_state(Phase::Fighting)),
        mark_review.run_if(in_state(Phase::Reviewing)),
    );
    let systems = (show_optimum, move_archers, marking).chain().run_if(in_state(Screen::Castle));
    app.add_systems(Update, systems.in_set(GameSystems::Describe));
}

#[derive(Component)]
struct OptimumBoard;

/// The marks that take a battle to work out. They stay up until those for the next placement arrive.
#[derive(Resource)]
struct Forecast(Vec<Mark>);

fn show_optimum(
    mut commands: Commands,
    optimum: Option<Res<Optimum>>,
    mut own: Single<&mut Board, With<OwnBoard>>,
    shown: Option<Single<Entity, With<OptimumBoard>>>,
) {
    match (optimum, shown) {
        (Some(optimum), None) => {
            own.pane = Pane::Left;
            let board = Board { pane: Pane::Right, ..own.clone() };
            let battle = (Garrison::new(optimum.placement.clone()), Footage(optimum.record.clone()));
            commands.spawn((OptimumBoard, board, battle, DespawnOnExit(Screen::Castle)));
        }
        (None, Some(board)) => {
            own.pane = Pane::Whole;
            commands.entity(*board).despawn();
        }
        _ => {}
    }
}

fn move_archers(setup: Res<Setup>, hand: Res<Hand>, mut garrison: Single<&mut Garrison, With<OwnBoard>>) {
    garrison.set_if_neq(Garrison { placement: setup.placement().clone(), held: hand.dragged });
}

fn mark_placement(
    mut commands: Commands,
    (setup, hand): (Res<Setup>, Res<Hand>),
    (hints, forecast): (Option<Res<CastleHints>>, Option<Res<Forecast>>),
    board: Single<(&Garrison, &mut Marks), With<OwnBoard>>,
    mut forecast_for: Local<Option<Placement>>,
) {
    let (castle, (garrison, mut marks)) = (setup.castle.clone(), board.into_inner());
    // While an archer is dragged, the marks show what dropping it there would do.
    let planned = match hand.dragged {
        Some((archer, point)) => {
            let is_over_cursor = spot_at(&castle, point) == Some(Spot::Wall(hand.cursor));
            setup.placement().with(archer, is_over_cursor.then_some(hand.cursor))
        }
        None => setup.placement().clone(),
    };
    let mut wanted: Vec<Mark> = Mark::reaches(&castle, &planned).collect();
    if hints.as_ref().is_none_or(|hints| hints.marked_tick().is_none()) || hand.dragged.is_some() {
        wanted.extend(forecast.iter().flat_map(|forecast| forecast.0.clone()));
        wanted.extend(hand_marks(&setup, &hand, garrison));
    }
    wanted.extend(hints.iter().flat_map(|hints| hints.marks(&castle, garrison)));
    marks.set_if_neq(Marks(wanted));
    if setup.is_changed() || forecast_for.as_ref() != Some(&planned) {
        *forecast_for = Some(planned.clone());
        start_job(&mut commands, |_| async move { Forecast::of(&castle, &planned) });
    }
}

fn hand_marks(setup: &Setup, hand: &Hand, garrison: &Garrison) -> Vec<Mark> {
    let mut marks = vec![Mark::Cursor(Spot::Wall(hand.cursor))];
    if let Some(archer) = hand.next_archer(setup.placement()).filter(|_| hand.dragged.is_none()) {
        marks.push(Mark::Chosen(garrison.spot(archer)));
        if setup.placement().archer_at(hand.cursor).is_none() {
            marks.push(Mark::Reach { archer: setup.castle.archer(archer), slot: hand.cursor, is_preview: true });
        }
    }
    marks
}

impl Forecast {
    /// First shots, and the columns that are out of reach: of any archer anywhere, or once all are placed, of those.
    fn of(castle: &Castle, placement: &Placement) -> Self {
        let is_reached = |column: usize| match placement.is_complete() {
            true => placement.posts(castle).any(|(archer, slot)| archer.covers(slot, column)),
            false => castle.is_reachable(column),
        };
        let has_monsters = |column: usize| castle.field().iter().any(|row| row[column] != Tile::Empty);
        let unreached = (0..castle.columns()).filter(|&column| has_monsters(column) && !is_reached(column));
        let shots = first_shots(castle, placement).into_iter();
        let shots = shots.map(|(_, shot)| Mark::FirstShot { from: shot.from, target: shot.target });
        Self(unreached.map(Mark::OutOfReach).chain(shots).collect())
    }
}

fn mark_battle(setup: Res<Setup>, mut marks: Single<&mut Marks, With<OwnBoard>>) {
    marks.set_if_neq(Marks(Mark::reaches(&setup.castle, setup.placement()).collect()));
}

fn mark_review(
    (session, inspected, par): (Res<Session>, Res<Inspected>, Option<Res<Par>>),
    boards: Query<(Entity, &Board, &Garrison, &mut Marks, Has<OwnBoard>)>,
) {
    for (entity, board, garrison, mut marks, is_own) in boards {
        let mut wanted = vec![Mark::Outcome];
        if let Some(par) = par.as_ref().filter(|_| is_own && session.may_show_answer()) {
            wanted.push(Mark::Heat(par.best_by_slot.clone()));
        }
        if let Some((_, spot)) = inspected.0.filter(|&(on, _)| on == entity) {
            let is_its_own = |mark: &Mark| matches!(*mark, Mark::Reach { slot, .. } if Spot::Wall(slot) == spot);
            wanted.push(Mark::Cursor(spot));
            wanted.extend(Mark::reaches(&board.castle, &garrison.placement).filter(is_its_own));
        }
        marks.set_if_neq(Marks(wanted));
    }
}
