//! The solvers, held against the ECS rules and against breadth-first search.

use std::{collections::BTreeSet, num::NonZero, pin::pin, time::Duration};

use bevy::tasks::{block_on, poll_once};
use castle_defense::{
    level::{Archer, ArcherId, Castle, Placement, Slot, Targets, Ties, Tile},
    mutalisk::{Fight, Health},
    solver::{
        Progress,
        castle::{Catalogue, Hardware, Limit, Scorer, greedy, score, solve_on, solve_without_dashes, spare_archers},
        finish,
        mutalisk::{bfs, counting, par},
    },
};
use itertools::Itertools;
use proptest::prelude::*;

use crate::support::{at, castle, castles, dash_castles, placements, positions, seeded, solve, stand, targets};

/// A patterned board with shields, too large to check one placement at a time.
pub fn large(rows: usize, columns: usize, roster: Vec<Archer>) -> Castle {
    let row = |row: usize| {
        (0..columns)
            .map(|column| [0, 1, 0, 0, 1, 2, 0][(row * row + column * 5 + row * column) % 7])
            .map(crate::support::tile)
            .collect()
    };
    Castle::new((0..rows).map(row).collect(), vec![Slot::Open; columns], roster).unwrap()
}

#[test]
fn every_vector_path_and_thread_count_gives_the_same_answer() {
    let right = Archer { range: 4, ties: Ties::Right };
    let castle = large(24, 18, vec![Archer::with_range(2), right, Archer::with_range(2), right, Archer::with_range(3)]);
    let near = Placement::empty(&castle).with(ArcherId(0), Some(3));
    let expected = finish(async |progress| solve_without_dashes(&castle, &near, progress).await);
    assert_eq!(expected.placements(), castle.placements());
    assert_eq!(stand(&castle, &expected.plan.placement).score(), expected.best());
    for ((name, hardware), threads) in Hardware::every_instruction_set().into_iter().cartesian_product([1, 3]) {
        let hardware = Hardware { threads: NonZero::new(threads), ..hardware };
        assert_eq!(
            finish(async |progress| solve_on(hardware, &castle, &near, progress).await),
            expected,
            "{name} × {threads}"
        );
    }
}

/// By solving the level again without each kind of archer.
fn spare_by_solving(castle: &Castle) -> Vec<Archer> {
    let best = solve(castle).best();
    let is_spare = |archer: &Archer| {
        let index = castle.roster().iter().position(|other| other == archer).unwrap();
        castle
            .edited(|_, _, roster| _ = roster.remove(index))
            .map_or(castle.count(Tile::Sheep), |fewer| solve(&fewer).best())
            >= best
    };
    castle.roster().iter().copied().unique().filter(is_spare).collect()
}

fn spare(castle: &Castle) -> Vec<Archer> {
    finish(async |progress| spare_archers(castle, &solve(castle), Limit::USUAL, progress).await)
}

#[test]
fn spare_archers_and_the_nearest_optimum_are_found_across_many_blocks() {
    // Only the long bow reaches the last column, and any placement kills the rest.
    let level = castle(
        r#"Castle(archers: [(range: 1), (range: 2), (range: 3), (range: 4), (range: 5), (range: 20)],
                  field: ["...................1", "....1..............."], wall: ".........###########")"#,
    );
    assert_eq!(spare(&level), [1, 2, 3, 4, 5].map(Archer::with_range));
    assert_eq!(spare(&level), spare_by_solving(&level));
    let last = at(&level, &[9, 8, 7, 6, 5, 4]);
    assert_eq!(block_on(solve(&level).optima.unwrap().nearest(&level, &last)), last);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_archer_is_spare_if_the_level_solves_as_well_without_it(castle in castles(6000)) {
        prop_assert_eq!(spare(&castle), spare_by_solving(&castle));
    }
}

#[test]
fn placements_are_dealt_once_each_across_many_blocks() {
    let castle =
        large(5, 13, vec![Archer::with_range(2), Archer::with_range(3), Archer::with_range(2), Archer::with_range(1)]);
    let counts = Scorer::new(&castle).scores(&placements(&castle)).into_iter().counts();
    let histogram = solve(&castle).histogram.into_iter().map(|count| count as usize).enumerate();
    assert_eq!(histogram.filter(|&(_, count)| count > 0).collect_vec(), counts.into_iter().sorted().collect_vec());
}

#[test]
fn the_widest_field_and_longest_range_agree_with_the_battle() {
    let castle = large(70, 64, vec![Archer::with_range(64), Archer { range: 5, ties: Ties::Right }]);
    let tries = [[0, 63], [63, 0], [31, 32]].map(|slots| Placement::new(&castle, slots.map(Some).to_vec()).unwrap());
    assert_eq!(
        Scorer::new(&castle).scores(&tries),
        tries.each_ref().map(|placement| stand(&castle, placement).score())
    );
}

#[test]
fn a_solve_pauses_with_its_progress_and_can_be_dropped() {
    let (castle, progress) = (large(5, 20, vec![Archer::with_range(3); 5]), Progress::default());
    // With no time to a slice, it pauses after every block, however fast that is.
    let hardware = Hardware { threads: NonZero::new(1), slice: Duration::ZERO, ..Hardware::detect() };
    let empty = Placement::empty(&castle);
    let mut work = pin!(solve_on(hardware, &castle, &empty, &progress));
    assert!(block_on(poll_once(&mut work)).is_none());
    let early = progress.fraction();
    assert!(block_on(poll_once(&mut work)).is_none());
    assert!(0.0 < early && early < progress.fraction() && progress.fraction() < 1.0);
}

