//! Where the player goes from a level: back, to the next level, or into the editor.

use bevy::prelude::*;

use super::{Session, castle::PlanHistory, collections, mutalisk::MutaliskGame};
use crate::{
    design::PlayOptions,
    game::{
        assets::Campaign,
        flow::{EditLevel, PinAnswer, PlayLevel, Route, Routes, Screen, go_back},
        input::{AddShortcuts, Chord},
        saves::Saver,
        ui::Confirmation,
    },
    level::{Document, Level},
    store::{LevelRef, PlayerProgress, Round},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pin_and_leave);
    app.add_observer(leave_level).add_shortcuts([
        (LeaveAction::NextLevel, Chord::Char('n')),
        (LeaveAction::Raid, Chord::Char('m')),
        (LeaveAction::Edit, Chord::Char('e')),
        (LeaveAction::BackToEditor, Chord::Char('p')),
    ]);
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum LeaveAction {
    NextLevel,
    Raid,
    Edit,
    BackToEditor,
}

/// Makes the game that was just played the draft's answer, and returns to the editor.
#[derive(Event, Clone, Debug)]
pub(super) struct PinThisPlan;

fn pin_and_leave(
    _: On<PinThisPlan>,
    mut commands: Commands,
    plans: Option<Res<PlanHistory>>,
    raid: Option<Res<MutaliskGame>>,
) {
    let of_raid = raid.map(|raid| PlayOptions::of_attacks(raid.fight().attacks()));
    commands.trigger(PinAnswer(plans.map(|plans| PlayOptions::of_plan(plans.plan())).or(of_raid)));
    commands.run_system_cached(leave);
}

fn leave_level(action: On<LeaveAction>, mut commands: Commands) {
    match *action {
        LeaveAction::NextLevel => commands.run_system_cached(play_next_level),
        LeaveAction::Raid => commands.run_system_cached(play_next_raid),
        LeaveAction::Edit => commands.run_system_cached(open_editor),
        LeaveAction::BackToEditor => commands.run_system_cached(leave),
    }
}

/// Goes back to the page that lists the level.
pub(super) fn leave(mut commands: Commands, mut routes: ResMut<Routes>) {
    routes.0.pop_if(|top| *top == Route::Battle);
    commands.run_system_cached(go_back);
}

/// Opens the next level, whether or not this level is solved.
fn play_next_level(
    mut commands: Commands,
    session: Res<Session>,
    campaign: Res<Campaign>,
    mut saver: Saver<PlayerProgress>,
) {
    match (&session.reference, session.collection.clone()) {
        (_, Some((collection, index))) => collections::play_next_level(&mut commands, collection, index),
        // After a chapter of raids, the player returns to the castle levels.
        (&LevelRef::Campaign(index), _) if campaign.levels[index].is_raid() && campaign.ends_its_chapter(index) => {
            play_or_leave(commands, campaign.next_castle(&saver));
        }
        (LevelRef::Campaign(index), _) if index + 1 != campaign.castles() => play_or_leave(commands, Some(index + 1)),
        (LevelRef::Campaign(_), _) if session.record.stars() > 0 => commands.set_state(Screen::Ending),
        (&LevelRef::Endless(round), _) => {
            let puzzle = session.level.puzzle.clone();
            saver.update(move |progress| progress.pass_round(round, &puzzle));
            let index = saver.endless(round.mode, round.difficulty).round;
            commands.trigger(PlayLevel(LevelRef::Endless(Round { index, ..round })));
        }
        _ => commands.run_system_cached(leave),
    }
}

fn play_next_raid(commands: Commands, campaign: Res<Campaign>, progress: Res<PlayerProgress>) {
    play_or_leave(commands, campaign.next_raid(&progress));
}

fn play_or_leave(mut commands: Commands, index_in_campaign: Option<usize>) {
    match index_in_campaign {
        Some(index) => commands.trigger(PlayLevel(LevelRef::Campaign(index))),
        None => commands.run_system_cached(leave),
    }
}

fn open_editor(mut commands: Commands, session: Res<Session>, mut confirmation: Confirmation) {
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
