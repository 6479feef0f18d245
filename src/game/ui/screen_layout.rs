//! Adapts the interface to the window's shape and to the input device. Nodes are changed and not spawned again, so
//! rotating a phone loses nothing.

use bevy::{input_focus::InputFocus, prelude::*, text::EditableText, ui::Pressed, ui_widgets::Slider};

use super::{frame::COLUMN_WIDTH, overflow::OverflowArea, scrolling::Reveal};
use crate::{
    game::{flow::GameSystems, platform::Device},
    store::Settings,
};

/// The minimum height and width of a touch target.
pub const MIN_TOUCH_SIZE: f32 = 44.0;
/// In a desktop window that is larger than this, the interface is scaled up.
const BASE_DESKTOP_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// With less space than this, panels do not fit on both sides of a board.
const MIN_WIDE_SIZE: Vec2 = Vec2::new(1060.0, 590.0);
const MIN_UPRIGHT_SIZE: Vec2 = Vec2::new(356.0, 600.0);
/// The interface scale is limited so that the window's shorter side is at least this many UI pixels.
const MIN_SHORT_SIDE: f32 = 260.0;
/// An on-screen keyboard takes more than this fraction of the window's height. A browser's toolbars take less.
const MIN_KEYBOARD_FRACTION: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ScreenLayout>().add_observer(apply_layout_to_new_node);
    // The layout waits while a slider is dragged. A new interface scale would move the scale slider away from the
    // pointer.
    let is_sliding = any_match_filter::<(With<Slider>, With<Pressed>)>;
    app.add_systems(Update, update_screen_layout.run_if(not(is_sliding)).in_set(GameSystems::React));
    app.add_systems(
        Update,
        (apply_layout_to_nodes.run_if(resource_changed::<ScreenLayout>), apply_layout_to_fonts)
            .in_set(GameSystems::Draw),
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
    /// Whether there is less space than on the smallest phone. This happens on a phone with a large interface scale.
    pub is_cramped: bool,
    /// The minimum width of the board on a compact screen. It changes in steps of 8 pixels.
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

    /// Buttons are large, except with a mouse in a wide window.
    pub fn has_large_targets(self) -> bool {
        self.is_compact() || self.is_touch
    }

    pub fn pick<T>(self, wide: T, compact: T) -> T {
        if self.is_compact() { compact } else { wide }
    }

    /// The size of a widget that can be pressed.
    pub fn target(self, mouse_size: f32) -> Val {
        px(if self.has_large_targets() { mouse_size.max(MIN_TOUCH_SIZE) } else { mouse_size })
    }
}

/// Use this component in place of a `Node` that depends on the [`ScreenLayout`].
#[derive(Component)]
#[require(Node)]
pub struct Responsive(Box<dyn Fn(ScreenLayout) -> Node + Send + Sync>);

pub fn responsive(node: impl Fn(ScreenLayout) -> Node + Send + Sync + 'static) -> Responsive {
    Responsive(Box::new(node))
}

/// A node that is displayed only while `is_shown` returns true. The keys of its buttons work even while it is not
/// displayed.
pub fn only_if(is_shown: fn(ScreenLayout) -> bool, node: Node) -> Responsive {
    responsive(move |layout| Node { display: display_if(is_shown(layout)), ..node.clone() })
}

pub fn display_if(is_shown: bool) -> Display {
    if is_shown { Display::Flex } else { Display::None }
}

/// Marks a widget that its screen has hidden. The widget stays hidden in every screen layout.
#[derive(Component)]
pub(super) struct HiddenByScreen;

impl Responsive {
    pub(super) fn display(&self, layout: ScreenLayout) -> Display {
        self.0(layout).display
    }

    fn apply(&self, layout: ScreenLayout, is_hidden: bool, mut node: Mut<Node>) {
        let wanted = self.0(layout);
        node.set_if_neq(if is_hidden { Node { display: Display::None, ..wanted } } else { wanted });
    }
}

/// The font size of a text on a wide screen, and its font size on a compact screen.
#[derive(Component)]
pub struct ResponsiveFont(pub f32, pub f32);

fn update_screen_layout(
    mut commands: Commands,
    (window, focus, fields): (Single<Ref<Window>>, Res<InputFocus>, Query<(), With<EditableText>>),
    (settings, device): (Res<Settings>, Res<Device>),
    (mut scale, mut layout): (ResMut<UiScale>, ResMut<ScreenLayout>),
    mut measured_size: Local<Vec2>,
) {
    // A minimised window has no size at all.
    if window.size().min_element() < 1.0 {
        return;
    }
    // An on-screen keyboard makes the window shorter, but the screen must keep its shape and its scale.
    let field = focus.get().filter(|&focused| fields.contains(focused));
    let is_shorter = window.width() == measured_size.x && window.height() < measured_size.y;
    if layout.is_touch && is_shorter && (field.is_some() || layout.has_keyboard) {
        let has_keyboard = window.height() < (1.0 - MIN_KEYBOARD_FRACTION) * measured_size.y;
        if let Some(field) = field.filter(|_| window.is_changed()) {
            commands.entity(field).insert(Reveal);
        }
        layout.set_if_neq(ScreenLayout { has_keyboard, ..*layout });
        return;
    }
    *measured_size = window.size();
    // In a browser, scaling the interface with the window would cancel the browser's zoom.
    let growth =
        if cfg!(target_family = "wasm") { 1.0 } else { (window.size() / BASE_DESKTOP_SIZE).min_element().max(1.0) };
    // Each new font size needs a new set of glyphs, so the scale changes in steps.
    let growth = (growth * 12.0 + 0.01).floor() / 12.0;
    let wanted =
        (growth * f32::from(settings.interface_scale) / 100.0).min(window.size().min_element() / MIN_SHORT_SIDE);
    if scale.0 != wanted {
        scale.0 = wanted;
    }
    let (shape, is_cramped, board_width) = match window.size() / wanted {
        size if size.cmpge(MIN_WIDE_SIZE).all() => (Shape::Wide, false, 0.0),
        size if size.x > 1.2 * size.y => {
            (Shape::Sideways, size.x < 2.0 * COLUMN_WIDTH, (size.x - COLUMN_WIDTH).max(size.x / 2.0))
        }
        size => (Shape::Upright, size.cmplt(MIN_UPRIGHT_SIZE).any(), size.x),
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

fn apply_layout_to_new_node(
    new: On<Insert<Responsive>>,
    mut nodes: Query<(&Responsive, Has<HiddenByScreen>, &mut Node)>,
    layout: Res<ScreenLayout>,
) {
    if let Ok((responsive, is_hidden, node)) = nodes.get_mut(new.entity) {
        responsive.apply(*layout, is_hidden, node);
    }
}

fn apply_layout_to_nodes(nodes: Query<(&Responsive, Has<HiddenByScreen>, &mut Node)>, layout: Res<ScreenLayout>) {
    for (responsive, is_hidden, node) in nodes {
        responsive.apply(*layout, is_hidden, node);
    }
}

fn apply_layout_to_fonts(texts: Query<(&ResponsiveFont, &mut TextFont)>, layout: Res<ScreenLayout>) {
    for (&ResponsiveFont(wide, compact), font) in texts {
        font.map_unchanged(|font| &mut font.font_size).set_if_neq(FontSize::Px(layout.pick(wide, compact)));
    }
}
