//! The landscape that a castle stands in. The scenery is not part of the puzzle.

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
    Pasture,
    Quarry,
    Embers,
    Night,
}

impl Scenery {
    pub const ALL: [Self; 13] = {
        use Scenery::*;
        [Meadow, Autumn, Marsh, Camp, Ruins, Desert, Snow, Crystals, Mushrooms, Pasture, Quarry, Embers, Night]
    };

    /// The scenery with this index. After the last scenery, counting starts again from the first.
    pub fn numbered(number: usize) -> Self {
        Self::ALL[number % Self::ALL.len()]
    }

    /// The name that a level file uses.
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
            Self::Pasture => "Pasture",
            Self::Quarry => "Quarry",
            Self::Embers => "Embers",
            Self::Night => "Night",
        }
    }
}
