//! What a level teaches. A lesson is not part of the puzzle.

use super::Kind;

/// Most lessons show prompts above the board. A lesson that is named after a tool also brings that tool into the
/// campaign: the levels before it do not show the tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Placing,
    Reach,
    /// This lesson also adds Compare, and the cards that say what happened to each piece.
    Timeline,
    LookAhead,
    Pencil,
    Histogram,
    /// The best score for each slot, under the wall.
    SlotScores,
    Dashes,
    Sheep,
    Kegs,
    Attacks,
    Pieces,
    Tunnel,
}

impl Lesson {
    /// The lessons that a level of this kind can have, each with its name in a level file.
    pub(super) fn all_of(kind: Kind) -> &'static [(Self, &'static str)] {
        match kind {
            Kind::Castle => &[
                (Self::Placing, "Placing"),
                (Self::Reach, "Reach"),
                (Self::Timeline, "Timeline"),
                (Self::LookAhead, "LookAhead"),
                (Self::Pencil, "Pencil"),
                (Self::Histogram, "Histogram"),
                (Self::SlotScores, "SlotScores"),
                (Self::Dashes, "Dashes"),
                (Self::Sheep, "Sheep"),
                (Self::Kegs, "Kegs"),
            ],
            Kind::Mutalisk => &[(Self::Attacks, "Attacks"), (Self::Pieces, "Pieces"), (Self::Tunnel, "Tunnel")],
        }
    }
}
