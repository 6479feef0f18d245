//! Telling the boards what to show.

use bevy::prelude::*;

use super::{Battle, OwnBoard, Par, Setup, battle::Ideal, hints::Ladder, inspect::Inspected, placing::Hand};
use crate::{
    battle::first_shots,
    game::{
        GameSystems, Screen,
        board::{Board, Footage, Garrison, Mark, Marks, Pane, Spot, spot_at},
        play::results::Standing,
    },
    level::{Castle, Placement, Tile},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (mirror_footage, mirror_ideal, mirror_placement).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Castle)).in_set(GameSystems::Describe));
}

#[derive(Component)]
struct IdealBoard;

fn mirror_footage(
    battle: Option<Res<Battle>>,
    ladder: Option<Res<Ladder>>,
    mut footage: Single<&mut Footage, With<OwnBoard>>,
) {
    let hinted = ladder.as_ref().filter(|ladder| ladder.marked_tick().is_some());
    match (battle, hinted) {
        (Some(battle), _) if battle.is_changed() => **footage = Footage(battle.record.clone()),
        (None, Some(ladder)) if footage.0 != ladder.record => **footage = Footage(ladder.record.clone()),
        (None, None) if !footage.ticks.is_empty() => **footage = Footage::default(),
        _ => {}
    }
}

fn mirror_ideal(
    mut commands: Commands,
    ideal: Option<Res<Ideal>>,
    mut own: Single<&mut Board, With<OwnBoard>>,
    shown: Option<Single<Entity, With<IdealBoard>>>,
) {
    match (ideal, shown) {
        (Some(ideal), None) => {
            own.pane = Pane::Left;
            let board = Board { pane: Pane::Right, ..own.clone() };
            commands.spawn((
                IdealBoard,
                board,
                Garrison::new(ideal.placement.clone()),
                Footage(ideal.record.clone()),
                DespawnOnExit(Screen::Castle),
            ));
        }
        (None, Some(board)) => {
            own.pane = Pane::Whole;
            commands.entity(*board).despawn();
        }
        _ => {}
    }
}

fn mirror_placement(
    (setup, hand, inspected): (Res<Setup>, Res<Hand>, Res<Inspected>),
    (battle, ladder, par): (Option<Res<Battle>>, Option<Res<Ladder>>, Option<Res<Par>>),
    standing: Standing,
    mut boards: Query<(Entity, &mut Garrison, &mut Marks, Has<OwnBoard>)>,
    mut preview: Local<(Option<Placement>, Vec<Mark>)>,
) {
    // While an archer is dragged, the marks show what dropping it there would do.
    let planned = match hand.dragged {
        Some((archer, point)) => {
            let is_over_cursor = spot_at(&setup.castle, point) == Some(Spot::Wall(hand.cursor));
            setup.placement().with(archer, is_over_cursor.then_some(hand.cursor))
        }
        None => setup.placement().clone(),
    };
    if setup.is_changed() || preview.0.as_ref() != Some(&planned) {
        *preview = (Some(planned.clone()), placement_marks(&setup.castle, &planned));
    }
    for (board, mut garrison, mut marks, is_own) in &mut boards {
        if is_own {
            garrison.set_if_neq(Garrison { placement: setup.placement().clone(), held: hand.dragged });
        }
        let mut wanted = Vec::new();
        match (&battle, ladder.as_ref()) {
            (Some(battle), _) if battle.is_over() => {
                wanted.push(Mark::Outcome);
                wanted.extend(
                    par.iter().filter(|_| is_own && standing.is_open()).map(|par| Mark::Heat(par.best_by_slot.clone())),
                );
                if let Some((_, spot)) = inspected.0.filter(|&(on, _)| on == board) {
                    wanted.push(Mark::Cursor(spot));
                    wanted.extend(
                        Mark::reaches(&setup.castle, &garrison.placement)
                            .filter(|mark| matches!(mark, Mark::Reach { slot, .. } if Spot::Wall(*slot) == spot)),
                    );
                }
            }
            (Some(_), _) => wanted.extend(Mark::reaches(&setup.castle, &garrison.placement)),
            (None, ladder) => {
                wanted.extend(Mark::reaches(&setup.castle, &planned));
                if ladder.is_none_or(|ladder| ladder.marked_tick().is_none()) || hand.dragged.is_some() {
                    wanted.extend(preview.1.iter().cloned().chain(hand_marks(&setup, &hand, &garrison)));
                }
                wanted.extend(
                    ladder.iter().flat_map(|ladder| ladder.marks(&setup.castle, |archer| garrison.spot(archer))),
                );
            }
        }
        marks.set_if_neq(Marks(wanted));
    }
}

/// First shots, and the columns that are out of reach: of any archer anywhere, or once all are
/// placed, of those.
fn placement_marks(castle: &Castle, placement: &Placement) -> Vec<Mark> {
    let is_reached = |column: usize| match placement.is_complete() {
        true => placement.posts(castle).any(|(archer, slot)| archer.covers(slot, column)),
        false => castle.is_reachable(column),
    };
    let has_monsters = |column: usize| castle.field().iter().any(|row| row[column] != Tile::Empty);
    let unreached =
        (0..castle.columns()).filter(|&column| has_monsters(column) && !is_reached(column)).map(Mark::OutOfReach);
    let shots = first_shots(castle, placement)
        .into_iter()
        .map(|(_, shot)| Mark::FirstShot { from: shot.from, target: shot.target });
    unreached.chain(shots).collect()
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
