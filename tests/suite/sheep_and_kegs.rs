//! Sheep and kegs: their rules, the cases that break a solver's shortcuts, their hints, and generated levels. The
//! property tests of the other files have them too.

use bevy::tasks::block_on;
use castle_defense::{
    battle::{burst_now, simulate},
    design::{Extras, Mode, Recipe, Remark, generate},
    hint::{castle::advise, sentences},
    level::{ArcherId, Castle, Dash, Difficulty, Placement, Plan, Puzzle, Tile},
    solver::{castle::Scorer, finish},
};
use itertools::{Itertools, iproduct};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    battle::cell,
    design::verdict,
    support::{at, castle, hint_texts, placements, planner, seeded, solve, stand},
};

fn level(archers: &str, rows: &str, dashes: usize) -> Castle {
    castle(&format!("Castle(archers: [{archers}], field: {:?}, dashes: {dashes})", rows.split(' ').collect_vec()))
}

#[test]
fn a_sheep_bolts_from_one_wasted_arrow_and_scores_only_at_home() {
    let castle = level("(count: 2, range: 1)", "1S.s", 0);
    let battle = stand(&castle, &at(&castle, &[1, 2]));
    let tick = &battle.ticks[0];
    assert_eq!((&tick.bolted[..], &tick.home[..]), (&[cell(1, 2)][..], &[cell(1, 4)][..]));
    assert_eq!((battle.kills(), battle.score(), battle.wasted(), battle.breaches()), (1, 2, 1, 0));
    assert_eq!(sentences::outcome(&castle, &battle).in_english(), "1 stopped, 1 home");
}

#[test]
fn a_chain_bursts_in_waves_and_takes_shields_and_sheep() {
    let castle = level("(range: 1)", "...8.1 ..*... s*.... *.....", 0);
    let tick = stand(&castle, &at(&castle, &[1])).ticks.remove(0);
    let waves = tick.bursts.iter().map(|burst| (burst.wave, burst.caught.clone())).collect_vec();
    assert_eq!(waves, [(0, vec![cell(3, 1), cell(3, 2)]), (1, vec![cell(2, 3)]), (2, vec![cell(1, 4)])]);
    assert_eq!((tick.killed.len(), &tick.bolted[..]), (4, &[cell(3, 1)][..]));
    assert_eq!(burst_now(&castle, cell(4, 1), &[]).bursts, tick.bursts);
}

#[test]
fn a_chain_breaks_where_a_keg_has_left_the_field() {
    let castle = level("(range: 1)", "*.* .*.", 0);
    let battle = stand(&castle, &at(&castle, &[1]));
    assert_eq!((battle.kills(), battle.breaches(), solve(&castle).histogram), (1, 2, vec![0, 2, 0, 1]));
}

#[test]
fn a_runner_cannot_spare_a_sheep_by_staying_on_its_slot() {
    // The archer has to stand under both goblins. With no other slot, it has no dash that could spare the sheep.
    for dashes in 1..=3 {
        assert_eq!(solve(&level("(range: 1)", "1 s 1", dashes)).best(), 2);
    }
    assert_eq!(solve(&level("(range: 1)", "1. s. 1.", 1)).best(), 2);
    assert_eq!(solve(&level("(range: 1)", "1. .. s. 1.", 2)).best_by_dashes, [2, 2, 3]);
}

#[test]
fn one_arrow_can_score_every_cell_of_the_largest_fields() {
    let full = |rows, columns, dashes| level("(range: 1)", &vec!["*".repeat(columns); rows].join(" "), dashes);
    assert_eq!(solve(&full(256, 64, 0)).best(), 256 * 64);
    let (castle, plan) = (full(20, 14, 3), |castle| Plan::from(at(castle, &[1])));
    let planner = planner(&castle);
    assert_eq!((planner.par(), planner.outlook(&plan(&castle))), (280, vec![280, 280]));
    let late = plan(&castle).with_dash(Dash { tick: 0, archer: ArcherId(0), to: 5 });
    assert_eq!((planner.score(&late), simulate(&castle, &late).score()), (266, 266));
}

#[test]
fn a_hint_names_the_real_cause() {
    let cases: [(&str, &str, &[usize], &str); 6] = [
        ("(range: 2), (range: 3)", ".1.s.. ..1... ..1... ..1... 1.1...", &[2, 3], "With that monster gone, the sheep"),
        ("(range: 2)", "1...s ...1.", &[4], "nothing is nearer to the archer at 4 than the sheep"),
        ("(range: 3)", "....3 ...*. ....s", &[3], "bursts. That scares the sheep that starts in row 3, column 5"),
        ("(range: 2)", "1*3..", &[1], "A burst would stop it, if an archer shot the keg"),
        ("(range: 2)", "1*3..", &[1], "has it in reach, but the monster that starts in row 1, column 1 comes first"),
        ("(range: 1)", "3*..1", &[5], "No archer has that keg in reach by then"),
    ];
    for (archers, rows, columns, expected) in cases {
        let castle = level(archers, rows, 0);
        let advice = finish(async |progress| advise(&castle, &at(&castle, columns), progress).await);
        let said = hint_texts(&castle, &advice).join(" ");
        assert!(said.contains(expected), "{rows}: {said}");
    }
}

