//! The histogram and the buttons that choose which placement stands on the wall.

use bevy::{prelude::*, ui::Checked};

use super::{
    study::{Shown, Viewing},
    verdict::Assessment,
};
use crate::{
    game::{
        assets::Art,
        board::Histogram,
        flow::Screen,
        input::{AddShortcuts, Chord, named, triggers},
        ui::{
            DescribeScreen, MUTED, PANEL, RED, SMALL, ScreenLayout, TEXT, Widgets, column, icon, key_button, label,
            pressable, row, small_button, spread, text,
        },
    },
    hint::sentences,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Editor), show_placement).add_observer(view);
    app.add_observer(choose_placement).add_shortcuts([
        (StudyAction::BetterPlacement, Chord::Char(',')),
        (StudyAction::WorsePlacement, Chord::Char('.')),
        (StudyAction::ObviousPlay, Chord::Char('/')),
    ]);
}

#[derive(Event, Clone, Copy, Debug)]
enum StudyAction {
    BetterPlacement,
    WorsePlacement,
    ObviousPlay,
}

#[derive(Event, Clone)]
struct ViewScore(usize);

#[derive(Debug)]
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
    let caption =
        children![(named(StudyPart::Score), label("", SMALL, TEXT)), (named(StudyPart::Rank), label("", SMALL, MUTED))];
    let stepper = children![
        key_button(StudyAction::BetterPlacement, say!("previous-placement"), "‹"),
        (Node { align_items: AlignItems::Center, ..column(0) }, caption),
        key_button(StudyAction::WorsePlacement, say!("next-placement"), "›"),
    ];
    let survivors = children![icon(Art::Skull, 16.0, RED), (named(StudyPart::SurvivorCount), label("", SMALL, MUTED))];
    let contents = children![
        small_button(StudyAction::ObviousPlay, say!("show-obvious-play")),
        (named(StudyPart::Histogram), column(0)),
        (spread(), stepper),
        (named(StudyPart::Plan), text("", SMALL, MUTED)),
        (named(StudyPart::Survivors), row(1), survivors),
    ];
    (named(StudyPart::Whole), column(2), contents)
}

fn choose_placement(action: On<StudyAction>, assessment: If<Res<Assessment>>, mut viewing: ResMut<Viewing>) {
    let Some((_, metrics)) = assessment.castle() else { return };
    let next = match *action {
        StudyAction::BetterPlacement => viewing.stepped(metrics, false),
        StudyAction::WorsePlacement => viewing.stepped(metrics, true),
        StudyAction::ObviousPlay => Some(if *viewing == Viewing::Obvious { Viewing::Best } else { Viewing::Obvious }),
    };
    if let Some(next) = next {
        *viewing = next;
    }
}

fn view(request: On<ViewScore>, assessment: If<Res<Assessment>>, mut viewing: ResMut<Viewing>) {
    let kills = request.0;
    if assessment
        .castle()
        .is_some_and(|(_, metrics)| metrics.solution.histogram.get(kills).is_some_and(|&count| count > 0))
    {
        *viewing = Viewing::Ranked { kills, index: 0 };
    }
}

fn show_placement(
    mut widgets: Widgets,
    (viewing, assessment, shown): (Res<Viewing>, Option<Res<Assessment>>, Option<Res<Shown>>),
    layout: Res<ScreenLayout>,
) {
    let studied = assessment.as_ref().and_then(|assessment| assessment.castle()).zip(shown);
    let studied = studied.filter(|((castle, _), _)| castle.monsters().next().is_some());
    widgets.get(StudyPart::Whole).show(studied.is_some());
    let Some(((castle, metrics), shown)) = studied else { return };
    let (solution, kills) = (&metrics.solution, shown.kills);
    let bar = |kills: usize| (pressable(say!("placements-with-kills", kills), PANEL), triggers(ViewScore(kills)));
    // A bar is too narrow for a finger.
    let histogram = (Histogram::new(solution, kills), layout.has_large_targets());
    widgets.get(StudyPart::Histogram).list_with([histogram], move |(histogram, is_picture), entity| {
        if *is_picture {
            entity.insert(histogram.bundle())
        } else {
            entity.insert(histogram.bundle_with(bar))
        };
    });
    widgets.get(StudyPart::Score).write(say!("shown-score", kills, off = solution.best().saturating_sub(kills)));
    widgets.get(StudyPart::Rank).write(match viewing.rank(metrics) {
        Some((kills, index)) => say!("shown-rank", number = index + 1, count = solution.histogram[kills]),
        None if *viewing == Viewing::Obvious => say!("shown-obvious"),
        None => say!("shown-trial"),
    });
    widgets.get(StudyPart::Plan).write(match castle.has_dashes() {
        true => say!(
            "best-plan-of-placements",
            placements = solution.placements(),
            plan = sentences::plan(castle, &shown.plan)
        ),
        false => say!("best-of-placements", placements = solution.placements()),
    });
    let survivors = castle.monsters().count().saturating_sub(kills);
    widgets.get(StudyPart::Survivors).show(survivors > 0);
    widgets.get(StudyPart::SurvivorCount).write(say!("survivors", count = survivors));
    widgets.get(StudyAction::ObviousPlay).mark(Checked, *viewing == Viewing::Obvious);
    widgets.get(StudyAction::BetterPlacement).enable(viewing.stepped(metrics, false).is_some());
    widgets.get(StudyAction::WorsePlacement).enable(viewing.stepped(metrics, true).is_some());
}
