//! In the review: what became of the monster or archer that is pointed at.

use bevy::prelude::*;

use super::{Battle, OwnBoard};
use crate::{
    game::{
        GameSystems, Screen,
        board::{Board, BoardPointer, Footage, Garrison, Gesture, Playhead, Spot, spot_at},
        input::{BoardKey, Direction},
        theme::*,
    },
    hint::words,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inspected>();
    app.add_systems(Update, point.run_if(in_state(Screen::Castle)).in_set(GameSystems::Act));
    app.add_systems(Update, describe.run_if(in_state(Screen::Castle)).in_set(GameSystems::Describe));
}

/// A board, and a piece on it. A monster is named by the cell it started in.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Inspected(pub Option<(Entity, Spot)>);

fn point(
    mut pointer: MessageReader<BoardPointer>,
    mut keys: MessageReader<BoardKey>,
    boards: Query<(&Board, &Garrison, &Footage)>,
    own: Single<Entity, With<OwnBoard>>,
    (battle, now): (Option<Res<Battle>>, Res<Playhead>),
    mut inspected: ResMut<Inspected>,
) {
    let mut found = inspected.0;
    for &BoardPointer { gesture, board, point } in pointer.read() {
        if let (Gesture::Hover | Gesture::Press, Ok((Board { castle, .. }, garrison, footage))) =
            (gesture, boards.get(board))
        {
            let piece =
                spot_at(castle, if point.y > 0.0 { point - now.march() } else { point }).filter(|&spot| match spot {
                    Spot::Field(cell) => castle.toughness(cell) > 0 && footage.is_on_field(cell, *now),
                    Spot::Wall(slot) => garrison.placement.archer_at(slot).is_some(),
                    Spot::Bench(_) => false,
                });
            found = piece.map(|spot| (board, spot));
        }
    }
    for &BoardKey(chord) in keys.read() {
        if let (Chord::Arrow(way @ (Direction::Up | Direction::Down)), Ok((Board { castle, .. }, garrison, _))) =
            (chord, boards.get(*own))
        {
            let archers =
                castle.open_slots().filter(|&slot| garrison.placement.archer_at(slot).is_some()).map(Spot::Wall);
            let mut pieces: Vec<Spot> = castle.monsters().map(Spot::Field).chain(archers).collect();
            if way == Direction::Up {
                pieces.reverse();
            }
            let next = pieces
                .iter()
                .position(|&spot| found == Some((*own, spot)))
                .map_or(0, |index| (index + 1) % pieces.len());
            found = pieces.get(next).map(|&spot| (*own, spot));
        }
    }
    inspected.set_if_neq(Inspected(found.filter(|_| battle.is_some_and(|battle| battle.is_over()))));
}

fn describe(
    mut panels: Panels,
    boards: Query<(&Board, &Garrison, &Footage)>,
    (inspected, battle, now): (Res<Inspected>, Option<Res<Battle>>, Res<Playhead>),
    mut shown: Local<Option<String>>,
) {
    let story = inspected.0.and_then(|(board, spot)| {
        let (Board { castle, .. }, garrison, footage) = boards.get(board).ok()?;
        match spot {
            Spot::Field(monster) => Some(words::fate(castle, footage.record(), monster)),
            Spot::Wall(slot) => Some(words::deeds(
                footage.record(),
                castle.roster()[garrison.placement.archer_at(slot)?],
                slot,
                now.tick(),
            )),
            Spot::Bench(_) => None,
        }
    });
    let invitation = || "Point at a monster or an archer, or press ↑ and ↓, to see its story.".to_owned();
    let words = battle.filter(|battle| battle.is_over()).map(|_| story.unwrap_or_else(invitation));
    if *shown != words {
        let color = if inspected.0.is_some() { TEXT } else { MUTED };
        panels.fill(Region::Inspector, |ui| {
            words
                .iter()
                .for_each(|words| _ = ui.spawn((card(), BackgroundColor(INK), children![text(words, SMALL, color)])));
        });
        *shown = words;
    }
}