#[test]
fn a_sheep_that_nothing_scares_and_a_keg_with_no_neighbour_get_remarks() {
    let castle = castle(r#"Castle(archers: [(range: 1)], field: ["*..s"], wall: "..##")"#);
    let remarks = verdict(&Puzzle::Castle(castle)).remarks;
    assert_eq!(remarks[..2], [Remark::SafeSheep(vec![cell(1, 4)]), Remark::LoneKegs(vec![cell(1, 1)])]);
}

#[test]
fn generated_levels_with_sheep_and_kegs_are_what_was_asked_for() {
    let extras = [(true, false), (false, true), (true, true)].map(|(sheep, kegs)| Extras { sheep, kegs });
    for (mode, difficulty, extras) in iproduct!([Mode::Deducible, Mode::Dashes, Mode::Castle], Difficulty::ALL, extras)
    {
        let puzzle = block_on(generate(Recipe { extras, ..Recipe::new(mode, difficulty, 3) })).puzzle;
        let (castle, review) = (puzzle.as_castle().unwrap(), verdict(&puzzle));
        assert_eq!(Extras { sheep: castle.has(Tile::Sheep), kegs: castle.has(Tile::Keg) }, extras);
        assert!(review.remarks.iter().all(|remark| matches!(remark, Remark::Unrated(_))));
        let rating =
            if mode == Mode::Deducible { review.depth.map(Difficulty::of_depth) } else { review.metrics.difficulty() };
        assert_eq!(rating, Some(difficulty));
    }
}

#[test]
fn the_dailies_have_the_new_rules_from_february_2027() {
    for mode in [Mode::Dashes, Mode::Mutalisk] {
        assert!(
            (20270125..=20270131)
                .all(|date| Recipe::daily(mode, date) == Recipe::new(mode, Difficulty::Hard, date.into()))
        );
    }
    let week = |mode| (20270201..=20270207).map(move |date| Recipe::daily(mode, date));
    assert!(week(Mode::Mutalisk).all(|day| day.mode == Mode::Tunnel));
    let days_with = |has: fn(Extras) -> bool| week(Mode::Dashes).positions(|day| has(day.extras)).collect_vec();
    assert_eq!([days_with(|it| it.sheep), days_with(|it| it.kegs)], [[1, 5], [3, 6]]);
    // Players' stars depend on these staying the same everywhere, for good.
    let endless = [Mode::SheepAndKegs, Mode::Tunnel].map(|mode| Recipe::endless(mode, Difficulty::Easy, 0));
    let recipes = week(Mode::Dashes).chain(week(Mode::Mutalisk)).chain(endless);
    let made: String = recipes.map(|recipe| block_on(generate(recipe)).to_ron()).collect();
    assert_eq!(made, include_str!("../fixtures/generated-sheep-kegs-tunnels.txt"));
}

/// The tallest fields with dashes, so full that chains of kegs reach far beyond the archers.
fn long_chains() -> impl Strategy<Value = Castle> {
    let marks = select(vec![".11s**", ".1s****2", "111s*"]).prop_map(|marks| marks.chars().collect_vec());
    marks
        .prop_flat_map(|marks| vec(vec(select(marks), 14), 20))
        .prop_map(|rows| level("(range: 1), (range: 3)", &rows.into_iter().map(String::from_iter).join(" "), 2))
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn both_solvers_follow_long_chains(castle in long_chains(), tick in 0..4_usize) {
        let (planner, starts) = (planner(&castle), placements(&castle).into_iter().step_by(23).collect_vec());
        let best = planner.solution(&Placement::empty(&castle).into());
        prop_assert_eq!(simulate(&castle, &best.plan).score(), best.best());
        for (start, score) in starts.iter().zip(Scorer::new(&castle).scores(&starts)) {
            prop_assert_eq!(stand(&castle, start).score(), score);
            let plan = Plan::new(start.clone(), [Dash { tick, archer: ArcherId(1), to: 7 }]);
            let battle = simulate(&castle, &plan);
            prop_assert_eq!((planner.score(&plan), planner.outlook(&plan).len()), (battle.score(), battle.ticks.len() + 1));
            let finished = planner.best_after(&Plan::new(start.clone(), battle.dashes()), tick + 1);
            let reachable = planner.outlook(&plan).into_iter().take(tick + 2).next_back();
            prop_assert_eq!(Some(simulate(&castle, &finished).score()), reachable);
        }
    }
}
