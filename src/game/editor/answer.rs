//! Pinning the answer that the designer intends, and saying whether that answer still holds.

use bevy::prelude::*;

use super::{Editor, clues::ShownProof, shown_plan::ShownPlan, verdict::Assessment};
use crate::{
    design::{AnswerCheck, PlayOptions},
    game::{
        flow::{PinAnswer, Screen},
        input::named,
        ui::{DescribeScreen, GOLD, GREEN, RED, Widgets, callout, column, small_button, wrapping_row},
    },
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pin_or_unpin).add_observer(set_answer).describe(in_state(Screen::Editor), show_answer);
}

#[derive(Event, Clone, Copy, Debug)]
enum AnswerAction {
    /// Pins the plan that the editor shows.
    Pin,
    Unpin,
}

#[derive(Debug)]
enum AnswerPart {
    Check,
    Buttons,
}

pub(super) fn check_line() -> impl Bundle {
    (named(AnswerPart::Check), column(0))
}

pub(super) fn buttons() -> impl Bundle {
    let buttons = children![
        small_button(AnswerAction::Pin, say!("pin-answer")),
        small_button(AnswerAction::Unpin, say!("unpin-answer"))
    ];
    (named(AnswerPart::Buttons), wrapping_row(2), buttons)
}

/// The plan on the wall of a castle level, or the best attacks of a Mutalisk level.
fn shown_moves(assessment: &Assessment, shown: Option<&ShownPlan>) -> Option<PlayOptions> {
    match assessment.castle() {
        Some(_) => shown.filter(|_| assessment.has_monsters()).map(|shown| PlayOptions::of_plan(&shown.plan)),
        None => Some(PlayOptions::of_attacks(&assessment.attacks)),
    }
}

fn pin_or_unpin(
    action: On<AnswerAction>,
    mut commands: Commands,
    assessment: Option<Res<Assessment>>,
    shown: Option<Res<ShownPlan>>,
) {
    commands.trigger(PinAnswer(match *action {
        AnswerAction::Pin => assessment.and_then(|assessment| shown_moves(&assessment, shown.as_deref())),
        AnswerAction::Unpin => None,
    }));
}

fn set_answer(request: On<PinAnswer>, mut editor: If<ResMut<Editor>>) {
    editor.change(None, |level| level.answer = request.0.as_ref().map(PlayOptions::to_string));
}

fn show_answer(
    mut widgets: Widgets,
    editor: Res<Editor>,
    assessment: Option<Res<Assessment>>,
    (shown, proof): (Option<Res<ShownPlan>>, Option<Res<ShownProof>>),
) {
    let (answer, assessment) = (editor.level().answer.as_ref(), assessment.as_deref());
    let check = answer.and(assessment).and_then(|assessment| assessment.answer.clone());
    widgets.get(AnswerPart::Check).list(check, |check| {
        let color = match check {
            AnswerCheck::Alone => GREEN,
            AnswerCheck::NotAlone => GOLD,
            AnswerCheck::Illegal(_) | AnswerCheck::Short { .. } => RED,
        };
        callout(check.phrase(), color)
    });
    let moves = assessment.and_then(|assessment| shown_moves(assessment, shown.as_deref()));
    let can_pin = moves.is_some() && moves != answer.and_then(|answer| answer.parse().ok());
    widgets.get(AnswerPart::Buttons).show((can_pin || answer.is_some()) && proof.is_none());
    // Until the solver has finished with the latest edit, the shown plan belongs to an earlier level.
    widgets.get(AnswerAction::Pin).show(can_pin).enable(assessment.is_some_and(|it| it.is_current(&editor)));
    widgets.get(AnswerAction::Unpin).show(answer.is_some());
}
