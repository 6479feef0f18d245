//! The landscapes that battles are fought in.

use bevy::prelude::*;

use crate::{
    game::{assets::Art, ui::INK},
    level::{Level, Scenery},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landscape {
    pub ground: Color,
    pub scenery: [Art; 3],
}

/// In the order of [`Scenery::ALL`].
const LANDSCAPES: [Landscape; Scenery::ALL.len()] = [
    Landscape { ground: Color::srgb_u8(0x3f, 0x5e, 0x47), scenery: [Art::Oak, Art::Pine, Art::Oak] },
    Landscape { ground: Color::srgb_u8(0x62, 0x52, 0x38), scenery: [Art::AutumnTree, Art::Rock, Art::AutumnTree] },
    Landscape { ground: Color::srgb_u8(0x33, 0x57, 0x5a), scenery: [Art::Reeds, Art::DeadTree, Art::Reeds] },
    Landscape { ground: Color::srgb_u8(0x55, 0x5f, 0x38), scenery: [Art::Pine, Art::Tent, Art::Oak] },
    Landscape { ground: Color::srgb_u8(0x54, 0x56, 0x50), scenery: [Art::Ruin, Art::Rock, Art::Pine] },
    Landscape { ground: Color::srgb_u8(0x70, 0x53, 0x42), scenery: [Art::Cactus, Art::Rock, Art::Cactus] },
    Landscape { ground: Color::srgb_u8(0x4c, 0x5f, 0x7c), scenery: [Art::SnowPine, Art::Crystal, Art::SnowPine] },
    Landscape { ground: Color::srgb_u8(0x3a, 0x58, 0x68), scenery: [Art::Crystal, Art::Pine, Art::Rock] },
    Landscape { ground: Color::srgb_u8(0x52, 0x45, 0x6a), scenery: [Art::Mushroom, Art::DeadTree, Art::Mushroom] },
    Landscape { ground: Color::srgb_u8(0x38, 0x5a, 0x50), scenery: [Art::Oak, Art::Reeds, Art::Rock] },
    Landscape { ground: Color::srgb_u8(0x4a, 0x4c, 0x5c), scenery: [Art::Rock, Art::Tent, Art::Rock] },
    Landscape { ground: Color::srgb_u8(0x5e, 0x3b, 0x40), scenery: [Art::Tent, Art::DeadTree, Art::Ruin] },
    Landscape { ground: Color::srgb_u8(0x3c, 0x42, 0x66), scenery: [Art::DeadTree, Art::Ruin, Art::Tent] },
];

impl Landscape {
    pub fn of(scenery: Scenery) -> Self {
        LANDSCAPES[scenery as usize]
    }

    pub fn of_chapter(chapter: usize) -> Self {
        Self::of(Scenery::numbered(chapter))
    }

    pub fn of_level(level: &Level) -> Self {
        Self::of(level.scenery)
    }

    /// The colour of the land around the field.
    pub fn background_color(self) -> Color {
        self.ground.mix(&INK, 0.5)
    }

    /// The colour of a cell. Rows alternate clearly, which helps to count ticks. Columns alternate more faintly, which
    /// helps to count steps.
    pub fn shade(self, row: usize, column: usize) -> Color {
        self.ground.mix(&Color::WHITE, 0.07 * (row % 2) as f32 + 0.025 * (column % 2) as f32)
    }
}
