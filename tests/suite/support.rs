//! Random levels, and plain ways to work out what the solvers should say.

use std::{fs, path::PathBuf, sync::LazyLock};

use bevy::tasks::block_on;
use castle_defense::{
    battle::{Record, simulate},
    hint::{
        castle::Advice,
        sentences::{Naming, castle_steps},
    },
    level::{
        Archer, ArcherId, Castle, Chapter, Dash, Difficulty, Level, LevelOrPack, Pack, Placement, Plan, Puzzle,
        Scenery, Slot, Targets, Ties, Tile, chapters,
    },
    mutalisk::{Attack, Fight},
    solver::{
        self,
        castle::{Limit, Planner, Solution},
        finish,
    },
    store::Folder,
    words::{Phrase, Words},
};
use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

pub const CROSSFIRE: &str = r#"// Two short bows and a long one.
Castle(
    name: "Crossfire",
    archers: [(count: 2, range: 2), (range: 3, ties: Right)],
    field: [
        "1..1..1", // the rearguard
        ".1..2..",
        "..1..11",
    ],
    wall: ".#.....",
)
"#;

/// One best start, at 2 and 4, from which the second archer runs to 6 on tick 3 or 4.
pub const ERRAND: &str = r#"Castle(
    name: "Errand",
    archers: [(count: 2, range: 1)],
    field: [".1...1", ".1...1", ".1....", ".1....", ".1.1..", ".1.1.."],
    wall: "....#.",
    dashes: 1,
)
"#;

