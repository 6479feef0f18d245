//! The actions that close or leave something. Esc and a browser's Back button press the innermost such button that is
//! shown.

use bevy::prelude::*;

use super::{
    actions::AddShortcuts,
    chord::Chord,
    widget_id::{WidgetId, named},
};
use crate::game::flow::{Menu, go_back};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts(BackAction::ALL.map(|action| (action, Chord::Escape))).add_observer(leave_screen_or_menu);
}

/// From the innermost to the outermost.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BackAction {
    CloseOverflow,
    CloseMenu,
    Back,
}

impl BackAction {
    const ALL: [Self; 3] = [Self::CloseOverflow, Self::CloseMenu, Self::Back];

    /// `None` if the widget is not the button of a `BackAction`.
    pub fn of(id: &WidgetId) -> Option<Self> {
        Self::ALL.into_iter().find(|&action| named(action) == *id)
    }
}

fn leave_screen_or_menu(action: On<BackAction>, mut commands: Commands) {
    match *action {
        // `ui` owns the overflow areas, and closes them.
        BackAction::CloseOverflow => {}
        BackAction::CloseMenu => commands.set_state(Menu::None),
        BackAction::Back => commands.run_system_cached(go_back),
    }
}
