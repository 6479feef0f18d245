//! The level editor. This file has the draft, and the methods that change the draft.

mod answer;
mod arranging;
mod canvas;
mod clues;
mod fields;
mod neighbours;
mod numbers;
mod opening;
mod painting;
mod panels;
mod placement_panel;
mod pointer;
mod report;
mod sappers;
mod save_as;
mod saving;
mod selection;
mod sharing;
mod shown_plan;
mod spoilers;
mod suggestions;
mod toolbar;
mod tools;
mod verdict;

use bevy::prelude::*;

use self::fields::LevelText;
use crate::{
    design::Edit,
    game::{
        board::{BoardUse, board_area},
        flow::{Screen, Toast},
        platform::follow,
        ui::{HeightSplit, above_board, footer_area, frame, header_area, overflow_menu, side_area, stage, tools_area},
    },
    history::History,
    level::{Castle, Level, Revision},
    store::{EditSource, PlaceInPack},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, saving::plugin, save_as::plugin, sharing::plugin, spoilers::plugin));
    app.add_plugins((canvas::plugin, painting::plugin, selection::plugin, arranging::plugin, sappers::plugin));
    app.add_plugins((fields::plugin, numbers::plugin, tools::plugin, toolbar::plugin, panels::plugin));
    app.add_plugins((answer::plugin, clues::plugin, neighbours::plugin, report::plugin));
    app.add_plugins((
        verdict::plugin,
        suggestions::plugin,
        shown_plan::plugin,
        placement_panel::plugin,
        pointer::plugin,
    ));
    app.add_observer(make_edit).add_systems(OnEnter(Screen::Editor), spawn_screen);
}

/// The draft that is being edited. This resource stays when the editor screen closes to play the draft, so no work is
/// lost.
#[derive(Resource)]
struct Editor {
    history: History<Revision>,
    source: EditSource,
    /// The level before any unsaved edit. With `None`, the whole level is unsaved work.
    baseline: Option<Revision>,
    /// The stroke or the text field that the latest undo step belongs to, while more edits can join that step.
    open_step: Option<UndoStep>,
    /// The file has changed on disk, and the player has to choose.
    has_conflict: bool,
    /// Where the level was copied from, if it is from a pack in one file.
    copied_from: Option<PlaceInPack>,
}

#[derive(Clone, Copy, PartialEq)]
enum UndoStep {
    Stroke,
    Typing(LevelText),
}

impl Editor {
    fn new(source: EditSource) -> Self {
        let revision = source.latest().revision().clone();
        Self {
            baseline: Some(revision.clone()),
            history: History::new(revision),
            source,
            open_step: None,
            has_conflict: false,
            copied_from: None,
        }
    }

    fn revision(&self) -> &Revision {
        self.history.present()
    }

    fn level(&self) -> &Level {
        &self.revision().level
    }

    fn is_edited(&self) -> bool {
        self.baseline.as_ref().is_none_or(|baseline| baseline.level != *self.level())
    }

    /// Makes `revision` the current revision. Consecutive edits with the same `step` are undone together.
    fn set(&mut self, revision: Revision, step: Option<UndoStep>) {
        if revision == *self.revision() {
            return;
        }
        let continues_step = step.is_some() && self.open_step == step;
        self.open_step = step;
        if continues_step {
            self.history.amend(revision);
        } else {
            self.history.push(revision);
        }
    }

    fn is_in_a_stroke(&self) -> bool {
        self.open_step == Some(UndoStep::Stroke)
    }

    /// On a large field, the solver waits for the end of a stroke. Even starting the solver would delay the painting of
    /// the next cell.
    fn is_in_a_large_stroke(&self) -> bool {
        const MAX_CELLS_TO_SOLVE_IN_A_STROKE: usize = 1000;
        self.is_in_a_stroke()
            && self.castle().is_some_and(|castle| castle.rows() * castle.columns() > MAX_CELLS_TO_SOLVE_IN_A_STROKE)
    }

    /// Undoes the stroke in progress, and removes that stroke from the history.
    fn cancel_stroke(&mut self) {
        if self.open_step.take_if(|step| *step == UndoStep::Stroke).is_some() {
            self.history.discard_last();
        }
    }

    /// Makes an edit, or tells the player why the edit is not possible.
    fn edit(&mut self, commands: &mut Commands, edit: Edit, step: Option<UndoStep>) {
        match edit.revise(self.revision()) {
            Ok(revision) => self.set(revision, step),
            Err(why) => commands.trigger(Toast::Note(say!("not-possible", why = why.phrase()))),
        }
    }

    /// Changes the level directly. The change must not add, remove or reorder rows, archers or targets.
    fn change(&mut self, step: Option<UndoStep>, change: impl FnOnce(&mut Level)) {
        let mut revision = self.revision().clone();
        change(&mut revision.level);
        self.set(revision, step);
    }

    fn castle(&self) -> Option<&Castle> {
        self.level().puzzle.as_castle()
    }
}

/// Asks for an edit, as one step that can be undone.
#[derive(Event, Clone)]
struct MakeEdit(Edit);

fn make_edit(request: On<MakeEdit>, mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.edit(&mut commands, request.0, None);
}

/// A run condition: the editor screen is shown, and the screen has just opened or the draft has changed.
fn is_draft_changed(screen: Res<State<Screen>>, editor: Option<Res<Editor>>) -> bool {
    *screen == Screen::Editor && editor.is_some_and(|editor| editor.is_changed())
}

fn spawn_screen(mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.set_changed();
    commands.run_system_cached_with(follow, editor.source.path().map(Into::into));
    let board = (board_area(BoardUse::Editing), children![sappers::sapper_area()]);
    let areas = children![
        header_area(panels::header()),
        tools_area(tools::toolbox(editor.level())),
        above_board(children![panels::banners(), toolbar::toolbar()]),
        stage(board),
        side_area(report::side_panel(), Node::default()),
        footer_area(panels::footer()),
        overflow_menu(),
    ];
    commands.spawn((frame(Screen::Editor, HeightSplit { min_board_percent: 40.0, max_panel_percent: 24.0 }), areas));
}
