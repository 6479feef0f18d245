//! The random boards that the generator starts from. Their every roll is part of what a seed means.

use super::dice::Dice;
use crate::level::{Archer, Castle, Slot, Ties, Tile};

use super::Recipe;

/// A marching order, a roster and a wall.
pub(super) fn formation(dice: &mut Dice, recipe: Recipe) -> Option<Castle> {
    let size = recipe.difficulty as usize;
    let (rows, columns) = (dice.roll(4 + size, 6 + size), dice.roll(7 + size, 9 + size));
    let shielded = !recipe.classic && dice.chance(35);
    let (shape, middle) = (dice.roll(0, 5), dice.roll(2, columns - 3));
    let in_shape = |row: usize, column: usize| match shape {
        0 => (row + column.abs_diff(middle)).is_multiple_of(3), // wedges
        1 => row.is_multiple_of(2) && column.abs_diff(middle) != 1, // ranks
        2 => (column + middle).is_multiple_of(3),               // files
        3 => (row + column + middle) % 4 == 1,                  // echelons
        4 => column.abs_diff(middle) + row.abs_diff(rows / 2) <= 3 && (row + column).is_multiple_of(2), // a diamond
        _ => column.min(columns - 1 - column) == row % 3,       // pincers
    };
    let mut monster = |row, column| match dice.chance(if in_shape(row, column) { 85 } else { 5 }) {
        true if shielded && dice.chance(20) => Tile::Monster { toughness: 2 },
        true => Tile::PLAIN_MONSTER,
        false => Tile::Empty,
    };
    let field = (0..rows).map(|row| (0..columns).map(|column| monster(row, column)).collect()).collect();

    let mut roster = vec![Archer::with_range(dice.roll(2, 3)); 3];
    let mut wall = vec![Slot::Open; columns];
    if !recipe.classic {
        let ranges: &[usize] = dice.pick(&[
            &[2, 2, 2][..],
            &[3, 3, 3],
            &[2, 2, 4],
            &[1, 2, 3],
            &[2, 3, 5],
            &[2, 4],
            &[1, 1, 3, 3],
            &[2, 2, 2, 3],
        ]);
        roster = ranges.iter().map(|&range| Archer::with_range(range)).collect();
        if dice.chance(30) {
            roster.last_mut()?.ties = Ties::Right;
        }
        for _ in 0..dice.pick(&[0, 0, 1, 2]) {
            wall[dice.roll(0, columns - 1)] = Slot::Broken;
        }
    }
    Castle::new(field, wall, roster).ok()
}

/// For dashes, which matter where bows are short and few, and monsters come in waves.
pub(super) fn waves(dice: &mut Dice, recipe: Recipe) -> Option<Castle> {
    let size = recipe.difficulty as usize;
    let (rows, columns) = (dice.roll(6 + size, 8 + size), dice.roll(6, 8));
    let ranges: &[usize] = match recipe.classic {
        true => dice.pick(&[&[1, 1, 1], &[1, 1, 1], &[2, 2, 2]]),
        false => dice.pick(&[&[2, 2][..], &[1, 2], &[1, 2], &[1, 3], &[2, 3], &[1, 1, 2]]),
    };
    let mut field = vec![vec![Tile::Empty; columns]; rows];
    let mut centre = dice.roll(0, columns - 1);
    for row in &mut field {
        if dice.chance(35) {
            centre = dice.roll(0, columns - 1);
        }
        for (column, tile) in row.iter_mut().enumerate() {
            if dice.chance(if column.abs_diff(centre) <= 1 { 35 } else { 7 }) {
                *tile = Tile::PLAIN_MONSTER;
            }
        }
    }
    let mut wall = vec![Slot::Open; columns];
    if !recipe.classic && dice.chance(30) {
        wall[dice.roll(0, columns - 1)] = Slot::Broken;
    }
    let dashes = dice.pick([&[1][..], &[1, 2], &[2, 2, 3]][size]);
    Castle::new(field, wall, ranges.iter().map(|&range| Archer::with_range(range)).collect())
        .ok()?
        .with_dashes(dashes)
        .ok()
}
