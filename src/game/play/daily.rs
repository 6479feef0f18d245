//! Recognising a daily puzzle that arrives as a link, and sharing a result.

use bevy::prelude::*;
use chrono::TimeDelta;

use super::{Session, opening::SessionStart};
use crate::{
    design::{Mode, Recipe, date_number, generate},
    game::{
        flow::{GameSystems, Screen},
        input::{AddShortcuts, Chord},
        platform::{Calendar, CopyText, Daily, ShareText, forget, link_base, start_job},
        saves::Saver,
    },
    level::{ALL_STARS, link},
    store::{Inbox, PlayerProgress},
    words::{Words, say},
};

/// The days around today whose puzzles can still keep the streak. A friend's time zone can be two dates ahead.
const DAYS_FROM_TODAY: [i64; 4] = [0, 1, -1, 2];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share_result).add_shortcuts([(Share, Chord::Char('u'))]);
    for screen in [Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnEnter(screen), compare_with_dailies.after(SessionStart));
        app.add_systems(OnExit(screen), forget::<MatchingDaily>);
    }
    app.add_systems(Update, count_as_daily.run_if(resource_added::<MatchingDaily>).in_set(GameSystems::Act));
}

#[derive(Event, Clone, Debug)]
pub(super) struct Share;

#[derive(Resource)]
struct MatchingDaily(Option<Daily>);

/// A level from a link may be a daily puzzle, from a friend's result.
fn compare_with_dailies(mut commands: Commands, session: Res<Session>, calendar: Res<Calendar>) {
    let (puzzle, today) = (session.level.puzzle.clone(), calendar.today());
    let could_be_daily = puzzle.as_castle().is_none_or(|castle| castle.check_is_small().is_ok());
    if could_be_daily && session.entry().is_some_and(|entry| Inbox::holds(&entry.path)) {
        start_job(&mut commands, |_| async move {
            let mode = Mode::of(&puzzle);
            for date in DAYS_FROM_TODAY.map(|days| today + TimeDelta::days(days)) {
                if generate(Recipe::daily(mode, date_number(date))).await.puzzle == puzzle {
                    return MatchingDaily(Some(Daily { mode, date }));
                }
            }
            MatchingDaily(None)
        });
    }
}

fn count_as_daily(
    (found, calendar): (Res<MatchingDaily>, Res<Calendar>),
    (mut session, mut saver): (ResMut<Session>, Saver<PlayerProgress>),
) {
    let Some(daily) = found.0 else { return };
    let (puzzle, today) = (session.level.puzzle.clone(), calendar.today());
    session.daily = Some(daily);
    saver.update(move |progress| daily.note(progress, &puzzle, today));
}

/// The shared text has no moves, and no score that would reveal par.
fn share_result(
    _: On<Share>,
    mut commands: Commands,
    (session, progress, words): (Res<Session>, Res<PlayerProgress>, Res<Words>),
) {
    let Some(Daily { mode, date }) = session.daily else { return };
    let record = &session.record;
    let result = say!(
        "daily-result",
        date = date.to_string(),
        mode = mode.phrase(),
        stars = "★".repeat(record.stars()) + &"☆".repeat(ALL_STARS - record.stars()),
        tries = record.tries(),
        undo = if record.has_one_try_with_undo() { "some" } else { "none" },
        hints = if record.best().is_some_and(|best| best.hinted) { "some" } else { "none" },
    );
    let link = link::to_link(&link_base(&progress), &session.level.to_ron());
    commands.trigger(ShareText(CopyText {
        text: format!("{}\n{link}", words.format(&result)),
        done: say!("result-copied"),
    }));
}
