//! Banners and progress bars.

use bevy::prelude::*;

use super::{
    layout::{row, square},
    palette::{BODY, EDGE, GOLD, MUTED, NARROW_BODY, RAISED, RED, SMALL, TEXT, gap},
    pictures::image,
    screen_layout::{ResponsiveFont, ScreenLayout, only_if, responsive},
    text::{error_text, label, text},
};
use crate::{
    game::{assets::Art, platform::Jobs},
    level::LevelError,
    words::Phrase,
};

/// A strip of text with a picture, above the board.
#[derive(PartialEq)]
pub struct Banner {
    pub picture: (Art, Color),
    pub words: Phrase,
    pub edge: Color,
}

impl Banner {
    pub fn of_error(error: &LevelError) -> Self {
        Self { picture: (Art::Barred, RED), words: error_text(error), edge: RED }
    }

    /// A banner has space for three lines on a phone, so that the board does not move when the text changes.
    pub fn bundle(&self) -> impl Bundle + use<> {
        let node = responsive(|layout| {
            let padding = layout.pick(UiRect::axes(gap(4), gap(2)), UiRect::axes(gap(2), px(2)));
            Node {
                min_height: gap(16),
                padding,
                border: px(2).bottom(),
                justify_content: JustifyContent::Center,
                ..row(3)
            }
        });
        let picture =
            (image(self.picture.0, self.picture.1), only_if(|layout: ScreenLayout| !layout.is_compact(), square(40.0)));
        let words = (text(self.words.clone(), BODY, TEXT), ResponsiveFont(BODY, NARROW_BODY));
        (node, BackgroundColor(RAISED), BorderColor::all(self.edge), children![picture, words])
    }
}

/// The progress of a running job, as an item for `Widget::list`.
#[derive(PartialEq)]
pub struct ProgressBar {
    caption: Phrase,
    percent: u8,
}

impl ProgressBar {
    pub fn of<T: Resource>(jobs: &Jobs, caption: Phrase) -> Option<Self> {
        Some(Self { caption, percent: (jobs.progress::<T>()? * 50.0).round() as u8 * 2 })
    }

    pub fn bundle(&self) -> impl Bundle + use<> {
        let track = Node { width: px(90), height: gap(2), border_radius: BorderRadius::MAX, ..default() };
        let filling = (Node { width: percent(self.percent), ..track.clone() }, BackgroundColor(GOLD));
        (
            row(2),
            children![label(self.caption.clone(), SMALL, MUTED), (track, BackgroundColor(EDGE), children![filling])],
        )
    }
}
