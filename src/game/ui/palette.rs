//! The colours, the font sizes and the spacing unit of the whole game.

use bevy::prelude::*;

pub const INK: Color = Color::srgb_u8(0x14, 0x12, 0x1f);
pub const PANEL: Color = Color::srgb_u8(0x1f, 0x1c, 0x30);
pub const RAISED: Color = Color::srgb_u8(0x32, 0x2d, 0x4b);
pub const EDGE: Color = Color::srgb_u8(0x4a, 0x43, 0x6b);
pub const TEXT: Color = Color::srgb_u8(0xf3, 0xea, 0xd8);
pub const MUTED: Color = Color::srgb_u8(0xb9, 0xb1, 0xce);
pub const GOLD: Color = Color::srgb_u8(0xf2, 0xb8, 0x4b);
pub const RED: Color = Color::srgb_u8(0xff, 0x85, 0x75);
pub const FIRE: Color = Color::srgb_u8(0xff, 0x9a, 0x4d);
pub const SKY: Color = Color::srgb_u8(0x7c, 0xc4, 0xe8);
pub const GREEN: Color = Color::srgb_u8(0x8f, 0xd1, 0x8a);

pub const SMALL: f32 = 15.0;
/// The size of body text where there is little space.
pub const NARROW_BODY: f32 = 16.0;
pub const BODY: f32 = 17.0;
pub const HEADING: f32 = 23.0;
pub const TITLE: f32 = 36.0;
pub const HUGE: f32 = 76.0;

/// A length in spacing units. One unit is 4 pixels.
pub const fn gap(units: u8) -> Val {
    Val::Px(4.0 * units as f32)
}

/// The z-indexes of the things that are drawn on top of a screen, lowest first.
pub mod layer {
    pub const EFFECT: i32 = 1;
    pub const OVERFLOW_MENU: i32 = 2;
    pub const MENU: i32 = 3;
    pub const TOAST: i32 = 4;
    pub const SCREEN_FADE: i32 = 5;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_has_enough_contrast_on_every_surface() {
        for (ink, surface) in itertools::iproduct!([TEXT, MUTED, GOLD, RED, FIRE, SKY, GREEN], [INK, PANEL, RAISED]) {
            let ratio = (ink.luminance() + 0.05) / (surface.luminance() + 0.05);
            assert!(ratio >= 4.5, "{ink:?} on {surface:?}: {ratio}");
        }
    }
}
