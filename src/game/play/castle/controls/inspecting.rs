//! Pointing at a piece in the review, to learn what happened to it.

use bevy::prelude::*;
use itertools::Itertools;

use crate::{
    game::{
        board::{ArcherPositions, Board, BoardFrame, BoardPointer, Gesture, ShownBattle, Spot, spot_at},
        flow::Screen,
        input::{BoardAction, Direction},
        play::castle::state::{CastleGame, OwnBoard, PhaseChanged},
        ui::ScreenLayout,
    },
    level::{ArcherId, MonsterId},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inspected>();
    app.add_systems(OnExit(Screen::Castle), |mut inspected: ResMut<Inspected>| inspected.0 = None);
    app.add_observer(|_: On<PhaseChanged>, mut inspected: ResMut<Inspected>| inspected.0 = None);
}

/// A board, and a piece on that board.
#[derive(Resource, Default, PartialEq)]
pub struct Inspected(pub Option<(Entity, BoardPiece)>);

#[derive(Clone, Copy, PartialEq)]
pub enum BoardPiece {
    Monster(MonsterId),
    Archer(ArcherId),
}

pub(super) fn use_pointer(
    mut pointer: MessageReader<BoardPointer>,
    boards: Query<(&Board, &ArcherPositions, &ShownBattle, &BoardFrame)>,
    (game, layout): (CastleGame, Res<ScreenLayout>),
    mut inspected: ResMut<Inspected>,
) {
    for &BoardPointer { board, point, gesture, is_finger, .. } in pointer.read() {
        let Ok((Board { castle, .. }, positions, shown_battle, frame)) = boards.get(board) else { continue };
        let piece_at_point = || match spot_at(castle, point) {
            Some(Spot::Wall(slot))
                if let Some(archer) = frame.now.placement_in(shown_battle, &positions.placement).archer_at(slot) =>
            {
                Some(BoardPiece::Archer(archer))
            }
            _ => frame.monster_at(castle, point).map(BoardPiece::Monster),
        };
        let piece = match gesture {
            _ if !game.shows_review() => continue,
            // A finger asks about a piece only by tapping it.
            Gesture::Hover if is_finger => None,
            Gesture::Hover | Gesture::Click => piece_at_point(),
            // A card that floats over the board goes away when the pointer leaves.
            Gesture::Leave if layout.has_large_targets() => None,
            _ => continue,
        };
        inspected.set_if_neq(Inspected(piece.map(|piece| (board, piece))));
    }
}

/// Up and Down go through the pieces of the player's own board.
pub(super) fn use_keys(
    mut actions: MessageReader<BoardAction>,
    game: CastleGame,
    own: Single<Entity, With<OwnBoard>>,
    mut inspected: ResMut<Inspected>,
) {
    let plans = &game.plans;
    for &action in actions.read().filter(|_| game.shows_review()) {
        let BoardAction::MoveCursor(direction @ (Direction::Up | Direction::Down)) = action else { continue };
        let archers =
            plans.placement().placed().sorted_by_key(|&(_, slot)| slot).map(|(archer, _)| BoardPiece::Archer(archer));
        let mut pieces: Vec<BoardPiece> = plans.castle.horde().map(BoardPiece::Monster).chain(archers).collect();
        if direction == Direction::Up {
            pieces.reverse();
        }
        let current = pieces.iter().position(|&piece| inspected.0 == Some((*own, piece)));
        inspected.0 = Some((*own, pieces[current.map_or(0, |index| (index + 1) % pieces.len())]));
    }
}
