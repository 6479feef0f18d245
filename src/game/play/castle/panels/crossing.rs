//! The buttons for crossing out slots, and for choosing the kind of archer that they are crossed out for.

use bevy::{prelude::*, ui::Checked};
use itertools::Itertools;

use crate::{
    game::{
        board::{ArcherStyle, archer_image},
        flow::Screen,
        input::{AddShortcuts, Chord, named},
        play::castle::state::{CastleGame, Hand, Phase, PhaseChanged, PlanHistory},
        ui::{
            DescribeScreen, INK, MUTED, SMALL, Widgets, column, each, gap, picture_button, row, small_button, square,
            text, wrapping_row,
        },
    },
    level::{Archer, Castle, Lesson},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Castle), show_buttons);
    app.add_observer(take_or_drop_pencil).add_shortcuts([(CrossingAction::StartOrStop, Chord::Char('c'))]);
    app.add_observer(|_: On<PhaseChanged>, mut hand: ResMut<Hand>| {
        if hand.crossing_for().is_some() {
            hand.let_go();
        }
    });
}

#[derive(Event, Clone, Copy, Debug)]
enum CrossingAction {
    StartOrStop,
    CrossFor(Archer),
}

#[derive(Debug)]
enum CrossingPart {
    Whole,
    Kinds,
    Help,
}

pub(super) fn crossing_buttons(castle: &Castle) -> impl Bundle + use<> {
    let kinds = castle.archer_ids().unique_by(|&id| castle.archer(id)).map(|id| {
        let archer = castle.archer(id);
        let shapes = castle.archers_like(archer).map(|id| ArcherStyle::of(id).icon(14.0));
        let picture = children![(archer_image(id, archer), square(36.0)), (row(1), each(shapes))];
        let node = Node { padding: gap(1).horizontal(), ..row(1) };
        picture_button(CrossingAction::CrossFor(archer), archer.into(), (node, BackgroundColor(INK), picture))
    });
    let buttons = children![
        small_button(CrossingAction::StartOrStop, say!("cross-out-slots")),
        (named(CrossingPart::Kinds), wrapping_row(1), each(kinds)),
    ];
    let parts = children![
        (wrapping_row(1), buttons),
        (named(CrossingPart::Help), text(say!("how-to-cross-out"), SMALL, MUTED)),
    ];
    (named(CrossingPart::Whole), column(2), parts)
}

fn take_or_drop_pencil(action: On<CrossingAction>, mut hand: ResMut<Hand>, plans: Res<PlanHistory>) {
    match *action {
        CrossingAction::StartOrStop if hand.crossing_for().is_some() => hand.let_go(),
        CrossingAction::StartOrStop => {
            let next = hand.next_archer(plans.placement());
            hand.take_pencil(plans.castle.roster()[next.map_or(0, |archer| archer.0)]);
        }
        CrossingAction::CrossFor(kind) => hand.take_pencil(kind),
    }
}

/// On a level before the lesson about pencil marks, the buttons appear once a clue has crossed out some slots.
fn show_buttons(mut widgets: Widgets, game: CastleGame, hand: Res<Hand>) {
    let (roster, crossing_for) = (game.plans.castle.roster(), hand.crossing_for());
    let is_known =
        game.session.has(Lesson::Pencil) || crossing_for.is_some() || !game.session.record.crossed_out.is_empty();
    widgets.get(CrossingPart::Whole).show(game.phase() == Phase::Placing && is_known);
    let words = if crossing_for.is_some() { say!("done") } else { say!("cross-out-slots") };
    widgets.get(CrossingAction::StartOrStop).write(words);
    widgets.get(CrossingPart::Kinds).show(crossing_for.is_some() && !roster.iter().all_equal());
    widgets.get(CrossingPart::Help).show(crossing_for.is_some());
    for &kind in roster.iter().unique() {
        widgets.get(CrossingAction::CrossFor(kind)).set_marker(Checked, Some(kind) == crossing_for);
    }
}
