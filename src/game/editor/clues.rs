//! Stepping through the level's clues, as a player sees them after a win.

use bevy::prelude::*;

use super::{Editor, verdict::Assessment};
use crate::{
    game::{
        flow::Screen,
        input::{AddShortcuts, Chord, named},
        platform::{forget, start_job},
        ui::{
            DescribeScreen, MUTED, SKY, SMALL, Widgets, callout, column, key_button, label, small_button, spread, text,
        },
    },
    hint::{Step, sentences::proof_steps},
    solver::castle::Clues,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step_through_clues).describe(in_state(Screen::Editor), show_step);
    app.add_shortcuts([(ClueAction::Previous, Chord::Char(',')), (ClueAction::Next, Chord::Char('.'))]);
    app.add_shortcuts([(ClueAction::ShowOrHide, Chord::Char(';'))]);
    app.add_systems(OnExit(Screen::Editor), forget::<ShownProof>);
}

#[derive(Event, Clone, Copy, Debug)]
enum ClueAction {
    ShowOrHide,
    Previous,
    Next,
}

#[derive(Debug)]
enum CluePart {
    Stepper,
    Words,
    Count,
    Left,
}

/// While this resource exists, the board shows one step of the proof in place of a placement. An edit removes it.
#[derive(Resource)]
pub(super) struct ShownProof {
    steps: Vec<Step>,
    index: usize,
}

impl ShownProof {
    pub fn step(&self) -> Option<&Step> {
        self.steps.get(self.index)
    }
}

pub(super) fn panel() -> impl Bundle {
    let buttons = children![
        key_button(ClueAction::Previous, say!("previous-step"), "‹"),
        (named(CluePart::Count), label("", SMALL, MUTED)),
        key_button(ClueAction::Next, say!("next-step"), "›"),
    ];
    let stepper = children![
        (spread(), buttons),
        (named(CluePart::Words), column(0)),
        (named(CluePart::Left), text("", SMALL, MUTED))
    ];
    (
        column(2),
        children![
            small_button(ClueAction::ShowOrHide, say!("show-clues")),
            (named(CluePart::Stepper), column(2), stepper)
        ],
    )
}

fn step_through_clues(
    action: On<ClueAction>,
    mut commands: Commands,
    assessment: If<Res<Assessment>>,
    proof: Option<ResMut<ShownProof>>,
) {
    match (*action, proof, assessment.castle()) {
        (ClueAction::ShowOrHide, Some(_), _) => commands.queue(forget::<ShownProof>),
        (ClueAction::ShowOrHide, None, Some((castle, _))) => {
            let castle = castle.clone();
            start_job(&mut commands, |_| async move {
                let steps = if let Ok(clues) = Clues::of(&castle).await {
                    proof_steps(&castle, &clues).await
                } else {
                    Vec::new()
                };
                ShownProof { steps, index: 0 }
            });
        }
        (ClueAction::Previous, Some(mut proof), _) => proof.index -= 1,
        (ClueAction::Next, Some(mut proof), _) => proof.index += 1,
        _ => {}
    }
}

fn show_step(
    mut widgets: Widgets,
    editor: Res<Editor>,
    assessment: Option<Res<Assessment>>,
    proof: Option<Res<ShownProof>>,
) {
    let has_clues = assessment.as_ref().is_some_and(|it| it.has_monsters() && it.why_no_clues().is_none());
    let is_current = assessment.is_some_and(|it| it.is_current(&editor));
    let words = if proof.is_some() { say!("hide-clues") } else { say!("show-clues") };
    widgets.get(ClueAction::ShowOrHide).show(has_clues).write(words).enable(is_current);
    widgets.get(CluePart::Stepper).show(proof.is_some());
    let Some(proof) = proof else { return };
    let left = proof.step().and_then(Step::clue).map(|clue| say!("placements-left", count = clue.left));
    widgets.get(CluePart::Words).list(proof.step().map(|step| step.words.clone()), |words| callout(words.clone(), SKY));
    widgets.get(CluePart::Left).show(left.is_some()).write(left.unwrap_or("".into()));
    widgets.get(CluePart::Count).write(say!("shown-rank", number = proof.index + 1, count = proof.steps.len()));
    widgets.get(ClueAction::Previous).enable(proof.index > 0);
    widgets.get(ClueAction::Next).enable(proof.index + 1 < proof.steps.len());
}
