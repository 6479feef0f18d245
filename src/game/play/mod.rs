//! Playing a level of either kind: where it came from, and where the player goes next.

mod bookmark;
mod castle;
mod coach;
mod mutalisk;
mod panels;
mod results;

use std::path::PathBuf;

use bevy::prelude::*;
use chrono::NaiveDate;

pub use self::bookmark::{can_continue, continue_playing, return_to};
use super::{
    GameSystems, Screen,
    board::View,
    calendar::as_number,
    follow::{Reloaded, follow},
    jobs::{JobCommands, job_plugin},
    saves::{Disk, Saver},
    screens::{Campaign, select::ShownTab},
    theme::Look,
};
use crate::{
    design::{Difficulty, Recipe, generate},
    level::{Kind, Level},
    store::{Achievements, OwnLevel, Position, Tab},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((castle::plugin, mutalisk::plugin, job_plugin::<Generated>));
    app.add_systems(Update, (reload.run_if(is_playing), begin_when_generated).in_set(GameSystems::React));
    app.add_systems(Update, coach::fill_banner.run_if(is_playing).in_set(GameSystems::Describe));
    for screen in [Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnEnter(screen), (take_up_session, bookmark::note_session).chain().in_set(SessionStart));
    }
    for screen in [Screen::Title, Screen::Select, Screen::Castle, Screen::Mutalisk] {
        app.add_systems(OnExit(screen), |mut commands: Commands| commands.forget::<Generated>());
    }
    for screen in [Screen::Title, Screen::Select, Screen::Ending] {
        app.add_systems(OnEnter(screen), (|| None).pipe(follow));
    }
}

fn is_playing(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Castle | Screen::Mutalisk)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Campaign(usize),
    File(PathBuf),
    Daily(Kind, NaiveDate),
    Endless {
        kind: Kind,
        difficulty: Difficulty,
        round: u64,
    },
    /// From a link or from standard input.
    Loose,
    /// The editor's draft. Its answer is known, and its results are not kept.
    Draft,
}

/// The level that is being played.
#[derive(Resource, Clone)]
struct Session {
    level: Level,
    origin: Origin,
    look: Look,
    /// Set when this replaces an earlier version of the same file: what the player had done, to be kept
    /// where it still fits.
    carried: Option<Position>,
}

/// The next session. It waits here until its screen opens, since the old screen has yet to finish
/// its frame.
#[derive(Resource)]
struct Upcoming(Session);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct SessionStart;

#[derive(Resource)]
struct Generated(Level, Origin);

pub fn begin(In((level, origin)): In<(Level, Origin)>, mut commands: Commands, campaign: Res<Campaign>) {
    let look = match origin {
        Origin::Campaign(index) => Look::of_chapter(campaign.levels[index].0),
        _ => Look::named(&level.name),
    };
    open(&mut commands, Session { level, origin, look, carried: None });
}

pub fn begin_campaign(In(index): In<usize>, mut commands: Commands, campaign: Res<Campaign>) {
    commands.run_system_cached_with(begin, (campaign.levels[index].1.clone(), Origin::Campaign(index)));
}

pub fn begin_generated(In(origin): In<Origin>, mut commands: Commands) {
    let recipe = match origin {
        Origin::Endless { kind, difficulty, round } => Recipe::endless(kind, difficulty, round),
        Origin::Daily(kind, date) => Recipe::daily(kind, as_number(date)),
        _ => return,
    };
    commands.start_job(|_| async move { Generated(generate(recipe).await, origin) });
}

fn begin_when_generated(mut commands: Commands, generated: If<Res<Generated>>) {
    let Generated(level, origin) = &**generated;
    commands.run_system_cached_with(begin, (level.clone(), origin.clone()));
    commands.forget::<Generated>();
}

fn open(commands: &mut Commands, session: Session) {
    commands.set_state(if session.level.puzzle.kind() == Kind::Castle { Screen::Castle } else { Screen::Mutalisk });
    commands.insert_resource(Upcoming(session));
}

fn take_up_session(mut commands: Commands, upcoming: Res<Upcoming>, mut view: ResMut<View>) {
    let session = upcoming.0.clone();
    if session.carried.is_none() {
        *view = View::default();
        commands.run_system_cached_with(
            follow,
            if let Origin::File(path) = &session.origin { Some(path.clone()) } else { None },
        );
    }
    commands.insert_resource(session);
}

fn reload(
    mut commands: Commands,
    mut reloaded: MessageReader<Reloaded>,
    session: Res<Session>,
    setup: Option<Res<castle::Setup>>,
    duel: Option<Res<mutalisk::Duel>>,
    next: Res<NextState<Screen>>,
) {
    let Some(Reloaded(document)) = reloaded.read().last() else { return };
    if matches!(session.origin, Origin::File(_))
        && *document.level() != session.level
        && matches!(*next, NextState::Unchanged)
    {
        let carried = setup.map(|setup| setup.position()).or(duel.map(|duel| duel.position()));
        open(&mut commands, Session { level: document.level().clone(), carried, ..session.clone() });
    }
}

/// Back to wherever the level was chosen.
fn leave(mut commands: Commands, session: Res<Session>) {
    commands.set_state(match session.origin {
        Origin::Draft => Screen::Editor,
        Origin::Loose => Screen::Title,
        _ => Screen::Select,
    });
}

/// On to the next level, whether or not this one is solved.
fn go_on(
    mut commands: Commands,
    session: Res<Session>,
    campaign: Res<Campaign>,
    tab: Res<ShownTab>,
    disk: Res<Disk>,
    mut saver: Saver<Achievements>,
) {
    match session.origin {
        Origin::Campaign(index) => {
            let only_mutalisk = tab.0 == Tab::Mutalisk && session.level.puzzle.kind() == Kind::Mutalisk;
            let is_wanted = |&next: &usize| !only_mutalisk || campaign.levels[next].1.puzzle.kind() == Kind::Mutalisk;
            match (index + 1..campaign.levels.len()).find(is_wanted) {
                Some(next) => commands.run_system_cached_with(begin_campaign, next),
                None if !only_mutalisk && saver.saved.of(&session.level.puzzle).stars() > 0 => {
                    commands.set_state(Screen::Ending)
                }
                None => commands.run_system_cached(leave),
            }
        }
        Origin::Endless { kind, difficulty, round } => {
            let puzzle = session.level.puzzle.clone();
            saver.update(move |achievements| achievements.pass_round(kind, difficulty, round, &puzzle));
            let round = saver.saved.endless(kind, difficulty).round;
            commands.run_system_cached_with(begin_generated, Origin::Endless { kind, difficulty, round });
        }
        Origin::File(ref path) => {
            let present = disk.locate(path);
            let mut later = disk.own_levels().into_iter().skip_while(|own| own.path != present).skip(1);
            match later.find_map(playable) {
                Some(next) => commands.run_system_cached_with(begin, next),
                None => commands.run_system_cached(leave),
            }
        }
        Origin::Daily(..) | Origin::Loose | Origin::Draft => commands.run_system_cached(leave),
    }
}

/// `None` for a file that does not read.
fn playable(own: OwnLevel) -> Option<(Level, Origin)> {
    Some((own.document.ok()?.into_level(), Origin::File(own.path)))
}
