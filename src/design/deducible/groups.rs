//! The sheep and kegs that a deducible level starts from. Each comes in a small group that gives it a purpose.

use super::{is_perfect, painted};
use crate::{
    design::{Extras, random::Random},
    level::{Castle, Cell, Placement, Tile},
};

const TRIES_FOR_A_GROUP: usize = 200;

/// The answer stays perfect. Returns `None` if a group finds no place.
pub(super) fn with_extras(
    mut castle: Castle,
    answer: &Placement,
    extras: Extras,
    random: &mut Random,
) -> Option<Castle> {
    const SHIELD: Tile = Tile::Monster { toughness: 2 };
    if extras.kegs {
        // The answer must need the burst.
        let others: &[Tile] =
            random.pick(&[&[Tile::PLAIN_MONSTER; 2][..], &[SHIELD], &[Tile::Keg, Tile::PLAIN_MONSTER]]);
        castle = with_group(&castle, answer, random, Tile::Keg, others, |fuller, group| {
            painted(fuller, group[0], Tile::PLAIN_MONSTER)
        })?;
    }
    if extras.sheep {
        // The sheep must need the monster that keeps an archer busy.
        castle = with_group(&castle, answer, random, Tile::Sheep, &[Tile::PLAIN_MONSTER], |fuller, group| {
            painted(fuller, group[1], Tile::Empty)
        })?;
        let with_another = painted(&castle, any_cell(&castle, random), Tile::Sheep);
        if with_another.horde().count() > castle.horde().count() && is_perfect(&with_another, answer) {
            castle = with_another;
        }
    }
    Some(castle)
}

/// Puts `first` on an empty cell, and the `others` around it. The answer must be perfect with the group, but not in the
/// level that `spoiled` makes from the group's cells.
fn with_group(
    castle: &Castle,
    answer: &Placement,
    random: &mut Random,
    first: Tile,
    others: &[Tile],
    spoiled: fn(&Castle, &[Cell]) -> Castle,
) -> Option<Castle> {
    let try_once = |_| {
        let centre = any_cell(castle, random);
        let (mut fuller, mut group) = (painted(castle, centre, first), vec![centre]);
        for &tile in others {
            let mut near = |at: usize, count: usize| (at + random.between(0, 2)).clamp(1, count) - 1;
            let cell = Cell { row: near(centre.row, castle.rows()), column: near(centre.column, castle.columns()) };
            fuller = painted(&fuller, cell, tile);
            group.push(cell);
        }
        let has_own_cells = fuller.horde().count() == castle.horde().count() + group.len();
        (has_own_cells && is_perfect(&fuller, answer) && !is_perfect(&spoiled(&fuller, &group), answer))
            .then_some(fuller)
    };
    (0..TRIES_FOR_A_GROUP).find_map(try_once)
}

fn any_cell(castle: &Castle, random: &mut Random) -> Cell {
    Cell { row: random.between(0, castle.rows() - 1), column: random.between(0, castle.columns() - 1) }
}
