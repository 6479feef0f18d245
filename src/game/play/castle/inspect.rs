//! In the review: what became of the monster or archer that is pointed at.

use bevy::prelude::*;

use super::{OwnBoard, placing::Setup};
use crate::{
    game::{
        board::{Board, BoardPointer, Footage, Garrison, Gesture, Moment, Playhead, Spot, spot_at},
        flow::{GameSystems, Phase, Screen},
        input::{BoardAction, Direction},
        ui::{INK, MUTED, SMALL, TEXT, Widgets, card, text},
    },
    hint::sentences,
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
pub(super) struct Inspected(pub Option<(Entity, Spot)>);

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
    boards: Query<(&Board, &Garrison, &Moment)>,
    mut inspected: ResMut<Inspected>,
) {
    let pointing = pointer.read().filter(|pointer| matches!(pointer.gesture, Gesture::Hover | Gesture::Press));
    let Some(&BoardPointer { board, point, .. }) = pointing.last() else { return };
    let Ok((Board { castle, .. }, garrison, moment)) = boards.get(board) else { return };
    let piece = match spot_at(castle, point) {
        Some(Spot::Wall(slot)) if garrison.placement.archer_at(slot).is_some() => Some(Spot::Wall(slot)),
        _ => moment.monster_at(castle, point).map(Spot::Monster),
    };
    inspected.0 = piece.map(|spot| (board, spot));
}

fn cycle(
    mut actions: MessageReader<BoardAction>,
    setup: Res<Setup>,
    own: Single<Entity, With<OwnBoard>>,
    mut inspected: ResMut<Inspected>,
) {
    for &action in actions.read() {
        let BoardAction::MoveCursor(way @ (Direction::Up | Direction::Down)) = action else { continue };
        let archers = setup.castle.open_slots().filter(|&slot| setup.placement().archer_at(slot).is_some());
        let mut pieces: Vec<Spot> = setup.castle.monsters().map(Spot::Monster).chain(archers.map(Spot::Wall)).collect();
        if way == Direction::Up {
            pieces.reverse();
        }
        let present = pieces.iter().position(|&spot| inspected.0 == Some((*own, spot)));
        inspected.0 = Some((*own, pieces[present.map_or(0, |index| (index + 1) % pieces.len())]));
    }
}

fn tell_story(
    mut parts: Widgets<StoryPart>,
    boards: Query<(&Board, &Garrison, &Footage)>,
    (inspected, phase, now): (Res<Inspected>, Res<State<Phase>>, Res<Playhead>),
) {
    let story = inspected.0.and_then(|(board, spot)| {
        let (Board { castle, .. }, garrison, battle) = boards.get(board).ok()?;
        match spot {
            Spot::Monster(monster) => Some(sentences::monster_story(castle, battle, monster)),
            Spot::Wall(slot) => {
                Some(sentences::archer_story(castle, battle, garrison.placement.archer_at(slot)?, slot, now.tick()))
            }
            _ => None,
        }
    });
    let color = TextColor(if story.is_some() { TEXT } else { MUTED });
    parts.get(StoryPart::Card).show(*phase == Phase::Reviewing);
    parts.get(StoryPart::Text).write(story.unwrap_or(say!("point-at-a-piece"))).set(color);
}
