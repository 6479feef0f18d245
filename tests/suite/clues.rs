//! Clues, held against a plain count of arrows in the ECS, and the levels that are made to be deducible.

use std::{collections::BTreeSet, time::Duration};

use bevy::tasks::block_on;
use castle_defense::{
    battle::{Arrow, March, Step},
    design::{AnswerCheck, Mode, Recipe, generate, make_deducible},
    hint::{
        StepKind,
        castle::advise,
        sentences::{Naming, castle_steps, proof_steps},
    },
    level::{Castle, Difficulty, Level, MonsterId, Placement, Puzzle, Tile, TooLarge},
    solver::{
        castle::{Clues, NoClues},
        finish,
    },
};
use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use crate::{
    design::{after, verdict},
    support::{assert_is_short_and_points, castle, level, placements, positions, seeded, solve, stand},
};

/// For each monster, the ticks and slots of the arrows that count for it.
type Arrows = Vec<(MonsterId, BTreeSet<(usize, usize)>)>;

fn arrows(castle: &Castle, march: &March, placement: &Placement) -> Arrows {
    let of_one = |monster| {
        let all = march.arrows_at(castle, &placement.clone().into(), monster);
        let counted = all.chunk_by(|a, b| a.tick == b.tick).filter(|it| it.len() >= castle.toughness(monster).into());
        // For a sheep, an arrow counts if nothing comes before the sheep on a field where nothing is shot.
        let is_first = |arrow: &&Arrow| {
            let rank = |step: &Step| castle.archer(arrow.archer).preference(arrow.slot, step.to);
            march.field(arrow.tick).min_by_key(rank).is_some_and(|first| first.monster == monster)
        };
        (
            monster,
            counted
                .flatten()
                .filter(|arrow| !castle.is_sheep(monster) || is_first(arrow))
                .map(|arrow| (arrow.tick, arrow.slot))
                .collect(),
        )
    };
    castle.horde().map(of_one).collect()
}

fn has_too_few(castle: &Castle, arrows: &Arrows, crowd: &[MonsterId]) -> bool {
    let own = arrows.iter().filter(|(monster, _)| crowd.contains(monster)).flat_map(|(_, own)| own);
    match *crowd {
        [sheep] if castle.is_sheep(sheep) => own.count() > 0,
        _ if !crowd.iter().all(|&monster| castle.needs_arrows(monster)) => false,
        _ => own.unique().count() < crowd.iter().map(|&monster| usize::from(castle.toughness(monster))).sum(),
    }
}

/// A random level without the monsters that one placement lets through, and with at most 9 monsters.
fn perfect_castles() -> impl Strategy<Value = Castle> {
    positions(120, 1.0).prop_map(|(mut castle, placement)| {
        let breached =
            |castle: &Castle| stand(castle, &placement).fates().find(|(_, fate)| !fate.scores()).map(|(it, _)| it);
        let surplus = |castle: &Castle| castle.horde().nth(9).or_else(|| breached(castle));
        while let Some(monster) = surplus(&castle) {
            castle =
                castle.edited(|field, _, _| field[monster.start().row][monster.start().column] = Tile::Empty).unwrap();
        }
        castle
    })
}

