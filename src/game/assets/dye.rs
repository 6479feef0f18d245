//! Recolours an archer's clothes.

use bevy::prelude::*;

/// The pictures draw all clothes in this green and in a darker green. No other part of an archer is green.
const CLOTH_GREEN: [u8; 3] = [0x7c, 0xc8, 0x67];

/// The colour that replaces green in the `Art` on the same entity.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dye([u8; 3]);

impl Dye {
    pub fn new(color: Color) -> Self {
        Self(color.to_srgba().to_u8_array_no_alpha())
    }

    /// The greener a pixel is, the more its colour changes. This keeps shadows and smooth edges.
    pub(super) fn applied_to(self, mut image: Image) -> Image {
        let greenness = |[red, green, blue]: [u8; 3]| f32::from(green.saturating_sub(red.max(blue)));
        for [red, green, blue, _] in image.data.iter_mut().flat_map(|bytes| bytes.as_chunks_mut().0) {
            let weight = greenness([*red, *green, *blue]) / greenness(CLOTH_GREEN);
            for (channel, (from, to)) in [red, green, blue].into_iter().zip(CLOTH_GREEN.into_iter().zip(self.0)) {
                *channel = (f32::from(*channel) + weight * (f32::from(to) - f32::from(from))) as u8;
            }
        }
        image
    }
}
