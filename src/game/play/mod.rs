//! Playing a level of either kind.

mod castle;
mod coach;
mod leaving;
mod mutalisk;
mod opening;
mod panels;
mod results;
mod shelves;

use std::path::Path;

use bevy::prelude::*;

use crate::{
    game::flow::{Origin, Screen},
    level::{Castle, Level, Placement, Scenery},
    store::{Entry, Inbox, Position, PuzzleRecord},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, leaving::plugin, results::plugin, shelves::plugin, coach::plugin));
    app.add_plugins((castle::plugin, mutalisk::plugin));
}

fn is_playing(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Castle | Screen::Mutalisk)
}

/// The level that is being played.
#[derive(Resource, Clone)]
struct Session {
    level: Level,
    origin: Origin,
    /// For a level that chooses none.
    usual_scenery: Scenery,
    /// A copy of the puzzle's record, since finding that takes a hash of the whole puzzle.
    record: PuzzleRecord,
    /// Set when this replaces an earlier version of the same file: what the player had done, to be kept
    /// where it still fits.
    carried: Option<Position>,
}

/// Something to think with.
#[derive(Clone, Copy)]
enum Aid {
    /// With the stories of the pieces, and Compare.
    Timeline,
    LookAhead,
    Pencil,
    Histogram,
    SlotStrip,
}

impl Session {
    /// Where the level opens: as it was before its file changed, or else as it was left.
    fn opening_position(&self) -> Option<&Position> {
        self.carried.as_ref().or(self.record.position().filter(|_| self.origin != Origin::Draft))
    }

    fn scenery(&self) -> Scenery {
        if self.level.scenery == Scenery::default() { self.usual_scenery } else { self.level.scenery }
    }

    /// Where it is on its shelf, if it is on one.
    fn entry(&self) -> Option<&Entry> {
        if let Origin::Shelf(shelf, index) = &self.origin { Some(&shelf.entries[*index]) } else { None }
    }

    fn editable_file(&self) -> Option<&Path> {
        let entry = self.entry().filter(|entry| entry.place_in_file.is_none() && !Inbox::holds(&entry.path))?;
        Some(&entry.path)
    }

    fn has_dashes(&self) -> bool {
        self.level.puzzle.as_castle().is_some_and(Castle::has_dashes)
    }

    /// If it opens in the middle of a battle.
    fn ticks_played(&self) -> Option<usize> {
        let Position::Plan { slots, played, .. } = self.opening_position()? else { return None };
        played.filter(|_| {
            self.level.puzzle.as_castle().is_some_and(|castle| Placement::fitting(castle, slots).is_complete())
        })
    }

    /// The campaign brings in one aid at a time.
    fn has(&self, aid: Aid) -> bool {
        let levels_before_it = match aid {
            Aid::Timeline => 2,
            Aid::LookAhead => 3,
            Aid::Pencil => 4,
            Aid::Histogram => 5,
            Aid::SlotStrip => 7,
        };
        !matches!(self.origin, Origin::Campaign(index) if index < levels_before_it)
    }

    /// Whether optimal play may be shown outside the hints.
    fn may_show_answer(&self) -> bool {
        self.origin == Origin::Draft || self.record.is_open()
    }
}
