//! The layout of a screen: a stage in the middle, with panels at the edges that never cover it.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, ui::Pressed, ui_widgets::Slider};

use super::{
    layout::{column, overlay, remainder, row, wrapping_row},
    palette::{BODY, EDGE, GOLD, HEADING, INK, MUTED, PANEL, RAISED, RED, SMALL, TEXT, gap},
    pictures::icon,
    scrolling::scrolling,
    text::{error_text, label, text},
};
use crate::{
    game::{
        assets::Art,
        flow::{GameSystems, Menu, Screen},
        platform::Jobs,
    },
    level::LevelError,
    store::Settings,
    words::Phrase,
};

pub const SIDE_WIDTH: f32 = 296.0;
/// The interface is scaled so that at least this much of it fits the window.
const CANVAS: Vec2 = Vec2::new(960.0, 720.0);
const NARROWEST: f32 = 870.0;

pub(super) fn plugin(app: &mut App) {
    // Scaling would move the slider for it from under the pointer.
    let is_sliding = any_match_filter::<(With<Slider>, With<Pressed>)>;
    app.add_systems(Update, (scale_interface.run_if(not(is_sliding)), hide_under_menu).in_set(GameSystems::Draw));
}

#[derive(Component)]
pub(super) struct ScreenRoot;

pub fn screen_root(screen: Screen) -> impl Bundle {
    (ScreenRoot, DespawnOnExit(screen), TabGroup::new(0), Node { flex_direction: FlexDirection::Column, ..overlay() })
}

/// A screen with a board. `middle` is a [`stage`] and the [`panel`]s beside it.
pub fn frame(screen: Screen, header: impl Bundle, middle: impl Bundle, footer: impl Bundle) -> impl Bundle {
    (screen_root(screen), children![bar(header), (remainder(), middle), bar(footer)])
}

pub fn stage(contents: impl Bundle) -> impl Bundle {
    (Node { flex_direction: FlexDirection::Column, ..remainder() }, contents)
}

/// A bar across the top or the bottom.
pub fn bar(contents: impl Bundle) -> impl Bundle {
    let node = Node { min_height: gap(14), padding: UiRect::axes(gap(3), gap(2)), flex_shrink: 0.0, ..wrapping_row(2) };
    (node, BackgroundColor(INK), contents)
}

/// A panel down one edge.
pub fn panel(width: f32, contents: impl Bundle) -> impl Bundle {
    panel_with_foot(width, contents, Node::default())
}

/// Its foot stays in view, however far the rest scrolls.
pub fn panel_with_foot(width: f32, contents: impl Bundle, foot: impl Bundle) -> impl Bundle {
    let node = Node { width: px(width), flex_shrink: 0.0, border: px(2).horizontal(), ..column(0) };
    let inside = Node { padding: gap(4).all(), ..column(3) };
    (node, BackgroundColor(PANEL), BorderColor::all(INK), children![(remainder(), scrolling(inside, contents)), foot])
}

/// A screen's name, in its header. It gives way before the buttons do. `subtitle` is a [`label`].
pub fn headline(title: Phrase, subtitle: impl Bundle) -> impl Bundle {
    let node = Node { overflow: Overflow::clip_x(), margin: gap(2).left(), column_gap: gap(3), ..remainder() };
    (Node { align_items: AlignItems::Center, ..node }, children![label(title, HEADING, TEXT), subtitle])
}

/// A strip above the stage.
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

    pub fn bundle(&self) -> impl Bundle + use<> {
        let node =
            Node { min_height: gap(16), padding: UiRect::axes(gap(4), gap(2)), border: px(2).bottom(), ..row(3) };
        (
            Node { justify_content: JustifyContent::Center, ..node },
            (BackgroundColor(RAISED), BorderColor::all(self.edge)),
            children![icon(self.picture.0, 40.0, self.picture.1), text(self.words.clone(), BODY, TEXT)],
        )
    }
}

/// A job under way, to be listed.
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

/// That takes the screen's buttons and keys out of play.
fn hide_under_menu(menu: Res<State<Menu>>, roots: Query<&mut Visibility, With<ScreenRoot>>) {
    for mut visibility in roots {
        visibility.set_if_neq(if *menu.get() == Menu::None { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn scale_interface(window: Single<&Window>, settings: Res<Settings>, mut scale: ResMut<UiScale>) {
    let wanted = (window.size() / CANVAS).min_element() * f32::from(settings.interface_scale) / 100.0;
    // Any narrower, and the editor's two panels would squeeze out its board.
    let wanted = wanted.min(window.width() / NARROWEST);
    // Each new size costs a set of glyphs, so it moves in steps. A minimised window has no size at all.
    let stepped = ((wanted * 24.0 + 0.01).floor() / 24.0).max(0.25);
    if scale.0 != stepped {
        scale.0 = stepped;
    }
}
