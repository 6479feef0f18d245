//! Buttons, and the look of anything that can be pressed or has the focus.

use bevy::{
    input_focus::{InputFocus, InputFocusVisible, tab_navigation::TabIndex},
    picking::hover::Hovered,
    prelude::*,
    ui::{Checked, InteractionDisabled, Pressed, auto_directional_navigation::AutoDirectionalNavigation},
    ui_widgets::{ActiveDescendant, Button},
};

use super::{
    layout::row,
    palette::{BODY, GOLD, INK, MUTED, RAISED, SMALL, TEXT, gap},
    screen_layout::{ScreenLayout, only_if, responsive},
    text::label,
    widgets::Widgets,
};
use crate::{
    game::{
        flow::GameSystems,
        input::{Action, Chord, FocusSystems, Shortcuts, WidgetId, named, performs},
        platform::Device,
    },
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (update_control_colors, copy_captions, show_keys).in_set(GameSystems::Draw));
    app.add_systems(Last, draw_focus_ring.after(FocusSystems));
}

/// A control's colour when it is not hovered, pressed or disabled.
#[derive(Component, PartialEq)]
#[require(Hovered, Pickable)]
pub struct Fill(pub Color);

/// Marks the button that the player will probably want next. The button is highlighted.
#[derive(Component)]
pub struct Primary;

/// A text on a button. Its colour depends on the button's state.
#[derive(Component, PartialEq)]
pub(super) enum Caption {
    /// Shows the button's own [`Phrase`].
    Words,
    Symbol,
    Key,
}

/// Lets Tab and the arrow keys move the focus to a node.
pub fn focusable() -> impl Bundle {
    (TabIndex(0), AutoDirectionalNavigation::default())
}

/// Makes any node a button. `name` is for a screen reader.
pub fn pressable(name: Phrase, fill: Color) -> impl Bundle {
    (Button, name, Fill(fill), focusable())
}

pub fn button(action: impl Action, words: Phrase) -> impl Bundle {
    sized_button(action, words, BODY)
}

pub fn small_button(action: impl Action, words: Phrase) -> impl Bundle {
    sized_button(action, words, SMALL)
}

pub fn sized_button(action: impl Action, words: Phrase, size: f32) -> impl Bundle {
    let caption = (Caption::Words, label(words.clone(), size, TEXT));
    (performs(action.clone()), pressable(words, RAISED), button_shape(size), children![caption, key_cap(action)])
}

/// A button that shows a symbol, such as "+", and its key.
pub fn key_button<A: Action>(action: A, name: Phrase, symbol: &str) -> impl Bundle + use<A> {
    (
        performs(action.clone()),
        pressable(name, RAISED),
        button_shape(SMALL),
        children![label(symbol, SMALL, TEXT), key_cap(action)],
    )
}

/// A button that shows only its key. On a touch screen, it shows a symbol instead.
pub fn arrow_button<A: Action>(action: A, name: Phrase, symbol: &str) -> impl Bundle + use<A> {
    let symbol = (Caption::Symbol, label(symbol, BODY, TEXT), only_if(|layout| layout.is_touch, default()));
    (performs(action.clone()), pressable(name, RAISED), button_shape(BODY), children![symbol, key_cap(action)])
}

/// A button that shows a picture and its key. It is as tall as the picture needs.
pub fn picture_button(action: impl Action, name: Phrase, picture: impl Bundle) -> impl Bundle {
    let node = responsive(|layout| Node {
        min_height: layout.target(36.0),
        min_width: layout.target(0.0),
        padding: UiRect::axes(gap(layout.pick(2, 1)), gap(1)),
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        border: px(2).all(),
        border_radius: BorderRadius::all(gap(2)),
        ..row(2)
    });
    (performs(action.clone()), pressable(name, RAISED), node, children![picture, key_cap(action)])
}

/// A small button without a key. The caller adds the components that make it do something.
pub fn plain_button(name: Phrase, shown: impl Bundle) -> impl Bundle {
    (pressable(name, RAISED), button_shape(SMALL), children![shown])
}

/// The node and the border of a button whose text has this size.
pub(super) fn button_shape(size: f32) -> impl Bundle {
    let node = responsive(move |layout| Node {
        height: layout.target(size * 3.0 - 13.0),
        min_width: layout.target(size * 3.0 - 13.0),
        padding: px(layout.pick(size * 1.2 - 10.0, 8.0)).horizontal(),
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        border: px(2).bottom(),
        border_radius: BorderRadius::all(gap(2)),
        ..row(2)
    });
    (node, BorderColor::all(INK.with_alpha(0.6)))
}

