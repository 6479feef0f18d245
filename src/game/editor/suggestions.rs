//! Edits that would make the level trickier.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    MakeEdit,
    verdict::{Assessment, ParByDashes, summary},
};
use crate::{
    design::{Difficulty, Suggestion, trickier},
    game::{
        flow::Screen,
        input::{AddShortcuts, Chord, named},
        platform::{Jobs, forget, start_job},
        ui::{
            DescribeScreen, MUTED, ProgressBar, Reveal, SMALL, ScreenLayout, Widgets, button, column, small_button,
            text,
        },
    },
    words::say,
};

const SEARCH_TIME_LIMIT: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(find_or_apply_suggestion).add_systems(OnExit(Screen::Editor), forget::<Suggestions>);
    app.describe(in_state(Screen::Editor), show_suggestions);
    app.add_shortcuts([(SuggestionAction::Trickier, Chord::Char('t'))]);
    app.add_shortcuts((1..).map(SuggestionAction::Suggestion).zip(['q', 'w', 'e', 'r'].map(Chord::Char)));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(super) enum SuggestionAction {
    Trickier,
    /// Makes the edit with this number, counted from 1.
    Suggestion(u8),
}

#[derive(Resource)]
pub(super) struct Suggestions(pub Vec<Suggestion>);

#[derive(Debug)]
enum SuggestionPart {
    Jobs,
    NothingFound,
    Suggestions,
}

pub(super) fn panel() -> impl Bundle {
    let parts = children![
        button(SuggestionAction::Trickier, say!("make-it-trickier")),
        (named(SuggestionPart::Jobs), column(3)),
        (named(SuggestionPart::NothingFound), text(say!("nothing-trickier"), SMALL, MUTED)),
        (named(SuggestionPart::Suggestions), column(3)),
    ];
    (column(3), parts)
}

fn find_or_apply_suggestion(
    action: On<SuggestionAction>,
    mut commands: Commands,
    assessment: If<Res<Assessment>>,
    suggestions: Option<Res<Suggestions>>,
) {
    match (*action, suggestions) {
        (SuggestionAction::Trickier, _) => {
            let (puzzle, metrics) = (assessment.puzzle.clone(), assessment.verdict.metrics.clone());
            commands.queue(forget::<Suggestions>);
            start_job(&mut commands, |progress| async move {
                Suggestions(trickier(&puzzle, &metrics, SEARCH_TIME_LIMIT, &progress).await)
            });
        }
        (SuggestionAction::Suggestion(number), Some(found)) => {
            commands.trigger(MakeEdit(found.0[usize::from(number) - 1].edit))
        }
        (SuggestionAction::Suggestion(_), None) => {}
    }
}

fn show_suggestions(
    mut widgets: Widgets,
    (jobs, assessment, suggestions): (Res<Jobs>, Option<Res<Assessment>>, Option<Res<Suggestions>>),
    layout: Res<ScreenLayout>,
) {
    let assessment_bar = ProgressBar::of::<Assessment>(&jobs, say!("solving"));
    widgets.get(SuggestionAction::Trickier).show(assessment.is_some()).enable(assessment_bar.is_none());
    let search_bar = ProgressBar::of::<Suggestions>(&jobs, say!("trying-edits"));
    let solver_bar = assessment_bar.or_else(|| ProgressBar::of::<ParByDashes>(&jobs, say!("trying-more-dashes")));
    widgets.get(SuggestionPart::Jobs).list(solver_bar.into_iter().chain(search_bar), ProgressBar::bundle);
    widgets.get(SuggestionPart::NothingFound).show(suggestions.as_ref().is_some_and(|found| found.0.is_empty()));
    if let Some(found) = suggestions.as_ref().filter(|found| found.is_changed()) {
        widgets
            .get(if found.0.is_empty() { SuggestionPart::NothingFound } else { SuggestionPart::Suggestions })
            .set(Reveal);
    }
    let rows = suggestions.iter().flat_map(|found| &found.0).zip(1..).map(|(suggestion, number)| {
        let (difficulty, summary) = (Difficulty::phrase(suggestion.metrics.difficulty()), summary(&suggestion.metrics));
        // A touch screen shows no keys, so a number connects each tag on the board with its line in the list.
        let edit =
            if layout.is_touch { say!("numbered", number, name = suggestion.phrase()) } else { suggestion.phrase() };
        (SuggestionAction::Suggestion(number), edit, say!("after-the-edit", difficulty, summary))
    });
    widgets.get(SuggestionPart::Suggestions).list(rows, |(action, edit, result)| {
        (column(0), children![small_button(*action, edit.clone()), text(result.clone(), SMALL, MUTED)])
    });
}
