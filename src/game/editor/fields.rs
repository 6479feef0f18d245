//! The level's name and brief.

use bevy::{
    prelude::*,
    text::{EditableText, TextEdit},
    ui_widgets::SelectAllOnFocus,
};

use super::{Editor, UndoStep};
use crate::{
    game::{
        flow::{GameSystems, Screen},
        ui::{MUTED, SMALL, column, label, text_field},
    },
    level::Level,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    // What was typed has to be in the draft before a key that saves or leaves is handled.
    app.add_systems(Update, sync_fields.run_if(in_state(Screen::Editor)).before(GameSystems::Receive));
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum LevelText {
    Name,
    Brief,
}

/// What a text field and the draft both held last, which tells which of them has changed since.
#[derive(Component)]
struct LastSynced(String);

pub(super) fn name_and_brief(level: &Level) -> impl Bundle + use<> {
    let field = |field: LevelText, caption, value: &str, lines| {
        (field, LastSynced(value.into()), text_field(caption, value, lines))
    };
    let name = (field(LevelText::Name, say!("name"), &level.name, 1.0), SelectAllOnFocus);
    let brief = field(LevelText::Brief, say!("brief"), &level.brief, 3.0);
    let name = (column(1), children![label(say!("name"), SMALL, MUTED), name]);
    (column(3), children![name, (column(1), children![label(say!("brief"), SMALL, MUTED), brief])])
}

fn sync_fields(mut fields: Query<(&LevelText, &mut LastSynced, &mut EditableText)>, mut editor: ResMut<Editor>) {
    for (&field, mut synced, mut text) in &mut fields {
        let drafted = if field == LevelText::Name { &editor.level().name } else { &editor.level().brief };
        let typed = text.value().to_string();
        if *drafted != synced.0 {
            text.editor_mut().set_text(drafted);
            text.queue_edit(TextEdit::TextEnd(false));
            synced.0.clone_from(drafted);
        } else if typed != synced.0 {
            synced.0.clone_from(&typed);
            let mut revision = editor.revision().clone();
            match field {
                LevelText::Name => revision.level.name = typed,
                LevelText::Brief => revision.level.brief = typed,
            }
            editor.set(revision, Some(UndoStep::Typing(field)));
        }
    }
}
