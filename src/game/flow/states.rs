//! The states.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Menu>().add_sub_state::<Phase>().add_sub_state::<Turn>();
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

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Castle)]
pub enum Phase {
    #[default]
    Placing,
    /// The rules' own entities are in the world.
    Fighting,
    Reviewing,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Phase = Phase::Fighting)]
pub enum Turn {
    #[default]
    Running,
    /// Between two ticks. Nothing of the next is decided until the player goes on.
    Waiting,
}

pub fn is_state_changing(
    (screen, menu): (Res<NextState<Screen>>, Res<NextState<Menu>>),
    (phase, turn): (Res<NextState<Phase>>, Res<NextState<Turn>>),
) -> bool {
    use NextState::Unchanged;
    !matches!((&*screen, &*menu, &*phase, &*turn), (Unchanged, Unchanged, Unchanged, Unchanged))
}

/// Bevy would wait for the next frame, and the rest of this one would show a move in the state that it ended.
fn change_state(world: &mut World) {
    world.run_schedule(StateTransition);
}
