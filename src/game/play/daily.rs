//! A daily puzzle's day: keeping the streak, and sharing the result.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{Session, is_playing, opening::SessionStart};
use crate::{
    design::{Mode, Recipe, generate},
    game::{
        flow::{GameSystems, Origin, Screen},
        input::Action,
        platform::{Calendar, CopyText, ShareText, date_number, forget, page_address, start_job},
        saves::Saver,
    },
    level::{ALL_STARS, Puzzle, link},
    store::{Achievements, Inbox},
    words::{Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share.run_if(is_playing));
    for screen in [Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnEnter(screen), compare_with_today.after(SessionStart));
        app.add_systems(OnExit(screen), forget::<TodaysPuzzle>);
    }
    app.add_systems(Update, recognise.run_if(resource_added::<TodaysPuzzle>).in_set(GameSystems::Act));
}

#[derive(Clone, Copy)]
pub(super) struct Daily {
    mode: Mode,
    date: NaiveDate,
    /// Whether it was opened on its own day.
    is_on_time: bool,
}

impl Daily {
    pub fn of(origin: &Origin, calendar: &Calendar) -> Option<Self> {
        let &Origin::Daily(mode, date) = origin else { return None };
        Some(Self { mode, date, is_on_time: date == calendar.today() })
    }

    pub fn note(self, achievements: &mut Achievements, puzzle: &Puzzle) {
        achievements.note_daily(date_number(self.date), self.mode, puzzle);
        if self.is_on_time && achievements.is_solved(puzzle) {
            achievements.days_kept.insert(date_number(self.date));
        }
    }
}

#[derive(Resource)]
struct TodaysPuzzle(Daily, Puzzle);

/// A level from a link may be today's puzzle, from a friend's result.
fn compare_with_today(mut commands: Commands, session: Res<Session>, calendar: Res<Calendar>) {
    if session.entry().is_some_and(|entry| Inbox::holds(&entry.path)) {
        let mode = Mode::of(&session.level.puzzle);
        let daily = Daily { mode, date: calendar.today(), is_on_time: true };
        let recipe = Recipe::daily(mode, date_number(daily.date));
        start_job(&mut commands, |_| async move { TodaysPuzzle(daily, generate(recipe).await.puzzle) });
    }
}

fn recognise(today: Res<TodaysPuzzle>, mut session: ResMut<Session>, mut saver: Saver<Achievements>) {
    let (daily, puzzle) = (today.0, today.1.clone());
    if puzzle == session.level.puzzle {
        session.daily = Some(daily);
        saver.update(move |achievements| daily.note(achievements, &puzzle));
    }
}

/// It tells no move, and no score that would give par away.
fn share(
    action: On<Action>,
    mut commands: Commands,
    (session, achievements, words): (Res<Session>, Res<Achievements>, Res<Words>),
) {
    let (Action::Share, Some(Daily { mode, date, .. })) = (*action, session.daily) else { return };
    let record = &session.record;
    let result = say!(
        "daily-result",
        date = date.to_string(),
        mode = mode.phrase(),
        stars = "★".repeat(record.stars()) + &"☆".repeat(ALL_STARS - record.stars()),
        tries = record.tries(),
        hints = if record.best().is_some_and(|best| best.hinted) { "some" } else { "none" },
    );
    let link =
        link::to_link(&page_address().unwrap_or_else(|| achievements.link_base.clone()), &session.level.to_ron());
    commands.trigger(ShareText(CopyText {
        text: format!("{}\n{link}", words.spell(&result)),
        done: say!("result-copied"),
    }));
}
