//! The solver for dashes, held against every plan fought in the ECS, and the hints that are read from it.

use std::{collections::BTreeSet, num::NonZero, pin::pin, time::Duration};

use bevy::tasks::{block_on, poll_once};
use castle_defense::{
    battle::{Record, simulate, without_illegal_dashes},
    hint::{
        castle::{Advice, Diagnosis, Mistake, advise_with_dashes, dash_gains},
        sentences,
    },
    level::{Archer, ArcherId, Castle, Dash, Placement, Plan},
    solver::{
        Progress,
        castle::{Hardware, Limit, Planner},
        finish,
    },
};
use itertools::{Itertools, iproduct};
use proptest::{prelude::*, sample::Index};

use crate::{
    proof,
    solver::large,
    support::{at, castle, dash_castles, dash_plans, hint_texts, placements, planner, seeded},
};

/// This plan, and every legal one that adds dashes to it from a tick on, each with its battle.
fn every_plan(castle: &Castle, plan: Plan, first_tick: usize) -> Vec<(Plan, Record)> {
    let record = simulate(castle, &plan);
    let mut all = Vec::new();
    for tick in (first_tick..record.ticks.len()).filter(|_| plan.dashes().len() < castle.dashes()) {
        let free = castle.open_slots().filter(|&slot| plan.placement_at(tick).archer_at(slot).is_none());
        for (to, archer) in iproduct!(free, castle.archer_ids()) {
            all.extend(every_plan(castle, plan.with_dash(Dash { tick, archer, to }), tick + 1));
        }
    }
    all.push((plan, record));
    all
}

/// An estimate, to keep the plans of a level few enough to fight them all.
fn count_of_plans(castle: &Castle) -> u64 {
    let choices = castle.roster().len() * (castle.open_slots().count() - castle.roster().len());
    let with = |dashes| ((0..castle.rows()).combinations(dashes).count() * choices.pow(dashes as u32)) as u64;
    castle.placements() * (0..=castle.dashes()).map(with).sum::<u64>()
}

fn advice(planner: &Planner, plan: &Plan, played: usize) -> Advice {
    block_on(advise_with_dashes(planner, plan, played))
}

fn crowded() -> Castle {
    large(10, 9, [2, 4, 4, 6].map(Archer::with_range).into()).with_dashes(3).unwrap()
}

#[test]
fn every_vector_path_and_thread_count_gives_the_same_answer() {
    let (castle, near) = (crowded(), Plan::from(Placement::empty(&crowded())));
    let expected = planner(&castle).solution(&near);
    assert_eq!(simulate(&castle, &expected.plan).score(), expected.best());
    for ((name, hardware), threads) in Hardware::every_instruction_set().into_iter().zip([1, 3].into_iter().cycle()) {
        // With no time to a slice, every thread gets its share of every tick.
        let hardware = Hardware { threads: NonZero::new(threads), slice: Duration::ZERO, ..hardware };
        let planner =
            finish(async |progress| Planner::on(hardware, &castle, Limit::USUAL, progress).await).unwrap().unwrap();
        assert_eq!(planner.solution(&near), expected, "{name} × {threads}");
    }
}

#[test]
fn the_limit_on_positions_is_the_same_on_any_number_of_threads() {
    let castle = crowded();
    let fits = |positions, threads| {
        let hardware = Hardware { threads: NonZero::new(threads), slice: Duration::ZERO, ..Hardware::detect() };
        finish(async |progress| Planner::on(hardware, &castle, Limit { positions }, progress).await).is_ok()
    };
    let (mut too_few, mut enough) = (0, Limit::USUAL.positions);
    while too_few + 1 < enough {
        let middle = too_few.midpoint(enough);
        *if fits(middle, 1) { &mut enough } else { &mut too_few } = middle;
    }
    assert!(too_few > 1000 && !fits(too_few, 3) && fits(enough, 3));
}

#[test]
fn planning_pauses_with_its_progress_and_can_be_dropped() {
    let (castle, progress) = (crowded(), Progress::default());
    let hardware = Hardware { threads: NonZero::new(1), slice: Duration::ZERO, ..Hardware::detect() };
    let mut work = pin!(Planner::on(hardware, &castle, Limit::USUAL, &progress));
    let mut seen = Vec::new();
    while progress.fraction() < 0.75 {
        assert!(block_on(poll_once(&mut work)).is_none());
        seen.push(progress.fraction());
    }
    assert!(seen.is_sorted() && seen.iter().dedup().count() > 10);
}

