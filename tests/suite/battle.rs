//! The castle rules.

use castle_defense::{
    battle::{Horde, first_shots, simulate},
    level::{Cell, MonsterId, Placement},
};
use itertools::Itertools;
use proptest::prelude::*;

use crate::support::{at, castle, positions, seeded};

fn cell(row: usize, column: usize) -> MonsterId {
    MonsterId::starting_in(Cell { row: row - 1, column: column - 1 })
}

#[test]
fn a_tie_goes_to_the_archers_side() {
    for (ties, victim) in [("Left", cell(1, 1)), ("Right", cell(1, 3))] {
        let castle = castle(&format!(r#"Castle(archers: [(range: 2, ties: {ties})], field: ["1.1"])"#));
        assert_eq!(simulate(&castle, &at(&castle, &[2])).ticks[0].killed, [victim]);
    }
}

#[test]
fn all_aim_before_any_arrow_lands() {
    let castle = castle(r#"Castle(archers: [(count: 2, range: 3)], field: ["1..1"])"#);
    let record = simulate(&castle, &at(&castle, &[1, 2]));
    assert_eq!((record.kills(), record.wasted(), record.breaches()), (1, 1, 1));
}

#[test]
fn a_shield_needs_its_arrows_in_one_tick() {
    let castle = castle(r#"Castle(archers: [(count: 2, range: 3)], field: ["2....", "....."])"#);
    let (alone, together) = (simulate(&castle, &at(&castle, &[1, 5])), simulate(&castle, &at(&castle, &[1, 2])));
    assert_eq!((alone.kills(), alone.wasted()), (0, 2));
    assert_eq!((together.kills(), together.wasted()), (1, 0));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_monster_is_killed_or_breaches((castle, placement) in positions(20_000, 0.9)) {
        let record = simulate(&castle, &placement);
        prop_assert_eq!(record.kills() + record.breaches(), castle.monsters().count());
        prop_assert!(record.fates().map(|(monster, _)| monster).sorted().eq(castle.monsters()));
    }

    #[test]
    fn the_reports_tell_where_everybody_is((castle, placement) in positions(20_000, 0.9)) {
        let record = simulate(&castle, &placement);
        for (tick, report) in record.ticks.iter().enumerate() {
            let horde = Horde::after(&castle, &record.ticks[..tick]);
            for shot in &report.shots {
                prop_assert_eq!(horde.position(shot.target), Some(shot.at));
                prop_assert_eq!(placement.slot_of(shot.archer), Some(shot.from));
            }
            for monster in castle.monsters() {
                let survivor = horde.position(monster).filter(|_| !report.killed.contains(&monster));
                let one_row_down = survivor.map(|at| (at.rows_to_wall - 1, at.column));
                prop_assert_eq!(report.step_of(monster).map(|to| (to.rows_to_wall, to.column)), one_row_down);
            }
        }
    }

    #[test]
    fn every_arrow_is_needed_or_wasted((castle, placement) in positions(20_000, 0.9)) {
        let record = simulate(&castle, &placement);
        let needed: usize = record.killed().map(|monster| usize::from(castle.toughness(monster))).sum();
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
        let (ours, theirs) = (simulate(&castle, &placement), simulate(&mirrored, &opposite));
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
        let ticks = simulate(&castle, &placement).ticks.into_iter().enumerate();
        let shots = ticks.flat_map(|(tick, report)| report.shots.into_iter().map(move |shot| (tick, shot)));
        prop_assert_eq!(first_shots(&castle, &placement), shots.unique_by(|(_, shot)| shot.from).collect_vec());
    }
}
