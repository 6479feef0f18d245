//! Which screen is showing, and those screens that are not a game or the editor.

mod ending;
pub mod select;
mod title;

use bevy::prelude::*;

use crate::{
    level::{self, ALL_STARS, Level},
    store::Achievements,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Campaign>();
    app.add_plugins((title::plugin, select::plugin, ending::plugin));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Starting,
    Title,
    Select,
    Castle,
    Mutalisk,
    Editor,
    Ending,
}

/// The built-in levels, in the order they are played.
#[derive(Resource)]
pub struct Campaign {
    pub chapters: Vec<String>,
    /// Each with the index of its chapter.
    pub levels: Vec<(usize, Level)>,
}

impl Default for Campaign {
    fn default() -> Self {
        let (chapters, levels): (_, Vec<_>) =
            level::campaign().into_iter().map(|chapter| (chapter.title, chapter.levels)).unzip();
        let numbered = levels
            .into_iter()
            .enumerate()
            .flat_map(|(chapter, levels)| levels.into_iter().map(move |level| (chapter, level)));
        Self { chapters, levels: numbered.collect() }
    }
}

impl Campaign {
    /// The level to continue with: after the farthest one solved, or else the first one skipped.
    pub fn next_up(&self, achievements: &Achievements) -> Option<usize> {
        let is_solved = |(_, level): &(usize, Level)| achievements.of(&level.puzzle).solution().is_some();
        let onwards = self.levels.iter().rposition(is_solved).map_or(0, |farthest| farthest + 1);
        (onwards < self.levels.len())
            .then_some(onwards)
            .or_else(|| self.levels.iter().position(|level| !is_solved(level)))
    }

    /// The stars earned, and the stars there are, in some of the levels.
    pub fn stars(&self, achievements: &Achievements, counts: impl Fn(usize, &Level) -> bool) -> (usize, usize) {
        let levels = self.levels.iter().filter(|(chapter, level)| counts(*chapter, level));
        levels.fold((0, 0), |(earned, all), (_, level)| {
            (earned + achievements.of(&level.puzzle).stars(), all + ALL_STARS)
        })
    }
}