/// Shows the key of this action. It is hidden if the action has no key.
#[derive(Component)]
struct KeyCap(WidgetId);

fn key_cap(action: impl Action) -> impl Bundle {
    let node = Node { padding: gap(1).horizontal(), border: px(1).all(), ..default() };
    let node = only_if(|layout| !layout.is_touch, Node { border_radius: BorderRadius::all(gap(1)), ..node });
    (KeyCap(named(action)), node, children![(Caption::Key, label("", SMALL - 1.0, MUTED))])
}

fn show_keys(mut widgets: Widgets, caps: Query<(Entity, Ref<KeyCap>, &Children)>, shortcuts: Res<Shortcuts>) {
    for (entity, cap, children) in caps.iter().filter(|(_, cap, _)| cap.is_added() || shortcuts.is_changed()) {
        let key = shortcuts.key_of(&cap.0);
        widgets.entity(entity).show(key.is_some());
        widgets.entity(children[0]).write(key.map_or("".into(), Chord::phrase));
    }
}

fn copy_captions(
    buttons: Query<(&Phrase, &Children), (Changed<Phrase>, With<Fill>)>,
    mut captions: Query<(&Caption, &mut Phrase), Without<Fill>>,
) {
    for (words, children) in buttons {
        if let Ok((Caption::Words, mut caption)) = captions.get_mut(children[0]) {
            caption.set_if_neq(words.clone());
        }
    }
}

fn update_control_colors(
    controls: Query<(Entity, &Fill, &Hovered, &mut BackgroundColor)>,
    states: Query<(Has<Primary>, Has<Checked>, Has<Pressed>, Has<InteractionDisabled>), With<Fill>>,
    captions: Query<(Entity, &Caption, &ChildOf, &mut TextColor)>,
    parents: Query<&ChildOf>,
    mut key_caps: Query<&mut BorderColor>,
    device: Res<Device>,
) -> Result {
    for (control, &Fill(fill), hovered, mut background) in controls {
        let (is_primary, is_checked, is_pressed, is_disabled) = states.get(control)?;
        let fill = if is_primary || is_checked { GOLD } else { fill };
        background.set_if_neq(BackgroundColor(
            match (is_disabled, is_pressed, hovered.get() && *device != Device::Finger) {
                (true, ..) => RAISED.with_alpha(0.35),
                (_, true, _) => fill.mix(&INK, 0.2),
                (.., true) => fill.mix(&Color::WHITE, 0.1),
                _ => fill,
            },
        ));
    }
    for (caption, kind, child_of, mut color) in captions {
        let state = parents.iter_ancestors(caption).find_map(|control| states.get(control).ok());
        let (is_primary, is_checked, _, is_disabled) = state.unwrap_or_default();
        let is_key = *kind == Caption::Key;
        let text_color = match (is_disabled, is_primary || is_checked) {
            (true, _) => MUTED.with_alpha(if is_key { 0.3 } else { 0.45 }),
            (false, true) => INK,
            (false, false) if is_key => MUTED,
            (false, false) => TEXT,
        };
        color.set_if_neq(TextColor(text_color));
        if is_key {
            key_caps.get_mut(child_of.parent())?.set_if_neq(BorderColor::all(text_color.with_alpha(0.3)));
        }
    }
    Ok(())
}

fn draw_focus_ring(
    mut commands: Commands,
    (focus, visible, layout): (Res<InputFocus>, Res<InputFocusVisible>, Res<ScreenLayout>),
    lists: Query<&ActiveDescendant>,
    outlined: Query<Entity, With<Outline>>,
    mut nodes: Query<&mut Node>,
) {
    // In a list, the ring is on the row that the arrow keys have selected.
    let row_of = |focused: Entity| lists.get(focused).ok().and_then(|row| row.0).unwrap_or(focused);
    let wanted = focus.get().filter(|_| visible.0 && !layout.is_touch).map(row_of);
    for entity in outlined.iter().filter(|&entity| Some(entity) != wanted) {
        commands.entity(entity).remove::<Outline>();
    }
    if let Some(entity) = wanted.filter(|&entity| !outlined.contains(entity))
        && let Ok(mut node) = nodes.get_mut(entity)
    {
        // The ring is measured during layout, so it needs one more frame.
        node.set_changed();
        commands.entity(entity).insert(Outline::new(px(2), px(2), TEXT));
    }
}