#[test]
fn a_target_takes_one_hit_per_attack_at_most() {
    assert_eq!(par(&Health::new(&Targets::new(vec![60, 1, 1, 1]).unwrap())), 7);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_castle_solver_agrees_with_the_ecs((castle, near) in positions(400, 0.6)) {
        let fought = |placement| (stand(&castle, &placement), placement);
        let battles = placements(&castle).into_iter().map(fought).collect_vec();
        let counts = battles.iter().counts_by(|(record, _)| record.score());
        let best = *counts.keys().max().unwrap();
        let killed: BTreeSet<_> = battles.iter().flat_map(|(record, _)| record.ticks.iter().flat_map(|tick| tick.taken())).collect();
        let near_posts = near.posts(&castle).collect_vec();
        let shared = |placement: &Placement| placement.posts(&castle).filter(|post| near_posts.contains(post)).count();
        let optima = battles.iter().filter(|(record, _)| record.score() == best);
        let most_unmoved = optima.map(|(_, placement)| shared(placement)).max();

        for (name, hardware) in Hardware::every_instruction_set() {
            let solution = finish(async |progress| solve_on(hardware, &castle, &near, progress).await);
            let histogram = (0..=best).map(|kills| *counts.get(&kills).unwrap_or(&0) as u64).collect_vec();
            prop_assert_eq!(&solution.histogram, &histogram, "{}", name);
            prop_assert!(solution.plan.placement.is_complete());
            prop_assert_eq!(stand(&castle, &solution.plan.placement).score(), best);
            prop_assert_eq!(Some(solution.plan.placement.agreement(&near)), most_unmoved);
            let survivors = castle.horde().filter(|monster| !killed.contains(monster));
            prop_assert_eq!(solution.never_killed, survivors.collect_vec());
            for (slot, best_there) in solution.best_by_slot.into_iter().enumerate() {
                let there = battles.iter().filter(|(_, placement)| placement.archer_at(slot).is_some());
                prop_assert_eq!(best_there, there.map(|(record, _)| record.score()).max());
            }
        }
    }

    #[test]
    fn the_score_at_fight_is_the_battles((castle, placement) in positions(20_000, 1.0)) {
        prop_assert_eq!(score(&castle, &placement), stand(&castle, &placement).score());
    }

    #[test]
    fn greedy_takes_the_first_of_the_best_steps((castle, _) in positions(5000, 0.0)) {
        let mut expected = Placement::empty(&castle);
        while !expected.is_complete() {
            let free = castle.open_slots().filter(|&slot| expected.archer_at(slot).is_none()).collect_vec();
            let steps = expected.slots().iter().positions(Option::is_none).map(ArcherId).cartesian_product(free);
            let tries = steps.map(|(archer, slot)| expected.with(archer, Some(slot)));
            expected = tries.min_by_key(|placement| std::cmp::Reverse(stand(&castle, placement).score())).unwrap();
        }
        let kills = stand(&castle, &expected).score();
        prop_assert_eq!(block_on(greedy(&castle)), (expected, kills));
    }

    #[test]
    fn counting_agrees_with_breadth_first_search(targets in prop_oneof![targets(3, 99), targets(5, 18)]) {
        let health = Health::new(&targets);
        let searched = bfs::plan(&health);
        prop_assert_eq!(counting::par(&health), searched.len());
        prop_assert!(Fight::replay(&targets, &searched).health().is_cleared());
    }

    #[test]
    fn a_counted_plan_is_legal_and_takes_par(targets in prop_oneof![targets(20, 99), targets(20, 12), targets(4, 99)]) {
        let health = Health::new(&targets);
        let plan = counting::plan(&health);
        let fight = Fight::replay(&targets, &plan);
        prop_assert!(fight.health().is_cleared());
        prop_assert_eq!((fight.attacks().len(), plan.len()), (par(&health), par(&health)));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_catalogue_has_every_placement_once_under_its_score(
        castle in prop_oneof![castles(3000), dash_castles(6, 100)],
        skip in any::<proptest::sample::Index>(),
    ) {
        let (solution, catalogue) = (solve(&castle), finish(async |progress| Catalogue::of(&castle, Limit::USUAL, progress).await).unwrap());
        prop_assert_eq!(catalogue.plans(solution.best(), 0).next(), Some(solution.plan));
        let mut listed = std::collections::HashSet::new();
        for (kills, &count) in solution.histogram.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let (plans, skip) = (catalogue.plans(kills, 0).collect::<Vec<_>>(), skip.index(count as usize));
            prop_assert_eq!(catalogue.plans(kills, skip).next(), Some(plans[skip].clone()));
            prop_assert_eq!(castle_defense::battle::simulate(&castle, &plans[skip]).score(), kills);
            prop_assert_eq!(plans.len() as u64, count);
            listed.extend(plans.iter().map(|plan| plan.placement.normalized(&castle)));
        }
        prop_assert_eq!(listed.len() as u64, castle.placements());
    }
}
