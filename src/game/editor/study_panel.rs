//! The histogram and the buttons that choose which placement stands on the wall.

use bevy::{prelude::*, ui::Checked, ui_widgets::Button};

use super::{
    study::{Shown, Viewing},
    verdict::Assessment,
};
use crate::{
    game::{
        assets::Art,
        board::Histogram,
        flow::{GameSystems, Screen},
        input::Action,
        ui::{
            Fill, Fit, MUTED, PANEL, RED, SMALL, TEXT, Widgets, column, icon, key_button, label, row, small_button,
            spread, text, triggers,
        },
    },
    hint::sentences,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Editor))).add_observer(view);
    app.add_systems(Update, describe.run_if(in_state(Screen::Editor)).in_set(GameSystems::Describe));
}

#[derive(Event, Clone)]
struct ViewScore(usize);

#[derive(Component, PartialEq)]
enum StudyPart {
    Whole,
    Histogram,
    Score,
    Rank,
    Plan,
    Survivors,
    SurvivorCount,
}

pub(super) fn panel() -> impl Bundle {
    let caption = children![(StudyPart::Score, label("", SMALL, TEXT)), (StudyPart::Rank, label("", SMALL, MUTED))];
    let stepper = children![
        key_button(Action::BetterPlacement, say!("previous-placement"), "‹"),
        (Node { align_items: AlignItems::Center, ..column(0) }, caption),
        key_button(Action::WorsePlacement, say!("next-placement"), "›"),
    ];
    let survivors = children![icon(Art::Skull, 16.0, RED), (StudyPart::SurvivorCount, label("", SMALL, MUTED))];
    let contents = children![
        small_button(Action::ObviousPlay, say!("show-obvious-play")),
        (StudyPart::Histogram, column(0)),
        (spread(), stepper),
        (StudyPart::Plan, text("", SMALL, MUTED)),
        (StudyPart::Survivors, row(1), survivors),
    ];
    (StudyPart::Whole, column(2), contents)
}

fn respond(action: On<Action>, assessment: If<Res<Assessment>>, mut viewing: ResMut<Viewing>) {
    let Some((_, figures)) = assessment.castle() else { return };
    let next = match *action {
        Action::BetterPlacement => viewing.stepped(figures, false),
        Action::WorsePlacement => viewing.stepped(figures, true),
        Action::ObviousPlay => Some(if *viewing == Viewing::Obvious { Viewing::Best } else { Viewing::Obvious }),
        _ => None,
    };
    if let Some(next) = next {
        *viewing = next;
    }
}

fn view(request: On<ViewScore>, assessment: If<Res<Assessment>>, mut viewing: ResMut<Viewing>) {
    let kills = request.0;
    if assessment
        .castle()
        .is_some_and(|(_, figures)| figures.solution.histogram.get(kills).is_some_and(|&count| count > 0))
    {
        *viewing = Viewing::Ranked { kills, index: 0 };
    }
}

fn describe(
    (mut parts, mut buttons): (Widgets<StudyPart>, Widgets<Action>),
    (viewing, assessment, shown): (Res<Viewing>, Option<Res<Assessment>>, Option<Res<Shown>>),
    fit: Res<Fit>,
) {
    let studied = assessment.as_ref().and_then(|assessment| assessment.castle()).zip(shown);
    let studied = studied.filter(|((castle, _), _)| castle.monsters().next().is_some());
    parts.get(StudyPart::Whole).show(studied.is_some());
    let Some(((castle, figures), shown)) = studied else { return };
    let (solution, kills) = (&figures.solution, shown.kills);
    let bar = |kills: usize| (Button, say!("placements-with-kills", kills), Fill(PANEL), triggers(ViewScore(kills)));
    // A bar is too narrow for a finger.
    let histogram = (Histogram::new(solution, kills), fit.has_large_targets());
    parts.get(StudyPart::Histogram).list_with([histogram], move |(histogram, is_picture), entity| {
        if *is_picture {
            entity.insert(histogram.bundle())
        } else {
            entity.insert(histogram.bundle_with(bar))
        };
    });
    parts.get(StudyPart::Score).write(say!("shown-score", kills, off = solution.best().saturating_sub(kills)));
    parts.get(StudyPart::Rank).write(match viewing.rank(figures) {
        Some((kills, index)) => say!("shown-rank", number = index + 1, count = solution.histogram[kills]),
        None if *viewing == Viewing::Obvious => say!("shown-obvious"),
        None => say!("shown-trial"),
    });
    parts.get(StudyPart::Plan).write(match castle.has_dashes() {
        true => say!(
            "best-plan-of-placements",
            placements = solution.placements(),
            plan = sentences::plan(castle, &shown.plan)
        ),
        false => say!("best-of-placements", placements = solution.placements()),
    });
    let survivors = castle.monsters().count().saturating_sub(kills);
    parts.get(StudyPart::Survivors).show(survivors > 0);
    parts.get(StudyPart::SurvivorCount).write(say!("survivors", count = survivors));
    buttons.get(Action::ObviousPlay).mark(Checked, *viewing == Viewing::Obvious);
    buttons.get(Action::BetterPlacement).enable(viewing.stepped(figures, false).is_some());
    buttons.get(Action::WorsePlacement).enable(viewing.stepped(figures, true).is_some());
}
