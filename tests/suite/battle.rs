//! The castle rules.

use castle_defense::{
    battle::{MonsterPositions, Run, TickReport, first_shots, simulate},
    level::{ArcherId, Cell, Dash, MonsterId, Placement, Plan},
};
use itertools::Itertools;
use proptest::prelude::*;

use crate::support::{at, castle, dash_plans, positions, seeded, stand};

pub fn cell(row: usize, column: usize) -> MonsterId {
    MonsterId::starting_in(Cell { row: row - 1, column: column - 1 })
}

#[test]
fn a_tie_goes_to_the_archers_side() {
    for (ties, victim) in [("Left", cell(1, 1)), ("Right", cell(1, 3))] {
        let castle = castle(&format!(r#"Castle(archers: [(range: 2, ties: {ties})], field: ["1.1"])"#));
        assert_eq!(stand(&castle, &at(&castle, &[2])).ticks[0].killed, [victim]);
    }
}

#[test]
fn all_aim_before_any_arrow_lands() {
    let castle = castle(r#"Castle(archers: [(count: 2, range: 3)], field: ["1..1"])"#);
    let record = stand(&castle, &at(&castle, &[1, 2]));
    assert_eq!((record.score(), record.wasted(), record.breaches()), (1, 1, 1));
}

#[test]
fn a_shield_needs_its_arrows_in_one_tick() {
    let castle = castle(r#"Castle(archers: [(count: 2, range: 3)], field: ["2....", "....."])"#);
    let (alone, together) = (stand(&castle, &at(&castle, &[1, 5])), stand(&castle, &at(&castle, &[1, 2])));
    assert_eq!((alone.score(), alone.wasted()), (0, 2));
    assert_eq!((together.score(), together.wasted()), (1, 0));
}

#[test]
fn a_runner_passes_others_and_broken_slots_and_gives_up_one_shot() {
    let castle = castle(r#"Castle(archers: [(count: 2, range: 1)], field: ["1..1", "11.1"], wall: "..#.", dashes: 1)"#);
    let record = simulate(&castle, &Plan::new(at(&castle, &[1, 2]), [Dash { tick: 0, archer: ArcherId(0), to: 3 }]));
    assert_eq!(record.ticks[0].run, Some(Run { archer: ArcherId(0), from: 0, to: 3 }));
    assert_eq!(record.ticks.iter().map(|tick| &tick.killed[..]).collect_vec(), [[cell(2, 2)], [cell(1, 4)]]);
    assert!(record.ticks[0].idle.is_empty(), "a runner is not idle");
}

/// Who stood on a slot as the tick began.
fn archer_at(report: &TickReport, slot: usize) -> Option<ArcherId> {
    let shooters = report.shots.iter().map(|shot| (shot.archer, shot.from));
    let idle = report.idle.iter().map(|idle| (idle.archer, idle.slot));
    let mut all = shooters.chain(idle).chain(report.run.map(|run| (run.archer, run.from)));
    all.find_map(|(archer, from)| (from == slot).then_some(archer))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_monster_and_sheep_has_one_fate((castle, placement) in positions(20_000, 0.9)) {
        let record = stand(&castle, &placement);
        prop_assert_eq!(record.kills() + record.breaches(), castle.monsters().count());
        prop_assert!(record.fates().map(|(monster, _)| monster).sorted().eq(castle.horde()));
    }

    #[test]
    fn the_reports_tell_where_everybody_is((castle, placement) in positions(20_000, 0.9)) {
        let record = stand(&castle, &placement);
        for (tick, report) in record.ticks.iter().enumerate() {
            let horde = MonsterPositions::after(&castle, &record.ticks[..tick]);
            for shot in &report.shots {
                prop_assert_eq!(horde.position(shot.target), Some(shot.at));
                prop_assert_eq!(placement.slot_of(shot.archer), Some(shot.from));
            }
            for monster in castle.horde() {
                let survivor = horde.position(monster).filter(|_| !report.taken().contains(&monster));
                let one_row_down = survivor.map(|at| (at.rows_to_wall - 1, at.column));
                prop_assert_eq!(report.step_of(monster).map(|to| (to.rows_to_wall, to.column)), one_row_down);
            }
        }
    }

    #[test]
    fn a_dash_is_made_if_and_only_if_it_is_legal((castle, plan) in dash_plans()) {
        let (mut standing, mut left) = (plan.placement.clone(), castle.dashes());
        for (tick, report) in simulate(&castle, &plan).ticks.iter().enumerate() {
            let is_legal = |dash: &Dash| left > 0 && castle.is_open(dash.to) && standing.archer_at(dash.to).is_none();
            let run = |Dash { archer, to, .. }| Run { archer, from: standing.slot_of(archer).unwrap(), to };
            prop_assert_eq!(report.run, plan.dash_on(tick).filter(is_legal).map(run));
            prop_assert!(standing.placed().all(|(archer, slot)| archer_at(report, slot) == Some(archer)));
            if let Some(run) = report.run {
                prop_assert!(report.shot_by(run.archer).is_none());
                (standing, left) = (standing.with(run.archer, Some(run.to)), left - 1);
            }
        }
    }

    #[test]
    fn every_arrow_is_needed_or_wasted((castle, placement) in positions(20_000, 0.9)) {
        let record = stand(&castle, &placement);
        let is_shot = |&monster: &MonsterId| record.ticks.iter().all(|tick| tick.burst_that_caught(monster).is_none());
        let needed: usize = record.killed().filter(is_shot).map(|monster| usize::from(castle.toughness(monster))).sum();
        prop_assert_eq!(needed + record.wasted(), record.ticks.iter().map(|tick| tick.shots.len()).sum::<usize>());
    }

    #[test]
    fn mirroring_a_level_and_its_ties_mirrors_the_battle((castle, placement) in positions(20_000, 0.9)) {
        let flip = |column: usize| castle.columns() - 1 - column;
        let mirrored = castle.edited(|field, wall, roster| {
            field.iter_mut().for_each(|row| row.reverse());
            wall.reverse();
            roster.iter_mut().for_each(|archer| archer.ties = archer.ties.flipped());
        })?;
        let opposite = Placement::new(&mirrored, placement.slots().iter().map(|slot| slot.map(flip)).collect())?;
        let (ours, theirs) = (stand(&castle, &placement), stand(&mirrored, &opposite));
        prop_assert_eq!(ours.ticks.len(), theirs.ticks.len());
        for (ours, theirs) in ours.ticks.iter().zip(&theirs.ticks) {
            let back = |monster: MonsterId| {
                MonsterId::starting_in(Cell { column: flip(monster.start().column), ..monster.start() })
            };
            let shots = theirs.shots.iter().rev().map(|shot| (flip(shot.from), back(shot.target)));
            prop_assert!(shots.eq(ours.shots.iter().map(|shot| (shot.from, shot.target))));
            prop_assert_eq!(&theirs.killed.iter().copied().map(back).sorted().collect_vec(), &ours.killed);
        }
    }

    #[test]
    fn the_preview_shows_the_battles_first_shots((castle, placement) in positions(20_000, 0.7)) {
        let ticks = stand(&castle, &placement).ticks.into_iter().enumerate();
        let shots = ticks.flat_map(|(tick, report)| report.shots.into_iter().map(move |shot| (tick, shot)));
        prop_assert_eq!(first_shots(&castle, &placement), shots.unique_by(|(_, shot)| shot.from).collect_vec());
    }
}
