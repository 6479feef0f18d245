//! Every claim in a hint is true, and following hints ends at an optimum.

use castle_defense::{
    battle::Record,
    hint::{
        castle::{Advice, Diagnosis, Reason, advise},
        mutalisk, sentences,
    },
    level::{Castle, Placement, Targets},
    mutalisk::{Attack, Fight},
    solver::{finish, mutalisk::par},
};
use itertools::Itertools;
use proptest::prelude::*;

use crate::support::{at, castle, fights, placements, positions, seeded, solve, stand};

fn advice(castle: &Castle, from: &Placement) -> Advice {
    finish(async |progress| advise(castle, from, progress).await)
}

#[test]
fn each_cause_is_told_apart() {
    let cases: [(&str, &[usize], &str); 6] = [
        (r#"[(range: 1)], field: ["1.1", "..1"]"#, &[1], "None of your archers reaches column 3"),
        (r#"[(count: 2, range: 3)], field: ["1..1"]"#, &[1, 2], "archers at 1 and 2 both shoot the same monster"),
        (r#"[(count: 2, range: 2)], field: ["2...."]"#, &[1, 5], "only the archer at 1 hits the shielded monster"),
        (r#"[(count: 2, range: 2)], field: ["11...."]"#, &[1, 6], "the archer at 6 has nothing in reach"),
        (
            r#"[(range: 2)], field: ["..1.", "...1"]"#,
            &[3],
            "the archer at 3 has a tie, so it takes the monster on the left",
        ),
        (
            r#"[(count: 3, range: 4)], field: ["...1...", "..1.1..", ".1.2.1.", "1.....1", ".1.2.1.", "..1.1.."]"#,
            &[7, 5, 4],
            "the archer at 5 is busy with the nearer shielded monster",
        ),
    ];
    for (body, columns, expected) in cases {
        let castle = castle(&format!("Castle(archers: {body})"));
        let steps = sentences::castle_steps(&castle, &advice(&castle, &at(&castle, columns)));
        assert!(steps[1].in_english().contains(expected), "{steps:?}");
    }
}

#[test]
fn each_way_to_lose_par_is_told_apart() {
    let cases: [(&[u8], [usize; 3], &str); 3] = [
        (&[12, 10, 4], [2, 1, 0], "it spilled 5 of its 13 damage as overkill or unused bounces, with none to spare"),
        (&[27, 9, 3], [1, 2, 0], "it left worker #1 with 26 health, which takes 3 hits, and only 2 attacks"),
        (&[12, 10, 4], [0, 1, 2], "it left healths of 3, 7 and 3"),
    ];
    for (health, attack, expected) in cases {
        let fight = Fight::replay(&Targets::new(health.to_vec()).unwrap(), &[Attack(attack.to_vec())]);
        let steps = sentences::mutalisk_steps(&mutalisk::advise(&fight));
        assert!(steps[0].in_english().contains(expected), "{steps:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn following_hints_ends_at_an_optimum_with_no_more_moves_than_promised((castle, start) in positions(3000, 0.8)) {
        let first = advice(&castle, &start);
        let promised = castle.roster().len() - first.archers_right();
        let (mut present, mut moves) = (first, 0);
        while let Some(step) = present.next_move() {
            let swaps = present.from.placement.archer_at(step.to).is_some();
            let next = advice(&castle, &present.from.placement.with(step.archer, Some(step.to)));
            prop_assert!(swaps || next.goal.tidied(&castle) == present.goal.tidied(&castle), "the goal changed");
            (present, moves) = (next, moves + 1);
            prop_assert!(moves <= promised);
        }
        prop_assert_eq!(stand(&castle, &present.from.placement).kills(), solve(&castle).best());
        prop_assert_eq!(present.diagnosis, Diagnosis::Optimal);
    }

    #[test]
    fn every_castle_claim_holds_in_the_battle((castle, from) in positions(400, 0.93)) {
        let advice = advice(&castle, &from);
        let (actual, ideal) = (stand(&castle, &from), stand(&castle, &advice.goal.placement));
        prop_assert_eq!((advice.best, ideal.kills()), (solve(&castle).best(), advice.best));
        prop_assert_eq!(sentences::castle_steps(&castle, &advice).len(), advice.rungs().len());
        let (kills, cause) = match advice.diagnosis {
            Diagnosis::Short { kills, cause } => (kills, cause),
            Diagnosis::Optimal => {
                prop_assert_eq!((actual.kills(), &advice.goal.placement), (advice.best, &from));
                return Ok(());
            }
            Diagnosis::Unfinished { deciders } => {
                prop_assert!(!from.is_complete() && deciders.iter().all(|monster| ideal.killed().contains(monster)));
                let mut rivals = placements(&castle).into_iter().map(|placement| stand(&castle, &placement));
                let misses_all = |rival: Record| {
                    rival.kills() < advice.best && !rival.killed().any(|monster| deciders.contains(&monster))
                };
                prop_assert!(deciders.is_empty() || rivals.any(misses_all));
                return Ok(());
            }
        };
        prop_assert!(kills == actual.kills() && kills < advice.best);
        prop_assert!(ideal.killed().contains(&cause.lost) && !actual.killed().contains(&cause.lost));
        let (tick, lost) = (&actual.ticks[cause.tick], cause.lost.start());
        let gap = |slot: usize| castle.rows() - lost.row - cause.tick + slot.abs_diff(lost.column);
        let shot_from = |slot: usize| tick.shot_by(from.archer_at(slot).unwrap());
        let could_hit_it = |slot: usize| gap(slot) <= castle.archer(from.archer_at(slot).unwrap()).range;
        match cause.reason {
            Reason::Unreached => {
                prop_assert!(from.posts(&castle).all(|(archer, slot)| slot.abs_diff(lost.column) >= archer.range));
            }
            Reason::Shield { archers, monster, needs } => {
                prop_assert_eq!((&archers, needs), (&tick.shooters(monster), castle.toughness(monster).into()));
                prop_assert!(archers.len() < needs && !tick.killed.contains(&monster));
                prop_assert!(archers.into_iter().any(could_hit_it));
            }
            Reason::Doubled { archers, monster, needs } => {
                prop_assert_eq!((&archers, needs), (&tick.shooters(monster), castle.toughness(monster).into()));
                prop_assert!(archers.len() > needs && archers.into_iter().any(could_hit_it));
            }
            Reason::Tie { archer, monster } => {
                let shot = shot_from(archer).unwrap();
                prop_assert_eq!((shot.target, shot.distance()), (monster, gap(archer)));
                prop_assert_ne!(monster, cause.lost);
            }
            Reason::Idle { archer, busy } => {
                prop_assert!(shot_from(archer).is_none());
                let advised = advice.goal.placement.slot_of(from.archer_at(archer).unwrap());
                prop_assert_ne!(advised, Some(archer), "it is right where it is");
                prop_assert!(could_hit_it(busy) && shot_from(busy).unwrap().target != cause.lost);
            }
            Reason::Running { .. } | Reason::TooLate { .. } | Reason::TooSoon { .. } => {
                prop_assert!(false, "nobody dashes");
            }
            Reason::Busy { archer, monster } => {
                let shot = shot_from(archer).unwrap();
                prop_assert!(could_hit_it(archer) && shot.target == monster && shot.distance() < gap(archer));
            }
        }
    }

    #[test]
    fn every_mutalisk_claim_holds(fight in fights()) {
        let advice = mutalisk::advise(&fight);
        prop_assert_eq!(advice.slip.is_some(), advice.made + advice.remaining > advice.best);
        match &advice.attack {
            Some(attack) => prop_assert_eq!(par(&fight.health().after(attack)?) + 1, advice.remaining),
            None => prop_assert!(fight.health().is_cleared()),
        }
        let Some(slip) = advice.slip else { return Ok(()) };
        let (before, after) = (fight.health_after(slip.attack), fight.health_after(slip.attack + 1));
        let left = advice.best - slip.attack - 1;
        prop_assert!(par(before) == left + 1 && par(after) > left);
        match slip.reason {
            mutalisk::Reason::Spilled { spill, spare } => {
                prop_assert_eq!((spill, spare), (13 + after.total() - before.total(), 13 * (left + 1) - before.total()));
                prop_assert!(spill > spare);
            }
            mutalisk::Reason::TooTough { target, health, hits, attacks } => {
                prop_assert_eq!((health, attacks), (after.each()[target], left));
                prop_assert!(hits > left && 9 * (hits - 1) < usize::from(health));
            }
            mutalisk::Reason::Awkward { spare, .. } => prop_assert_eq!(spare + after.total(), 13 * left),
        }
    }
}
