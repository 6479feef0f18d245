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
        arena::{SapperCard, card_node, portrait, yard},
        assets::Art,
        flow::{GameSystems, Screen},
        ui::{
            INK, SKY, SMALL, TARGET, TEXT, Widgets, backdrop, centred, fitted, label, overlay, plain_button, scrolling,
            triggers,
        },
    },
    level::Kind,
    words::say,
};

const CARD_WIDTH: f32 = 124.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_camp, list_cards, mark_suggested).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Editor)).in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
enum CampPart {
    Camp,
    Yard,
}

/// It is empty for a castle level, whose board lies behind it.
pub(super) fn camp() -> impl Bundle {
    (CampPart::Camp, overlay())
}

fn show_camp(mut parts: Widgets<CampPart>, editor: Res<Editor>) {
    // Only a level that has sappers loads the scene.
    let kind = Some(editor.level().puzzle.kind()).filter(|&kind| kind == Kind::Mutalisk);
    parts.get(CampPart::Camp).list(kind, |_| {
        let yard = scrolling(Node { align_content: AlignContent::Center, ..yard() }, CampPart::Yard);
        (overlay(), children![backdrop(Art::Camp), (overlay(), yard)])
    });
}

fn list_cards(mut parts: Widgets<CampPart>, editor: Res<Editor>) {
    let count = editor.level().puzzle.as_targets().map_or(0, |targets| targets.health().len());
    parts.get(CampPart::Yard).list(0..count, |&index| {
        let remove = plain_button(say!("remove-sapper", sapper = index + 1), label(say!("remove"), SMALL, TEXT));
        let contents = children![
            portrait(index, Art::Sapper, 108.0),
            steps(Quantity::Health(index), say!("health-of", sapper = index + 1), centred(TARGET, health(index))),
            (remove, triggers(MakeEdit(Edit::RemoveTarget(index)))),
        ];
        let node = fitted(|fit| card_node(if fit.has_large_targets() { 3.0 * TARGET + 12.0 } else { CARD_WIDTH }));
        (SapperCard(index), node, BackgroundColor(INK.with_alpha(0.75)), contents)
    });
}

fn mark_suggested(cards: Query<(&SapperCard, &mut BorderColor)>, suggestions: Option<Res<Suggestions>>) {
    for (card, mut border) in cards {
        let is_about_it =
            |suggestion: &Suggestion| matches!(suggestion.edit, Edit::Health { target, .. } if target == card.0);
        let is_suggested = suggestions.as_ref().is_some_and(|found| found.0.iter().any(is_about_it));
        border.set_if_neq(BorderColor::all(if is_suggested { SKY } else { Color::NONE }));
    }
}
