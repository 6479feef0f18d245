//! Nodes that arrange other nodes.

use std::vec::IntoIter;

use bevy::{ecs::spawn::SpawnRelatedBundle, prelude::*};

use super::palette::gap;

pub fn row(spacing: u8) -> Node {
    Node { align_items: AlignItems::Center, column_gap: gap(spacing), row_gap: gap(spacing), ..default() }
}

pub fn wrapping_row(spacing: u8) -> Node {
    Node { flex_wrap: FlexWrap::Wrap, ..row(spacing) }
}

pub fn column(spacing: u8) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: gap(spacing), ..default() }
}

pub fn card() -> Node {
    Node { padding: gap(3).all(), border: px(2).all(), border_radius: BorderRadius::all(gap(2)), ..column(2) }
}

/// Covers its parent.
pub fn full_size() -> Node {
    Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() }
}

pub fn spacer() -> Node {
    Node { flex_grow: 1.0, ..default() }
}

/// Takes the space that its siblings leave.
pub fn fill_remaining() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..default() }
}

/// A row with one child at each end.
pub fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..row(2) }
}

pub fn square(size: f32) -> Node {
    Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() }
}

/// A child for each item.
pub fn each<B: Bundle, I: IntoIterator<Item = B>>(items: I) -> SpawnRelatedBundle<ChildOf, SpawnIter<IntoIter<B>>> {
    Children::spawn(SpawnIter(Vec::from_iter(items).into_iter()))
}

/// Where a node was last laid out, in the window's logical pixels.
pub fn area_in_window(node: &ComputedNode, transform: &UiGlobalTransform, window: &Window) -> Rect {
    Rect::from_center_size(transform.translation / window.scale_factor(), node.size() / window.scale_factor())
}

/// The part of a node's area that is visible in the window, after scrolling and clipping.
pub fn seen_in_window(area: Rect, clip: Option<&CalculatedClip>, window: &Window) -> Rect {
    let Some(clips) = clip.map_or(Some(&[][..]), CalculatedClip::rects) else { return Rect::default() };
    clips.iter().fold(area, |seen, clip| {
        // No node that clips is rotated or scaled.
        let corner = |local: Vec2| (local - clip.world_to_clip_local.translation) / window.scale_factor();
        seen.intersect(Rect { min: corner(clip.rect.min), max: corner(clip.rect.max) })
    })
}
