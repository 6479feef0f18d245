//! The parts of a board that never move: the ground, the wall, torches and trees.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
};

use super::{
    Board, Layer, Layers,
    board_text::BoardText,
    geometry::{WALL_FOOT, WALL_HEIGHT, WALL_TOP, board_text, depth, picture, rectangle},
    landscape::Landscape,
    view::Pane,
};
use crate::{
    game::{
        assets::Art,
        ui::{GOLD, INK, MUTED, PANEL, RAISED, TEXT},
    },
    level::{Castle, Cell, Slot},
};

/// How many cells of wall and trees are drawn on each side of a board that is alone on the stage.
const CELLS_BESIDE_FIELD: i32 = 16;

/// The values that a board's scenery was built for. Painting a monster changes none of these values.
#[derive(Component, Default, PartialEq)]
pub(super) struct BuiltFor(Option<(usize, Vec<Slot>, Landscape, Pane)>);

pub(super) fn build(
    mut boards: Query<(Entity, &Board, &mut BuiltFor), Changed<Board>>,
    mut layers: Layers,
    mut images: ResMut<Assets<Image>>,
) {
    for (entity, Board { castle, landscape, pane }, mut built_for) in &mut boards {
        if !built_for.set_if_neq(BuiltFor(Some((castle.rows(), castle.wall().to_vec(), *landscape, *pane)))) {
            continue;
        }
        let field = Rect::new(0.0, 0.0, castle.columns() as f32, castle.rows() as f32);
        let checkerboard = Sprite {
            image: images.add(checkerboard(castle, *landscape)),
            custom_size: Some(field.size()),
            ..default()
        };
        let cells_beside = if *pane == Pane::Whole { CELLS_BESIDE_FIELD } else { 1 };
        layers.redraw(entity, Layer::Scenery, |sprites| {
            sprites.spawn(rectangle(INK.with_alpha(0.35), field.inflate(0.06), depth::GROUND));
            sprites.spawn((checkerboard, Transform::from_translation(field.center().extend(depth::GROUND + 0.1))));
            sprites.spawn(rectangle(
                PANEL.mix(&RAISED, 0.45),
                Rect::new(-2000.0, WALL_FOOT + 0.1, 2000.0, -200.0),
                depth::GROUND,
            ));
            wall(sprites, castle, cells_beside);
            numbers(sprites, castle);
            if *pane == Pane::Whole {
                trees(sprites, castle, *landscape);
            }
        });
    }
}

/// The image has one pixel per cell, so that even the largest field is one sprite.
fn checkerboard(castle: &Castle, landscape: Landscape) -> Image {
    let shade = |cell: Cell| landscape.shade(castle.rows() - cell.row, cell.column).to_srgba().to_u8_array();
    let pixels = castle.cells().flat_map(shade).collect();
    let extent = Extent3d { width: castle.columns() as u32, height: castle.rows() as u32, ..default() };
    let image =
        Image::new(extent, TextureDimension::D2, pixels, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all());
    Image { sampler: ImageSampler::nearest(), ..image }
}

fn wall(sprites: &mut ChildSpawnerCommands, castle: &Castle, cells_beside: i32) {
    let columns = castle.columns() as i32;
    for column in -cells_beside..columns + cells_beside {
        let art = match usize::try_from(column) {
            Ok(slot) if castle.is_open(slot) => Art::Wall,
            Ok(_) if column < columns => Art::BrokenWall,
            _ => Art::PlainWall,
        };
        let stone = Sprite { custom_size: Some(Vec2::new(1.0, WALL_HEIGHT)), ..default() };
        let x = column as f32 + 0.5;
        sprites.spawn((art, stone, Transform::from_xyz(x, WALL_TOP - WALL_HEIGHT / 2.0, depth::WALL)));
        if art == Art::PlainWall && (-1 - column).max(column - columns) % 3 == 0 {
            sprites.spawn(picture(Art::Glow, GOLD.with_alpha(0.3), Vec2::new(x, -0.75), 2.4, depth::WALL + 0.1));
            sprites.spawn(picture(Art::Torch, Color::WHITE, Vec2::new(x, -0.85), 0.8, depth::WALL + 0.2));
        }
    }
}

/// Hints name slots and rows by number.
fn numbers(sprites: &mut ChildSpawnerCommands, castle: &Castle) {
    let slots =
        (0..castle.columns()).map(|slot| (slot, Vec2::new(slot as f32 + 0.5, WALL_FOOT + 0.18), Anchor::CENTER, TEXT));
    let rows = (0..castle.rows())
        .map(|row| (row, Vec2::new(-0.06, (castle.rows() - row) as f32 - 0.5), Anchor::CENTER_RIGHT, MUTED));
    for (index, centre, anchor, color) in slots.chain(rows) {
        let mut number = sprites.spawn(board_text((index + 1).into(), color, centre, depth::WALL + 0.3));
        number.insert(anchor).insert_if(BoardText::Important, || index % 5 == 4);
    }
}

fn trees(sprites: &mut ChildSpawnerCommands, castle: &Castle, landscape: Landscape) {
    let (columns, rows) = (castle.columns() as i32, castle.rows().min(24) as i32);
    for (x, y) in itertools::iproduct!(-CELLS_BESIDE_FIELD..columns + CELLS_BESIDE_FIELD, 0..rows + 4) {
        // The same place always gets the same plant, so that the scenery does not jump when the level is edited.
        let distance = (-1 - x).max(x - columns);
        let [chance, dx, dy, kind] =
            random_bytes(if x < 0 { x } else { distance + 100 }, y).map(|byte| f32::from(byte) / 256.0);
        let centre = Vec2::new(x as f32 + 0.3 + 0.4 * dx, y as f32 + 0.5 + 0.5 * dy);
        let z = depth::GROUND + 0.9 - centre.y / 100.0;
        let is_above = y > castle.rows() as i32;
        if (distance >= 1 || is_above) && chance < 0.22 + 0.05 * distance.clamp(0, 5) as f32 {
            let tint = Color::WHITE.mix(&landscape.background_color(), (0.2 + 0.08 * distance.max(0) as f32).min(0.6));
            let art = landscape.scenery[(kind * 3.0) as usize];
            sprites.spawn(picture(art, tint, centre + Vec2::Y * 0.15, 1.1 + 0.4 * dx, z));
        } else if (distance >= 1 || is_above) && chance > 0.75 {
            sprites.spawn(picture(Art::Tuft, landscape.ground, centre, 0.5, depth::GROUND + 0.2));
        }
    }
}

fn random_bytes(x: i32, y: i32) -> [u8; 4] {
    let hash = blake3::hash([x.to_le_bytes(), y.to_le_bytes()].as_flattened());
    std::array::from_fn(|index| hash.as_bytes()[index])
}
