//! Design figures, suggested edits and the generator.

use std::time::Duration;

use bevy::tasks::block_on;
use castle_defense::{
    design::{Edit, LevelReview, Metrics, Mode, Recipe, Remark, Suggestion, Unrated, generate, trickier},
    level::{Archer, Cell, Difficulty, Level, MonsterId, Puzzle, Slot},
    solver::{castle::Limit, finish},
};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::support::{castles, level, seeded, solve};

pub fn verdict(puzzle: &Puzzle) -> LevelReview {
    finish(async |progress| LevelReview::of(puzzle, Limit::USUAL, progress).await).unwrap()
}

pub fn trickier_edits(level: &Level) -> Vec<Suggestion> {
    let current = verdict(&level.puzzle);
    finish(async |progress| trickier(level, &current, Duration::MAX, progress).await)
}

pub fn after(suggestion: &Suggestion, puzzle: &Puzzle) -> Puzzle {
    suggestion.edits.iter().fold(puzzle.clone(), |puzzle, edit| edit.apply(&puzzle).unwrap())
}

#[test]
fn mutalisk_difficulty_is_the_last_row_met() {
    let rated = |targets| verdict(&level(&format!("Mutalisk(targets: {targets})")).puzzle).metrics.difficulty();
    assert_eq!(rated("[9, 3, 1]"), None);
    assert_eq!(rated("[27]"), Some(Difficulty::Easy));
    assert_eq!(rated("[12, 10, 4]"), Some(Difficulty::Medium));
    assert_eq!(rated("[12, 10, 4, 9, 4]"), Some(Difficulty::Hard));
}

#[test]
fn remarks_name_what_is_pointless() {
    let ron = r#"Castle(archers: [(count: 2, range: 1)], field: ["12.1"], wall: "...#")"#;
    let cell = |column| vec![MonsterId::starting_in(Cell { row: 0, column })];
    assert_eq!(
        verdict(&level(ron).puzzle).remarks,
        [
            Remark::Unreachable(cell(3)),
            Remark::Unbreakable(cell(1)),
            Remark::SpareArcher(Archer::with_range(1)),
            Remark::Unrated(Unrated::TooFewKills)
        ]
    );
}

#[test]
fn a_dash_that_gains_nothing_is_remarked_on_and_can_be_mended() {
    let field = r#"["..1", "..1", "..1", "...", "1..", "1..", "1.."]"#;
    let [one, two] =
        [1, 2].map(|dashes| level(&format!("Castle(archers: [(range: 1)], field: {field}, dashes: {dashes})")).puzzle);
    assert_eq!((verdict(&one).metrics.difficulty(), verdict(&one).remarks), (Some(Difficulty::Easy), vec![]));
    assert_eq!(verdict(&two).remarks, [Remark::SpareDashes { needed: 1 }, Remark::Unrated(Unrated::SpareDash)]);
    let found = trickier_edits(&Level::new("", two));
    assert!(found.iter().any(|suggestion| suggestion.review.metrics.difficulty().is_some()));
}

#[test]
fn suggestions_are_trickier_ranked_and_truthful() {
    let horns = r#"Castle(archers: [(count: 2, range: 2), (range: 4)], field: ["1.1...1.1", ".1.1.1.1.", ".11...11.", "........."])"#;
    for puzzle in [level(horns).puzzle, level("Mutalisk(targets: [12, 10, 5])").puzzle] {
        let present = verdict(&puzzle);
        let rank = |review: &LevelReview| (present.depth.and(review.depth), review.metrics.trickiness());
        let found = trickier_edits(&Level::new("", puzzle.clone()));
        assert!(!found.is_empty());
        assert!(found.iter().map(|suggestion| rank(&suggestion.review)).rev().is_sorted());
        for suggestion in found {
            assert_eq!(verdict(&after(&suggestion, &puzzle)), suggestion.review);
            assert!(rank(&suggestion.review) > rank(&present));
        }
    }
}

#[test]
fn the_generator_gives_exactly_what_was_asked_for() {
    let mut sizes = Vec::new();
    for (mode, difficulty, classic, seed) in iproduct!(Mode::DAILY, Difficulty::ALL, [false, true], 0..4) {
        let puzzle = block_on(generate(Recipe { classic, ..Recipe::new(mode, difficulty, seed) })).puzzle;
        let metrics = finish(async |progress| Metrics::of(&puzzle, Limit::USUAL, progress).await).unwrap();
        let made = puzzle
            .as_castle()
            .map_or(Mode::Mutalisk, |castle| if castle.has_dashes() { Mode::Dashes } else { Mode::Castle });
        assert_eq!((made, metrics.difficulty()), (mode, Some(difficulty)));
        if let Puzzle::Castle(castle) = &puzzle {
            let is_classic = castle.roster() == [Archer::with_range(castle.roster()[0].range); 3]
                && !castle.wall().contains(&Slot::Broken)
                && castle.horde().all(|monster| castle.toughness(monster) == 1);
            assert!(is_classic || !classic);
            sizes.push((castle.rows(), castle.columns(), castle.roster().to_vec()));
        }
    }
    assert!(sizes.iter().unique().count() > sizes.len() / 2);
}

/// Daily puzzles and endless runs depend on these staying the same everywhere, for good.
#[test]
fn seeds_are_pinned() {
    let modes = [Mode::Castle, Mode::Mutalisk, Mode::Dashes];
    let recipes = iproduct!(modes, Difficulty::ALL.into_iter().zip([1, 20_270_101, u64::MAX]));
    let made =
        recipes.map(|(mode, (difficulty, seed))| block_on(generate(Recipe::new(mode, difficulty, seed))).to_ron());
    assert_eq!(made.collect::<String>(), include_str!("../fixtures/generated.txt"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn mirroring_keeps_every_score_and_each_rearranging_has_its_inverse(castle in castles(2000), at in 0..12_usize) {
        let (row, column, puzzle) = (at % (castle.rows() + 1), at % (castle.columns() + 1), Puzzle::Castle(castle.clone()));
        let mirrored = Edit::Mirror.apply(&puzzle)?;
        let histogram = |castle| solve(castle).histogram;
        prop_assert_eq!(histogram(mirrored.as_castle().unwrap()), histogram(&castle));
        let inverses = [
            (Edit::Mirror, Edit::Mirror),
            (Edit::Shift { down: 1, right: -1 }, Edit::Shift { down: -1, right: 1 }),
            (Edit::InsertRow(row), Edit::RemoveRows { first: row, count: 1 }),
            (Edit::InsertColumn(column), Edit::RemoveColumns { first: column, count: 1 }),
        ];
        for (edit, inverse) in inverses {
            prop_assert_eq!(&inverse.apply(&edit.apply(&puzzle)?)?, &puzzle);
        }
    }
}
