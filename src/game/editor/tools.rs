//! The editor's left panel: name, brief, brush, size and roster.

use bevy::{prelude::*, text::EditableText};

use super::{Editor, Step, canvas::Brush};
use crate::{
    game::{GameSystems, Screen, theme::*},
    level::{Archer, Castle, Cell, Level, Puzzle, Slot, Ties, limits},
};

/// Holding Shift multiplies a step of size, range or health by this.
const STRIDE: isize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sync_fields.run_if(in_state(Screen::Editor)).in_set(GameSystems::Act));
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
            ui.spawn((
                column(1),
                children![label(name, SMALL, MUTED), (field, Agreed(value.clone()), text_field(name, value, lines))],
            ));
        }
        ui.spawn((Region::Tools, column(2)));
    });
}

fn sync_fields(mut fields: Query<(&Field, &mut Agreed, &mut EditableText)>, mut editor: ResMut<Editor>) {
    for (&field, mut agreed, mut text) in &mut fields {
        let mut level = editor.level().clone();
        let drafted = if field == Field::Name { &mut level.name } else { &mut level.brief };
        let typed = text.value().to_string();
        if *drafted != agreed.0 {
            text.editor_mut().set_text(drafted);
            text.queue_edit(bevy::text::TextEdit::TextEnd(false));
            agreed.0.clone_from(drafted);
        } else if typed != agreed.0 {
            (agreed.0, *drafted) = (typed.clone(), typed);
            editor.set(level, Some(Step::Typing(field)));
        }
    }
}

/// The edits that are made with buttons. Numbers are steps of −1 or +1.
#[derive(Clone, Copy)]
pub(super) enum Reshape {
    Rows(isize),
    Columns(isize),
    Range(usize, isize),
    FlipTies(usize),
    AddArcher,
    RemoveArcher(usize),
    Health(usize, isize),
    AddTarget,
    RemoveTarget(usize),
}

pub(super) fn reshape(
    In(change): In<Reshape>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    // A double click can remove the last archer or target, and then ask for it again.
    let count = match &editor.level().puzzle {
        Puzzle::Castle(castle) => castle.roster().len(),
        Puzzle::Mutalisk(targets) => targets.health().len(),
    };
    if matches!(change, Reshape::RemoveArcher(index) | Reshape::RemoveTarget(index) if index >= count) {
        return;
    }
    let stride = if keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) { STRIDE } else { 1 };
    let stepped = |value: usize, step: isize, most: usize| value.saturating_add_signed(step * stride).clamp(1, most);
    let edited = match &editor.level().puzzle {
        Puzzle::Castle(castle) => castle
            .edited(|field, wall, roster| match change {
                // Rows come and go at the far end, so that nothing changes its distance to the wall.
                Reshape::Rows(step) => {
                    field.reverse();
                    field.resize(stepped(castle.rows(), step, limits::ROWS), vec![0; castle.columns()]);
                    field.reverse();
                }
                Reshape::Columns(step) => {
                    wall.resize(stepped(castle.columns(), step, limits::COLUMNS), Slot::Open);
                    field.iter_mut().for_each(|row| row.resize(wall.len(), 0));
                }
                Reshape::Range(archer, step) => {
                    roster[archer].range = stepped(roster[archer].range, step, limits::RANGE)
                }
                Reshape::FlipTies(archer) => roster[archer].ties = roster[archer].ties.flipped(),
                Reshape::AddArcher => roster.extend(roster.last().copied()),
                Reshape::RemoveArcher(archer) => _ = roster.remove(archer),
                _ => {}
            })
            .map(Puzzle::Castle)
            .map_err(|fault| fault.to_string()),
        Puzzle::Mutalisk(targets) => targets
            .edited(|health| match change {
                Reshape::Health(target, step) => {
                    health[target] = stepped(health[target].into(), step, limits::HEALTH) as u8
                }
                Reshape::AddTarget => health.push(9),
                Reshape::RemoveTarget(target) => _ = health.remove(target),
                _ => {}
            })
            .map(Puzzle::Mutalisk)
            .map_err(|fault| fault.to_string()),
    };
    editor.try_set(&mut commands, edited, None);
}

fn fill(mut panels: Panels, editor: Res<Editor>, brush: Res<Brush>) {
    panels.fill(Region::Tools, |ui| {
        match &editor.level().puzzle {
            Puzzle::Castle(castle) => {
                brushes(ui, &brush);
                castle_tools(ui, castle);
            }
            Puzzle::Mutalisk(_) => {
                _ = button("Add a target", Action::with(reshape, Reshape::AddTarget))
                    .key(Chord::Char('a'))
                    .size(SMALL)
                    .spawn(ui)
            }
        }
        ui.spawn(text("Hold Shift for steps of ten.", SMALL, MUTED));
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
    let sizes: [(_, _, fn(isize) -> Reshape); 2] =
        [("Rows", castle.rows(), Reshape::Rows), ("Columns", castle.columns(), Reshape::Columns)];
    for (name, value, change) in sizes {
        setting(ui, name, SMALL, |ui| {
            stepper(ui, name, value.to_string(), 40.0, |step| Action::with(reshape, change(step)))
        });
    }
    setting(ui, "Range and ties", SMALL, |ui| {
        _ = button("Add", Action::with(reshape, Reshape::AddArcher)).key(Chord::Char('a')).size(SMALL).spawn(ui)
    });
    for (index, &archer) in castle.roster().iter().enumerate() {
        roster_row(ui, index, archer);
    }
}

fn roster_row(ui: &mut Ui, index: usize, archer: Archer) {
    let number = index + 1;
    ui.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(0) }).with_children(|ui| {
        ui.spawn(icon(Art::archer(archer, false), 30.0, Color::WHITE))
            .entry::<ImageNode>()
            .and_modify(move |mut image| image.flip_x = archer.ties == Ties::Right);
        stepper(ui, &format!("Range {number}"), archer.range.to_string(), 26.0, |step| {
            Action::with(reshape, Reshape::Range(index, step))
        });
        let ties =
            button(archer.ties.side(), Action::with(reshape, Reshape::FlipTies(index))).named(format!("Ties {number}"));
        ties.size(SMALL).spawn(ui).entry::<Node>().and_modify(|mut node| node.width = px(52));
        button("×", Action::with(reshape, Reshape::RemoveArcher(index)))
            .named(format!("Remove {number}"))
            .size(SMALL)
            .spawn(ui);
    });
}
