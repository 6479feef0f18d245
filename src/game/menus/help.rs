//! The rules in pictures. Each picture is a real level, and its arrows come from a real tick.

use bevy::prelude::*;

use super::{Menu, spawn_page};
use crate::{
    game::theme::*,
    level::{Level, Placement, Puzzle},
};

const PICTURE: Vec2 = Vec2::new(270.0, 140.0);

/// A heading, a level, its archers' slots, and what it shows.
const RULES: [(&str, &str, &[usize], &str); 6] = [
    (
        "Aim",
        r#"Castle(archers: [(range: 3)], field: ["1...1", "...1.", "....."])"#,
        &[2],
        "Each tick, every archer shoots the nearest monster in reach. Count steps up and sideways.",
    ),
    (
        "Ties",
        r#"Castle(archers: [(range: 3), (range: 3, ties: Right)], field: ["1.1.1.1", "......."])"#,
        &[1, 5],
        "Of equally near monsters, an archer takes the one on the side that it faces. Most face left.",
    ),
    (
        "One volley",
        r#"Castle(archers: [(count: 2, range: 3)], field: ["..1..1", "......"])"#,
        &[1, 3],
        "All arrows land at once, so two can hit one monster. Then the survivors step towards the wall.",
    ),
    (
        "Shields",
        r#"Castle(archers: [(count: 3, range: 3)], field: [".2...3", "......"])"#,
        &[0, 2, 5],
        "A shielded monster needs one arrow for each shield, all in the same tick. Fewer do nothing.",
    ),
    (
        "Par and stars",
        r#"Castle(archers: [(count: 2, range: 2)], field: ["1..1..1", "...1..."], wall: "..###..")"#,
        &[0, 6],
        "Par is the most kills possible, which may not be all. Reach it for three stars; come close for one or two.",
    ),
    (
        "Mutalisk",
        "Mutalisk(targets: [12, 10, 4])",
        &[],
        "Pick three workers: they take 9, 3 and 1 damage. Destroy them all in as few attacks as you can.",
    ),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Help), spawn);
}

fn spawn(mut commands: Commands) {
    spawn_page(&mut commands, Menu::Help, "How to play", |ui| {
        let grid = Node {
            max_width: px(930),
            align_items: AlignItems::Stretch,
            justify_content: JustifyContent::Center,
            ..wrapping_row(3)
        };
        ui.spawn(grid).with_children(|ui| {
            for (heading, ron, slots, words) in RULES {
                ui.spawn((Node { width: px(300), ..card() }, BackgroundColor(PANEL))).with_children(|ui| {
                    let frame = Node { height: px(PICTURE.y), justify_content: JustifyContent::Center, ..row(0) };
                    ui.spawn(frame).with_children(|ui| picture(ui, ron, slots));
                    ui.spawn(label(heading, HEADING, GOLD));
                    ui.spawn(text(words, SMALL, TEXT));
                });
            }
        });
        let keys = "Arrows move the cursor, Enter places or picks, and Tab chooses an archer. Other keys stand on their buttons.\n\
                    On a large level, the wheel zooms, and Shift+arrows or a right-drag pans.";
        ui.spawn(text(keys, SMALL, MUTED)).insert(TextLayout::justify(Justify::Center));
    });
}

fn picture(ui: &mut Ui, ron: &str, slots: &[usize]) {
    match Level::from_ron("help", ron).expect("the tests open this page").puzzle {
        Puzzle::Castle(castle) => {
            let placement =
                Placement::new(&castle, slots.iter().copied().map(Some).collect()).expect("the tests open this page");
            castle_diagram(ui, &castle, &placement, Look::of_chapter(0), PICTURE);
        }
        Puzzle::Mutalisk(targets) => {
            ui.spawn(icon(Art::Mutalisk, 84.0, Color::WHITE));
            for (health, damage) in targets.health().iter().zip(crate::mutalisk::DAMAGE) {
                let parts = children![
                    label(format!("−{damage}"), HEADING, GREEN),
                    icon(Art::Worker, 56.0, Color::WHITE),
                    label(health.to_string(), BODY, TEXT)
                ];
                ui.spawn((Node { align_items: AlignItems::Center, ..column(0) }, parts));
            }
        }
    }
}
