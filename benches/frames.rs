//! What a frame of battle costs on the CPU, without drawing: the game's systems, together with
//! Bevy's for input, layout, text and visibility. Run it with `cargo bench --bench frames`.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/suite/game/player.rs"]
mod player;

use std::time::{Duration, Instant};

use castle_defense::{game::Start, level::Level};
use criterion::{Criterion, criterion_group, criterion_main};
use player::Player;

fn battle(criterion: &mut Criterion) {
    for (rows, columns) in [(15, 15), (256, 64)] {
        let field = format!("\"{}\",", "1".repeat(columns)).repeat(rows);
        let level = Level::from_ron("full", &format!("Castle(archers: [(count: 3, range: 5)], field: [{field}])"));
        let home = tempfile::tempdir().expect("a temporary folder");
        let mut player = Player::start(&home, Start::Play(level.expect("the level is valid"), None));
        player.click_slots(&[4, 8, 12]);
        // Starting over every 200 frames keeps the battle going and the field nearly full.
        let mut timed = |frames: u64| {
            player.keys("Space");
            let start = Instant::now();
            player.frames(frames as usize);
            let elapsed = start.elapsed();
            player.keys("r");
            elapsed
        };
        criterion.bench_function(&format!("battle frame {rows}x{columns}"), |bench| {
            bench.iter_custom(|frames| {
                (0..frames).step_by(200).map(|done| timed(200.min(frames - done))).sum::<Duration>()
            });
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = battle
}
criterion_main!(benches);
