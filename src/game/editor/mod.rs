//! The level editor: its draft, and the one way in which that changes.

mod arranging;
mod canvas;
mod fields;
mod numbers;
mod opening;
mod painting;
mod panels;
mod pointer;
mod sappers;
mod save_as;
mod saving;
mod selection;
mod sharing;
mod spoilers;
mod study;
mod study_panel;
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
    store::EditSource,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, saving::plugin, save_as::plugin, sharing::plugin, spoilers::plugin));
    app.add_plugins((canvas::plugin, painting::plugin, selection::plugin, arranging::plugin, sappers::plugin));
    app.add_plugins((fields::plugin, numbers::plugin, tools::plugin, toolbar::plugin, panels::plugin));
    app.add_plugins((verdict::plugin, suggestions::plugin, study::plugin, study_panel::plugin, pointer::plugin));
    app.add_observer(make_edit).add_systems(OnEnter(Screen::Editor), enter);
}

/// The draft. It outlives the screen, so that playing it loses nothing.
#[derive(Resource)]
struct Editor {
    history: History<Revision>,
    source: EditSource,
    /// What the level was before any unsaved edit; `None` if it has never been anything else.
    baseline: Option<Revision>,
    /// The stroke or the text field that the latest undo step belongs to, if it can still grow.
    open_step: Option<UndoStep>,
    /// The file has changed on disk, and the player has to choose.
    conflict: bool,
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
            conflict: false,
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

    /// Edits of the same `step` in a row are undone together.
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

    /// On a large field, even to start solving would hold up the stroke's next cell.
    fn is_in_a_large_stroke(&self) -> bool {
        const MOST_CELLS_TO_FOLLOW: usize = 1000;
        self.is_in_a_stroke() && self.castle().is_some_and(|it| it.rows() * it.columns() > MOST_CELLS_TO_FOLLOW)
    }

    /// As if the stroke that is under way had never begun.
    fn cancel_stroke(&mut self) {
        if self.open_step.take_if(|step| *step == UndoStep::Stroke).is_some() {
            self.history.discard_last();
        }
    }

    /// Makes an edit, or says why it cannot be made.
    fn edit(&mut self, commands: &mut Commands, edit: Edit, step: Option<UndoStep>) {
        match edit.revise(self.revision()) {
            Ok(revision) => self.set(revision, step),
            Err(why) => commands.trigger(Toast::Note(say!("not-possible", why = why.phrase()))),
        }
    }

    /// A change that leaves every row, archer and target in its place.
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

/// A run condition: the draft is on screen, and new there or changed.
fn is_draft_changed(screen: Res<State<Screen>>, editor: Option<Res<Editor>>) -> bool {
    *screen == Screen::Editor && editor.is_some_and(|editor| editor.is_changed())
}

fn enter(mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.set_changed();
    commands.run_system_cached_with(follow, editor.source.path().map(Into::into));
    let board = (board_area(BoardUse::Editing), children![sappers::camp()]);
    let areas = children![
        header_area(panels::header()),
        tools_area(tools::toolbox(editor.level())),
        above_board(children![panels::banners(), toolbar::toolbar()]),
        stage(board),
        side_area(verdict::side(), Node::default()),
        footer_area(panels::footer()),
        overflow_menu(),
    ];
    commands.spawn((frame(Screen::Editor, HeightSplit { least_for_board: 40.0, most_for_panel: 24.0 }), areas));
}
