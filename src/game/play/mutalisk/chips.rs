//! The buttons under a sapper that take its pieces back.

use bevy::prelude::*;

use super::TakeBack;
use crate::{
    game::{
        arena::{color_of, short_pieces},
        input::{PressedRepeatedly, triggers},
        ui::{INK, MIN_TOUCH_SIZE, SMALL, gap, pressable, row, text},
    },
    mutalisk::{Piece, Pieces},
    words::say,
};

#[derive(PartialEq)]
pub(super) enum Chip {
    /// A kind of piece, and how many pieces of that kind lie on the sapper.
    Kind(Piece, usize),
    /// One button for all the pieces, and the piece that a press takes back. A card has room for only one button that
    /// is large enough for a finger.
    All(Pieces, Piece),
}

impl Chip {
    pub fn bundle(&self, sapper: usize) -> impl Bundle + use<> {
        let (piece, words, size) = match *self {
            Self::Kind(piece, count) => (piece, say!("piece-times", damage = piece.damage(), count), Val2::px(32, 32)),
            Self::All(pieces, piece) => (piece, short_pieces(pieces), Val2::new(percent(100), px(MIN_TOUCH_SIZE))),
        };
        let name = say!("take-back-piece", damage = piece.damage(), sapper = sapper + 1);
        let node = Node {
            min_height: size.y,
            min_width: size.x,
            max_width: percent(100),
            padding: gap(1).horizontal(),
            justify_content: JustifyContent::Center,
            border_radius: BorderRadius::all(gap(1)),
            ..row(0)
        };
        (
            pressable(name, color_of(piece)),
            PressedRepeatedly,
            triggers(TakeBack(sapper, piece)),
            node,
            children![text(words, SMALL, INK)],
        )
    }
}
