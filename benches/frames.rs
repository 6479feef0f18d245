//! What a frame of battle costs on the CPU, without drawing: the `Update` schedule, where the game
//! does its work, and the whole frame with Bevy's input, layout, text and visibility. Also a stroke in the
//! editor, and opening a large My levels.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/suite/game/player.rs"]
mod player;

use std::time::{Duration, Instant};

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, input::ButtonState, prelude::*};
use castle_defense::{
    design::{Mode, Recipe, generate},
    game::Start,
    level::{Difficulty, Document},
    solver::finish,
};
use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use player::{Player, playing, write};

/// Starting over after this many frames keeps the battle going.
const FRAMES_PER_BATTLE: u64 = 200;

/// Stands in for `Update` in the frame, and runs it against a clock.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct TimedUpdate;

#[derive(Resource, Default)]
struct Spent(Duration);

fn time_update(app: &mut App) {
    app.init_resource::<Spent>().add_systems(TimedUpdate, |world: &mut World| {
        let start = Instant::now();
        world.run_schedule(Update);
        world.resource_mut::<Spent>().0 += start.elapsed();
    });
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_after(Update, TimedUpdate);
    order.labels.retain(|&label| label != Update.intern());
}

/// The time in `Update`, and in all.
fn fight(player: &mut Player, frames: u64) -> [Duration; 2] {
    player.keys("Space");
    player.app.insert_resource(Spent::default());
    let start = Instant::now();
    player.frames(frames as usize);
    let times = [player.app.world().resource::<Spent>().0, start.elapsed()];
    player.keys("r");
    times
}

fn full_field(rows: usize, columns: usize) -> String {
    let field = format!("\"{}\",", "1".repeat(columns)).repeat(rows);
    format!("Castle(archers: [(count: 3, range: 5)], field: [{field}])")
}

fn battle(criterion: &mut Criterion) {
    for (rows, columns) in [(15, 15), (256, 64)] {
        let home = tempfile::tempdir().expect("a temporary folder");
        let mut player = Player::start(&home, playing(&full_field(rows, columns)));
        time_update(&mut player.app);
        player.click_slots(&[4, 8, 12]);
        for (part, name) in ["Update", "whole frame"].into_iter().enumerate() {
            criterion.bench_function(&format!("{rows}x{columns} {name}"), |bench| {
                bench.iter_custom(|frames| {
                    let battles = (0..frames).step_by(FRAMES_PER_BATTLE as usize);
                    battles.map(|done| fight(&mut player, FRAMES_PER_BATTLE.min(frames - done))[part]).sum()
                });
            });
        }
    }
}

/// The frame in which the pointer paints one more cell of a full field, and that cell shows.
fn stroke(criterion: &mut Criterion) {
    let home = tempfile::tempdir().expect("a temporary folder");
    let document = Document::read("full", full_field(256, 64).into()).expect("it is a level");
    let mut player = Player::start(&home, Start::EditCopy(document));
    let cells: Vec<Vec2> = (20..40).map(|column| player.cell(250, column)).collect();
    let mut stroke = || {
        player.point_at(cells[0]);
        let start = Instant::now();
        player.mouse(MouseButton::Left, ButtonState::Pressed);
        cells[1..].iter().for_each(|&cell| player.point_at(cell));
        let each = start.elapsed() / cells.len() as u32;
        player.mouse(MouseButton::Left, ButtonState::Released);
        each
    };
    criterion.bench_function("256x64 a cell of a stroke", |bench| {
        bench.iter_custom(|strokes| (0..strokes).map(|_| stroke()).sum())
    });
}

/// From the press on its tab until the cards in view have their ratings, in a game that has not listed them before.
fn my_levels(criterion: &mut Criterion) {
    let home = tempfile::tempdir().expect("a temporary folder");
    for seed in 0..2000 {
        let recipe = Recipe::new(Mode::Castle, Difficulty::Easy, seed);
        write(&home, &format!("levels/{seed}.ron"), &finish(async |_| generate(recipe).await).to_ron());
    }
    let at_the_tabs = || {
        let mut player = Player::start(&home, Start::Title);
        player.keys("l");
        player.click("Reach");
        player
    };
    criterion.bench_function("My levels with 2000", |bench| {
        bench.iter_batched_ref(at_the_tabs, |player| player.click("My levels"), BatchSize::PerIteration)
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_secs(1));
    targets = battle, stroke, my_levels
}
criterion_main!(benches);
