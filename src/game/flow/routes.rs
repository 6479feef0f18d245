//! Where the player is, as a stack of routes. Back removes the top route and opens the route below it. A reloaded web
//! page opens the top route again.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{GameSystems, Screen, ShowLibrary, ShowPack, ShownPack, ShownTab};
use crate::store::{DraftId, Inbox, LevelRef, Tab};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Routes>().add_observer(open_library);
    app.add_systems(OnEnter(Screen::Title), |mut routes: ResMut<Routes>| routes.0.clear());
    app.add_systems(Update, set_library_routes.run_if(in_state(Screen::Library)).in_set(GameSystems::React));
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Route {
    Library(Tab),
    Pack(PathBuf),
    Level(LevelRef),
    /// The player watches a battle. Its level is the route below this route.
    Battle,
    Editor(EditorSubject),
    /// The ending of the pack at this path, or else of the campaign.
    Ending(Option<PathBuf>),
}

/// What the editor has open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EditorSubject {
    File(PathBuf),
    Draft(DraftId),
    /// A level that has no file, and no draft because nothing was changed yet.
    Untouched {
        ron: String,
        pack: Option<PathBuf>,
    },
}

/// The routes from the title screen to the current screen. The stack is empty on the title screen. Each screen sets the
/// whole stack, so Back always leads to the same screen, however the player arrived.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Routes(pub Vec<Route>);

/// Opens the screen of a route. The feature that owns the screen handles this event.
#[derive(Event)]
pub struct OpenRoute(pub Route);

impl Routes {
    /// The routes to a page of the library.
    pub fn to_library(tab: Tab, pack: Option<PathBuf>) -> Self {
        let pack = pack.filter(|_| tab == Tab::Own).map(Route::Pack);
        Self([Route::Library(tab)].into_iter().chain(pack).collect())
    }

    pub fn then(mut self, route: Route) -> Self {
        self.0.push(route);
        self
    }

    /// If a level from a link is being played, the file in which the game stored the link.
    pub fn link_file(&self) -> Option<&Path> {
        let file = self.0.iter().find_map(|route| if let Route::Level(level) = route { level.path() } else { None })?;
        (Inbox::holds(file) && Inbox::origin_of(file) == "link").then_some(file)
    }

    pub(super) fn open_top(&self, commands: &mut Commands) {
        match self.0.last() {
            Some(route) => commands.trigger(OpenRoute(route.clone())),
            None => commands.set_state(Screen::Title),
        }
    }
}

/// A system that goes back one route, towards the title screen.
pub fn go_back(mut commands: Commands, mut routes: ResMut<Routes>) {
    routes.0.pop();
    routes.open_top(&mut commands);
}

fn set_library_routes(tab: Res<ShownTab>, pack: Res<ShownPack>, mut routes: ResMut<Routes>) {
    routes.set_if_neq(Routes::to_library(tab.0, pack.0.clone()));
}

fn open_library(request: On<OpenRoute>, mut commands: Commands) {
    match request.0.clone() {
        Route::Library(tab) => commands.trigger(ShowLibrary(tab)),
        Route::Pack(path) => commands.trigger(ShowPack(path)),
        _ => {}
    }
}
