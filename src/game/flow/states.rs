//! The states.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>();
    let change_now = change_state.run_if(is_state_changing);
    app.add_systems(Update, change_now.after(GameSystems::Act).before(GameSystems::React));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    Title,
    Library,
    Castle,
    Mutalisk,
    Editor,
    Ending,
}

/// A page that opens over any screen, and leaves it just as it was.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Menu {
    #[default]
    None,
    Help,
    Settings,
    Quit,
    /// What can be done with one of the player's levels or packs.
    Manage,
    Naming,
    SaveAs,
    Send,
    Calendar,
    /// What an export holds, before it is imported.
    Import,
    Imported,
    Trash,
    /// All links and pastes that were opened.
    Received,
    /// A browser will not keep the player's progress here, or has it elsewhere.
    StorageWarning,
}

pub fn is_state_changing(screen: Res<NextState<Screen>>, menu: Res<NextState<Menu>>) -> bool {
    !matches!((&*screen, &*menu), (NextState::Unchanged, NextState::Unchanged))
}

/// Bevy would wait for the next frame, and the rest of this one would show a move in the state that it ended.
fn change_state(world: &mut World) {
    world.run_schedule(StateTransition);
}
