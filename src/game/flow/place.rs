//! Where the player is, said so that a reloaded page can go back there.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{GameSystems, Screen, ShowLibrary, ShowPack, ShownPack, ShownTab};
use crate::store::{Bookmark, DraftId, Inbox, Tab};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Place::Title).add_observer(return_to);
    app.add_systems(OnEnter(Screen::Title), |mut place: ResMut<Place>| *place = Place::Title);
    app.add_systems(Update, note_library.run_if(in_state(Screen::Library)).in_set(GameSystems::Describe));
}

/// The feature that has the screen keeps this true.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    Title,
    Library(Tab),
    Pack(PathBuf),
    Campaign(usize),
    /// A daily puzzle, or an endless round.
    Generated(Bookmark),
    Shelved {
        shelf: PathBuf,
        index: usize,
        is_pack: bool,
    },
    Editor {
        subject: EditorSubject,
        is_played: bool,
    },
    /// Of this pack, or else of the campaign.
    Ending(Option<PathBuf>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EditorSubject {
    File(PathBuf),
    Draft(DraftId),
    /// The RON of a level that has no file, and no draft since nothing is changed yet.
    Untouched {
        ron: String,
        pack: Option<PathBuf>,
    },
}

/// Answered by the feature whose place it is.
#[derive(Event)]
pub struct ReturnTo(pub Place);

impl Place {
    /// How many times Back may have to be pressed on the way to the title. Each Back leads to a lesser depth.
    pub fn depth(&self) -> usize {
        match self {
            Self::Title => 0,
            Self::Library(_) | Self::Ending(_) => 1,
            Self::Shelved { shelf, is_pack: false, .. } if Inbox::holds(shelf) => 1,
            Self::Pack(_) | Self::Campaign(_) | Self::Generated(_) | Self::Shelved { is_pack: false, .. } => 2,
            Self::Shelved { is_pack: true, .. } | Self::Editor { is_played: false, .. } => 3,
            Self::Editor { is_played: true, .. } => 4,
        }
    }

    /// The game's own copy of the link that is being played.
    pub fn link_file(&self) -> Option<&Path> {
        let Self::Shelved { shelf, .. } = self else { return None };
        (Inbox::holds(shelf) && Inbox::origin_of(shelf) == "link").then_some(shelf)
    }
}

fn note_library(tab: Res<ShownTab>, pack: Res<ShownPack>, mut place: ResMut<Place>) {
    place.set_if_neq(pack.0.clone().filter(|_| tab.0 == Tab::Own).map_or(Place::Library(tab.0), Place::Pack));
}

fn return_to(request: On<ReturnTo>, mut commands: Commands) {
    match request.0.clone() {
        Place::Title => commands.set_state(Screen::Title),
        Place::Library(tab) => commands.trigger(ShowLibrary(tab)),
        Place::Pack(path) => commands.trigger(ShowPack(path)),
        _ => {}
    }
}
