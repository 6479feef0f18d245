//! What keeping a player's work costs: one move saved, and a battle's result worked out at Fight.

use castle_defense::{
    level::{Level, Placement, Puzzle, Targets},
    solver::castle::score,
    store::{Folder, Moves, PlayerProgress, Position, SaveFile, Store},
};
use criterion::{Criterion, criterion_group, criterion_main};

fn puzzle(number: usize) -> Puzzle {
    Puzzle::Mutalisk(Targets::new([1, 99, 99 * 99].map(|step| 1 + (number / step % 99) as u8).into()).unwrap())
}

fn one_move(criterion: &mut Criterion) {
    for levels in [56, 1000, 20_000] {
        let home = tempfile::tempdir().unwrap();
        let mut progress = SaveFile::<PlayerProgress>::open(&Store::new(Folder(home.path().into()))).0;
        progress.update(move |all| {
            for (level, attempt) in itertools::iproduct!(0..levels, 0..5) {
                all.of_mut(&puzzle(level)).add_attempt(Moves::Slots(vec![attempt, 6, 7]), attempt);
            }
        });
        let mut slot = 0;
        criterion.bench_function(&format!("saving a move, with {levels} levels played"), |bencher| {
            bencher.iter(|| {
                slot += 1;
                progress.update_record(&puzzle(0), move |record| record.move_to(Position::Castle(vec![Some(slot)])))
            });
        });
        criterion.bench_function(&format!("saving a result, with {levels} levels played"), |bencher| {
            bencher.iter(|| {
                slot += 1;
                progress.update(move |all| all.of_mut(&puzzle(0)).add_attempt(Moves::Slots(vec![slot, 6, 7]), 1))
            });
        });
    }
}

fn result_at_fight(criterion: &mut Criterion) {
    for (rows, columns) in [(15, 15), (256, 64)] {
        let field = format!("\"{}\",", "1".repeat(columns)).repeat(rows);
        let ron = format!("Castle(archers: [(range: 62), (range: 63), (range: 64)], field: [{field}])");
        let level = Level::from_ron("full", &ron).unwrap();
        let castle = level.puzzle.as_castle().unwrap();
        let placement = Placement::fitting(castle, &[Some(2), Some(7), Some(12)]);
        criterion.bench_function(&format!("the result at Fight, {rows}x{columns}"), |bencher| {
            bencher.iter(|| score(castle, &placement));
        });
    }
}

criterion_group!(benches, one_move, result_at_fight);
criterion_main!(benches);
