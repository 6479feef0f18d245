//! Each archer's own colour and mark. Its reach, its arrows and its kills carry them.

use bevy::prelude::*;

use crate::{
    game::{assets::Art, ui::icon},
    level::{ArcherId, limits},
};

#[derive(Clone, Copy)]
pub struct ArcherStyle {
    pub color: Color,
    pub mark: Art,
}

/// Most levels have three or four archers, so those differ most, from each other and from the colour of hints.
const STYLES: [ArcherStyle; limits::ARCHERS] = [
    ArcherStyle { color: Color::srgb_u8(0xff, 0xa6, 0x4d), mark: Art::Circle },
    ArcherStyle { color: Color::srgb_u8(0x62, 0xe3, 0xb4), mark: Art::Triangle },
    ArcherStyle { color: Color::srgb_u8(0xff, 0x94, 0xd6), mark: Art::Square },
    ArcherStyle { color: Color::srgb_u8(0xa9, 0xa4, 0xff), mark: Art::Diamond },
    ArcherStyle { color: Color::srgb_u8(0xf4, 0xf1, 0xe8), mark: Art::Plus },
    ArcherStyle { color: Color::srgb_u8(0xc6, 0xe8, 0x4f), mark: Art::Heart },
    ArcherStyle { color: Color::srgb_u8(0x4f, 0xb0, 0xff), mark: Art::Moon },
    ArcherStyle { color: Color::srgb_u8(0xcf, 0xae, 0x8c), mark: Art::Hourglass },
];

impl ArcherStyle {
    pub fn of(archer: ArcherId) -> Self {
        STYLES[archer.0]
    }

    pub fn icon(self, size: f32) -> impl Bundle {
        icon(self.mark, size, self.color)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::game::ui::INK;

    #[test]
    fn no_two_are_alike_and_each_can_be_read_against_ink() {
        assert!(STYLES.iter().array_combinations().all(|[a, b]| a.mark != b.mark && a.color != b.color));
        assert!(STYLES.iter().all(|it| (it.color.luminance() + 0.05) / (INK.luminance() + 0.05) >= 4.5));
    }
}
