//! Fitting the interface to the window's shape and to the device. Nodes change in place, so turning a phone loses nothing.

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText, ui::Pressed, ui_widgets::Slider};

use super::{frame::COLUMN_WIDTH, overflow::OverflowArea, scrolling::Reveal};
use crate::{
    game::{flow::GameSystems, platform::Device},
    store::Settings,
};

/// The least height and width of what a finger presses.
pub const TARGET: f32 = 44.0;
/// In a larger desktop window the interface grows.
const DESKTOP: Vec2 = Vec2::new(1280.0, 720.0);
/// With less room than this, panels do not fit on both sides of a board.
const WIDE: Vec2 = Vec2::new(1060.0, 590.0);
const SMALLEST_UPRIGHT: Vec2 = Vec2::new(356.0, 600.0);
/// No interface scale leaves less room than this.
const LEAST_ROOM: f32 = 260.0;
/// An on-screen keyboard takes more of a window's height than this share. A browser's bars take less.
const SMALLEST_KEYBOARD: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenLayout>().add_observer(fit_new_node);
    // Scaling would move the slider for it from under the pointer.
    let is_sliding = any_match_filter::<(With<Slider>, With<Pressed>)>;
    app.add_systems(Update, measure.run_if(not(is_sliding)).in_set(GameSystems::React));
    app.add_systems(
        Update,
        (refit_nodes.run_if(resource_changed::<ScreenLayout>), fit_fonts).in_set(GameSystems::Draw),
    );
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    Wide,
    Upright,
    Sideways,
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct ScreenLayout {
    pub shape: Shape,
    /// Less room than the smallest phone has, as with a larger interface on one.
    pub is_cramped: bool,
    /// The width that the board has at least, on a compact screen. It moves in steps.
    pub board_width: f32,
    pub is_touch: bool,
    /// Whether an on-screen keyboard has made the window shorter.
    pub has_keyboard: bool,
    pub open_overflow: Option<OverflowArea>,
}

impl ScreenLayout {
    pub fn is_compact(self) -> bool {
        self.shape != Shape::Wide
    }

    /// Only a mouse in a wide window gets smaller ones.
    pub fn has_large_targets(self) -> bool {
        self.is_compact() || self.is_touch
    }

    pub fn pick<T>(self, wide: T, compact: T) -> T {
        if self.is_compact() { compact } else { wide }
    }

    /// The size of something to press.
    pub fn target(self, for_a_mouse: f32) -> Val {
        px(if self.has_large_targets() { for_a_mouse.max(TARGET) } else { for_a_mouse })
    }
}

/// Takes the place of a `Node` that depends on the [`ScreenLayout`].
#[derive(Component)]
#[require(Node)]
pub struct Responsive(Box<dyn Fn(ScreenLayout) -> Node + Send + Sync>);

pub fn responsive(node: impl Fn(ScreenLayout) -> Node + Send + Sync + 'static) -> Responsive {
    Responsive(Box::new(node))
}

/// A node that has no room at other times. The keys of its buttons still work then.
pub fn only_if(is_there: fn(ScreenLayout) -> bool, node: Node) -> Responsive {
    responsive(move |layout| Node { display: display_if(is_there(layout)), ..node.clone() })
}

pub fn display_if(is_there: bool) -> Display {
    if is_there { Display::Flex } else { Display::None }
}

/// On a widget that its screen has hidden, whatever the fit.
#[derive(Component)]
pub(super) struct HiddenByScreen;

impl Responsive {
    pub(super) fn display(&self, layout: ScreenLayout) -> Display {
        self.0(layout).display
    }

    fn apply(&self, layout: ScreenLayout, is_withdrawn: bool, mut node: Mut<Node>) {
        let fitting = self.0(layout);
        node.set_if_neq(if is_withdrawn { Node { display: Display::None, ..fitting } } else { fitting });
    }
}

/// On a text: its size on a wide screen, and on a compact one.
#[derive(Component)]
pub struct ResponsiveFont(pub f32, pub f32);

fn measure(
    mut commands: Commands,
    (window, focus, fields): (Single<Ref<Window>>, Res<InputFocus>, Query<(), With<EditableText>>),
    (settings, device): (Res<Settings>, Res<Device>),
    (mut scale, mut layout): (ResMut<UiScale>, ResMut<ScreenLayout>),
    mut measured: Local<Vec2>,
) {
    // A minimised window has no size at all.
    if window.size().min_element() < 1.0 {
        return;
    }
    // A keyboard does not turn the phone, so the screen keeps its shape and its scale.
    let field = focus.get().filter(|&focused| fields.contains(focused));
    let is_shorter = window.width() == measured.x && window.height() < measured.y;
    if layout.is_touch && is_shorter && (field.is_some() || layout.has_keyboard) {
        let has_keyboard = window.height() < (1.0 - SMALLEST_KEYBOARD) * measured.y;
        if let Some(field) = field.filter(|_| window.is_changed()) {
            commands.entity(field).insert(Reveal);
        }
        layout.set_if_neq(ScreenLayout { has_keyboard, ..*layout });
        return;
    }
    *measured = window.size();
    // A page that grew with its window would undo the browser's zoom.
    let growth = if cfg!(target_family = "wasm") { 1.0 } else { (window.size() / DESKTOP).min_element().max(1.0) };
    // Each new size costs a set of glyphs, so it moves in steps.
    let growth = (growth * 12.0 + 0.01).floor() / 12.0;
    let wanted = (growth * f32::from(settings.interface_scale) / 100.0).min(window.size().min_element() / LEAST_ROOM);
    if scale.0 != wanted {
        scale.0 = wanted;
    }
    let (shape, is_cramped, board_width) = match window.size() / wanted {
        room if room.cmpge(WIDE).all() => (Shape::Wide, false, 0.0),
        room if room.x > 1.2 * room.y => {
            (Shape::Sideways, room.x < 2.0 * COLUMN_WIDTH, (room.x - COLUMN_WIDTH).max(room.x / 2.0))
        }
        room => (Shape::Upright, room.cmplt(SMALLEST_UPRIGHT).any(), room.x),
    };
    layout.set_if_neq(ScreenLayout {
        shape,
        is_cramped,
        board_width: (board_width / 8.0).floor() * 8.0,
        is_touch: *device == Device::Finger,
        has_keyboard: false,
        open_overflow: layout.open_overflow.filter(|_| shape != Shape::Wide),
    });
}

fn fit_new_node(
    new: On<Insert<Responsive>>,
    mut nodes: Query<(&Responsive, Has<HiddenByScreen>, &mut Node)>,
    layout: Res<ScreenLayout>,
) {
    if let Ok((responsive, is_withdrawn, node)) = nodes.get_mut(new.entity) {
        responsive.apply(*layout, is_withdrawn, node);
    }
}

fn refit_nodes(nodes: Query<(&Responsive, Has<HiddenByScreen>, &mut Node)>, layout: Res<ScreenLayout>) {
    for (responsive, is_withdrawn, node) in nodes {
        responsive.apply(*layout, is_withdrawn, node);
    }
}

fn fit_fonts(texts: Query<(&ResponsiveFont, &mut TextFont)>, layout: Res<ScreenLayout>) {
    for (&ResponsiveFont(wide, compact), font) in texts {
        font.map_unchanged(|font| &mut font.font_size).set_if_neq(FontSize::Px(layout.pick(wide, compact)));
    }
}
