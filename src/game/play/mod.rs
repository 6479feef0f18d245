//! Playing a level of either kind.

mod actions;
mod castle;
mod coach;
mod collections;
mod daily;
mod finding;
mod leaving;
mod mutalisk;
mod opening;
mod pack_errors;
mod panels;
mod results;

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use crate::{
    game::{
        flow::Screen,
        platform::{Daily, Followed},
        ui::clipped,
    },
    level::{Lesson, Level, Scenery},
    store::{Entry, Inbox, LevelCollection, LevelRef, Position, PuzzleRecord},
    words::{Phrase, say},
};

pub use self::castle::{Battle, BattleClock, Phase, Seek};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        opening::plugin,
        leaving::plugin,
        results::plugin,
        collections::plugin,
        coach::plugin,
        daily::plugin,
    ));
    app.add_plugins((
        actions::plugin,
        panels::plugin,
        finding::plugin,
        pack_errors::plugin,
        castle::plugin,
        mutalisk::plugin,
    ));
}

fn is_playing(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Castle | Screen::Mutalisk)
}

/// The level that is being played.
#[derive(Resource, Clone)]
struct Session {
    level: Level,
    reference: LevelRef,
    /// For a level from a file: the level's collection, and its index in that collection.
    collection: Option<(Arc<LevelCollection>, usize)>,
    /// The scenery to use if the level does not choose its own.
    default_scenery: Scenery,
    /// A copy of the puzzle's record. Looking the record up would take a hash of the whole puzzle.
    record: PuzzleRecord,
    /// Whether the player has not yet finished any other level of this kind.
    is_first_of_its_kind: bool,
    /// In the campaign, the lessons of the levels after this one.
    later_lessons: Vec<Lesson>,
    daily: Option<Daily>,
    /// `Some` if this session replaces an earlier version of the same level. It is the player's position in that
    /// version, and is kept as far as it still fits.
    carried_position: Option<Position>,
}

impl Session {
    /// The position that the level opens with: the position before its file changed, or else the saved position.
    fn opening_position(&self) -> Option<&Position> {
        self.carried_position.as_ref().or(self.record.position().filter(|_| !self.is_draft()))
    }

    /// The names of the game's own levels are translated.
    fn name(&self) -> Phrase {
        match (&self.reference, self.level.name.split_once(' ')) {
            (LevelRef::Campaign(_), _) => Phrase::name(&self.level.name),
            (LevelRef::Daily(..) | LevelRef::Endless(_), Some((first, second))) => {
                say!("two-words", first = Phrase::name(first), second = Phrase::name(second))
            }
            _ => clipped(&self.level.name, 30),
        }
    }

    fn brief(&self) -> Phrase {
        match self.reference {
            LevelRef::Campaign(_) => Phrase::brief(&self.level.name, &self.level.brief),
            _ => clipped(&self.level.brief, 300),
        }
    }

    fn scenery(&self) -> Scenery {
        if self.level.scenery == Scenery::default() { self.default_scenery } else { self.level.scenery }
    }

    /// The level's entry in its collection, if the level is from a file.
    fn entry(&self) -> Option<&Entry> {
        self.collection.as_ref().map(|(collection, index)| &collection.entries[*index])
    }

    fn pack(&self) -> Option<&Arc<LevelCollection>> {
        self.collection.as_ref().map(|(collection, _)| collection).filter(|collection| collection.is_pack())
    }

    fn is_draft(&self) -> bool {
        self.reference == LevelRef::Draft
    }

    /// The file to watch for changes. The game's own copy of a link never changes.
    fn followed_file(&self) -> Option<Followed> {
        let entry = self.entry().filter(|entry| !Inbox::holds(&entry.path))?;
        Some(Followed { path: entry.path.clone(), index_in_file: entry.index_in_file })
    }

    /// Whether this is a single level from a link or a paste. Such a level has no page in the library.
    fn is_single_received_level(&self) -> bool {
        self.pack().is_none() && self.entry().is_some_and(|entry| Inbox::holds(&entry.path))
    }

    fn editable_file(&self) -> Option<&Path> {
        let entry = self.entry().filter(|entry| entry.index_in_file.is_none() && !Inbox::holds(&entry.path))?;
        Some(&entry.path)
    }

    /// Whether the screen has the tool that a lesson introduces.
    fn has(&self, lesson: Lesson) -> bool {
        !self.later_lessons.contains(&lesson)
    }

    /// Whether optimal play may be shown outside the hints.
    fn may_show_answer(&self) -> bool {
        self.is_draft() || self.record.is_answer_known()
    }
}
