//! The editor's left panel: name, brief, brush, size and roster.

use bevy::{input::keyboard::Key, prelude::*, text::EditableText, ui_widgets::SelectAllOnFocus};

use super::{Editor, Step, apply, canvas::Brush, open_new};
use crate::{
    design::Edit,
    game::{GameSystems, Screen, theme::*},
    level::{Archer, ArcherId, Castle, Cell, Kind, Level, Puzzle, limits},
};

/// Holding Shift multiplies a step of size, range or health by this.
const STRIDE: isize = 10;

pub(super) fn plugin(app: &mut App) {
    // What was typed has to be in the draft before a key that saves or leaves is handled.
    app.add_systems(Update, sync_fields.run_if(in_state(Screen::Editor)).before(GameSystems::Receive));
    let changed = resource_exists_and_changed::<Editor>.or_eager(resource_changed::<Brush>);
    app.add_systems(Update, fill.run_if(in_state(Screen::Editor).and_then(changed)).in_set(GameSystems::Describe));
}

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Field {
    Name,
    Brief,
}

/// What a text field and the draft last agreed on, which tells which of them has changed since.
#[derive(Component)]
struct Agreed(String);

pub(super) fn spawn(ui: &mut Ui, level: &Level) {
    panel(ui, 248.0, |ui| {
        for (field, name, value, lines) in
            [(Field::Name, "Name", &level.name, 1.0), (Field::Brief, "Brief", &level.brief, 3.0)]
        {
            ui.spawn(column(1)).with_children(|ui| {
                ui.spawn(label(name, SMALL, MUTED));
                ui.spawn((field, Agreed(value.clone()), text_field(name, value, lines)))
                    .insert_if(SelectAllOnFocus, || field == Field::Name);
            });
        }
        ui.spawn((Region::Tools, column(2)));
    });
}

fn sync_fields(mut fields: Query<(&Field, &mut Agreed, &mut EditableText)>, mut editor: ResMut<Editor>) {
    for (&field, mut agreed, mut text) in &mut fields {
        let drafted = if field == Field::Name { &editor.level().name } else { &editor.level().brief };
        let typed = text.value().to_string();
        if *drafted != agreed.0 {
            text.editor_mut().set_text(drafted);
            text.queue_edit(bevy::text::TextEdit::TextEnd(false));
            agreed.0.clone_from(drafted);
        } else if typed != agreed.0 {
            agreed.0.clone_from(&typed);
            let mut revision = editor.revision().clone();
            match field {
                Field::Name => revision.level.name = typed,
                Field::Brief => revision.level.brief = typed,
            }
            editor.set(revision, Some(Step::Typing(field)));
        }
    }
}

/// A stepper for a number from 1 to `most`. `edit` makes the edit that sets it.
pub(super) fn number(ui: &mut Ui, name: &str, (value, most): (usize, usize), width: f32, edit: impl Fn(usize) -> Edit) {
    let step = |In((plain, shifted)): In<(Edit, Edit)>, mut commands: Commands, keys: Res<ButtonInput<Key>>| {
        let is_shifted = keys.pressed(Key::Shift);
        commands.run_system_cached_with(apply, if is_shifted { shifted } else { plain });
    };
    let moved = |by: isize| edit(value.saturating_add_signed(by).clamp(1, most));
    stepper(ui, name, value.to_string(), width, |by| Action::with(step, (moved(by), moved(by * STRIDE))));
}

fn fill(mut panels: Panels, editor: Res<Editor>, brush: Res<Brush>) {
    panels.fill(Region::Tools, |ui| {
        match &editor.level().puzzle {
            Puzzle::Castle(castle) => {
                brushes(ui, &brush);
                castle_tools(ui, castle);
            }
            Puzzle::Mutalisk(_) => {
                _ = button("Add a worker", Action::with(apply, Edit::AddTarget))
                    .key(Chord::Char('a'))
                    .size(SMALL)
                    .spawn(ui)
            }
        }
        ui.spawn(text("Hold Shift for steps of ten.", SMALL, MUTED));
        ui.spawn(label("Start another level", SMALL, MUTED));
        ui.spawn(wrapping_row(1)).with_children(|ui| {
            button("Castle", Action::with(open_new, Kind::Castle)).key(Chord::Char('c')).size(SMALL).spawn(ui);
            button("Mutalisk", Action::with(open_new, Kind::Mutalisk)).key(Chord::Char('u')).size(SMALL).spawn(ui);
        });
    });
}

fn brushes(ui: &mut Ui, &Brush(toughness): &Brush) {
    let next = |In(step): In<isize>, mut brush: ResMut<Brush>| {
        brush.0 = (brush.0 as isize + step).rem_euclid(limits::TOUGHNESS as isize + 1) as u8
    };
    let (art, words) = match toughness {
        0 => (Art::Barred, "Eraser".into()),
        1 => (Art::Goblin, "Monster".into()),
        _ => (Art::monster(Cell { row: 0, column: 0 }, toughness), format!("{toughness} shields")),
    };
    ui.spawn(text("Drag on the field to paint, and on the wall to break it.", SMALL, MUTED));
    ui.spawn(row(1)).with_children(|ui| {
        ui.spawn(icon(art, 36.0, Color::WHITE));
        ui.spawn(label(words, SMALL, TEXT));
        ui.spawn(spacer());
        button("‹", Action::with(next, -1)).named("Weaker brush").key(Chord::Char('q')).size(SMALL).spawn(ui);
        button("›", Action::with(next, 1)).named("Stronger brush").key(Chord::Char('w')).size(SMALL).spawn(ui);
    });
}

fn castle_tools(ui: &mut Ui, castle: &Castle) {
    setting(ui, "Rows", SMALL, |ui| number(ui, "Rows", (castle.rows(), limits::ROWS), 40.0, Edit::Rows));
    setting(ui, "Columns", SMALL, |ui| number(ui, "Columns", (castle.columns(), limits::COLUMNS), 40.0, Edit::Columns));
    setting(ui, "Range and ties", SMALL, |ui| {
        button("Add", Action::with(apply, Edit::AddArcher)).key(Chord::Char('a')).size(SMALL).spawn(ui);
    });
    for (index, &archer) in castle.roster().iter().enumerate() {
        roster_row(ui, index, archer);
    }
}

fn roster_row(ui: &mut Ui, index: usize, archer: Archer) {
    let to = |archer| Edit::Archer { id: ArcherId(index), archer };
    let name = |control: &str| format!("{control} {}", index + 1);
    ui.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(0) }).with_children(|ui| {
        ui.spawn((archer_image(archer), Node { width: px(30), height: px(30), ..default() }));
        number(ui, &name("Range"), (archer.range, limits::RANGE), 26.0, |range| to(Archer { range, ..archer }));
        let flip = Action::with(apply, to(Archer { ties: archer.ties.flipped(), ..archer }));
        let ties = button(archer.ties.side(), flip).named(name("Ties")).size(SMALL);
        ties.spawn(ui).entry::<Node>().and_modify(|mut node| node.width = px(52));
        button("×", Action::with(apply, Edit::RemoveArcher(ArcherId(index))))
            .named(name("Remove"))
            .size(SMALL)
            .spawn(ui);
    });
}
