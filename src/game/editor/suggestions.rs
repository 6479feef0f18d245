//! Edits that would make the level trickier, or deducible.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Editor,
    clues::ShownProof,
    report::summary,
    verdict::{Assessment, ParByDashes},
};
use crate::{
    design::{Suggestion, make_deducible, trickier},
    game::{
        flow::Screen,
        input::{AddShortcuts, Chord, named},
        platform::{Jobs, forget, start_job},
        ui::{
            DescribeScreen, MUTED, ProgressBar, Reveal, SMALL, ScreenLayout, Widgets, button, column, small_button,
            text,
        },
    },
    solver::castle::NoClues,
    words::{Phrase, say},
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
    Deducible,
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
        button(SuggestionAction::Deducible, say!("make-it-deducible")),
        (named(SuggestionPart::Jobs), column(3)),
        (named(SuggestionPart::NothingFound), text(say!("no-suggestion"), SMALL, MUTED)),
        (named(SuggestionPart::Suggestions), column(3)),
    ];
    (column(3), parts)
}

fn find_or_apply_suggestion(
    action: On<SuggestionAction>,
    mut commands: Commands,
    assessment: If<Res<Assessment>>,
    (mut editor, suggestions): (ResMut<Editor>, Option<Res<Suggestions>>),
) -> Result {
    match (*action, suggestions) {
        (SuggestionAction::Suggestion(number), Some(found)) => {
            let mut edits = found.0[usize::from(number) - 1].edits.iter();
            let edited = edits.try_fold(editor.revision().clone(), |revision, edit| edit.revise(&revision))?;
            editor.set(edited, None);
        }
        (SuggestionAction::Suggestion(_), None) => {}
        _ if !assessment.is_current(&editor) => {}
        (wanted, _) => {
            let (level, review) = (editor.level().clone(), assessment.verdict.clone());
            commands.queue(forget::<Suggestions>);
            commands.queue(forget::<ShownProof>);
            start_job(&mut commands, |progress| async move {
                Suggestions(match wanted {
                    SuggestionAction::Deducible => make_deducible(&level, &review, SEARCH_TIME_LIMIT, &progress).await,
                    _ => trickier(&level, &review, SEARCH_TIME_LIMIT, &progress).await,
                })
            });
        }
    }
    Ok(())
}

fn show_suggestions(
    mut widgets: Widgets,
    (jobs, assessment, suggestions): (Res<Jobs>, Option<Res<Assessment>>, Option<Res<Suggestions>>),
    layout: Res<ScreenLayout>,
) {
    let assessment_bar = ProgressBar::of::<Assessment>(&jobs, say!("solving"));
    widgets.get(SuggestionAction::Trickier).show(assessment.is_some()).enable(assessment_bar.is_none());
    let can_be_deducible = assessment.as_ref().is_some_and(|it| {
        it.has_monsters() && it.verdict.depth.is_none() && matches!(it.why_no_clues(), None | Some(NoClues::NotPerfect))
    });
    widgets.get(SuggestionAction::Deducible).show(can_be_deducible).enable(assessment_bar.is_none());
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
        let depth = suggestion.review.depth.map(|depth| say!("depth", depth));
        // A touch screen shows no keys, so a number connects each tag on the board with its line in the list.
        let edit =
            if layout.is_touch { say!("numbered", number, name = suggestion.phrase()) } else { suggestion.phrase() };
        (
            SuggestionAction::Suggestion(number),
            edit,
            Phrase::sentences(depth.into_iter().chain([summary(&suggestion.review)])),
        )
    });
    widgets.get(SuggestionPart::Suggestions).list(rows, |(action, edit, result)| {
        (column(0), children![small_button(*action, edit.clone()), text(result.clone(), SMALL, MUTED)])
    });
}
