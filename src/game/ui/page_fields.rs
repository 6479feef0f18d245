//! Typing in a browser. A canvas gets no on-screen keyboard and no IME. So the web page puts an HTML field on top of
//! the game's focused field, and both fields hold the same text.

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, EditableTextFilter},
    ui_widgets::SelectAllOnFocus,
};

use super::{
    fields::replace_text,
    layout::{area_in_window, seen_in_window},
};
use crate::game::{
    flow::GameSystems,
    input::FocusSystems,
    platform::{WakeWithin, page},
};

/// The position of the HTML field while the game's field is scrolled out of view. Hiding the HTML field would close the
/// keyboard.
const OFF_SCREEN: [f32; 4] = [-1000.0, -1000.0, 100.0, 30.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, receive_typed_text.in_set(GameSystems::Receive));
    app.add_systems(Last, send_fields_to_page.after(FocusSystems));
}

fn receive_typed_text(
    focus: Res<InputFocus>,
    mut fields: Query<&mut EditableText>,
    mut wake: MessageWriter<WakeWithin>,
) {
    if let Some((text, mut field)) = page::take_typed().zip(focus.get().and_then(|it| fields.get_mut(it).ok())) {
        replace_text(&mut field, &text);
        wake.write(WakeWithin::NOW);
    }
}

fn send_fields_to_page(
    (focus, window): (Res<InputFocus>, Single<&Window>),
    nodes: Query<
        (&ComputedNode, &UiGlobalTransform, &InheritedVisibility, Option<&CalculatedClip>),
        With<EditableText>,
    >,
    fields: Query<(&EditableText, &AccessibleLabel, Has<EditableTextFilter>, Has<SelectAllOnFocus>)>,
) {
    let area = |(node, transform, visible, clip): (_, _, &InheritedVisibility, Option<&CalculatedClip>)| {
        let seen = seen_in_window(area_in_window(node, transform, &window), clip, &window);
        (visible.get() && !seen.is_empty()).then(|| [seen.min.x, seen.min.y, seen.width(), seen.height()])
    };
    page::set_field_areas(&nodes.iter().filter_map(area).flatten().collect::<Vec<_>>());
    let focused =
        focus.get().and_then(|it| Some((it, area(nodes.get(it).ok()?).unwrap_or(OFF_SCREEN), fields.get(it).ok()?)));
    match focused {
        Some((entity, area, (field, name, is_number, is_selected))) => {
            page::show_field(entity.to_bits(), &name.0, &field.value().to_string(), &area, is_number, is_selected)
        }
        None => page::hide_field(),
    }
}
