//! The figures in `docs/solvers.md`. Run them with `cargo bench --no-default-features`.

use std::{hint::black_box, num::NonZero, time::Duration};

use bevy::tasks::{block_on, poll_once};
use castle_defense::{
    battle::simulate,
    design::{LevelReview, Mode, Recipe, generate},
    hint::{
        self,
        castle::{advise_towards, advise_with_dashes},
    },
    level::{Archer, ArcherId, Castle, Cell, Difficulty, Placement, Puzzle, Slot, Targets, Ties, Tile},
    mutalisk::{Attack, Fight, Health, Layout},
    solver::{
        Progress,
        castle::{Clues, Hardware, Limit, Planner, score, solve_on},
        finish, mutalisk,
    },
};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use itertools::Itertools;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

const PLAIN: &[u8] = b"1";
const SHIELDED: &[u8] = b"11111223";
const SHEEP: &[u8] = b"1111s";
const KEGS: &[u8] = b"11111*";

/// A board with one of the `symbols` in `percent` of its cells.
fn board(rows: usize, columns: usize, percent: u32, symbols: &[u8], roster: &[Archer]) -> Castle {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut cell = |_| {
        let (is_full, symbol) =
            (random.next_u32() % 100 < percent, symbols[random.next_u32() as usize % symbols.len()]);
        Tile::from_symbol(symbol.into()).filter(|_| is_full).unwrap_or(Tile::Empty)
    };
    let field = (0..rows).map(|_| (0..columns).map(&mut cell).collect()).collect();
    Castle::new(field, vec![Slot::Open; columns], roster.to_vec()).expect("the benchmarks' levels are valid")
}

fn alike(count: usize, range: usize) -> Vec<Archer> {
    vec![Archer::with_range(range); count]
}

fn solve(hardware: Hardware, castle: &Castle) -> usize {
    finish(async |progress| solve_on(hardware, black_box(castle), &Placement::empty(castle), progress).await).best()
}

/// The baseline, for alike archers and plain monsters: one placement at a time, each archer
/// looking through its cells in range, nearest first.
fn one_at_a_time(castle: &Castle) -> usize {
    let (columns, range) = (castle.columns(), castle.roster()[0].range);
    let in_range = |slot: usize| {
        let cells =
            (1..=range).cartesian_product(0..columns).map(|(up, column)| (up + slot.abs_diff(column), column, up));
        cells.filter(|&(distance, ..)| distance <= range).sorted().map(|(_, column, up)| (up, column)).collect_vec()
    };
    let sights = (0..columns).map(in_range).collect_vec();
    let start = castle.field().iter().flatten().map(|tile| tile.toughness().unwrap_or(0)).collect_vec();
    let (mut field, mut hit) = (start.clone(), Vec::new());
    let kills = |slots: Vec<usize>| {
        field.copy_from_slice(&start);
        let mut kills = 0;
        for wall in (1..=castle.rows()).rev() {
            for &slot in &slots {
                let cells =
                    sights[slot].iter().filter_map(|&(up, column)| Some(wall.checked_sub(up)? * columns + column));
                hit.extend({ cells }.find(|&cell| field[cell] > 0));
            }
            kills += hit.drain(..).filter(|&cell| std::mem::take(&mut field[cell]) > 0).count();
        }
        kills
    };
    (0..columns).combinations(castle.roster().len()).map(kills).max().unwrap_or(0)
}

fn small(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("15x15");
    for (percent, range) in [(10, 3), (10, 10), (50, 5), (50, 10), (100, 10), (100, 64)] {
        let castle = board(15, 15, percent, PLAIN, &alike(3, range));
        assert_eq!(solve(Hardware::detect(), &castle), one_at_a_time(&castle));
        group.bench_function(format!("{percent}% range {range}"), |bench| {
            bench.iter(|| solve(Hardware::detect(), &castle))
        });
        group.bench_function(format!("{percent}% range {range} baseline"), |bench| {
            bench.iter(|| one_at_a_time(black_box(&castle)))
        });
    }
}

