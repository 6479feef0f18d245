//! The parts of the panels that both games have.

use bevy::prelude::*;

use super::{Origin, Session, go_on, results::*};
use crate::{
    design::Difficulty,
    english::count,
    game::{Menu, Screen, editor, theme::*, toast::Confirmation},
    level::{ALL_STARS, stars},
    store::{Attempt, PuzzleRecord},
};

const ATTEMPTS_SHOWN: usize = 6;

pub(super) fn header(ui: &mut Ui, session: &Session, back: Action) {
    button("Back", back).key(Chord::Escape).spawn(ui);
    let subtitle = match &session.origin {
        Origin::Campaign(index) => format!("Level {}", index + 1),
        Origin::Daily(_, date) => format!("Daily puzzle, {date}"),
        Origin::Endless { difficulty, round, .. } => {
            format!("Endless, {}, round {}", Difficulty::name(Some(*difficulty)), round.saturating_add(1))
        }
        Origin::Draft => "Draft".into(),
        Origin::File(_) | Origin::Loose => String::new(),
    };
    headline(ui, clipped(&session.level.name, 30), subtitle);
    match session.origin {
        Origin::Draft => button("Edit", Action::go(Screen::Editor)).key(Chord::Char('p')),
        Origin::File(_) => button("Edit", Action::run(edit)).key(Chord::Char('e')),
        _ => button("Edit a copy", Action::run(edit)).key(Chord::Char('e')),
    }
    .size(SMALL)
    .spawn(ui);
    button("Rules", Action::go(Menu::Help)).key(Chord::Char('i')).size(SMALL).spawn(ui);
    button("Settings", Action::go(Menu::Settings)).key(Chord::Char('o')).size(SMALL).spawn(ui);
}

fn edit(mut commands: Commands, standing: Standing, mut confirmation: Confirmation) {
    if standing.is_open() || confirmation.is_given("The editor shows this level's answer.") {
        match &standing.session.origin {
            Origin::File(path) => commands.run_system_cached_with(editor::open_path, path.clone()),
            _ => commands.run_system_cached_with(editor::open_copy, standing.session.level.clone()),
        }
    }
}

pub(super) fn brief(ui: &mut Ui, session: &Session) {
    if !session.level.brief.is_empty() {
        ui.spawn(text(clipped(&session.level.brief, 300), BODY, TEXT));
    }
}

/// A caption over a figure.
pub(super) fn figure(caption: &'static str, value: String, color: Color) -> impl Bundle {
    (
        Node { flex_grow: 1.0, min_width: px(78), ..column(0) },
        children![label(caption, SMALL, MUTED), label(value, HEADING, color)],
    )
}

/// The stars for a finished game, and the marks if it is the level's solution.
pub(super) fn result(ui: &mut Ui, score: usize, par: usize, shortfall: String, record: &PuzzleRecord) {
    let earned = stars(score, par);
    let verdict =
        if earned == ALL_STARS { label("Solved!".into(), HEADING, GOLD) } else { label(shortfall, HEADING, TEXT) };
    ui.spawn((wrapping_row(3), children![star_row(earned, 32.0), verdict]));
    let Some(solution) = record.solution().filter(|_| earned == ALL_STARS) else { return };
    ui.spawn(row(4)).with_children(|ui| {
        for Honour { art, color, words, .. } in honours(solution) {
            ui.spawn((row(1), children![icon(art, 18.0, color), label(words, SMALL, color)]));
        }
    });
}

pub(super) fn next_button(ui: &mut Ui, session: &Session, is_solved: bool) {
    let words = match session.origin {
        Origin::Draft => return,
        Origin::Daily(..) | Origin::Loose => "Done",
        Origin::File(_) => "Continue",
        _ => "Next level",
    };
    button(words, Action::run(go_on)).key(Chord::Char('n')).lit(is_solved).spawn(ui);
}

/// The rungs of the hint ladder so far, with the newest standing out.
pub(super) fn rungs(ui: &mut Ui, steps: &[String]) {
    for (index, step) in steps.iter().enumerate() {
        if index + 1 == steps.len() {
            ui.spawn(callout(step.clone(), SKY));
        } else {
            ui.spawn(text(step, SMALL, MUTED));
        }
    }
}

/// The best attempt and the latest ones. `restore` makes the action that brings one back.
pub(super) fn attempts(ui: &mut Ui, record: &PuzzleRecord, unit: &str, restore: impl Fn(&Attempt) -> Action) {
    let Some(best) = record.best() else { return };
    let mut shown: Vec<&Attempt> = record.attempts().iter().rev().take(ATTEMPTS_SHOWN).collect();
    if !shown.contains(&best) {
        shown[ATTEMPTS_SHOWN - 1] = best;
    }
    ui.spawn(column(1)).with_children(|ui| {
        ui.spawn(label("Bring back an attempt", SMALL, MUTED));
        ui.spawn(wrapping_row(1)).with_children(|ui| {
            for (attempt, key) in shown.into_iter().rev().zip('1'..) {
                let words = count(attempt.score, unit);
                button(words, restore(attempt))
                    .named(format!("Attempt {key}"))
                    .key(Chord::Char(key))
                    .size(SMALL)
                    .spawn(ui);
            }
        });
    });
}
