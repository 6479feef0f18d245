//! Where the player goes from a level: back, on to the next, or into the editor.

use bevy::prelude::*;

use super::{Session, is_playing, shelves};
use crate::{
    game::{
        assets::Campaign,
        flow::{EditLevel, Origin, Phase, PlayLevel, Round, Screen},
        input::Action,
        saves::Saver,
        ui::Confirmation,
    },
    level::{Document, Level},
    store::Achievements,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(is_playing));
}

fn respond(action: On<Action>, mut commands: Commands, session: Res<Session>, phase: Option<Res<State<Phase>>>) {
    // A battle with dashes is a game in progress, and is left as it stands.
    let is_watching = phase.is_some_and(|phase| *phase == Phase::Fighting) && !session.has_dashes();
    match *action {
        Action::Back if is_watching => commands.set_state(Phase::Placing),
        Action::Back | Action::BackToEditor => commands.run_system_cached(leave),
        Action::NextLevel => commands.run_system_cached(go_on),
        Action::Raid => commands.run_system_cached(raid),
        Action::Edit => commands.run_system_cached(edit),
        _ => {}
    }
}

/// Back to wherever the level was chosen.
pub(super) fn leave(mut commands: Commands, session: Res<Session>) {
    commands.set_state(match &session.origin {
        Origin::Draft => Screen::Editor,
        _ if session.is_only_passed_on() => Screen::Title,
        _ => Screen::Library,
    });
}

/// On to the next level, whether or not this one is solved.
fn go_on(mut commands: Commands, session: Res<Session>, campaign: Res<Campaign>, mut saver: Saver<Achievements>) {
    match session.origin.clone() {
        // A chapter of raids leads back to the castle.
        Origin::Campaign(index) if campaign.levels[index].is_raid() && campaign.ends_its_chapter(index) => {
            play_or_leave(In(campaign.next_up(&saver).map(PlayLevel::Campaign)), commands);
        }
        Origin::Campaign(index) if index + 1 != campaign.castles() => commands.trigger(PlayLevel::Campaign(index + 1)),
        Origin::Campaign(_) if session.record.stars() > 0 => commands.set_state(Screen::Ending),
        Origin::Endless(round @ Round { mode, difficulty, index }) => {
            let puzzle = session.level.puzzle.clone();
            saver.update(move |achievements| achievements.pass_round(mode, difficulty, index, &puzzle));
            commands.trigger(PlayLevel::Endless(Round { index: saver.endless(mode, difficulty).round, ..round }));
        }
        Origin::Shelf(shelf, index) => shelves::go_on(&mut commands, shelf, index),
        Origin::Campaign(_) | Origin::Daily(..) | Origin::Draft => commands.run_system_cached(leave),
    }
}

fn raid(commands: Commands, campaign: Res<Campaign>, achievements: Res<Achievements>) {
    play_or_leave(In(campaign.next_raid(&achievements).map(PlayLevel::Campaign)), commands);
}

fn play_or_leave(In(next): In<Option<PlayLevel>>, mut commands: Commands) {
    match next {
        Some(request) => commands.trigger(request),
        None => commands.run_system_cached(leave),
    }
}

fn edit(mut commands: Commands, session: Res<Session>, mut confirmation: Confirmation) {
    if session.may_show_answer() || confirmation.is_given(say!("confirm-edit")) {
        commands.trigger(match (session.editable_file(), session.entry().map(|entry| &entry.read)) {
            (Some(path), _) => EditLevel::Path(path.into()),
            (None, Some(Ok(document))) if *document.level() == session.level => EditLevel::Copy(document.clone(), None),
            _ => {
                let scenery = session.level.puzzle.as_castle().map(|_| session.scenery()).unwrap_or_default();
                EditLevel::Copy(Document::of(Level { scenery, lesson: None, ..session.level.clone() }), None)
            }
        });
    }
}
