//! The page of daily and endless levels.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{Screen, cards::*};
use crate::{
    design::{Difficulty, Recipe, generate},
    game::{
        GameSystems,
        calendar::{Calendar, as_number},
        input::DefaultFocus,
        jobs::{JobCommands, job_plugin},
        play::{self, Origin},
        theme::*,
    },
    level::{Kind, Puzzle},
    store::Achievements,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(job_plugin::<Dailies>);
    app.add_systems(Update, follow_the_date.run_if(in_state(Screen::Select)).in_set(GameSystems::React));
}

/// A day's puzzles. Their records are found by their content, so they have to be generated first.
#[derive(Resource)]
pub(super) struct Dailies {
    date: NaiveDate,
    puzzles: Vec<Puzzle>,
}

fn follow_the_date(mut commands: Commands, calendar: Res<Calendar>, mut asked_for: Local<Option<NaiveDate>>) {
    let date = calendar.today();
    if asked_for.replace(date) != Some(date) {
        commands.start_job(|_| async move {
            let mut puzzles = Vec::new();
            for kind in [Kind::Castle, Kind::Mutalisk] {
                puzzles.push(generate(Recipe::daily(kind, as_number(date))).await.puzzle);
            }
            Dailies { date, puzzles }
        });
    }
}

pub(super) fn page(ui: &mut Ui, achievements: &Achievements, dailies: Option<&Dailies>) {
    let kinds = [
        (Kind::Castle, "Castle", Art::Archer5, [Art::Goblin, Art::Troll, Art::Brute3]),
        (Kind::Mutalisk, "Mutalisk", Art::Mutalisk, [Art::Worker, Art::WorkerHurt, Art::MutaliskFlap]),
    ];
    for (kind, heading, daily_art, endless_art) in kinds {
        ui.spawn(label(heading, HEADING, TEXT));
        grid(ui, |ui| {
            daily_card(ui, kind, daily_art, achievements, dailies);
            for (difficulty, art) in Difficulty::ALL.into_iter().zip(endless_art) {
                let round = achievements.endless(kind, difficulty).round;
                let title = format!("Endless, {}", Difficulty::name(Some(difficulty)));
                let action = Action::with(play::begin_generated, Origin::Endless { kind, difficulty, round });
                let ground = Look::of_chapter([0, 1, 7][difficulty as usize]).outskirts();
                let caption =
                    |ui: &mut Ui| _ = ui.spawn(label(format!("Round {}", round.saturating_add(1)), SMALL, MUTED));
                picture_card(ui, &title, action, ground, figure(art), caption)
                    .insert(Name::new(format!("{heading}: {title}")));
            }
        });
        for difficulty in Difficulty::ALL {
            skipped_rounds(ui, kind, difficulty, achievements);
        }
    }
}

fn figure(art: Art) -> impl FnOnce(&mut Ui) {
    move |ui| _ = ui.spawn(icon(art, 92.0, Color::WHITE))
}

fn daily_card(ui: &mut Ui, kind: Kind, art: Art, achievements: &Achievements, dailies: Option<&Dailies>) {
    let begin = |In(kind): In<Kind>, mut commands: Commands, calendar: Res<Calendar>| {
        commands.run_system_cached_with(play::begin_generated, Origin::Daily(kind, calendar.today()));
    };
    let foot = |ui: &mut Ui| {
        let Some(Dailies { date, puzzles }) = dailies else { return };
        for puzzle in puzzles.iter().filter(|puzzle| puzzle.kind() == kind) {
            stars_and_marks(ui, achievements.of(puzzle), &date.format("%b %-d").to_string());
        }
    };
    picture_card(ui, &format!("Today's {}", kind.name()), Action::with(begin, kind), RAISED, figure(art), foot)
        .insert_if(DefaultFocus, || kind == Kind::Castle);
}

fn skipped_rounds(ui: &mut Ui, kind: Kind, difficulty: Difficulty, achievements: &Achievements) {
    let (skipped, name) = (achievements.endless(kind, difficulty).skipped, Difficulty::name(Some(difficulty)));
    if skipped.is_empty() {
        return;
    }
    ui.spawn(wrapping_row(2)).with_children(|ui| {
        ui.spawn(label(format!("Unsolved, {name}"), SMALL, MUTED));
        for round in skipped {
            let number = round.saturating_add(1);
            button(
                format!("Round {number}"),
                Action::with(play::begin_generated, Origin::Endless { kind, difficulty, round }),
            )
            .named(format!("Unsolved {} round {number}, {name}", kind.name()))
            .size(SMALL)
            .spawn(ui);
        }
    });
}
