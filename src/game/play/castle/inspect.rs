//! In the review: what became of the monster or archer that is pointed at.

use bevy::prelude::*;

use super::{OwnBoard, battle::Battle};
use crate::{
    game::{
        GameSystems,
        board::{Board, BoardPointer, Footage, Garrison, Gesture, Moment, Playhead, Spot, spot_at},
        input::{BoardKey, Chord, Direction},
        screens::Screen,
        theme::{INK, MUTED, Panels, Region, SMALL, TEXT, card, text},
    },
    hint::sentences,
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
    boards: Query<(&Board, &Garrison, &Moment)>,
    own: Single<Entity, With<OwnBoard>>,
    battle: Option<Res<Battle>>,
    mut inspected: ResMut<Inspected>,
) {
    let mut found = inspected.0;
    for &BoardPointer { gesture, board, point } in pointer.read() {
        if let (Gesture::Hover | Gesture::Press, Ok((Board { castle, .. }, garrison, footage))) =
            (gesture, boards.get(board))
        {
            let monster = footage.monster_at(castle, point).map(Spot::Monster);
            let is_archer =
                |spot: &Spot| matches!(*spot, Spot::Wall(slot) if garrison.placement.archer_at(slot).is_some());
            let piece = spot_at(castle, point).filter(is_archer).or(monster);
            found = piece.map(|spot| (board, spot));
        }
    }
    for &BoardKey(chord) in keys.read() {
        if let (Chord::Arrow(way @ (Direction::Up | Direction::Down)), Ok((Board { castle, .. }, garrison, _))) =
            (chord, boards.get(*own))
        {
            let archers =
                castle.open_slots().filter(|&slot| garrison.placement.archer_at(slot).is_some()).map(Spot::Wall);
            let mut pieces: Vec<Spot> = castle.monsters().map(Spot::Monster).chain(archers).collect();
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
            Spot::Monster(monster) => Some(sentences::monster_story(castle, footage, monster).in_english()),
            Spot::Wall(slot) => Some(
                sentences::archer_story(castle, footage, garrison.placement.archer_at(slot)?, slot, now.tick())
                    .in_english(),
            ),
            _ => None,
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
