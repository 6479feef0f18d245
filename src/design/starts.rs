//! The random boards that the generator starts from. A change to any use of `Random` here changes the level that a seed
//! gives.

use super::random::Random;
use crate::level::{Archer, Castle, Slot, Ties, Tile};

use super::Recipe;

/// A board whose monsters form a pattern, with a random roster and a random wall.
pub(super) fn formation(random: &mut Random, recipe: Recipe) -> Option<Castle> {
    let size = recipe.difficulty as usize;
    let (rows, columns) = (random.between(4 + size, 6 + size), random.between(7 + size, 9 + size));
    let has_shields = !recipe.classic && random.chance(35);
    let (shape, middle) = (random.between(0, 5), random.between(2, columns - 3));
    let in_shape = |row: usize, column: usize| match shape {
        0 => (row + column.abs_diff(middle)).is_multiple_of(3), // V shapes
        1 => row.is_multiple_of(2) && column.abs_diff(middle) != 1, // rows
        2 => (column + middle).is_multiple_of(3),               // columns
        3 => (row + column + middle) % 4 == 1,                  // diagonals
        4 => column.abs_diff(middle) + row.abs_diff(rows / 2) <= 3 && (row + column).is_multiple_of(2), // a diamond
        _ => column.min(columns - 1 - column) == row % 3,       // both sides
    };
    let mut monster = |row, column| match random.chance(if in_shape(row, column) { 85 } else { 5 }) {
        true if has_shields && random.chance(20) => Tile::Monster { toughness: 2 },
        true => Tile::PLAIN_MONSTER,
        false => Tile::Empty,
    };
    let field = (0..rows).map(|row| (0..columns).map(|column| monster(row, column)).collect()).collect();

    let mut roster = vec![Archer::with_range(random.between(2, 3)); 3];
    let mut wall = vec![Slot::Open; columns];
    if !recipe.classic {
        let ranges: &[usize] = random.pick(&[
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
        if random.chance(30) {
            roster.last_mut()?.ties = Ties::Right;
        }
        for _ in 0..random.pick(&[0, 0, 1, 2]) {
            wall[random.between(0, columns - 1)] = Slot::Broken;
        }
    }
    Castle::new(field, wall, roster).ok()
}

/// A board for a level with dashes. Dashes matter when the archers are few, their range is short, and the monsters come
/// in waves.
pub(super) fn waves(random: &mut Random, recipe: Recipe) -> Option<Castle> {
    let size = recipe.difficulty as usize;
    let (rows, columns) = (random.between(6 + size, 8 + size), random.between(6, 8));
    let ranges: &[usize] = match recipe.classic {
        true => random.pick(&[&[1, 1, 1], &[1, 1, 1], &[2, 2, 2]]),
        false => random.pick(&[&[2, 2][..], &[1, 2], &[1, 2], &[1, 3], &[2, 3], &[1, 1, 2]]),
    };
    let mut field = vec![vec![Tile::Empty; columns]; rows];
    let mut centre = random.between(0, columns - 1);
    for row in &mut field {
        if random.chance(35) {
            centre = random.between(0, columns - 1);
        }
        for (column, tile) in row.iter_mut().enumerate() {
            if random.chance(if column.abs_diff(centre) <= 1 { 35 } else { 7 }) {
                *tile = Tile::PLAIN_MONSTER;
            }
        }
    }
    let mut wall = vec![Slot::Open; columns];
    if !recipe.classic && random.chance(30) {
        wall[random.between(0, columns - 1)] = Slot::Broken;
    }
    let dashes = random.pick([&[1][..], &[1, 2], &[2, 2, 3]][size]);
    Castle::new(field, wall, ranges.iter().map(|&range| Archer::with_range(range)).collect())
        .ok()?
        .with_dashes(dashes)
        .ok()
}
