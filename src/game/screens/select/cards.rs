//! The cards of level select.

use bevy::prelude::*;

use crate::{
    game::theme::*,
    level::{Level, LevelError, Placement, Puzzle},
    store::PuzzleRecord,
};

const WIDTH: f32 = 206.0;
const PICTURE: Vec2 = Vec2::new(182.0, 106.0);

pub fn grid(ui: &mut Ui, cards: impl FnOnce(&mut Ui)) {
    ui.spawn(Node { align_items: AlignItems::Stretch, ..wrapping_row(3) }).with_children(cards);
}

/// A picture, a title, and a line below that `foot` fills.
pub fn picture_card<'a>(
    ui: &'a mut Ui,
    title: &str,
    action: Action,
    ground: Color,
    picture: impl FnOnce(&mut Ui),
    foot: impl FnOnce(&mut Ui),
) -> EntityCommands<'a> {
    let node = Node { width: px(WIDTH), padding: gap(2).all(), row_gap: gap(1), ..card() };
    let mut card = ui.spawn((pressable(title.into(), action, PANEL), node, BorderColor::all(RAISED)));
    card.with_children(|ui| {
        let frame = Node {
            height: px(PICTURE.y + 8.0),
            justify_content: JustifyContent::Center,
            border_radius: BorderRadius::all(gap(1)),
            ..row(0)
        };
        ui.spawn((frame, BackgroundColor(ground))).with_children(picture);
        ui.spawn(text(clipped(title, 40), BODY, TEXT));
        ui.spawn(spacer());
        ui.spawn(row(1)).with_children(foot);
    });
    card
}

/// A miniature of the level, with its stars and marks, and a `note` in the corner.
pub fn level_card<'a>(
    ui: &'a mut Ui,
    level: &Level,
    look: Look,
    record: &PuzzleRecord,
    note: &str,
    action: Action,
) -> EntityCommands<'a> {
    let picture = |ui: &mut Ui| match &level.puzzle {
        Puzzle::Castle(castle) => castle_diagram(ui, castle, &Placement::empty(castle), look, PICTURE),
        Puzzle::Mutalisk(targets) => mutalisk_diagram(ui, targets, PICTURE),
    };
    let ground = if level.puzzle.as_castle().is_some() { look.outskirts() } else { RAISED };
    picture_card(ui, &level.name, action, ground, picture, |ui| stars_and_marks(ui, record, note))
}

/// The foot of a card.
pub fn stars_and_marks(ui: &mut Ui, record: &PuzzleRecord, note: &str) {
    ui.spawn(star_row(record.stars(), 20.0));
    for honour in record.solution().into_iter().flat_map(honours) {
        ui.spawn(icon(honour.art, 18.0, honour.color));
    }
    ui.spawn(spacer());
    ui.spawn(label(clipped(note, 16), SMALL, MUTED));
}

pub fn broken_file(ui: &mut Ui, error: &LevelError) {
    ui.spawn(callout(error_text(error), RED));
}

pub fn legend(ui: &mut Ui) {
    ui.spawn(wrapping_row(4)).with_children(|ui| {
        for Honour { art, color, words, .. } in HONOURS {
            ui.spawn((row(1), children![icon(art, 16.0, color), label(words, SMALL, MUTED)]));
        }
    });
}
