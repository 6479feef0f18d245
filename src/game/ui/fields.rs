//! Fields to type text in.

use bevy::{
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit},
    ui_widgets::{SelectAllOnFocus, TextInput},
};

use super::{
    layout::column,
    palette::{EDGE, GOLD, INK, MUTED, SMALL, TEXT, gap},
    screen_layout::responsive,
    text::label,
};
use crate::{
    game::{flow::GameSystems, input::UndoTyping, platform::Pasted},
    history::History,
    words::{Phrase, printable},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(undo_typing).add_observer(paste_into_field).add_observer(focus_first_field);
    app.add_systems(Update, record_typing.before(GameSystems::Receive));
    app.add_systems(Last, scroll_unfocused_fields_to_start);
}

/// Marks the field that has the focus when its page opens.
#[derive(Component)]
pub struct FirstField;

/// The undo history of one field.
#[derive(Component)]
struct TypingHistory {
    history: History<String>,
    /// Whether more typing can be added to the latest undo step.
    can_extend_step: bool,
}

pub fn text_field(name: Phrase, value: &str, lines: f32) -> impl Bundle + use<> {
    (
        (name, TextInput),
        EditableText { visible_lines: Some(lines), ..EditableText::new(value) },
        responsive(|layout| Node {
            width: percent(100),
            padding: UiRect::axes(gap(1), gap(if layout.has_large_targets() { 3 } else { 1 })),
            border: px(1).all(),
            border_radius: BorderRadius::all(gap(1)),
            ..default()
        }),
        TextLayout::linebreak(if lines > 1.0 { LineBreak::WordOrCharacter } else { LineBreak::NoWrap }),
        (
            TextFont::from_font_size(SMALL),
            TextColor(TEXT),
            TextCursorStyle { color: GOLD, selection_color: EDGE, unfocused_selection_color: Color::NONE, ..default() },
        ),
        (BackgroundColor(INK), BorderColor::all(EDGE), TabIndex(0), Pickable::default()),
    )
}

pub fn captioned(caption: Phrase, field: impl Bundle) -> impl Bundle {
    (column(1), children![label(caption, SMALL, MUTED), field])
}

/// A text field of a form, with a caption and its own undo history. `markers` are the components that identify the
/// field.
pub fn form_field<B: Bundle>(caption: Phrase, value: &str, markers: B) -> impl Bundle + use<B> {
    let typing = TypingHistory { history: History::new(value.into()), can_extend_step: false };
    captioned(caption.clone(), (markers, text_field(caption, value, 1.0), typing, SelectAllOnFocus))
}

/// A field's text, without leading and trailing whitespace.
pub fn typed(field: &EditableText) -> String {
    field.value().to_string().trim().into()
}

pub fn replace_text(field: &mut EditableText, text: &str) {
    field.editor_mut().set_text(text);
    field.queue_edit(TextEdit::TextEnd(false));
}

/// Whether a change belongs to the previous undo step. Typing is undone one word at a time. Any other change, such as
/// typing over a selection, is a separate step.
pub fn continues_word(before: &str, after: &str) -> bool {
    after.starts_with(before) && before.ends_with(|character: char| !character.is_whitespace())
}

fn focus_first_field(field: On<Add<FirstField>>, mut focus: ResMut<InputFocus>) {
    focus.set(field.entity, FocusCause::Navigated);
}

/// Bevy scrolls a field to its cursor, which is at the end of the text. This system makes a field without the focus
/// show the start of its text.
fn scroll_unfocused_fields_to_start(fields: Query<(Entity, &mut EditableText)>, focus: Res<InputFocus>) {
    for (_, field) in fields.into_iter().filter(|&(entity, _)| focus.get() != Some(entity)) {
        field.map_unchanged(|field| &mut field.viewport.offset).set_if_neq(Vec2::ZERO);
    }
}

fn record_typing(fields: Query<(&EditableText, &mut TypingHistory)>) {
    for (field, mut typing) in fields {
        let text = field.value().to_string();
        if text != *typing.history.present() {
            match std::mem::replace(&mut typing.can_extend_step, true)
                && continues_word(typing.history.present(), &text)
            {
                true => typing.history.amend(text),
                false => typing.history.push(text),
            }
        }
    }
}

fn undo_typing(request: On<UndoTyping>, mut fields: Query<(&mut EditableText, &mut TypingHistory)>) {
    if let Ok((mut field, mut typing)) = fields.get_mut(request.entity) {
        typing.can_extend_step = false;
        if request.is_redo {
            typing.history.redo()
        } else {
            typing.history.undo()
        }
        replace_text(&mut field, typing.history.present());
    }
}

/// In a browser, text that is pasted into a field arrives as a [`Pasted`] event.
fn paste_into_field(pasted: On<Pasted>, focus: Res<InputFocus>, mut fields: Query<&mut EditableText>) {
    if let Some(mut field) = focus.get().and_then(|entity| fields.get_mut(entity).ok()) {
        field.queue_edit(TextEdit::Insert(printable(&pasted.0).into()));
    }
}

/// A run condition: a text field has the focus.
pub fn is_typing(focus: Res<InputFocus>, fields: Query<(), With<EditableText>>) -> bool {
    focus.get().is_some_and(|entity| fields.contains(entity))
}
