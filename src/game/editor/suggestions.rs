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
        flow::{GameSystems, Screen},
        input::Action,
        platform::{Jobs, forget, start_job},
        ui::{Fit, MUTED, ProgressBar, Reveal, SMALL, Widgets, button, column, small_button, text},
    },
    words::say,
};

const TRICKIER_BUDGET: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Editor)))
        .add_systems(OnExit(Screen::Editor), forget::<Suggestions>);
    app.add_systems(Update, show_suggestions.run_if(in_state(Screen::Editor)).in_set(GameSystems::Describe));
}

#[derive(Resource)]
pub(super) struct Suggestions(pub Vec<Suggestion>);

#[derive(Component, PartialEq)]
enum SuggestionPart {
    Jobs,
    NothingFound,
    Suggestions,
}

pub(super) fn panel() -> impl Bundle {
    let parts = children![
        button(Action::Trickier, say!("make-it-trickier")),
        (SuggestionPart::Jobs, column(3)),
        (SuggestionPart::NothingFound, text(say!("nothing-trickier"), SMALL, MUTED)),
        (SuggestionPart::Suggestions, column(3)),
    ];
    (column(3), parts)
}

fn respond(
    action: On<Action>,
    mut commands: Commands,
    assessment: If<Res<Assessment>>,
    suggestions: Option<Res<Suggestions>>,
) {
    match (*action, suggestions) {
        (Action::Trickier, _) => {
            let (puzzle, figures) = (assessment.puzzle.clone(), assessment.verdict.figures.clone());
            commands.queue(forget::<Suggestions>);
            start_job(&mut commands, |progress| async move {
                Suggestions(trickier(&puzzle, &figures, TRICKIER_BUDGET, &progress).await)
            });
        }
        (Action::Suggestion(number), Some(found)) => commands.trigger(MakeEdit(found.0[usize::from(number) - 1].edit)),
        _ => {}
    }
}

fn show_suggestions(
    (mut parts, mut buttons): (Widgets<SuggestionPart>, Widgets<Action>),
    (jobs, assessment, suggestions): (Res<Jobs>, Option<Res<Assessment>>, Option<Res<Suggestions>>),
    fit: Res<Fit>,
) {
    let assessing = ProgressBar::of::<Assessment>(&jobs, say!("solving"));
    buttons.get(Action::Trickier).show(assessment.is_some()).enable(assessing.is_none());
    let suggesting = ProgressBar::of::<Suggestions>(&jobs, say!("trying-edits"));
    let solving = assessing.or_else(|| ProgressBar::of::<ParByDashes>(&jobs, say!("trying-more-dashes")));
    parts.get(SuggestionPart::Jobs).list(solving.into_iter().chain(suggesting), ProgressBar::bundle);
    parts.get(SuggestionPart::NothingFound).show(suggestions.as_ref().is_some_and(|found| found.0.is_empty()));
    if let Some(found) = suggestions.as_ref().filter(|found| found.is_changed()) {
        parts
            .get(if found.0.is_empty() { SuggestionPart::NothingFound } else { SuggestionPart::Suggestions })
            .set(Reveal);
    }
    let offers = suggestions.iter().flat_map(|found| &found.0).zip(1..).map(|(suggestion, number)| {
        let (difficulty, summary) = (Difficulty::phrase(suggestion.figures.difficulty()), summary(&suggestion.figures));
        // Without key caps, a number leads from the board to the list.
        let edit =
            if fit.is_touch { say!("numbered", number, name = suggestion.phrase()) } else { suggestion.phrase() };
        (Action::Suggestion(number), edit, say!("after-the-edit", difficulty, summary))
    });
    parts.get(SuggestionPart::Suggestions).list(offers, |(action, edit, result)| {
        (column(0), children![small_button(*action, edit.clone()), text(result.clone(), SMALL, MUTED)])
    });
}
