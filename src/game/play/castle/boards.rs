//! Telling the boards what to show.

use bevy::prelude::*;

use super::{
    OwnBoard, Par,
    battle::Optimum,
    hand::Hand,
    inspect::{Inspected, Piece},
    ladder::CastleHints,
    setup::Setup,
};
use crate::{
    battle::{first_shots, simulate},
    game::{
        board::{Board, Footage, Garrison, Mark, Marks, Pane, Playhead, Spot, spot_at},
        flow::{GameSystems, Phase, Screen},
        platform::{forget, start_job},
        play::Session,
    },
    level::{Castle, Placement, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Castle), (forget::<Forecast>, forget::<Deadlines>));
    app.add_systems(Update, find_deadlines.run_if(resource_added::<Setup>).in_set(GameSystems::React));
    let marking = (mark_placement.run_if(in_state(Phase::Placing)), mark_review.run_if(in_state(Phase::Reviewing)));
    let systems = (show_optimum, move_archers, marking).chain().run_if(in_state(Screen::Castle));
    app.add_systems(Update, systems.in_set(GameSystems::Describe));
}

#[derive(Component)]
struct OptimumBoard;

/// The marks that take a battle to work out. They stay up until those for the next placement arrive.
#[derive(Resource)]
struct Forecast(Vec<Mark>);

/// On a level with dashes, the player counts in ticks.
#[derive(Resource)]
pub(super) struct Deadlines(pub Mark);

fn find_deadlines(mut commands: Commands, setup: Res<Setup>) {
    if setup.castle.has_dashes() {
        let unopposed = simulate(&setup.castle, &Placement::empty(&setup.castle).into());
        let arrivals = unopposed
            .ticks
            .iter()
            .enumerate()
            .flat_map(|(tick, report)| report.breached.iter().map(move |&monster| (monster, tick)));
        commands.insert_resource(Deadlines(Mark::Deadlines(arrivals.collect())));
    }
}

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
            let battle = (Garrison::new(optimum.plan.placement.clone()), Footage(optimum.record.clone()));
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
    (setup, hand, deadlines): (Res<Setup>, Res<Hand>, Option<Res<Deadlines>>),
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
    let hinted_tick = hints.as_ref().and_then(|hints| hints.marked_tick()).filter(|_| hand.dragged.is_none());
    let standing = setup.plan().placed_as(planned.clone()).placement_at(hinted_tick.map_or(0, |tick| tick + 1));
    let mut wanted: Vec<Mark> = Mark::reaches(&castle, &standing).collect();
    wanted.extend(deadlines.map(|deadlines| deadlines.0.clone()));
    if hinted_tick.is_none() {
        wanted.extend(forecast.iter().flat_map(|forecast| forecast.0.clone()));
        wanted.extend(hand_marks(&setup, &hand, garrison));
    }
    wanted.extend(hints.iter().flat_map(|hints| hints.marks(&castle, garrison, Phase::Placing, hinted_tick.is_some())));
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
    /// First shots, and the columns that are out of reach: of any archer anywhere, or of those that are placed
    /// once all are, if they cannot dash.
    fn of(castle: &Castle, placement: &Placement) -> Self {
        let is_reached = |column: usize| match placement.is_complete() && !castle.has_dashes() {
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

fn mark_review(
    (session, inspected, par, now): (Res<Session>, Res<Inspected>, Option<Res<Par>>, Res<Playhead>),
    boards: Query<(Entity, &Board, &Garrison, &Footage, &mut Marks, Has<OwnBoard>)>,
) {
    for (entity, board, garrison, battle, mut marks, is_own) in boards {
        let mut wanted = vec![Mark::Outcome];
        if let Some(par) = par.as_ref().filter(|_| is_own && session.may_show_answer()) {
            wanted.push(Mark::Heat(par.best_by_slot.clone()));
        }
        let standing = battle.placement_at(&garrison.placement, *now);
        match inspected.0.filter(|&(on, _)| on == entity) {
            Some((_, Piece::Monster(monster))) => wanted.push(Mark::Cursor(Spot::Monster(monster))),
            Some((_, Piece::Archer(id))) if let Some(slot) = standing.slot_of(id) => {
                let reach = Mark::Reach { archer: board.castle.archer(id), slot, is_preview: false };
                wanted.extend([Mark::Cursor(Spot::Wall(slot)), reach]);
            }
            _ => {}
        }
        marks.set_if_neq(Marks(wanted));
    }
}
