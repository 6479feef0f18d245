//! Each archer's own colour and shape. The archer's reach, arrows and kills are drawn with them.

use bevy::prelude::*;

use crate::{
    game::{assets::Art, ui::icon},
    level::{ArcherId, limits},
};

#[derive(Clone, Copy)]
pub struct ArcherStyle {
    pub color: Color,
    pub shape: Art,
}

/// Most levels have three or four archers. So the first styles differ most from each other, and from the colour of
/// hints.
const STYLES: [ArcherStyle; limits::ARCHERS] = [
    ArcherStyle { color: Color::srgb_u8(0xff, 0xa6, 0x4d), shape: Art::Circle },
    ArcherStyle { color: Color::srgb_u8(0x62, 0xe3, 0xb4), shape: Art::Triangle },
    ArcherStyle { color: Color::srgb_u8(0xff, 0x94, 0xd6), shape: Art::Square },
    ArcherStyle { color: Color::srgb_u8(0xa9, 0xa4, 0xff), shape: Art::Diamond },
    ArcherStyle { color: Color::srgb_u8(0xf4, 0xf1, 0xe8), shape: Art::Plus },
    ArcherStyle { color: Color::srgb_u8(0xc6, 0xe8, 0x4f), shape: Art::Heart },
    ArcherStyle { color: Color::srgb_u8(0x4f, 0xb0, 0xff), shape: Art::Moon },
    ArcherStyle { color: Color::srgb_u8(0xcf, 0xae, 0x8c), shape: Art::Hourglass },
];

impl ArcherStyle {
    pub fn of(archer: ArcherId) -> Self {
        STYLES[archer.0]
    }

    pub fn icon(self, size: f32) -> impl Bundle {
        icon(self.shape, size, self.color)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::game::ui::INK;

    #[test]
    fn styles_differ_and_can_be_read_on_a_dark_background() {
        assert!(STYLES.iter().array_combinations().all(|[a, b]| a.shape != b.shape && a.color != b.color));
        assert!(STYLES.iter().all(|it| (it.color.luminance() + 0.05) / (INK.luminance() + 0.05) >= 4.5));
    }
}
