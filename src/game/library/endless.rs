//! The page of daily and endless levels.

use bevy::{platform::collections::HashMap, prelude::*};
use chrono::{Datelike, NaiveDate};
use itertools::izip;

use super::{
    cards::{Card, Opens},
    page::PageItem,
    thumbnail::Thumbnail,
};
use crate::{
    design::{Difficulty, Mode, Recipe, generate},
    game::{
        assets::Art,
        board::Landscape,
        flow::{GameSystems, Menu, OpenMenu, PlayLevel, Screen},
        input::triggers,
        platform::{Calendar, Daily, date_number, start_job},
        saves::Saver,
        ui::{BODY, MUTED, RAISED, SMALL, TEXT, button, label, legend, plain_button},
    },
    level::Puzzle,
    store::{LevelRef, PlayerProgress, Round},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    let noting = count_solved_dailies.run_if(resource_exists_and_changed::<Dailies>);
    app.add_systems(Update, (follow_the_date.run_if(in_state(Screen::Library)), noting).in_set(GameSystems::React));
}

/// A day's puzzles. Their records are found by their content, so they have to be generated first.
#[derive(Resource)]
pub(super) struct Dailies {
    date: NaiveDate,
    puzzles: HashMap<Mode, Puzzle>,
}

fn follow_the_date(mut commands: Commands, calendar: Res<Calendar>, mut asked_for: Local<Option<NaiveDate>>) {
    let date = calendar.today();
    if asked_for.replace(date) != Some(date) {
        start_job(&mut commands, |_| async move {
            let mut puzzles = HashMap::new();
            for mode in Mode::ALL {
                puzzles.insert(mode, generate(Recipe::daily(mode, date_number(date))).await.puzzle);
            }
            Dailies { date, puzzles }
        });
    }
}

/// A puzzle that shows three stars on its own day keeps the streak, however early it was solved.
fn count_solved_dailies(dailies: Res<Dailies>, mut saver: Saver<PlayerProgress>) {
    for (&mode, puzzle) in &dailies.puzzles {
        let (date, puzzle) = (dailies.date, puzzle.clone());
        if saver.is_solved(&puzzle) {
            saver.update(move |progress| Daily { mode, date }.note(progress, &puzzle, date));
        }
    }
}

/// The children of a row.
pub(super) fn streak(days: usize) -> impl Bundle {
    let streak = legend(Art::Torch, 28.0, Color::WHITE, label(say!("streak", days), BODY, TEXT));
    children![streak, button(OpenMenu(Menu::Calendar), say!("calendar"))]
}

pub(super) fn items(progress: &PlayerProgress, dailies: &Dailies, calendar: &Calendar) -> Vec<PageItem> {
    let modes = [
        (Mode::Castle, [Art::Goblin, Art::Brute2, Art::Brute3]),
        (Mode::Dashes, [Art::Archer1, Art::Archer2, Art::Archer3]),
        (Mode::Mutalisk, [Art::Sapper, Art::SapperHurt, Art::MutaliskFlap]),
    ];
    let mut items = vec![PageItem::Streak(calendar.streak(progress))];
    for (mode, figures) in modes {
        let heading = mode.phrase();
        items.extend([PageItem::Heading(heading.clone()), daily_card(mode, progress, dailies).into()]);
        let mut skipped = Vec::new();
        for (difficulty, figure, chapter) in izip!(Difficulty::ALL, figures, [0, 1, 9]) {
            let (run, round) = (progress.endless(mode, difficulty), |index| Round { mode, difficulty, index });
            let title = say!("endless", difficulty = Difficulty::phrase(Some(difficulty)));
            let picture = Thumbnail::Figure(figure, Landscape::of_chapter(chapter).outskirts());
            let note = say!("round", round = run.round.saturating_add(1));
            let name = Some(say!("card-of-kind", kind = heading.clone(), title = title.clone()));
            items.push(
                Card { name, ..Card::new(title, picture, note, Opens::Play(LevelRef::Endless(round(run.round)))) }
                    .into(),
            );
            if !run.skipped.is_empty() {
                skipped.push(PageItem::SkippedRounds(run.skipped.into_iter().map(round).collect()));
            }
        }
        items.extend(skipped);
    }
    items
}

fn daily_card(mode: Mode, progress: &PlayerProgress, dailies: &Dailies) -> Card {
    let (title, figure) = match mode {
        Mode::Castle => (say!("todays-castle"), Art::Archer5),
        Mode::Dashes => (say!("todays-dashes"), Art::Drawing4),
        Mode::Mutalisk => (say!("todays-mutalisk"), Art::Mutalisk),
    };
    let note = say!("short-date", month = u64::from(dailies.date.month()), day = u64::from(dailies.date.day()));
    let opens = Opens::Play(LevelRef::Daily(mode, date_number(dailies.date)));
    let card = Card::new(title, Thumbnail::Figure(figure, RAISED), note, opens);
    Card { is_default: mode == Mode::Castle, ..card }.with_record(&dailies.puzzles[&mode], progress)
}

/// The children of a row, for rounds of one mode.
pub(super) fn skipped_rounds(rounds: &[Round]) -> impl Bundle + use<> {
    let difficulty = Difficulty::phrase(Some(rounds[0].difficulty));
    let buttons = rounds.iter().map(|&skipped| {
        let round = skipped.index.saturating_add(1);
        let name = say!("unsolved-round", mode = skipped.mode.name(), round, difficulty = difficulty.clone());
        (plain_button(name, label(say!("round", round), SMALL, TEXT)), triggers(PlayLevel(LevelRef::Endless(skipped))))
    });
    let buttons = SpawnIter(Vec::from_iter(buttons).into_iter());
    Children::spawn((Spawn(label(say!("unsolved", difficulty), SMALL, MUTED)), buttons))
}
