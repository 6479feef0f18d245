//! The `Screen` and `Menu` states.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>();
    let apply_now = apply_state_changes.run_if(is_state_changing);
    app.add_systems(Update, apply_now.after(GameSystems::Act).before(GameSystems::React));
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

/// A page that opens on top of any screen. The screen below it does not change.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Menu {
    #[default]
    None,
    Help,
    Settings,
    Quit,
    /// The actions for one of the player's levels or packs.
    Manage,
    Naming,
    SaveAs,
    Send,
    /// Offers to replace a pack in My levels with a new version of that pack.
    UpdatePack,
    Calendar,
    /// Shows what an export contains, before it is imported.
    Import,
    Imported,
    Trash,
    /// All links and pastes that were opened.
    Received,
    /// Warns that the browser will not keep the player's progress here, or that it has the progress somewhere else.
    StorageWarning,
}

pub fn is_state_changing(screen: Res<NextState<Screen>>, menu: Res<NextState<Menu>>) -> bool {
    !matches!((&*screen, &*menu), (NextState::Unchanged, NextState::Unchanged))
}

/// Applies state changes in the middle of a frame. Bevy would wait for the next frame. The rest of this frame would
/// then draw the player's move in the old state.
fn apply_state_changes(world: &mut World) {
    world.run_schedule(StateTransition);
}
