//! The histogram and the buttons that choose which placement is shown on the wall.

use bevy::{prelude::*, ui::Checked};

use super::{
    clues::ShownProof,
    shown_plan::{PlacementChoice, ShownPlan},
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
    level::Tile,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Editor), show_placement).add_observer(choose_score);
    app.add_observer(choose_placement).add_shortcuts([
        (PlacementAction::BetterPlacement, Chord::Char(',')),
        (PlacementAction::WorsePlacement, Chord::Char('.')),
        (PlacementAction::ObviousPlay, Chord::Char('/')),
    ]);
}

#[derive(Event, Clone, Copy, Debug)]
enum PlacementAction {
    BetterPlacement,
    WorsePlacement,
    ObviousPlay,
}

#[derive(Event, Clone)]
struct ViewScore(usize);

#[derive(Debug)]
enum PlacementPart {
    Panel,
    Histogram,
    Score,
    Rank,
    Plan,
    Survivors,
    SurvivorCount,
}

pub(super) fn panel() -> impl Bundle {
    let caption = children![
        (named(PlacementPart::Score), label("", SMALL, TEXT)),
        (named(PlacementPart::Rank), label("", SMALL, MUTED))
    ];
    let stepper = children![
        key_button(PlacementAction::BetterPlacement, say!("previous-placement"), "‹"),
        (Node { align_items: AlignItems::Center, ..column(0) }, caption),
        key_button(PlacementAction::WorsePlacement, say!("next-placement"), "›"),
    ];
    let survivors =
        children![icon(Art::Skull, 16.0, RED), (named(PlacementPart::SurvivorCount), label("", SMALL, MUTED))];
    let contents = children![
        small_button(PlacementAction::ObviousPlay, say!("show-obvious-play")),
        (named(PlacementPart::Histogram), column(0)),
        (spread(), stepper),
        (named(PlacementPart::Plan), text("", SMALL, MUTED)),
        (named(PlacementPart::Survivors), row(1), survivors),
    ];
    (named(PlacementPart::Panel), column(2), contents)
}

fn choose_placement(action: On<PlacementAction>, assessment: If<Res<Assessment>>, mut choice: ResMut<PlacementChoice>) {
    let Some((_, metrics)) = assessment.castle() else { return };
    let next = match *action {
        PlacementAction::BetterPlacement => choice.stepped(metrics, false),
        PlacementAction::WorsePlacement => choice.stepped(metrics, true),
        PlacementAction::ObviousPlay => {
            Some(if *choice == PlacementChoice::Obvious { PlacementChoice::Best } else { PlacementChoice::Obvious })
        }
    };
    if let Some(next) = next {
        *choice = next;
    }
}

fn choose_score(request: On<ViewScore>, assessment: If<Res<Assessment>>, mut choice: ResMut<PlacementChoice>) {
    let score = request.0;
    if assessment
        .castle()
        .is_some_and(|(_, metrics)| metrics.solution.histogram.get(score).is_some_and(|&count| count > 0))
    {
        *choice = PlacementChoice::Ranked { score, index: 0 };
    }
}

fn show_placement(
    mut widgets: Widgets,
    (choice, assessment, shown): (Res<PlacementChoice>, Option<Res<Assessment>>, Option<Res<ShownPlan>>),
    (proof, layout): (Option<Res<ShownProof>>, Res<ScreenLayout>),
) {
    let assessed = assessment.as_ref().and_then(|assessment| assessment.castle()).zip(shown);
    let assessed = assessed.filter(|((castle, _), _)| castle.horde().next().is_some() && proof.is_none());
    widgets.get(PlacementPart::Panel).show(assessed.is_some());
    let Some(((castle, metrics), shown)) = assessed else { return };
    let (solution, score) = (&metrics.solution, shown.score);
    let bar = |score: usize| (pressable(say!("placements-with-score", score), PANEL), triggers(ViewScore(score)));
    // A bar is too narrow for a finger, so in a layout for fingers the bars are not buttons.
    let histogram = (Histogram::new(castle, solution, score), layout.has_large_targets());
    widgets.get(PlacementPart::Histogram).list_with([histogram], move |(histogram, is_picture), entity| {
        if *is_picture {
            entity.insert(histogram.bundle())
        } else {
            entity.insert(histogram.bundle_with(bar))
        };
    });
    let off = solution.best().saturating_sub(score);
    widgets.get(PlacementPart::Score).write(say!("shown-score", score = castle.score_phrase(score), off));
    widgets.get(PlacementPart::Rank).write(match choice.rank(metrics) {
        Some((score, index)) => say!("shown-rank", number = index + 1, count = solution.histogram[score]),
        None if *choice == PlacementChoice::Obvious => say!("shown-obvious"),
        None if *choice == PlacementChoice::Pinned => say!("shown-pinned"),
        None => say!("shown-trial"),
    });
    widgets.get(PlacementPart::Plan).write(match castle.has_dashes() {
        true if *choice == PlacementChoice::Pinned => sentences::plan(castle, &shown.plan),
        true => say!(
            "best-plan-of-placements",
            placements = solution.placements(),
            plan = sentences::plan(castle, &shown.plan)
        ),
        false => say!("best-of-placements", placements = solution.placements()),
    });
    let count = castle.horde().count().saturating_sub(score);
    let lost = if castle.has(Tile::Sheep) { say!("points-lost", count) } else { say!("survivors", count) };
    widgets.get(PlacementPart::Survivors).show(count > 0);
    widgets.get(PlacementPart::SurvivorCount).write(lost);
    widgets.get(PlacementAction::ObviousPlay).set_marker(Checked, *choice == PlacementChoice::Obvious);
    widgets.get(PlacementAction::BetterPlacement).enable(choice.stepped(metrics, false).is_some());
    widgets.get(PlacementAction::WorsePlacement).enable(choice.stepped(metrics, true).is_some());
}
