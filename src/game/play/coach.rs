//! The strip above the board: prompts that teach the first levels by doing, or a file's error.

use bevy::prelude::*;

use super::{
    Origin, Session,
    castle::{Battle, Par, Setup},
    mutalisk::Duel,
};
use crate::{
    game::{follow::FileFault, screens::Campaign, theme::*},
    level::Kind,
};

pub(super) fn fill_banner(
    mut panels: Panels,
    (session, campaign, fault): (Res<Session>, Res<Campaign>, Res<FileFault>),
    (setup, battle, par): (Option<Res<Setup>>, Option<Res<Battle>>, Option<Res<Par>>),
    duel: Option<Res<Duel>>,
    mut shown: Local<Option<&'static str>>,
) {
    let first_mutalisk = campaign.levels.iter().position(|(_, level)| level.puzzle.kind() == Kind::Mutalisk);
    let prompt = match (&session.origin, setup, duel) {
        (&Origin::Campaign(lesson @ 0..3), Some(setup), _) => {
            Some(castle_prompt(lesson, &setup, battle.as_deref(), par.as_deref()))
        }
        (&Origin::Campaign(index), _, Some(duel)) if Some(index) == first_mutalisk => Some(mutalisk_prompt(&duel)),
        _ => None,
    };
    if std::mem::replace(&mut *shown, prompt) != prompt || fault.is_changed() || session.is_changed() {
        panels.fill(Region::Banner, |ui| match (&fault.0, prompt) {
            (Some(error), _) => _ = ui.spawn(banner(Art::Barred, RED, error_text(error), RED)),
            (None, Some(prompt)) => _ = ui.spawn(banner(Art::Archer5, Color::WHITE, prompt.into(), GOLD)),
            (None, None) => {}
        });
    }
}

fn castle_prompt(lesson: usize, setup: &Setup, battle: Option<&Battle>, par: Option<&Par>) -> &'static str {
    let Some(battle) = battle else {
        let placed = setup.placement().slots().iter().flatten().count();
        return match (lesson, placed, setup.placement().is_complete()) {
            (0, _, true) => "All set. Press Fight!",
            (0, 0, _) => "Click the wall below a monster to put an archer there.",
            (0, ..) => "It shoots what enters its lit square. Place the others.",
            (1, _, true) => "Nobody reaches a darkened column. Drag archers to move them.",
            (1, 0, _) => "These bows reach two steps, up or sideways. Place one and see.",
            (1, ..) => "One archer can cover columns on both sides.",
            (_, _, true) => "Dots show each first shot. Fight, or ask for a hint.",
            _ => "An archer shoots once each tick, so a crowd needs more than one.",
        };
    };
    match (battle.is_over(), par.is_some_and(|par| par.best() == battle.kills())) {
        (false, _) => "Each tick the archers shoot, and then the monsters step.",
        (true, true) if lesson == 2 => "Par! Drag along the timeline to see how it went.",
        (true, true) => "That is par: no placement kills more. On to the next level!",
        (true, false) if lesson == 2 => "Point at a monster to see its fate, or press Hint to learn why.",
        (true, false) => "Skulls mark the ones that got through. Retry, and move an archer.",
    }
}

fn mutalisk_prompt(duel: &Duel) -> &'static str {
    match (duel.fight().health().is_cleared(), duel.fight().attacks().len(), duel.aimed().len()) {
        (true, ..) => "Par is the fewest attacks possible. Spilled damage is what costs more.",
        (_, 0, 0) => "Now you attack. Click the worker that should take 9 damage.",
        (_, 0, 1) => "The shot bounces. Click another worker for 3 damage.",
        (_, 0, _) => "And a last one for 1 damage.",
        _ => "Destroy them all within par. Undo costs no stars.",
    }
}