fn large(criterion: &mut Criterion) {
    let mixed = [alike(2, 3), alike(2, 6), vec![Archer { range: 8, ties: Ties::Right }]].concat();
    let cases = [
        ("40x24", board(40, 24, 30, PLAIN, &alike(6, 5))),
        ("64x32", board(64, 32, 30, PLAIN, &alike(6, 6))),
        ("64x32 shields", board(64, 32, 30, SHIELDED, &alike(6, 6))),
        ("64x32 sheep", board(64, 32, 30, SHEEP, &alike(6, 6))),
        ("64x32 kegs", board(64, 32, 30, KEGS, &alike(6, 6))),
        ("64x32 long bows", board(64, 32, 90, PLAIN, &alike(6, 20))),
        ("64x32 long bows and kegs", board(64, 32, 90, KEGS, &alike(6, 20))),
        ("64x32 long bows and many kegs", board(64, 32, 90, b"11*", &alike(6, 20))),
        ("64x32 mixed", board(64, 32, 30, PLAIN, &mixed)),
        ("64x32 shields and mixed", board(64, 32, 30, SHIELDED, &mixed)),
        ("64x32 eight archers", board(64, 32, 30, PLAIN, &alike(8, 6))),
        ("25x32", board(25, 32, 30, PLAIN, &alike(6, 6))),
        ("250x32", board(250, 32, 30, PLAIN, &alike(6, 6))),
    ];
    let mut group = criterion.benchmark_group("large");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, castle) in &cases {
        group.throughput(Throughput::Elements(castle.placements()));
        group.bench_function(*name, |bench| bench.iter(|| solve(Hardware::detect(), castle)));
    }
    group.throughput(Throughput::Elements(cases[0].1.placements()));
    group.bench_function("40x24 baseline", |bench| bench.iter(|| one_at_a_time(black_box(&cases[0].1))));
    group.throughput(Throughput::Elements(cases[1].1.placements()));
    for (name, hardware) in Hardware::every_instruction_set() {
        let hardware = Hardware { threads: NonZero::new(1), ..hardware };
        group.bench_function(format!("64x32 one thread {name}"), |bench| bench.iter(|| solve(hardware, &cases[1].1)));
    }
}

/// What `check` and the editor work out, beside the solve that it starts with: eight unlike archers on ten slots.
fn verdicts(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("256x64 on ten slots");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for percent in [1, 10, 100] {
        let castle = board(256, 64, percent, PLAIN, &alike(1, 1)).edited(|_, wall, roster| {
            *wall = (0..64).map(|slot| if slot % 6 == 5 { Slot::Open } else { Slot::Broken }).collect();
            *roster = (2..10).map(Archer::with_range).collect();
        });
        let castle = castle.expect("the benchmarks' levels are valid");
        group.bench_function(format!("{percent}% solve"), |bench| bench.iter(|| solve(Hardware::detect(), &castle)));
        let puzzle = Puzzle::Castle(castle);
        group.bench_function(format!("{percent}% check"), |bench| {
            bench.iter(|| finish(async |progress| LevelReview::of(&puzzle, Limit::USUAL, progress).await).unwrap())
        });
    }
}

/// All that `simulate --json` does, but for reading and printing.
fn battles(criterion: &mut Criterion) {
    for (rows, columns) in [(15, 15), (256, 64)] {
        let castle = board(rows, columns, 100, PLAIN, &alike(3, 5));
        let plan = Placement::fitting(&castle, &[3, 7, 11].map(Some)).into();
        criterion
            .bench_function(&format!("simulate {rows}x{columns}"), |bench| bench.iter(|| simulate(&castle, &plan)));
    }
}