/// Three waves of three full rows, with more positions than the solver for dashes keeps.
pub fn past_the_limit() -> String {
    let mut rows = (0..20).map(|row| format!("{:?}", if row % 6 < 3 && row < 18 { "1" } else { "." }.repeat(13)));
    format!("Castle(archers: [(count: 7, range: 6)], field: [{}], dashes: 3)", rows.join(", "))
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(17135), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn level(ron: &str) -> Level {
    Level::from_ron("test.ron", ron).unwrap()
}

/// What is in `levels/`.
pub fn campaign() -> Vec<Chapter> {
    let read = |path: PathBuf| {
        let level = Level::from_ron(&path.to_string_lossy(), &fs::read_to_string(&path).unwrap()).unwrap();
        (path, level)
    };
    chapters(Folder::walk("levels".as_ref()).into_iter().map(|path| read(path.unwrap())).collect())
}

/// The steps of a hint with coordinates, in English. This also checks the same steps as the window words them.
pub fn hint_texts(castle: &Castle, advice: &Advice) -> Vec<String> {
    for step in block_on(castle_steps(castle, advice, Naming::Pointing)) {
        assert_is_short_and_points(&step.words);
        let words = step.words.in_english();
        assert!(
            !["this monster", "this archer", "these", "this slot"].iter().any(|it| words.contains(it))
                || !step.highlights.is_empty()
        );
    }
    block_on(castle_steps(castle, advice, Naming::Coordinates)).iter().map(|step| step.words.in_english()).collect()
}

/// In the window, a step has at most 20 words in each language, and no coordinates.
pub fn assert_is_short_and_points(phrase: &Phrase) {
    static KOREAN: LazyLock<Words> =
        LazyLock::new(|| Words::parse("ko", include_str!("../../assets/words/ko/game.ftl").into()).unwrap());
    for words in [phrase.in_english(), KOREAN.format(phrase)] {
        assert!(words.split_whitespace().count() <= 20, "too long: {words}");
        let numbered = [" row ", "column", "the archer at", "the archers at", "번 자리", "번 공병"];
        assert!(!numbered.iter().any(|it| words.contains(it)), "does not point: {words}");
    }
}

pub fn castle(ron: &str) -> Castle {
    level(ron).puzzle.as_castle().unwrap().clone()
}

/// A placement from columns that count from 1, with 0 for an archer that is not placed.
pub fn at(castle: &Castle, columns: &[usize]) -> Placement {
    Placement::new(castle, columns.iter().map(|column| column.checked_sub(1)).collect()).unwrap()
}

/// A battle in which nobody dashes.
pub fn stand(castle: &Castle, placement: &Placement) -> Record {
    simulate(castle, &placement.clone().into())
}

pub fn planner(castle: &Castle) -> Planner {
    finish(async |progress| Planner::of(castle, Limit::USUAL, progress).await).unwrap().expect("the level has dashes")
}

pub fn solve(castle: &Castle) -> Solution {
    finish(async |progress| solver::castle::solve(castle, Limit::USUAL, progress).await).unwrap().0
}

/// Every placement once.
pub fn placements(castle: &Castle) -> Vec<Placement> {
    let orders = castle.open_slots().permutations(castle.roster().len());
    let all = orders.map(|slots| Placement::new(castle, slots.into_iter().map(Some).collect()).unwrap());
    all.unique_by(|placement| placement.posts(castle).sorted().collect_vec()).collect()
}

/// Levels with every rule in play, and at most so many placements.
pub fn castles(most_placements: u64) -> impl Strategy<Value = Castle> {
    let archer = (select(vec![1, 2, 2, 3, 3, 9]), select(vec![Ties::Left, Ties::Left, Ties::Right]));
    let roster = vec((1..=3usize, archer.prop_map(|(range, ties)| Archer { range, ties })), 1..=3)
        .prop_map(|groups| groups.into_iter().flat_map(|(count, archer)| vec![archer; count]).take(5).collect_vec());
    let marks = select(vec!["...1", ".11", "....1111223", "....111s", "....11**2", ".....111ss*2"]);
    let board = (1..=8usize, 1..=11usize, marks).prop_flat_map(|(rows, columns, marks)| {
        let slot = prop_oneof![6 => Just(Slot::Open), 1 => Just(Slot::Broken)];
        (vec(vec(select(marks.chars().flat_map(Tile::from_symbol).collect_vec()), columns), rows), vec(slot, columns))
    });
    (board, roster).prop_filter_map("no room, or too many placements", move |((field, wall), roster)| {
        Castle::new(field, wall, roster).ok().filter(|castle| castle.placements() <= most_placements)
    })
}

/// A level and a placement in which each archer is placed with this `chance`.
pub fn positions(most_placements: u64, chance: f64) -> impl Strategy<Value = (Castle, Placement)> {
    castles(most_placements).prop_flat_map(move |castle| {
        let slots = Just(castle.open_slots().collect_vec()).prop_shuffle();
        let placed = vec(proptest::bool::weighted(chance), castle.roster().len());
        (slots, placed).prop_map(move |(slots, placed)| {
            let slots = slots.into_iter().zip(placed).map(|(slot, placed)| placed.then_some(slot)).collect();
            (castle.clone(), Placement::new(&castle, slots).unwrap())
        })
    })
}

/// Levels with dashes, of at most so many rows and placements.
pub fn dash_castles(most_rows: usize, most_placements: u64) -> impl Strategy<Value = Castle> {
    (castles(most_placements), 1..=3usize).prop_map(move |(castle, dashes)| {
        let smaller = castle.edited(|field, _, roster| {
            field.truncate(most_rows);
            roster.iter_mut().for_each(|archer| archer.range = archer.range.min(6));
        });
        smaller.and_then(|castle| castle.with_dashes(dashes)).unwrap()
    })
}

/// A level with dashes, and a plan with every archer placed. Its dashes need not be legal.
pub fn dash_plans() -> impl Strategy<Value = (Castle, Plan)> {
    dash_castles(8, 300).prop_flat_map(|castle| {
        let (slots, archers) = (Just(castle.open_slots().collect_vec()).prop_shuffle(), castle.roster().len());
        let dashes = vec((0..castle.rows(), 0..archers, 0..castle.columns()), 0..=4);
        (slots, dashes).prop_map(move |(slots, dashes)| {
            let placement = Placement::new(&castle, slots.into_iter().take(archers).map(Some).collect()).unwrap();
            let dashes = dashes.into_iter().map(|(tick, archer, to)| Dash { tick, archer: ArcherId(archer), to });
            (castle.clone(), Plan::new(placement, dashes))
        })
    })
}

pub fn targets(most: usize, most_health: u8) -> impl Strategy<Value = Targets> {
    vec(prop_oneof![1 => 1..=4u8, 3 => 1..=most_health], 1..=most).prop_map(|health| Targets::new(health).unwrap())
}

pub fn tunnels(most: usize, most_health: u8) -> impl Strategy<Value = Targets> {
    targets(most, most_health).prop_map(|targets| targets.with_tunnel(true).unwrap())
}

/// A Mutalisk game some random attacks in.
pub fn fights() -> impl Strategy<Value = Fight> {
    (targets(6, 30), vec(any::<proptest::sample::Index>(), 0..6)).prop_map(|(targets, choices)| {
        let mut fight = Fight::new(&targets);
        for choice in choices {
            if !fight.health().is_cleared() {
                let legal = fight.health().living().permutations(fight.health().hits()).collect_vec();
                fight.attack(Attack(choice.get(&legal).clone())).unwrap();
            }
        }
        fight
    })
}

pub fn levels() -> impl Strategy<Value = Level> {
    let castle = prop_oneof![2 => castles(20_000), 1 => dash_castles(8, 2000)];
    let raid = prop_oneof![2 => targets(20, 99), 1 => tunnels(8, 13)];
    let puzzle = prop_oneof![3 => castle.prop_map(Puzzle::Castle), 1 => raid.prop_map(Puzzle::Mutalisk)];
    let words = || prop_oneof![Just(String::new()), "[a-z \"\\\\/.,)\n\u{1b}é캐]{0,12}"];
    let scenery = prop_oneof![Just(Scenery::default()), select(Scenery::ALL.to_vec())];
    let by_author = (proptest::option::of(select(Difficulty::ALL.to_vec())), proptest::option::of(words()));
    (words(), words(), scenery, by_author, puzzle).prop_map(|(name, brief, scenery, (difficulty, answer), puzzle)| {
        Level {
            lesson: None,
            difficulty,
            answer,
            name,
            brief,
            scenery: puzzle.as_castle().map(|_| scenery).unwrap_or_default(),
            puzzle,
        }
    })
}

/// Its levels are on lines 4, 6 and 8.
pub const COAST: &str = r#"// For Joon.
Pack(name: "The Coast", author: "Mina", levels: [
    // A warm-up.
    Mutalisk(name: "Ebb", targets: [9]), // one hit
    /* no name */
    Castle(archers: [(range: 1)], field: ["1.1"], scenery: Snow),

    Mutalisk(name: "Flood", targets: [9, 3]),
    // More to come.
])
"#;

pub fn pack(ron: &str) -> Pack {
    match LevelOrPack::read("test.ron", ron.as_bytes()).unwrap() {
        LevelOrPack::Pack(pack) => pack,
        LevelOrPack::Level(_) => panic!("that is one level"),
    }
}

/// The tile for a digit in a level file.
pub fn tile(digit: u8) -> Tile {
    Tile::from_symbol(char::from(b'0' + digit)).unwrap()
}
