//! The landscape that a castle stands in. It is no part of the puzzle.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scenery {
    #[default]
    Meadow,
    Autumn,
    Marsh,
    Camp,
    Ruins,
    Desert,
    Snow,
    Crystals,
    Mushrooms,
    Embers,
    Night,
}

impl Scenery {
    pub const ALL: [Self; 11] = {
        use Scenery::*;
        [Meadow, Autumn, Marsh, Camp, Ruins, Desert, Snow, Crystals, Mushrooms, Embers, Night]
    };

    /// Counting on from the first, and round again after the last.
    pub fn numbered(number: usize) -> Self {
        Self::ALL[number % Self::ALL.len()]
    }

    /// As a level file spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Meadow => "Meadow",
            Self::Autumn => "Autumn",
            Self::Marsh => "Marsh",
            Self::Camp => "Camp",
            Self::Ruins => "Ruins",
            Self::Desert => "Desert",
            Self::Snow => "Snow",
            Self::Crystals => "Crystals",
            Self::Mushrooms => "Mushrooms",
            Self::Embers => "Embers",
            Self::Night => "Night",
        }
    }
}