/// A solve can be cancelled at any pause, and its longest stretch without one is its start.
fn cancel(criterion: &mut Criterion) {
    let roster = [Ties::Left, Ties::Right].map(|ties| [63, 64].map(|range| Archer { range, ties })).concat();
    let castle = board(256, 64, 100, SHIELDED, &roster);
    let (empty, progress) = (Placement::empty(&castle), Progress::default());
    criterion.bench_function("256x64 until the first pause", |bench| {
        bench.iter(|| block_on(poll_once(solve_on(Hardware::detect(), &castle, &empty, &progress))));
    });
}

fn dashes(criterion: &mut Criterion) {
    let unlike = |ranges: [usize; 3]| ranges.map(Archer::with_range);
    let cases = [
        ("12x10", board(12, 10, 25, PLAIN, &unlike([2, 3, 4]))),
        ("12x10 short bows", board(12, 10, 25, PLAIN, &unlike([1, 2, 3]))),
        ("12x10 long bows", board(12, 10, 25, PLAIN, &unlike([4, 5, 6]))),
        ("20x13", board(20, 13, 25, PLAIN, &unlike([4, 5, 6]))),
        ("20x13 sheep", board(20, 13, 25, SHEEP, &unlike([4, 5, 6]))),
        ("20x13 kegs", board(20, 13, 25, KEGS, &unlike([4, 5, 6]))),
        ("20x13 seven archers", board(20, 13, 40, PLAIN, &alike(7, 6))),
    ];
    let mut group = criterion.benchmark_group("three dashes");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, castle) in cases {
        let castle = castle.with_dashes(3).expect("the benchmarks' levels are valid");
        let plan = || {
            finish(async |progress| Planner::of(black_box(&castle), Limit::USUAL, progress).await)
                .unwrap()
                .expect("it has dashes")
        };
        let (planner, nobody) = (plan(), Placement::empty(&castle).into());
        group.bench_function(name, |bench| bench.iter(|| plan().solution(&nobody)));
        // The best start, played to the middle of the battle with no dash.
        let start = planner.nearest(&nobody).until(0);
        group.bench_function(format!("{name} later hint"), |bench| {
            bench.iter(|| block_on(advise_with_dashes(&planner, &start, castle.rows() / 2)))
        });
    }
}

/// The reason for the best placement with one archer moved, once the optimum is known.
fn hints(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("hint");
    let cases =
        [("12x10", board(12, 10, 25, PLAIN, &alike(3, 3))), ("256x64", board(256, 64, 5, SHIELDED, &alike(4, 30)))];
    for (name, castle) in cases {
        let best =
            finish(async |progress| solve_on(Hardware::detect(), &castle, &Placement::empty(&castle), progress).await)
                .plan;
        let mut moved = castle.open_slots().map(|slot| best.placement.with(ArcherId(0), Some(slot)));
        let own = moved.find(|own| score(&castle, own) < score(&castle, &best.placement)).expect("some move loses par");
        let advise = || block_on(advise_towards(&castle, &own, best.clone()));
        group.bench_function(name, |bench| bench.iter(advise));
    }
    for (name, health) in [("five sappers", vec![19, 18, 17, 16, 8]), ("twenty sappers", (80..=99).collect())] {
        let fight = Fight::new(&Targets::new(health).expect("the benchmarks' levels are valid"));
        let laid = Layout::empty(fight.health());
        group.bench_function(name, |bench| bench.iter(|| block_on(hint::mutalisk::advise(&fight, &laid))));
    }
}

fn plans(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("mutalisk");
    let cases = [
        ("20 of 99", vec![99; 20]),
        ("20 of 80 to 99", (80..=99).collect()),
        ("20 of 17", vec![17; 20]),
        ("3 of 99", vec![99; 3]),
    ];
    for (name, health) in cases {
        let health = Health::new(&Targets::new(health).expect("the benchmarks' levels are valid"));
        group.bench_function(name, |bench| bench.iter(|| mutalisk::plan(black_box(&health))));
    }
}

