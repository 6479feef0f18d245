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
    app.add_observer(undo).add_observer(paste).add_observer(focus_first);
    app.add_systems(Update, record_typing.before(GameSystems::Receive));
    app.add_systems(Last, show_starts);
}

/// On the field that a page opens with the focus in.
#[derive(Component)]
pub struct FirstField;

/// A field's own undo.
#[derive(Component)]
struct Typed {
    history: History<String>,
    /// Whether the latest step can still grow.
    is_open: bool,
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

/// A line of a form, with an undo of its own. `marks` tell it from the others.
pub fn form_field<B: Bundle>(caption: Phrase, value: &str, marks: B) -> impl Bundle + use<B> {
    let typed = Typed { history: History::new(value.into()), is_open: false };
    captioned(caption.clone(), (marks, text_field(caption, value, 1.0), typed, SelectAllOnFocus))
}

/// What a field holds, without the space around it.
pub fn typed(field: &EditableText) -> String {
    field.value().to_string().trim().into()
}

pub fn replace_text(field: &mut EditableText, text: &str) {
    field.editor_mut().set_text(text);
    field.queue_edit(TextEdit::TextEnd(false));
}

/// Typing is undone a word at a time. Any other change, such as typing over a selection, is a step of its own.
pub fn continues_word(before: &str, after: &str) -> bool {
    after.starts_with(before) && before.ends_with(|mark: char| !mark.is_whitespace())
}

fn focus_first(field: On<Add<FirstField>>, mut focus: ResMut<InputFocus>) {
    focus.set(field.entity, FocusCause::Navigated);
}

/// Bevy scrolls a field to its cursor, which is at the end of the text. A field without the focus shows its start.
fn show_starts(fields: Query<(Entity, &mut EditableText)>, focus: Res<InputFocus>) {
    for (_, field) in fields.into_iter().filter(|&(entity, _)| focus.get() != Some(entity)) {
        field.map_unchanged(|field| &mut field.viewport.offset).set_if_neq(Vec2::ZERO);
    }
}

fn record_typing(fields: Query<(&EditableText, &mut Typed)>) {
    for (field, mut typed) in fields {
        let text = field.value().to_string();
        if text != *typed.history.present() {
            match std::mem::replace(&mut typed.is_open, true) && continues_word(typed.history.present(), &text) {
                true => typed.history.amend(text),
                false => typed.history.push(text),
            }
        }
    }
}

fn undo(request: On<UndoTyping>, mut fields: Query<(&mut EditableText, &mut Typed)>) {
    if let Ok((mut field, mut typed)) = fields.get_mut(request.entity) {
        typed.is_open = false;
        if request.is_redo {
            typed.history.redo()
        } else {
            typed.history.undo()
        }
        replace_text(&mut field, typed.history.present());
    }
}

/// In a browser, a field's paste comes this way.
fn paste(pasted: On<Pasted>, focus: Res<InputFocus>, mut fields: Query<&mut EditableText>) {
    if let Some(mut field) = focus.get().and_then(|entity| fields.get_mut(entity).ok()) {
        field.queue_edit(TextEdit::Insert(printable(&pasted.0).into()));
    }
}

/// A run condition.
pub fn is_typing(focus: Res<InputFocus>, fields: Query<(), With<EditableText>>) -> bool {
    focus.get().is_some_and(|entity| fields.contains(entity))
}
