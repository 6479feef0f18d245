//! Shifting and mirroring, and inserting and removing rows and columns.

use bevy::prelude::*;

use super::{Editor, MakeEdit, canvas::Cursor, selection::Selection, toolbar::Tool};
use crate::{
    design::{Edit, Region},
    game::{
        flow::Toast,
        input::{AddShortcuts, Chord, Direction},
    },
    level::Cell,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(shift_or_mirror).add_shortcuts([
        (MoveAction::Shift(Direction::Left), Chord::Char('h')),
        (MoveAction::Shift(Direction::Down), Chord::Char('j')),
        (MoveAction::Shift(Direction::Up), Chord::Char('k')),
        (MoveAction::Shift(Direction::Right), Chord::Char('l')),
        (MoveAction::Mirror, Chord::Char('m')),
    ]);
    app.add_observer(insert_or_remove).add_shortcuts([
        (ResizeAction::Insert(Direction::Up), Chord::Char('i')),
        (ResizeAction::Insert(Direction::Down), Chord::Char('o')),
        (ResizeAction::Insert(Direction::Left), Chord::Char('y')),
        (ResizeAction::Insert(Direction::Right), Chord::Char('n')),
        (ResizeAction::RemoveRows, Chord::Char('z')),
        (ResizeAction::RemoveColumns, Chord::Char('v')),
    ]);
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum MoveAction {
    Shift(Direction),
    Mirror,
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum ResizeAction {
    /// Inserts a row or a column on this side of the selection.
    Insert(Direction),
    RemoveRows,
    RemoveColumns,
}

/// Shifts or mirrors the selection. With no selection, the action applies to the whole board.
fn shift_or_mirror(
    action: On<MoveAction>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut selection: ResMut<Selection>,
) {
    let Some(castle) = editor.castle() else { return };
    match (*action, selection.region(castle)) {
        (MoveAction::Shift(direction), region) => {
            let (down, right) = (-direction.step().y as isize, direction.step().x as isize);
            match region.and_then(|region| region.moved(down, right, castle)) {
                Some(moved) => selection.move_to(&mut editor, moved.corner, None),
                None => commands.trigger(MakeEdit(Edit::Shift { down, right })),
            }
        }
        (MoveAction::Mirror, _) => match selection.take_patch(castle) {
            Some((patch, background, region)) => {
                _ = selection.place_patch(&mut editor, patch.mirrored(), background, region.corner, None)
            }
            None => commands.trigger(MakeEdit(Edit::Mirror)),
        },
    }
}

/// Inserts or removes rows or columns at the selection. With no selection, the action applies at the cursor.
fn insert_or_remove(
    action: On<ResizeAction>,
    mut commands: Commands,
    (mut editor, mut selection, mut tool): (ResMut<Editor>, ResMut<Selection>, ResMut<Tool>),
    cursor: Res<Cursor>,
) {
    let Some(castle) = editor.castle() else { return };
    let selected = selection.region(castle);
    let Some(region) = selected.or(cursor.cell(castle).map(|cell| Region::between(cell, cell))) else {
        *tool = Tool::Select;
        return commands.trigger(Toast::Note(say!("select-first")));
    };
    let (Cell { row, column }, Region { rows, columns, .. }) = (region.corner, region);
    // `down` and `right` move the selection, so that the same cells stay selected after an insertion.
    let (edit, down, right) = match *action {
        ResizeAction::Insert(Direction::Up) => (Edit::InsertRow(row), 1, 0),
        ResizeAction::Insert(Direction::Down) => (Edit::InsertRow(row + rows), 0, 0),
        ResizeAction::Insert(Direction::Left) => (Edit::InsertColumn(column), 0, 1),
        ResizeAction::Insert(Direction::Right) => (Edit::InsertColumn(column + columns), 0, 0),
        ResizeAction::RemoveRows => (Edit::RemoveRows { first: row, count: rows }, 0, 0),
        ResizeAction::RemoveColumns => (Edit::RemoveColumns { first: column, count: columns }, 0, 0),
    };
    let size_before = (castle.rows(), castle.columns());
    editor.edit(&mut commands, edit, None);
    if editor.castle().is_some_and(|castle| (castle.rows(), castle.columns()) == size_before) {
        return;
    }
    match selected.zip(editor.castle()).and_then(|(region, castle)| region.moved(down, right, castle)) {
        Some(region) => selection.select(region),
        None => selection.clear(),
    }
}