fn tunnels(criterion: &mut Criterion) {
    let tunnel = |health: &[u8]| {
        Targets::new(health.into()).and_then(|it| it.with_tunnel(true)).expect("the benchmarks' levels are valid")
    };
    let mut group = criterion.benchmark_group("tunnel");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let cases = [("eight of 13", [13; 8]), ("the slowest known", [14, 5, 14, 16, 16, 6, 13, 14])];
    for (name, health) in cases.map(|(name, health)| (name, Health::new(&tunnel(&health)))) {
        group.bench_function(name, |bench| bench.iter(|| mutalisk::plan(black_box(&health))));
    }
    // The campaign's largest tunnel, after an attack that loses par.
    let fight = Fight::replay(&tunnel(&[10, 14, 3, 2, 13, 9]), &[Attack(vec![0, 1, 2])]);
    let laid = Layout::empty(fight.health());
    group.bench_function("hint", |bench| bench.iter(|| block_on(hint::mutalisk::advise(&fight, &laid))));
}

/// Everything that `explain` works out. A level at the limits is the part of a full field that one placement kills.
fn clues(criterion: &mut Criterion) {
    let at_the_limits = |columns, toughness, roster: &[Archer]| {
        let full = board(12, columns, 60, toughness, roster);
        let slots = (0..roster.len()).map(|index| Some(index * columns / roster.len() + 1)).collect::<Vec<_>>();
        let plan = Placement::fitting(&full, &slots).into();
        let surplus = |castle: &Castle| {
            let breached = simulate(castle, &plan).ticks.into_iter().flat_map(|tick| tick.breached).next();
            breached.or(castle.horde().nth(30))
        };
        let mut castle = full;
        while let Some(monster) = surplus(&castle) {
            let Cell { row, column } = monster.start();
            castle = castle.edited(|field, _, _| field[row][column] = Tile::Empty).expect("the level stays valid");
        }
        castle
    };
    let hard = block_on(generate(Recipe::new(Mode::Deducible, Difficulty::Hard, 1)));
    let cases = [
        ("a hard daily", hard.puzzle.as_castle().expect("it is a castle level").clone()),
        ("12x10", at_the_limits(10, PLAIN, &[2, 3, 4].map(Archer::with_range))),
        ("12x14, four kinds", at_the_limits(14, SHIELDED, &[2, 3, 4, 5].map(Archer::with_range))),
        ("12x17, eight alike", at_the_limits(17, SHIELDED, &alike(8, 3))),
        ("12x17, eight long bows", at_the_limits(17, SHIELDED, &alike(8, 6))),
        ("12x30, four alike", at_the_limits(30, PLAIN, &alike(4, 9))),
        ("12x57, three alike", at_the_limits(57, PLAIN, &alike(3, 14))),
    ];
    let mut group = criterion.benchmark_group("clues");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, castle) in cases {
        let explain = async || Clues::of(black_box(&castle)).await.expect("par is perfect").deductions(|_| true).await;
        group.bench_function(name, |bench| bench.iter(|| block_on(explain())));
    }
}

fn generator(criterion: &mut Criterion) {
    for difficulty in Difficulty::ALL {
        let mut recipes = (0..).map(|seed| Recipe::new(Mode::Deducible, difficulty, seed));
        criterion.bench_function(&format!("generate deducible {difficulty:?}"), |bench| {
            bench.iter(|| recipes.next().map(|recipe| block_on(generate(recipe))))
        });
    }
    for mode in [Mode::Castle, Mode::Dashes, Mode::SheepAndKegs, Mode::Tunnel] {
        let mut recipes = (0..).map(|seed| Recipe::new(mode, Difficulty::Hard, seed));
        criterion.bench_function(&format!("generate hard {}", mode.name()), |bench| {
            bench.iter(|| recipes.next().map(|recipe| block_on(generate(recipe))))
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    targets = small, large, verdicts, battles, cancel, dashes, hints, clues, plans, tunnels, generator
}
criterion_main!(benches);
