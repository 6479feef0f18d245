//! The page of daily and endless levels.

use bevy::{platform::collections::HashMap, prelude::*};
use chrono::{Datelike, NaiveDate};
use itertools::izip;

use super::{
    cards::{Card, CardTarget},
    page::PageItem,
    thumbnail::Thumbnail,
};
use crate::{
    design::{Mode, Recipe, date_number, generate},
    game::{
        assets::Art,
        board::Landscape,
        flow::{GameSystems, Menu, OpenMenu, PlayLevel, Screen},
        input::triggers,
        platform::{Calendar, Daily, start_job},
        saves::Saver,
        ui::{BODY, MUTED, RAISED, SMALL, TEXT, button, label, legend, plain_button},
    },
    level::{Difficulty, Puzzle},
    store::{LevelRef, PlayerProgress, Round},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    let counting = count_solved_dailies.run_if(resource_exists_and_changed::<Dailies>);
    app.add_systems(
        Update,
        (generate_todays_puzzles.run_if(in_state(Screen::Library)), counting).in_set(GameSystems::React),
    );
}

/// The daily puzzles of one date. A record is found by the contents of its puzzle, so the puzzles have to be generated
/// before their stars can be shown.
#[derive(Resource)]
pub(super) struct Dailies {
    date: NaiveDate,
    puzzles: HashMap<Mode, Puzzle>,
}

fn generate_todays_puzzles(
    mut commands: Commands,
    calendar: Res<Calendar>,
    mut requested_date: Local<Option<NaiveDate>>,
) {
    let date = calendar.today();
    if requested_date.replace(date) != Some(date) {
        start_job(&mut commands, |_| async move {
            let mut puzzles = HashMap::new();
            for mode in Mode::DAILY {
                puzzles.insert(mode, generate(Recipe::daily(mode, date_number(date))).await.puzzle);
            }
            Dailies { date, puzzles }
        });
    }
}

/// A daily puzzle that has three stars on its own day counts for the streak, even if it was solved on an earlier day.
fn count_solved_dailies(dailies: Res<Dailies>, mut saver: Saver<PlayerProgress>) {
    for (&mode, puzzle) in &dailies.puzzles {
        let (date, puzzle) = (dailies.date, puzzle.clone());
        if saver.is_solved(&puzzle) {
            saver.update(move |progress| Daily { mode, date }.note(progress, &puzzle, date));
        }
    }
}

/// The contents of the row that shows the streak.
pub(super) fn streak(days: usize) -> impl Bundle {
    let streak = legend(Art::Torch, 28.0, Color::WHITE, label(say!("streak", days), BODY, TEXT));
    children![streak, button(OpenMenu(Menu::Calendar), say!("calendar"))]
}

pub(super) fn items(progress: &PlayerProgress, dailies: &Dailies, calendar: &Calendar) -> Vec<PageItem> {
    let modes = [
        (Mode::Deducible, say!("deducible-castles"), [Art::Goblin, Art::Brute2, Art::Brute3]),
        (Mode::Castle, say!("wild-castles"), [Art::Brute4, Art::Brute6, Art::Brute8]),
        (Mode::Dashes, Mode::Dashes.phrase(), [Art::Archer1, Art::Archer2, Art::Archer3]),
        (Mode::SheepAndKegs, Mode::SheepAndKegs.phrase(), [Art::Sheep, Art::Keg, Art::BoltingSheep]),
        (Mode::Tunnel, say!("rule-tunnel-title"), [Art::Glaive, Art::SapperGone, Art::Mutalisk]),
        (Mode::Mutalisk, Mode::Mutalisk.phrase(), [Art::Sapper, Art::SapperHurt, Art::MutaliskFlap]),
    ];
    let mut items = vec![PageItem::Streak(calendar.streak(progress))];
    items.extend(Mode::DAILY.map(|mode| daily_card(mode, progress, dailies).into()));
    for (mode, heading, icons) in modes {
        items.push(PageItem::Heading(heading.clone()));
        let mut skipped = Vec::new();
        for (difficulty, art, chapter) in izip!(Difficulty::ALL, icons, [0, 1, 11]) {
            let (run, round) = (progress.endless(mode, difficulty), |index| Round { mode, difficulty, index });
            let title = say!("endless", difficulty = difficulty.phrase());
            let picture = Thumbnail::Icon(art, Landscape::of_chapter(chapter).background_color());
            let note = say!("round", round = run.round.saturating_add(1));
            let name = Some(say!("card-of-kind", kind = heading.clone(), title = title.clone()));
            items.push(
                Card { name, ..Card::new(title, picture, note, CardTarget::Play(LevelRef::Endless(round(run.round)))) }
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
    let (title, art) = match mode {
        Mode::Deducible | Mode::Castle | Mode::SheepAndKegs => (say!("todays-castle"), Art::Archer5),
        Mode::Dashes => (say!("todays-dashes"), Art::Drawing4),
        Mode::Mutalisk | Mode::Tunnel => (say!("todays-mutalisk"), Art::Mutalisk),
    };
    let note = say!("short-date", month = u64::from(dailies.date.month()), day = u64::from(dailies.date.day()));
    let target = CardTarget::Play(LevelRef::Daily(mode, date_number(dailies.date)));
    let card = Card::new(title, Thumbnail::Icon(art, RAISED), note, target);
    Card { has_default_focus: mode == Mode::Castle, ..card }.with_record(&dailies.puzzles[&mode], progress)
}

/// The contents of the row that lists skipped rounds. All of the rounds have the same mode and difficulty.
pub(super) fn skipped_rounds(rounds: &[Round]) -> impl Bundle + use<> {
    let difficulty = rounds[0].difficulty.phrase();
    let buttons = rounds.iter().map(|&skipped| {
        let round = skipped.index.saturating_add(1);
        let name = say!("unsolved-round", mode = skipped.mode.name(), round, difficulty = difficulty.clone());
        (plain_button(name, label(say!("round", round), SMALL, TEXT)), triggers(PlayLevel(LevelRef::Endless(skipped))))
    });
    let buttons = SpawnIter(Vec::from_iter(buttons).into_iter());
    Children::spawn((Spawn(label(say!("unsolved", difficulty), SMALL, MUTED)), buttons))
}
