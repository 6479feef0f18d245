//! The sappers of a Mutalisk level, each with its health to step or to type.

use bevy::prelude::*;

use super::{
    Editor, MakeEdit,
    fields::health,
    numbers::{Quantity, steps},
    suggestions::Suggestions,
};
use crate::{
    design::{Edit, Suggestion},
    game::{
        arena::{card_node, portrait, yard},
        assets::Art,
        flow::Screen,
        input::{named, triggers},
        ui::{
            DescribeScreen, INK, SKY, SMALL, TARGET, TEXT, Widgets, backdrop, centred, full_size, label, plain_button,
            responsive, scrolling,
        },
    },
    level::Kind,
    words::say,
};

const CARD_WIDTH: f32 = 124.0;

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Editor), show_camp);
}

#[derive(Debug, PartialEq)]
enum CampPart {
    Camp,
    Yard,
    Card(usize),
}

/// It is empty for a castle level, whose board lies behind it.
pub(super) fn camp() -> impl Bundle {
    (named(CampPart::Camp), full_size())
}

fn show_camp(mut widgets: Widgets, editor: Res<Editor>, suggestions: Option<Res<Suggestions>>) {
    // Only a level that has sappers loads the scene.
    let kind = Some(editor.level().puzzle.kind()).filter(|&kind| kind == Kind::Mutalisk);
    widgets.get(CampPart::Camp).list(kind, |_| {
        let yard = scrolling(Node { align_content: AlignContent::Center, ..yard() }, named(CampPart::Yard));
        (full_size(), children![backdrop(Art::Camp), (full_size(), yard)])
    });
    let Some(count) = editor.level().puzzle.as_targets().map(|targets| targets.health().len()) else { return };
    widgets.get(CampPart::Yard).list(0..count, |&index| {
        let remove = plain_button(say!("remove-sapper", sapper = index + 1), label(say!("remove"), SMALL, TEXT));
        let contents = children![
            portrait(index, Art::Sapper, 108.0),
            steps(Quantity::Health(index), say!("health-of", sapper = index + 1), centred(TARGET, health(index))),
            (remove, triggers(MakeEdit(Edit::RemoveTarget(index)))),
        ];
        let node =
            responsive(|layout| card_node(if layout.has_large_targets() { 3.0 * TARGET + 12.0 } else { CARD_WIDTH }));
        (named(CampPart::Card(index)), node, BackgroundColor(INK.with_alpha(0.75)), contents)
    });
    for index in 0..count {
        let is_about_it = |it: &Suggestion| matches!(it.edit, Edit::Health { target, .. } if target == index);
        let is_suggested = suggestions.as_ref().is_some_and(|found| found.0.iter().any(is_about_it));
        widgets.get(CampPart::Card(index)).set(BorderColor::all(if is_suggested { SKY } else { Color::NONE }));
    }
}
