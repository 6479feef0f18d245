//! Where things are on a board, and the shapes that a board is drawn with.
//!
//! A cell is one unit square. The field's bottom left corner is at (0, 0). Below the field are the wall and the bench,
//! where archers wait until they are placed.

use bevy::prelude::*;

use super::{archer_style::ArcherStyle, board_text::BoardText};
use crate::{
    game::{
        assets::{Art, Dye},
        ui::INK,
    },
    level::{ArcherId, Castle, Cell, FieldPosition, MonsterId, Ties, limits},
    words::{Phrase, say},
};

pub const WALL_TOP: f32 = 0.19;
pub const WALL_HEIGHT: f32 = 1.5;
pub const WALL_FOOT: f32 = WALL_TOP - WALL_HEIGHT;
const SLOT_Y: f32 = -0.33;
const BENCH_Y: f32 = -1.92;

/// Drawing order.
pub mod depth {
    pub const GROUND: f32 = 0.0;
    pub const REACH: f32 = 1.0;
    pub const WALL: f32 = 2.0;
    pub const UNDER_PIECES: f32 = 3.0;
    pub const MONSTERS: f32 = 4.0;
    pub const ARCHERS: f32 = 5.0;
    pub const OVER_PIECES: f32 = 6.0;
    pub const EFFECTS: f32 = 7.0;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Field(Cell),
    /// Wherever this monster is at the time that the board shows.
    Monster(MonsterId),
    Wall(usize),
    /// Where this archer waits.
    Bench(ArcherId),
}

impl Spot {
    /// A monster's centre is where that monster stands before the battle.
    pub fn centre(self, castle: &Castle) -> Vec2 {
        match self {
            Self::Field(cell) => centre_of(castle.position_of(cell)),
            Self::Monster(monster) => Self::Field(monster.start()).centre(castle),
            Self::Wall(slot) => slot_centre(slot),
            Self::Bench(archer) => Vec2::new(bench_start(castle) + archer.0 as f32 + 0.5, BENCH_Y),
        }
    }
}

pub fn centre_of(position: FieldPosition) -> Vec2 {
    Vec2::new(f32::from(position.column) + 0.5, f32::from(position.rows_to_wall) - 0.5)
}

/// The offset from an archer's centre to the icon that says what the archer is doing.
pub const STATUS_ICON_OFFSET: Vec2 = Vec2::new(0.36, 0.4);

pub fn slot_centre(slot: usize) -> Vec2 {
    Vec2::new(slot as f32 + 0.5, SLOT_Y)
}

fn bench_start(castle: &Castle) -> f32 {
    (castle.columns() - castle.roster().len()) as f32 / 2.0
}

pub fn spot_at(castle: &Castle, point: Vec2) -> Option<Spot> {
    let index = |along: f32, count: usize| (0.0..count as f32).contains(&along).then_some(along as usize);
    if point.y >= 0.0 {
        let row = castle.rows() - 1 - index(point.y, castle.rows())?;
        Some(Spot::Field(Cell { row, column: index(point.x, castle.columns())? }))
    } else if point.y >= WALL_FOOT {
        index(point.x, castle.columns()).map(Spot::Wall)
    } else {
        index(point.x - bench_start(castle), castle.roster().len()).map(ArcherId).map(Spot::Bench)
    }
}

/// Whether each row is labelled with its last tick. On a longer field, nobody counts ticks.
pub fn has_deadlines(castle: &Castle) -> bool {
    castle.rows() <= limits::with_dashes::ROWS
}

/// Everything that must be in view, except the numbers beside the rows.
pub fn bounds(castle: &Castle) -> Rect {
    Rect::new(0.0, BENCH_Y - 0.62, castle.columns() as f32, castle.rows() as f32 + 0.3)
}

pub fn picture(art: Art, color: Color, centre: Vec2, size: f32, z: f32) -> (Art, Sprite, Transform) {
    let sprite = Sprite { color, custom_size: Some(Vec2::splat(size)), ..default() };
    (art, sprite, Transform::from_translation(centre.extend(z)))
}

/// An archer that faces the side that it prefers in a tie.
pub fn archer_picture(castle: &Castle, id: ArcherId, color: Color, centre: Vec2, z: f32) -> impl Bundle + use<> {
    let archer = castle.archer(id);
    let (art, sprite, place) = picture(Art::archer(archer, false), color, centre, 1.0, z);
    (art, Dye::new(ArcherStyle::of(id).color), Sprite { flip_x: archer.ties == Ties::Right, ..sprite }, place)
}

pub fn rectangle(color: Color, area: Rect, z: f32) -> (Sprite, Transform) {
    (Sprite::from_color(color, area.size()), Transform::from_translation(area.center().extend(z)))
}

/// Text that stays sharp at any zoom.
pub fn board_text(words: Phrase, color: Color, centre: Vec2, z: f32) -> impl Bundle {
    let place = Transform::from_translation(centre.extend(z)).with_scale(Vec3::ZERO);
    (words, Text2d::default(), TextColor(color), BoardText::Detail, place)
}

/// Text on a coloured background.
pub fn boxed_text(words: Phrase, text_color: Color, fill: Color, centre: Vec2, z: f32) -> impl Bundle {
    (board_text(say!("tag", words), text_color, centre, z), TextBackgroundColor(fill))
}

/// A small icon on a dark disc.
pub fn disc_icon(sprites: &mut ChildSpawnerCommands, centre: Vec2, art: Art, color: Color) {
    sprites.spawn(picture(Art::Disc, INK, centre, 0.36, depth::OVER_PIECES + 0.1));
    sprites.spawn(picture(art, color, centre, 0.28, depth::OVER_PIECES + 0.2));
}

/// The line leaves a gap at each end, so that it does not cover the pieces there.
pub fn dotted_line(sprites: &mut ChildSpawnerCommands, from: Vec2, to: Vec2, color: Color, z: f32) {
    const END_GAP: f32 = 0.36;
    let length = from.distance(to) - 2.0 * END_GAP;
    if length <= 0.0 {
        return;
    }
    let gaps = ((length / 0.17) as usize).clamp(1, 60);
    for dot in 0..=gaps {
        let centre = from.move_towards(to, END_GAP + length * dot as f32 / gaps as f32);
        sprites.spawn(picture(Art::Disc, color, centre, 0.075, z));
    }
}