#[test]
fn a_dash_that_is_added_before_the_players_own_leaves_that_one_to_its_archer() {
    let field = r#"["...1..1", "....1.1", ".....1.", "11.....", "11....."]"#;
    let castle = castle(&format!("Castle(archers: [(count: 2, range: 2)], field: {field}, dashes: 2)"));
    let [first, own] = [(1, 1, 6), (2, 0, 4)].map(|(tick, archer, to)| Dash { tick, archer: ArcherId(archer), to });
    assert_eq!(advice(&planner(&castle), &Plan::new(at(&castle, &[1, 2]), [own]), 0).goal.dashes(), [first, own]);
}

#[test]
fn a_dash_that_only_sets_up_another_is_not_called_useless() {
    let field = r#"["1.1", "...", ".1.", "..1"]"#;
    let castle = castle(&format!("Castle(archers: [(count: 2, range: 1)], field: {field}, dashes: 2)"));
    let dashes = [(1, 1, 0), (2, 0, 2)].map(|(tick, archer, to)| Dash { tick, archer: ArcherId(archer), to });
    let plan = Plan::new(at(&castle, &[2, 3]), dashes);
    let gains = dash_gains(&planner(&castle), &plan, &simulate(&castle, &plan));
    assert_eq!(gains.iter().map(|gain| (gain.score, gain.is_needed)).collect_vec(), [(0, true), (1, true)]);
    assert!(sentences::dash_gain(&castle, gains[0]).in_english().contains("prepared a later dash"));
}

