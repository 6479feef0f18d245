//! The editor's text fields: the level's name and brief, and a sapper's health.

use bevy::{
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, EditableTextFilter},
    ui_widgets::SelectAllOnFocus,
};

use super::{Editor, UndoStep};
use crate::{
    design::Edit,
    game::{
        flow::{GameSystems, Screen},
        ui::{captioned, column, continues_word, replace_text, text_field},
    },
    level::Level,
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    // What was typed has to be in the draft before a key that saves or leaves is handled.
    app.add_systems(Update, sync_fields.run_if(in_state(Screen::Editor)).before(GameSystems::Receive));
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum LevelText {
    Name,
    Brief,
    Health(usize),
}

impl LevelText {
    fn of(self, level: &Level) -> String {
        match self {
            Self::Name => level.name.clone(),
            Self::Brief => level.brief.clone(),
            Self::Health(target) => {
                let health = level.puzzle.as_targets().and_then(|targets| targets.health().get(target));
                health.map_or(String::new(), u8::to_string)
            }
        }
    }

    fn field(self, name: Phrase, value: String, lines: f32) -> impl Bundle + use<> {
        (self, text_field(name, &value, lines), LastSynced { in_draft: value.clone(), typed: value })
    }
}

/// The text that the draft and the field had at the last sync. Comparing with these values tells which side has changed
/// since. The two values differ while a health is only partly typed.
#[derive(Component)]
struct LastSynced {
    in_draft: String,
    typed: String,
}

pub(super) fn name_and_brief(level: &Level) -> impl Bundle + use<> {
    let name =
        captioned(say!("name"), (LevelText::Name.field(say!("name"), level.name.clone(), 1.0), SelectAllOnFocus));
    (
        column(3),
        children![name, captioned(say!("brief"), LevelText::Brief.field(say!("brief"), level.brief.clone(), 3.0))],
    )
}

/// The field for the health of a sapper. The field starts empty, and `sync_fields` fills it in the next frame.
pub(super) fn health_field(target: usize) -> impl Bundle {
    let field = LevelText::Health(target).field(say!("health-of", sapper = target + 1), String::new(), 1.0);
    (field, EditableTextFilter::new(|character| character.is_ascii_digit()), SelectAllOnFocus)
}

fn sync_fields(
    mut commands: Commands,
    fields: Query<(Entity, &LevelText, &mut LastSynced, &mut EditableText)>,
    (mut editor, focus): (ResMut<Editor>, Res<InputFocus>),
) {
    for (entity, &field, mut synced, mut text) in fields {
        let (in_draft, typed) = (field.of(editor.level()), text.value().to_string());
        let is_left_unfinished = typed == synced.typed && typed != in_draft && focus.get() != Some(entity);
        if in_draft != synced.in_draft || is_left_unfinished {
            replace_text(&mut text, &in_draft);
            *synced = LastSynced { typed: in_draft.clone(), in_draft };
        } else if typed != synced.typed {
            if !continues_word(&synced.typed, &typed) {
                editor.open_step = None;
            }
            apply_typed_text(&mut commands, &mut editor, field, &typed);
            *synced = LastSynced { in_draft: field.of(editor.level()), typed };
        }
    }
}

fn apply_typed_text(commands: &mut Commands, editor: &mut Editor, field: LevelText, typed: &str) {
    let step = Some(UndoStep::Typing(field));
    match field {
        // A level always has a name. While the field is empty, the level has the name that it was opened or saved with.
        LevelText::Name if typed.trim().is_empty() => {
            let name = editor.source.latest().revision().level.name.clone();
            editor.change(step, |level| level.name = name);
        }
        LevelText::Name => editor.change(step, |level| level.name = typed.into()),
        LevelText::Brief => editor.change(step, |level| level.brief = typed.into()),
        LevelText::Health(_) if typed.is_empty() => {}
        LevelText::Health(target) => {
            editor.edit(commands, Edit::Health { target, health: typed.parse().unwrap_or(u8::MAX) }, step)
        }
    }
}
