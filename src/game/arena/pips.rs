//! A sapper's health as pips, and the pieces that lie on the pips. A pip is a dot for one point of health. Pips are
//! grouped in rows of three and blocks of nine.

use bevy::prelude::*;

use crate::{
    game::ui::{GOLD, GREEN, INK, RED, each},
    mutalisk::{Piece, Pieces},
};

/// In pips.
const BETWEEN_BLOCKS: f32 = 0.9;
const MOST_BLOCKS_ACROSS: usize = 3;
const LARGEST_PIP: f32 = 13.0;
/// At most this much damage beyond a target's health is drawn.
pub const MOST_SPILLED: usize = 8;

/// Players can tell the pieces apart by shape. The colour only helps.
pub fn color_of(piece: Piece) -> Color {
    match piece {
        Piece::Nine => Color::srgb_u8(0xb3, 0x9c, 0xff),
        Piece::Three => Color::srgb_u8(0xff, 0xb8, 0x5c),
        Piece::One => Color::srgb_u8(0x6f, 0xdc, 0xe8),
    }
}

/// One piece by itself. `pip_size` is the room for a pip, in pixels.
pub fn piece_shape(piece: Piece, pip_size: f32) -> impl Bundle {
    let (size, grid) = (size_of(piece) * pip_size, Grid { pip_size, blocks_across: 1 });
    let dots = (0..piece.damage()).map(|index| dot(index, grid, INK.with_alpha(0.55)));
    let node = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() };
    (node, each([piece_node(piece, 0, grid, 1.0)].into_iter().chain(dots.filter(|_| pip_size > 5.0))))
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pips {
    pub health: usize,
    /// How many pips the attack that the player is aiming would take.
    pub threatened: usize,
    pub laid: Pieces,
    /// The pieces that would lie on the sapper after a click.
    pub previewed: Pieces,
    /// The most pips that there has to be room for.
    pub most_pips: usize,
}

impl Pips {
    pub fn bundle(self, width: f32) -> impl Bundle {
        let blocks = self.most_pips.div_ceil(9);
        let blocks_across = blocks.min(MOST_BLOCKS_ACROSS);
        let pip_size =
            (width / (blocks_across as f32 * (3.0 + BETWEEN_BLOCKS) - BETWEEN_BLOCKS)).floor().min(LARGEST_PIP);
        let grid = Grid { pip_size, blocks_across };
        let shown = self.previewed.damage().clamp(self.health, self.health + MOST_SPILLED);
        let (mut parts, mut covered) = (Vec::new(), vec![false; shown]);
        for (piece, first) in Piece::ALL.into_iter().zip(self.first_pips()) {
            let places = (first..).step_by(piece.damage()).take(self.previewed[piece]).enumerate();
            for (earlier, place) in places.filter(|(_, place)| place + piece.damage() <= shown) {
                parts.push(piece_node(piece, place, grid, if earlier < self.laid[piece] { 1.0 } else { 0.35 }));
                covered[place..place + piece.damage()].fill(true);
            }
        }
        parts.extend((0..shown).map(|index| match index {
            _ if index >= self.health => spilled_pip(index, grid, RED.mix(&Color::srgb(0.8, 0.0, 0.0), 0.6)),
            _ if index + self.threatened >= self.health => dot(index, grid, GOLD.with_alpha(0.3)),
            _ if covered[index] => dot(index, grid, INK.with_alpha(0.7)),
            _ => dot(index, grid, GREEN),
        }));
        let extent = Vec2::new(blocks_across as f32, blocks.div_ceil(blocks_across) as f32);
        let size = (extent * (3.0 + BETWEEN_BLOCKS) - BETWEEN_BLOCKS) * pip_size;
        (Node { width: px(size.x), height: px(size.y), ..default() }, each(parts))
    }

    /// The first pip under each kind of piece. Nines start from the front, and the other pieces from the back. So each
    /// piece lines up with a block or a row, and the pips of an incomplete row are covered first.
    fn first_pips(self) -> [usize; 3] {
        let Pieces([nines, threes, ones]) = self.previewed;
        let ones_start = self.health.max(self.previewed.damage()) - ones;
        [0, (ones_start / 3 * 3 - 3 * threes).max(9 * nines), ones_start]
    }
}

fn size_of(piece: Piece) -> Vec2 {
    Vec2::new(piece.damage().min(3) as f32, piece.damage().div_ceil(3) as f32)
}

/// The room for a pip in pixels, and how many blocks are in a row.
#[derive(Clone, Copy)]
struct Grid {
    pip_size: f32,
    blocks_across: usize,
}

fn piece_node(piece: Piece, first: usize, grid: Grid, opacity: f32) -> (Node, BackgroundColor) {
    let area = Rect::from_corners(Vec2::ZERO, size_of(piece) * grid.pip_size).inflate(-0.5);
    shape(first, grid, area, grid.pip_size * 0.2, color_of(piece).with_alpha(opacity))
}

fn dot(index: usize, grid: Grid, color: Color) -> (Node, BackgroundColor) {
    let area = Rect::from_center_size(Vec2::splat(grid.pip_size / 2.0), Vec2::splat((grid.pip_size * 0.6).round()));
    shape(index, grid, area, grid.pip_size, color)
}

/// A point of spilled damage is a short line instead of a dot.
fn spilled_pip(index: usize, grid: Grid, color: Color) -> (Node, BackgroundColor) {
    let area = Rect::from_center_size(Vec2::splat(grid.pip_size / 2.0), Vec2::new(0.8, 0.3) * grid.pip_size);
    shape(index, grid, area, 0.0, color)
}

/// `area` is relative to the corner of the pip with this index.
fn shape(index: usize, grid: Grid, area: Rect, radius: f32, color: Color) -> (Node, BackgroundColor) {
    let Grid { pip_size, blocks_across } = grid;
    let block = Vec2::new((index / 9 % blocks_across) as f32, (index / 9 / blocks_across) as f32);
    let within = Vec2::new((index % 3) as f32, (index % 9 / 3) as f32);
    let corner = (block * (3.0 + BETWEEN_BLOCKS) * pip_size).round() + within * pip_size + area.min;
    let node =
        Node { left: px(corner.x), top: px(corner.y), width: px(area.width()), height: px(area.height()), ..default() };
    (
        Node { position_type: PositionType::Absolute, border_radius: BorderRadius::all(px(radius)), ..node },
        BackgroundColor(color),
    )
}
