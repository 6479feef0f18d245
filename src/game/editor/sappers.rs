//! The sappers of a Mutalisk level. The health of each sapper can be typed, or changed with − and + buttons.

use bevy::prelude::*;

use super::{
    Editor, MakeEdit,
    fields::health_field,
    numbers::{Quantity, quantity_stepper},
    suggestions::Suggestions,
};
use crate::{
    design::{Edit, Suggestion},
    game::{
        arena::{card_node, portrait, scene_of, yard},
        assets::Art,
        flow::Screen,
        input::{named, triggers},
        ui::{
            DescribeScreen, INK, MIN_TOUCH_SIZE, SKY, SMALL, TEXT, Widgets, backdrop, centred, full_size, label,
            plain_button, responsive, scrolling,
        },
    },
    words::say,
};

const CARD_WIDTH: f32 = 124.0;

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Editor), show_sappers);
}

#[derive(Debug, PartialEq)]
enum SapperPart {
    Area,
    Cards,
    Card(usize),
}

/// The area that shows the sappers. For a castle level this area is empty, and the board is behind it.
pub(super) fn sapper_area() -> impl Bundle {
    (named(SapperPart::Area), full_size())
}

fn show_sappers(mut widgets: Widgets, editor: Res<Editor>, suggestions: Option<Res<Suggestions>>) {
    // The background picture is loaded only for a level that has sappers.
    widgets.get(SapperPart::Area).list(editor.level().puzzle.as_targets().map(scene_of), |&scene| {
        let yard = scrolling(Node { align_content: AlignContent::Center, ..yard() }, named(SapperPart::Cards));
        (full_size(), children![backdrop(scene), (full_size(), yard)])
    });
    let Some(count) = editor.level().puzzle.as_targets().map(|targets| targets.health().len()) else { return };
    widgets.get(SapperPart::Cards).list(0..count, |&index| {
        let remove = plain_button(say!("remove-sapper", sapper = index + 1), label(say!("remove"), SMALL, TEXT));
        let contents = children![
            portrait(index, Art::Sapper, 108.0),
            quantity_stepper(
                Quantity::Health(index),
                say!("health-of", sapper = index + 1),
                centred(MIN_TOUCH_SIZE, health_field(index))
            ),
            (remove, triggers(MakeEdit(Edit::RemoveTarget(index)))),
        ];
        let node = responsive(|layout| {
            card_node(if layout.has_large_targets() { 3.0 * MIN_TOUCH_SIZE + 12.0 } else { CARD_WIDTH })
        });
        (named(SapperPart::Card(index)), node, BackgroundColor(INK.with_alpha(0.75)), contents)
    });
    for index in 0..count {
        let changes_this_sapper =
            |suggestion: &Suggestion| matches!(suggestion.edits[..], [Edit::Health { target, .. }] if target == index);
        let is_suggested = suggestions.as_ref().is_some_and(|found| found.0.iter().any(changes_this_sapper));
        widgets.get(SapperPart::Card(index)).set(BorderColor::all(if is_suggested { SKY } else { Color::NONE }));
    }
}
