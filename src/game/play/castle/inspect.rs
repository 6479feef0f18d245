//! In the review: what became of the monster or archer that is pointed at.

use bevy::prelude::*;
use itertools::Itertools;

use super::{OwnBoard, setup::Setup};
use crate::{
    game::{
        board::{Board, BoardPointer, Footage, Garrison, Gesture, Moment, Playhead, Spot, spot_at},
        flow::{GameSystems, Phase, Screen},
        input::{BoardAction, Direction},
        ui::{INK, MUTED, SMALL, TEXT, Widgets, card, text},
    },
    hint::sentences,
    level::{ArcherId, MonsterId},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inspected>();
    app.add_systems(OnExit(Phase::Reviewing), |mut inspected: ResMut<Inspected>| inspected.0 = None);
    app.add_systems(Update, (point, cycle).run_if(in_state(Phase::Reviewing)).in_set(GameSystems::Act));
    app.add_systems(Update, tell_story.run_if(in_state(Screen::Castle)).in_set(GameSystems::Describe));
}

/// A board, and a piece on it.
#[derive(Resource, Default)]
pub(super) struct Inspected(pub Option<(Entity, Piece)>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piece {
    Monster(MonsterId),
    Archer(ArcherId),
}

#[derive(Component, PartialEq)]
enum StoryPart {
    Card,
    Text,
}

pub(super) fn story_card() -> impl Bundle {
    (StoryPart::Card, card(), BackgroundColor(INK), children![(StoryPart::Text, text("", SMALL, MUTED))])
}

fn point(
    mut pointer: MessageReader<BoardPointer>,
    boards: Query<(&Board, &Garrison, &Footage, &Moment)>,
    mut inspected: ResMut<Inspected>,
) {
    let pointing = pointer.read().filter(|pointer| matches!(pointer.gesture, Gesture::Hover | Gesture::Press));
    let Some(&BoardPointer { board, point, .. }) = pointing.last() else { return };
    let Ok((Board { castle, .. }, garrison, battle, moment)) = boards.get(board) else { return };
    let standing = battle.placement_at(&garrison.placement, moment.now);
    let piece = match spot_at(castle, point) {
        Some(Spot::Wall(slot)) if let Some(archer) = standing.archer_at(slot) => Some(Piece::Archer(archer)),
        _ => moment.monster_at(castle, point).map(Piece::Monster),
    };
    inspected.0 = piece.map(|piece| (board, piece));
}

fn cycle(
    mut actions: MessageReader<BoardAction>,
    setup: Res<Setup>,
    own: Single<Entity, With<OwnBoard>>,
    mut inspected: ResMut<Inspected>,
) {
    for &action in actions.read() {
        let BoardAction::MoveCursor(way @ (Direction::Up | Direction::Down)) = action else { continue };
        let archers =
            setup.placement().placed().sorted_by_key(|&(_, slot)| slot).map(|(archer, _)| Piece::Archer(archer));
        let mut pieces: Vec<Piece> = setup.castle.monsters().map(Piece::Monster).chain(archers).collect();
        if way == Direction::Up {
            pieces.reverse();
        }
        let present = pieces.iter().position(|&piece| inspected.0 == Some((*own, piece)));
        inspected.0 = Some((*own, pieces[present.map_or(0, |index| (index + 1) % pieces.len())]));
    }
}

fn tell_story(
    mut parts: Widgets<StoryPart>,
    boards: Query<(&Board, &Garrison, &Footage)>,
    (inspected, phase, now): (Res<Inspected>, Res<State<Phase>>, Res<Playhead>),
) {
    let story = inspected.0.and_then(|(board, piece)| {
        let (Board { castle, .. }, garrison, battle) = boards.get(board).ok()?;
        Some(match piece {
            Piece::Monster(monster) => sentences::monster_story(castle, battle, monster),
            Piece::Archer(archer) => {
                let slot = battle.placement_at(&garrison.placement, *now).slot_of(archer)?;
                sentences::archer_story(castle, battle, archer, slot, now.tick())
            }
        })
    });
    let color = TextColor(if story.is_some() { TEXT } else { MUTED });
    parts.get(StoryPart::Card).show(*phase == Phase::Reviewing);
    parts.get(StoryPart::Text).write(story.unwrap_or(say!("point-at-a-piece"))).set(color);
}
