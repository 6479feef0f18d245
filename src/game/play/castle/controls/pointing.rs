//! Pointing at a monster when it is the player's move. A click or Enter changes the monster's pencil mark.

use bevy::prelude::*;

use crate::{
    game::{
        board::{BoardFrame, BoardPointer, Gesture, Spot, View},
        flow::Screen,
        input::{BoardAction, Direction},
        play::castle::state::{CastleGame, ChangePencil, Hand, OwnBoard, PencilMarks, Phase, PhaseChanged},
    },
    level::{Castle, MonsterId},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointed>();
    app.add_systems(OnExit(Screen::Castle), |mut pointed: ResMut<Pointed>| *pointed = default());
    app.add_observer(|_: On<PhaseChanged>, mut pointed: ResMut<Pointed>| *pointed = default());
}

#[derive(Resource, Default, PartialEq)]
pub struct Pointed {
    pub monster: Option<MonsterId>,
    /// Whether the player has moved the cursor from the wall to the field with the arrow keys.
    pub is_by_keys: bool,
}

pub(super) fn use_pointer(
    mut commands: Commands,
    mut pointer: MessageReader<BoardPointer>,
    (game, hand): (CastleGame, Res<Hand>),
    frame: Single<&BoardFrame, With<OwnBoard>>,
    mut pointed: ResMut<Pointed>,
) {
    let can_point = game.battle.is_players_move() && game.scene().is_none() && hand.dragged.is_none();
    for &BoardPointer { gesture, point, is_finger, .. } in pointer.read() {
        let monster = match gesture {
            // A finger points only by tapping. The monster stays pointed at after the finger lifts.
            Gesture::Hover | Gesture::Press if is_finger => continue,
            Gesture::Hover | Gesture::Press | Gesture::Click => frame.monster_at(&game.plans.castle, point),
            _ => None,
        };
        let is_new = pointed.set_if_neq(Pointed { monster: monster.filter(|_| can_point), is_by_keys: false });
        // The first tap of a finger only points.
        if let Some(monster) = pointed.monster.filter(|_| gesture == Gesture::Click && !(is_finger && is_new)) {
            commands.trigger(ChangePencil(monster));
        }
    }
    if !can_point || pointed.monster.is_some_and(|monster| frame.point_of(monster).is_none()) {
        pointed.set_if_neq(default());
    }
}

pub(super) fn use_keys(
    mut commands: Commands,
    mut actions: MessageReader<BoardAction>,
    game: CastleGame,
    frame: Single<&BoardFrame, With<OwnBoard>>,
    (mut pointed, mut pencil, hand, mut view): (ResMut<Pointed>, ResMut<PencilMarks>, Res<Hand>, ResMut<View>),
) {
    let plans = &game.plans;
    for &action in actions.read().filter(|_| game.phase() == Phase::Placing && game.scene().is_none()) {
        match (action, pointed.monster.filter(|_| pointed.is_by_keys)) {
            (BoardAction::MoveCursor(direction), current) if current.is_some() || direction == Direction::Up => {
                let from =
                    current.and_then(|it| frame.point_of(it)).unwrap_or(Spot::Wall(hand.cursor).centre(&plans.castle));
                let next = nearest_monster(&plans.castle, &frame, from, direction);
                view.reveal(next.map_or(from, |(_, point)| point));
                // If there is no monster further down, Down returns to the wall.
                let monster = next.map(|(monster, _)| monster).or(current.filter(|_| direction != Direction::Down));
                *pointed = Pointed { monster, is_by_keys: monster.is_some() };
            }
            (BoardAction::Confirm, Some(monster)) => commands.trigger(ChangePencil(monster)),
            (BoardAction::Clear, Some(monster)) => _ = pencil.on_monsters.remove(&monster),
            _ => *pointed = default(),
        }
    }
}

/// The nearest monster in a direction. A step to the side counts as further than a step ahead.
fn nearest_monster(castle: &Castle, frame: &BoardFrame, from: Vec2, direction: Direction) -> Option<(MonsterId, Vec2)> {
    let heading = direction.step().as_vec2();
    let distance = |point: Vec2| (point - from).dot(heading) + 2.1 * (point - from).perp_dot(heading).abs();
    let monsters = castle.horde().filter_map(|monster| Some((monster, frame.point_of(monster)?)));
    monsters
        .filter(|(_, point)| (point - from).dot(heading) > 0.1)
        .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
}