#[test]
fn each_way_to_stand_is_told_apart() {
    let castle = castle(r#"Castle(archers: [(range: 1)], field: ["..1", "..1", "...", "1..", "1.."], dashes: 1)"#);
    let planner = planner(&castle);
    let cases: [(usize, Option<(usize, usize)>, usize, &[&str]); 9] = [
        (1, None, 0, &["can reach par", "nobody has a shot", "Dash on tick 3.", "archer at 1 dash", "runs to slot 3"]),
        (1, None, 2, &["still reach par"]),
        (1, None, 3, &["Somebody had to dash on tick 3. After that tick, you could score only 3"]),
        (1, Some((2, 3)), 2, &["on tick 2 was a mistake", "gives up a shot", "Remove the dash on tick 2, and"]),
        (1, Some((3, 2)), 0, &["can reach par", "a different dash on tick 3", "runs to slot 3"]),
        (1, Some((4, 3)), 0, &["to 3 on tick 4, the archer arrives too late", "on tick 4, and dash on tick 3"]),
        (1, Some((1, 3)), 0, &["Remove the dash on tick 1"]),
        (1, Some((3, 3)), 0, &["Change nothing"]),
        (3, None, 4, &["this placement scores only 2. Par is 4", "Put it on slot 1"]),
    ];
    for (slot, dash, played, expected) in cases {
        let dash = dash.map(|(tick, to)| Dash { tick: tick - 1, archer: ArcherId(0), to: to - 1 });
        let advice = advice(&planner, &Plan::new(at(&castle, &[slot]), dash), played);
        let said = hint_texts(&castle, &advice).join("\n");
        assert!(expected.iter().all(|words| said.contains(words)), "{expected:?} in:\n{said}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_local_rejects: 1_000_000, ..seeded(60) })]

    #[test]
    fn the_planner_agrees_with_every_plan_in_the_ecs(
        castle in dash_castles(5, 40).prop_filter("plans", |castle| (30..2500).contains(&count_of_plans(castle)))
    ) {
        let planner = planner(&castle);
        let solution = planner.solution(&Placement::empty(&castle).into());
        let by_start = placements(&castle).into_iter().map(|start| every_plan(&castle, start.into(), 0)).collect_vec();
        let all = || by_start.iter().flatten();
        let best_with = |dashes| {
            let within = all().filter(|(plan, _)| plan.dashes().len() <= dashes);
            within.map(|(_, record)| record.score()).max().unwrap()
        };
        prop_assert_eq!(&solution.best_by_dashes, &(0..=castle.dashes()).map(best_with).collect_vec());
        let best_plans = all().filter(|(_, record)| record.score() == solution.best()).count();
        prop_assert_eq!([5000, 3].map(|most| block_on(planner.count_best_plans(most))), [best_plans, best_plans.min(3)]);
        prop_assert_eq!(simulate(&castle, &solution.plan).score(), solution.best());
        prop_assert_eq!(solution.plan.dashes().len(), solution.dashes_needed());

        let best_of = |plans: &[(Plan, Record)]| plans.iter().map(|(_, record)| record.score()).max().unwrap();
        let counts = by_start.iter().counts_by(|plans| best_of(plans));
        let histogram = (0..=solution.best()).map(|kills| *counts.get(&kills).unwrap_or(&0) as u64).collect_vec();
        prop_assert_eq!(&solution.histogram, &histogram);
        for (slot, &best_there) in solution.best_by_slot.iter().enumerate() {
            let there = all().filter(|(plan, _)| plan.placement.archer_at(slot).is_some());
            prop_assert_eq!(best_there, there.map(|(_, record)| record.score()).max());
        }
        let killed: BTreeSet<_> = all().flat_map(|(_, record)| record.ticks.iter().flat_map(|tick| tick.taken())).collect();
        let survivors = castle.horde().filter(|monster| !killed.contains(monster));
        prop_assert_eq!(solution.never_killed, survivors.collect_vec());
        let standing_then_best = by_start.iter().map(|plans| (plans.last().unwrap().1.score(), best_of(plans)));
        prop_assert_eq!(planner.best_with_dashes_added().1, standing_then_best.max().unwrap().1);

        // The value of every position is the best of the plans that pass through it.
        for tick in 0..=castle.rows() {
            let through = all().into_grouping_map_by(|(plan, _)| plan.until(tick));
            for (past, best) in through.fold(0, |best, _, (_, record)| record.score().max(best)) {
                let outlook = planner.outlook(&past);
                prop_assert_eq!(outlook[tick.min(outlook.len() - 1)], best);
                prop_assert_eq!(planner.score(&planner.best_after(&past, tick)), best);
            }
        }
        prop_assert!(all().all(|(plan, record)| planner.score(plan) == record.score()));

        // Of the best plans from a start, none keeps more of a player's dashes than the one that is advised.
        for plans in &by_start {
            let best = plans.iter().max_set_by_key(|(_, record)| record.score());
            for (own, _) in plans.iter().step_by(7) {
                let kept_by = |plan: &Plan| own.dashes().iter().filter(|dash| plan.dashes().contains(dash)).count();
                let most_kept = best.iter().map(|(plan, _)| kept_by(plan)).max();
                prop_assert_eq!(Some(kept_by(&planner.best_after(own, 0))), most_kept);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn following_hints_ends_at_par_and_every_claim_holds((castle, mut plan) in dash_plans(), played: Index) {
        let planner = planner(&castle);
        let mut played = played.index(simulate(&castle, &plan).ticks.len() + 1);
        for _ in 0..castle.roster().len() + 2 * castle.dashes() + 1 {
            plan = without_illegal_dashes(&castle, &plan);
            let advice = advice(&planner, &plan, played);
            let (actual, ideal) = (simulate(&castle, &plan), simulate(&castle, &advice.goal));
            prop_assert!(!hint_texts(&castle, &advice).is_empty());
            prop_assert_eq!((ideal.score(), ideal.dashes().count()), (planner.par(), advice.goal.dashes().len()));
            let Diagnosis::Short { score, cause } = &advice.diagnosis else {
                prop_assert_eq!((actual.score(), &advice.goal), (planner.par(), &plan), "a plan at par is left alone");
                return Ok(());
            };
            prop_assert_eq!(*score, actual.score());
            proof::check(&castle, &advice);
            // Once par is lost, the reason holds against the best that is left.
            prop_assert!(advice.mistake().map_or(cause.plan == plan, |mistake| cause.battle.score() == mistake.most));

            played = advice.mistake().map_or(played, |Mistake { tick, .. }| tick.unwrap_or(0));
            if let Some(step) = advice.next_move() {
                prop_assert!(planner.outlook(&plan)[0] < planner.par(), "a start that will do is left alone");
                plan = plan.placed_as(plan.placement.with(step.archer, Some(step.to)));
            } else {
                let correction = advice.correction().unwrap();
                prop_assert!(correction.dashes().all(|dash| dash.tick >= played), "the past is left alone");
                plan = correction.take_off.iter().fold(plan, |plan, dash| plan.without_dash(dash.tick));
                plan = correction.add.map_or(plan.clone(), |dash| plan.with_dash(dash));
            }
        }
        prop_assert!(false, "the hints went round in circles");
    }

    #[test]
    fn the_gains_of_the_dashes_add_up((castle, plan) in dash_plans()) {
        let (plan, planner) = (without_illegal_dashes(&castle, &plan), planner(&castle));
        let (battle, without) = (simulate(&castle, &plan), simulate(&castle, &plan.until(0)));
        let gained: isize = dash_gains(&planner, &plan, &battle).into_iter().map(|gain| gain.score).sum();
        prop_assert_eq!(without.score() as isize + gained, battle.score() as isize);
    }
}
