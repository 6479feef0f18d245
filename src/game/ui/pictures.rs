//! Icons and backdrops.

use bevy::prelude::*;

use super::{
    layout::{full_size, row, square},
    text::TextBundle,
};
use crate::game::{assets::Art, flow::GameSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, crop_backdrops.in_set(GameSystems::Draw));
}

pub fn image(art: Art, color: Color) -> (Art, ImageNode) {
    (art, ImageNode { color, image_mode: NodeImageMode::Stretch, ..default() })
}

pub fn icon(art: Art, size: f32, color: Color) -> impl Bundle {
    (image(art, color), square(size))
}

/// An icon with a text that explains it.
pub fn legend(art: Art, size: f32, color: Color, meaning: TextBundle) -> impl Bundle {
    (row(1), children![icon(art, size, color), meaning])
}

#[derive(Component)]
struct Backdrop;

/// A scene that covers its parent without being stretched.
pub fn backdrop(scene: Art) -> impl Bundle {
    (Backdrop, image(scene, Color::WHITE), Node { left: px(0), top: px(0), ..full_size() })
}

fn crop_backdrops(mut backdrops: Query<(&mut ImageNode, &ComputedNode), With<Backdrop>>, images: Res<Assets<Image>>) {
    for (mut image, node) in backdrops.iter_mut().filter(|(_, node)| node.size().min_element() > 0.0) {
        let Some(whole) = images.get(&image.image).map(Image::size_f32) else { continue };
        let shown = node.size() * (whole / node.size()).min_element();
        // The important part of a scene is to the right of its centre.
        let corner = (whole - shown) * Vec2::new(0.7, 0.5);
        image
            .reborrow()
            .map_unchanged(|image| &mut image.rect)
            .set_if_neq(Some(Rect::from_corners(corner, corner + shown)));
    }
}
