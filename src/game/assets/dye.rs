//! Giving an archer's clothes its own colour.

use bevy::prelude::*;

/// All cloth is drawn in this and in a darker green, and nothing else of an archer is green.
const CLOTH: [u8; 3] = [0x7c, 0xc8, 0x67];

/// Beside an `Art`: the colour that its green becomes.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dye([u8; 3]);

impl Dye {
    pub fn new(color: Color) -> Self {
        Self(color.to_srgba().to_u8_array_no_alpha())
    }

    /// Each pixel shifts by as much as it is green, which keeps shadows and smooth edges.
    pub(super) fn applied_to(self, mut image: Image) -> Image {
        let greenness = |[red, green, blue]: [u8; 3]| f32::from(green.saturating_sub(red.max(blue)));
        for [red, green, blue, _] in image.data.iter_mut().flat_map(|bytes| bytes.as_chunks_mut().0) {
            let share = greenness([*red, *green, *blue]) / greenness(CLOTH);
            for (channel, (from, to)) in [red, green, blue].into_iter().zip(CLOTH.into_iter().zip(self.0)) {
                *channel = (f32::from(*channel) + share * (f32::from(to) - f32::from(from))) as u8;
            }
        }
        image
    }
}
