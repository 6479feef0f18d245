//! Every claim in a castle hint is true, and following hints ends at an optimum.

use castle_defense::{
    battle::Record,
    hint::castle::{Advice, Diagnosis, advise},
    level::{Castle, Placement},
    solver::finish,
};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{
    proof,
    support::{at, campaign, castle, hint_texts, placements, positions, seeded, solve, stand},
};

fn advice(castle: &Castle, from: &Placement) -> Advice {
    finish(async |progress| advise(castle, from, progress).await)
}

fn steps(castle: &Castle, columns: &[usize]) -> String {
    hint_texts(castle, &advice(castle, &at(castle, columns))).join(" ")
}

#[test]
fn each_cause_is_told_apart() {
    let cases: [(&str, &[usize], &str); 9] = [
        (r#"[(range: 3)], field: ["2.1"]"#, &[1], "wastes its arrow on the shield"),
        (
            r#"[(range: 1)], field: ["1.1", "..1"]"#,
            &[1],
            "(row 2, column 3). In all, 2 monsters get through. Par lets only 1 through.",
        ),
        (
            r#"[(count: 2, range: 3)], field: ["1..1"]"#,
            &[1, 2],
            "archers at 1 and 2 shoot the monster that starts in row 1, column 1 together",
        ),
        (
            r#"[(count: 2, range: 2)], field: ["2...", "...."]"#,
            &[1, 4],
            "takes 2 arrows at once. So archers must stand",
        ),
        (r#"[(count: 2, range: 2)], field: ["2....1"]"#, &[1, 4], "Too few archers can reach"),
        (r#"[(count: 2, range: 2)], field: ["111...."]"#, &[1, 7], "Only the archer at 1 can stop"),
        (r#"[(range: 2)], field: ["..1.", "...1"]"#, &[3], "equally near. In a tie, it shoots the one further left"),
        (
            r#"[(range: 3)], field: ["1..", "..1"]"#,
            &[1],
            "shoots the monster that starts in row 1, column 1. That shot could",
        ),
        (r#"[(count: 2, range: 3)], field: ["1...", "..2."]"#, &[1, 3], "in reach of the archer at 1, but another"),
    ];
    for (body, columns, expected) in cases {
        let steps = steps(&castle(&format!("Castle(archers: {body})")), columns);
        assert!(steps.contains(expected), "{steps:?}");
    }
}

fn campaign_castle(name: &str) -> Castle {
    let level = campaign().into_iter().flat_map(|it| it.levels).find(|level| level.name == name).unwrap();
    level.puzzle.as_castle().unwrap().clone()
}

#[test]
fn the_horde_king_is_blamed_and_not_a_monster_that_the_solution_loses_too() {
    let castle = campaign_castle("The Horde King");
    let advice = advice(&castle, &at(&castle, &[9, 3, 4, 7, 6]));
    let king = castle.horde().max_by_key(|&monster| castle.toughness(monster)).unwrap();
    assert!(advice.cause().unwrap().crowd.monsters.contains(&king));
    proof::check(&castle, &advice);
}

#[test]
fn a_hint_counts_the_monsters_that_really_get_through() {
    let reason = steps(&campaign_castle("The Escort"), &[1, 2, 3]);
    assert!(reason.contains("In all, 6 monsters get through."), "{reason}");
}

#[test]
fn the_portcullis_is_lost_to_the_straggler_and_not_to_the_last_tie() {
    let steps = steps(&campaign_castle("The Portcullis"), &[2, 5, 8]);
    for words in ["On tick 4, the archer at 5", "row 1, column 5. That shot could wait", "just 3 arrows", "Find a way"]
    {
        assert!(steps.contains(words), "{steps:?}");
    }
}

#[test]
fn no_near_miss_of_the_campaign_is_blamed_on_what_made_no_difference() {
    let levels = campaign().into_iter().flat_map(|chapter| chapter.levels);
    for castle in levels.filter_map(|level| level.puzzle.as_castle().filter(|it| !it.has_dashes()).cloned()) {
        let best = solve(&castle).plan.placement;
        let moves = best.placed().flat_map(|(archer, slot)| [slot + 1, slot.wrapping_sub(1)].map(|to| (archer, to)));
        for (archer, to) in moves.filter(|&(_, to)| castle.is_open(to)) {
            proof::check(&castle, &advice(&castle, &best.with(archer, Some(to))));
        }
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
            prop_assert!(swaps || next.goal.normalized(&castle) == present.goal.normalized(&castle), "the goal changed");
            (present, moves) = (next, moves + 1);
            prop_assert!(moves <= promised);
        }
        prop_assert_eq!(stand(&castle, &present.from.placement).score(), solve(&castle).best());
        prop_assert_eq!(present.diagnosis, Diagnosis::Optimal);
    }

    #[test]
    fn every_castle_claim_holds_in_the_battle((castle, from) in positions(400, 0.93)) {
        let advice = advice(&castle, &from);
        let (actual, ideal) = (stand(&castle, &from), stand(&castle, &advice.goal.placement));
        prop_assert_eq!((advice.best, ideal.score()), (solve(&castle).best(), advice.best));
        prop_assert!(!hint_texts(&castle, &advice).is_empty());
        match &advice.diagnosis {
            Diagnosis::Short { score, .. } => {
                prop_assert!(*score == actual.score() && *score < advice.best);
                proof::check(&castle, &advice);
            }
            Diagnosis::Optimal => prop_assert_eq!((actual.score(), &advice.goal.placement), (advice.best, &from)),
            Diagnosis::Unfinished { key_monsters } => {
                prop_assert!(!from.is_complete() && key_monsters.iter().all(|monster| ideal.scored().contains(monster)));
                let mut rivals = placements(&castle).into_iter().map(|placement| stand(&castle, &placement));
                let misses_all = |rival: Record| {
                    rival.score() < advice.best && !rival.scored().any(|monster| key_monsters.contains(&monster))
                };
                prop_assert!(key_monsters.is_empty() || rivals.any(misses_all));
            }
        }
    }
}
