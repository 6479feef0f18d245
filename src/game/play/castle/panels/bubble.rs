//! Where the card about a piece is shown: at the bottom of the panel, or in a bubble that floats beside the piece.

use bevy::prelude::*;

use super::card::CardPart;
use crate::game::{
    board::{Board, BoardFrame, Overlay, Overlays, Spot, in_window},
    flow::{GameSystems, Screen},
    input::ClosedByTouch,
    play::castle::controls::{Inspected, Pointed},
    ui::{DescribeScreen, MUTED, ScreenLayout, Widgets, column, layer},
};

const WIDTH: f32 = 232.0;
/// From the middle of a piece to the edge of the card.
const GAP_TO_PIECE: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Castle), move_card);
    app.add_systems(Update, follow_piece.run_if(in_state(Screen::Castle)).in_set(GameSystems::Draw));
}

#[derive(Component, PartialEq)]
pub(super) enum CardPlace {
    Foot,
    /// A phone's panel has no room for a fixed part at its bottom, so the card scrolls with the rest of the panel.
    EndOfPanel,
    Bubble,
}

#[derive(Component)]
struct Bubble;

/// The bubble is a child of the screen. A tap on the bubble only closes it.
pub(super) fn bubble() -> impl Bundle {
    let node = Node { position_type: PositionType::Absolute, width: px(WIDTH), ..column(0) };
    (CardPlace::Bubble, Bubble, ClosedByTouch, node, GlobalZIndex(layer::EFFECT))
}

fn move_card(
    mut widgets: Widgets,
    places: Query<(Entity, &CardPlace)>,
    (pointed, inspected, layout): (Res<Pointed>, Res<Inspected>, Res<ScreenLayout>),
) {
    let is_pointing = pointed.monster.is_some() || inspected.0.is_some();
    let place = match layout.has_large_targets() && is_pointing {
        true => CardPlace::Bubble,
        false => layout.pick(CardPlace::Foot, CardPlace::EndOfPanel),
    };
    let edge = if place == CardPlace::Bubble { MUTED } else { Color::NONE };
    for (entity, kind) in places {
        if *kind == CardPlace::Foot {
            widgets.entity(entity).show(*kind == place);
        }
        if *kind == place {
            widgets.get(CardPart::Card).set(ChildOf(entity)).set(BorderColor::all(edge));
        }
    }
}

/// Puts the bubble above the piece, because the card explains what lies between the piece and the wall. If there is no
/// room above, the bubble goes beside the piece.
fn follow_piece(
    bubble: Single<(&mut Node, &ComputedNode, &mut Visibility), With<Bubble>>,
    boards: Query<(&Board, &Overlays, &BoardFrame, &Transform)>,
    (window, scale): (Single<&Window>, Res<UiScale>),
) {
    let (mut node, computed, mut visibility) = bubble.into_inner();
    let piece = boards.iter().find_map(|(board, overlays, frame, place)| {
        let point = overlays.0.iter().rev().find_map(|overlay| match *overlay {
            Overlay::Cursor(Spot::Monster(monster)) => frame.point_of(monster),
            Overlay::Cursor(spot) => Some(spot.centre(&board.castle)),
            _ => None,
        });
        Some(in_window(place, point?, &window) / scale.0)
    });
    // The card's size is known only after a frame. Until then the card could cover the finger that asked for it.
    let at = piece.filter(|_| !computed.is_empty());
    visibility.set_if_neq(if at.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some(at) = at else { return };
    let (room, size) = (window.size() / scale.0, computed.size() * computed.inverse_scale_factor);
    let (left, top, width) = if at.y - GAP_TO_PIECE >= size.y {
        (at.x - WIDTH / 2.0, at.y - GAP_TO_PIECE - size.y, WIDTH)
    } else if at.x < room.x / 2.0 {
        (at.x + GAP_TO_PIECE, 0.0, WIDTH.min(room.x - at.x - GAP_TO_PIECE))
    } else {
        (at.x - GAP_TO_PIECE - WIDTH, 0.0, WIDTH.min(at.x - GAP_TO_PIECE))
    };
    let placed = Node { left: px(left.min(room.x - width).max(0.0)), top: px(top), width: px(width), ..node.clone() };
    node.set_if_neq(placed);
}
