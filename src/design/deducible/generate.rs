//! New deducible levels. A seed must keep its level, so nothing that this file relies on may change its results. That
//! includes which clues a level gets, and their order.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{excess, groups::with_extras, is_perfect, painted};
use crate::{
    design::{CastleMetrics, Recipe, Remark, random::Random, review::remarks},
    level::{Archer, Castle, Difficulty, Placement, Slot, Ties, Tile},
    solver::{
        Progress,
        castle::{Clue, Clues, Limit, Sieve},
    },
};

const FEWEST_PLACEMENTS: u64 = 80;

/// What a level of one difficulty has.
struct Wanted {
    largest_crowd: usize,
    monsters: RangeInclusive<usize>,
    /// A longer chain of clues is too much to keep in mind.
    most_clues: usize,
}

impl Wanted {
    fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self { largest_crowd: 2, monsters: 7..=11, most_clues: 4 },
            Difficulty::Medium => Self { largest_crowd: 3, monsters: 9..=14, most_clues: 5 },
            Difficulty::Hard => Self { largest_crowd: 4, monsters: 11..=18, most_clues: 6 },
        }
    }
}

pub async fn generate(random: &mut Random, recipe: Recipe) -> Castle {
    let wanted = Wanted::of(recipe.difficulty);
    loop {
        if let Some(castle) = try_one_board(random, recipe, &wanted).await {
            return castle;
        }
    }
}

/// Tries a monster on each empty cell of a new field, in a random order.
async fn try_one_board(random: &mut Random, recipe: Recipe, wanted: &Wanted) -> Option<Castle> {
    let (castle, answer) = empty_board(random, recipe)?;
    let mut castle = with_extras(castle, &answer, recipe.extras, random)?;
    let has_shields = !recipe.classic && random.chance(40);
    let mut sieve = Sieve::up_to(wanted.largest_crowd, &castle).await.ok()?;
    let (mut cells, mut excess_so_far) =
        (castle.cells().filter(|&cell| castle.tile(cell) == Tile::Empty).collect_vec(), usize::MAX);
    random.shuffle(&mut cells);
    for cell in cells {
        let toughness = if has_shields && random.chance(20) { 2 } else { 1 };
        let fuller = painted(&castle, cell, Tile::Monster { toughness });
        if !is_perfect(&fuller, &answer) {
            continue;
        }
        let (finer, monsters) = (sieve.with_more_monsters(wanted.largest_crowd, &fuller).await, fuller.horde().count());
        let is_too_easy = finer.depth().is_some_and(|depth| Difficulty::of_depth(depth) < recipe.difficulty);
        let excess_now = excess(&finer)?;
        // A monster that rules out nothing is added only while the field is too empty.
        if is_too_easy || excess_now >= excess_so_far && monsters > *wanted.monsters.start() {
            continue;
        }
        (castle, sieve, excess_so_far) = (fuller, finer, excess_now);
        if excess_now == 0 && wanted.monsters.contains(&monsters) {
            return is_good(&castle, recipe, wanted).await.then_some(castle);
        } else if monsters == *wanted.monsters.end() {
            break;
        }
    }
    None
}

/// The checks that take too long to make for every cell.
async fn is_good(castle: &Castle, recipe: Recipe, wanted: &Wanted) -> bool {
    let is_top_row_empty = castle.field()[0].iter().all(|&tile| tile == Tile::Empty);
    // A player needs a place to start, so the first two clues have to rule out most placements.
    let starts_well = |clues: &[Clue]| clues.iter().take(2).any(|clue| 3 * clue.left as u64 <= castle.placements());
    let is_easy_to_follow = |clues: Clues| clues.clues.len() <= wanted.most_clues && starts_well(&clues.clues);
    if is_top_row_empty || !Clues::of(castle).await.is_ok_and(is_easy_to_follow) {
        return false;
    }
    let progress = Progress::default();
    let Ok(metrics) = CastleMetrics::of(castle, Limit::NONE, &progress).await else { return false };
    (recipe.difficulty == Difficulty::Easy || metrics.shortfall > 0)
        && recipe.extras.matter_in(castle, &metrics.solution).await
        && remarks(castle, &metrics, Limit::NONE, &progress).await.iter().all(|it| matches!(it, Remark::Unrated(_)))
}

/// A field with no monsters, and the placement that will be its answer.
fn empty_board(random: &mut Random, recipe: Recipe) -> Option<(Castle, Placement)> {
    let size = recipe.difficulty as usize;
    let (rows, columns) = (random.between(4 + size / 2, 5 + size.div_ceil(2)), random.between(7, 10));
    let ranges: &[usize] = match recipe.classic {
        true => random.pick(&[&[2, 2, 2], &[2, 2, 2], &[3, 3, 3]]),
        false => random.pick(&[
            &[2, 2, 2][..],
            &[1, 2, 2],
            &[1, 1, 3],
            &[1, 2, 3],
            &[1, 2, 3],
            &[2, 2, 3],
            &[1, 2, 4],
            &[1, 1, 2, 2],
        ]),
    };
    let mut roster = ranges.iter().map(|&range| Archer::with_range(range)).collect_vec();
    let mut wall = vec![Slot::Open; columns];
    if !recipe.classic {
        if random.chance(25) && roster.iter().all_unique() {
            roster.last_mut()?.ties = Ties::Right;
        }
        for _ in 0..random.pick(&[0, 0, 1, 2]) {
            wall[random.between(0, columns - 1)] = Slot::Broken;
        }
    }
    let castle = Castle::new(vec![vec![Tile::Empty; columns]; rows], wall, roster).ok()?;
    let mut slots = castle.open_slots().map(Some).collect_vec();
    random.shuffle(&mut slots);
    let answer = Placement::fitting(&castle, &slots);
    (castle.placements() >= FEWEST_PLACEMENTS && !is_spread_evenly(&castle, &answer)).then_some((castle, answer))
}

/// Whether the gaps between the archers are about equal, and so are the two ends of the wall. A player may count the
/// broken slots, or leave them out.
fn is_spread_evenly(castle: &Castle, placement: &Placement) -> bool {
    let is_even_among = |slots: Vec<usize>| {
        let taken = slots.iter().positions(|&slot| placement.archer_at(slot).is_some()).collect_vec();
        let gaps = taken.iter().tuple_windows().map(|(left, right)| right - left).minmax().into_option();
        let (left_end, right_end) = (taken[0], slots.len() - 1 - taken[taken.len() - 1]);
        gaps.is_none_or(|(least, most)| most - least <= 1) && left_end.abs_diff(right_end) <= 3
    };
    is_even_among((0..castle.columns()).collect()) || is_even_among(castle.open_slots().collect())
}