#[test]
fn a_level_without_clues_says_why() {
    let why = |body: &str| block_on(Clues::of(&castle(&format!("Castle(archers: [(range: 1)], {body})")))).unwrap_err();
    assert_eq!(why(r#"field: ["1."], dashes: 1"#), NoClues::Dashes);
    assert_eq!(why(r#"field: ["1.1"]"#), NoClues::NotPerfect);
    assert_eq!(why(&format!("field: {:?}", ["1"; 13])), NoClues::TooLarge(TooLarge::Rows));
}

#[test]
fn generated_levels_are_what_was_asked_for() {
    for (difficulty, classic, seed) in iproduct!(Difficulty::ALL, [false, true], 0..3) {
        let puzzle = block_on(generate(Recipe { classic, ..Recipe::new(Mode::Deducible, difficulty, seed) })).puzzle;
        let (castle, review) = (puzzle.as_castle().unwrap(), verdict(&puzzle));
        assert_eq!((review.depth.map(Difficulty::of_depth), review.best_plans), (Some(difficulty), 1));
        assert!(castle.placements() >= 80 && castle.horde().count() <= 18);
        assert!(difficulty == Difficulty::Easy || review.metrics.shortfall() > 0);
        assert!(!classic || castle.roster().iter().all_equal());
        let (archers, columns) = (castle.roster().len(), castle.columns());
        let spread = (0..archers).map(|index| (2 * index + 1) * columns / (2 * archers));
        assert!(solve(castle).plan.placement.placed().map(|(_, slot)| slot).sorted().ne(spread));
    }
}

#[test]
fn the_daily_castle_is_deducible_from_february_2027_and_rises_through_the_week() {
    let recipe = |date| Recipe::daily(Mode::Castle, date);
    assert_eq!(recipe(20270131), Recipe::new(Mode::Castle, Difficulty::Hard, 20270131));
    let week = (20270201..=20270207).map(recipe).collect_vec();
    assert!(week.iter().all(|day| day.mode == Mode::Deducible) && week.is_sorted_by_key(|day| day.difficulty));
    assert_eq!([week[0].difficulty, week[5].difficulty], [Difficulty::Easy, Difficulty::Hard]);
    assert_eq!(Recipe::daily(Mode::Dashes, 20270201).mode, Mode::Dashes);
    // Players' stars depend on these staying the same everywhere, for good.
    let made: String = week.into_iter().map(|day| block_on(generate(day)).to_ron()).collect();
    assert_eq!(made, include_str!("../fixtures/generated-deducible.txt"));
}

#[test]
fn make_it_deducible_changes_few_cells_and_makes_the_pinned_answer_the_only_one() {
    let sketch =
        level(r#"Castle(archers: [(count: 2, range: 2), (range: 3)], field: ["1.....1.", "..1.1...", ".1....1."])"#);
    let pinned = Level { answer: Some("--at 2,7,4".into()), ..sketch.clone() };
    let current = verdict(&sketch.puzzle);
    assert_eq!(current.depth, None);
    for level in [sketch, pinned] {
        let found = finish(async |progress| make_deducible(&level, &current, Duration::MAX, progress).await);
        assert!(!found.is_empty() && found.is_sorted_by_key(|suggestion| suggestion.edits.len()));
        for suggestion in found {
            let edited: Puzzle = after(&suggestion, &level.puzzle);
            assert_eq!(verdict(&edited), suggestion.review);
            assert!(suggestion.review.depth.is_some() && suggestion.review.best_plans == 1);
            let check = level.answer.as_ref().map(|answer| AnswerCheck::of(answer, &edited, &suggestion.review));
            assert!(check.is_none_or(|check| check == AnswerCheck::Alone));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn clues_leave_exactly_the_placements_that_no_crowd_rules_out(castle in perfect_castles()) {
        prop_assume!(castle.check_is_small().is_ok());
        let (clues, march) = (block_on(Clues::of(&castle)).unwrap(), block_on(March::of(&castle)));
        let mut left = placements(&castle).into_iter().map(|it| (arrows(&castle, &march, &it), it.normalized(&castle))).collect_vec();
        let passes = |arrows: &Arrows, largest| {
            (1..=largest).flat_map(|size| castle.horde().combinations(size)).all(|crowd| !has_too_few(&castle, arrows, &crowd))
        };
        let candidates = |largest| left.iter().filter(|(arrows, _)| passes(arrows, largest)).count();
        prop_assert_eq!(clues.depth, (1..=4).find(|&size| candidates(size) <= 3));
        prop_assert_eq!(clues.candidates.len(), candidates(clues.depth.unwrap_or(4)));
        prop_assert!(clues.clues.is_sorted_by_key(|clue| clue.monsters.len()));

        for (clue, deduction) in clues.clues.iter().zip(block_on(clues.deductions(|_| true))) {
            let before = left.len();
            left.retain(|(arrows, _)| !has_too_few(&castle, arrows, &clue.monsters));
            prop_assert!(clue.left == left.len() && deduction.left == left.len() && left.len() < before);
            for (archer, slot) in iproduct!(castle.archer_ids(), castle.open_slots().collect_vec()) {
                let is_used = left.iter().any(|(_, it)| it.posts(&castle).contains(&(castle.archer(archer), slot)));
                prop_assert_eq!(deduction.crosses().contains(&(archer, slot)), !is_used);
            }
        }
        prop_assert!(left.len() == clues.candidates.len() && left.iter().all(|(_, it)| clues.candidates.contains(it)));
    }

    #[test]
    fn a_hint_begins_with_the_first_clue_that_the_wall_does_not_meet(castle in perfect_castles(), placed in 0..3_usize) {
        let Some(clues) = block_on(Clues::if_deducible(&castle)) else { return Ok(()) };
        let wall = Placement::fitting(&castle, &castle.open_slots().take(placed).map(Some).collect_vec());
        let advice = finish(async |progress| advise(&castle, &wall, progress).await);
        let first = block_on(castle_steps(&castle, &advice, Naming::Pointing)).remove(0);
        let arrows = arrows(&castle, &block_on(March::of(&castle)), &wall);
        let could_be_hit = |monster| castle.is_sheep(monster) && !wall.is_complete();
        let unmet = clues.clues.iter().find(|clue| has_too_few(&castle, &arrows, &clue.monsters) || could_be_hit(clue.monsters[0]));
        prop_assert_eq!(first.clue().map(|it| &it.monsters), unmet.map(|it| &it.monsters));
        prop_assert!(placed > 0 || first.kind != StepKind::Distance);

        let proof = block_on(proof_steps(&castle, &clues));
        proof.iter().for_each(|step| assert_is_short_and_points(&step.words));
        let walls = proof.into_iter().filter(|step| step.clue().is_none()).map(|step| step.scene.unwrap().plan.placement).dedup().collect_vec();
        prop_assert!(walls.len() == clues.candidates.len() && stand(&castle, walls.last().unwrap()).breaches() == 0);
    }
}
