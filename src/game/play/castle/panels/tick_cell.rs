//! One cell of the timeline: a tick's number, and what went wrong in that tick.

use std::iter::zip;

use bevy::prelude::*;

use crate::{
    battle::TickReport,
    game::{
        assets::Art,
        ui::{INK, RED, SKY, SMALL, TEXT, each, fill_remaining, image, label, responsive},
    },
    words::Phrase,
};

/// The height of a button, and of a cell that has no room for the icons of problems.
pub(super) const BUTTON_HEIGHT: f32 = 38.0;
pub(super) const PROBLEMS: [(Art, Color, fn(&TickReport) -> bool); 4] = [
    (Art::Cross, RED, |tick| tick.wasted() > 0),
    (Art::Sleep, SKY, |tick| !tick.idle.is_empty()),
    (Art::Skull, RED, |tick| !tick.breached.is_empty()),
    (Art::Alarm, RED, |tick| !tick.bolted.is_empty()),
];

#[derive(PartialEq)]
pub(super) struct TickCell {
    pub first: usize,
    pub span: usize,
    pub is_numbered: bool,
    pub is_slim: bool,
    pub problems: [bool; PROBLEMS.len()],
    pub edge: Color,
}

impl TickCell {
    pub fn bundle(&self) -> impl Bundle + use<> {
        let Self { span, is_slim, .. } = *self;
        let node = responsive(move |layout| Node {
            flex_grow: span as f32,
            margin: px(1).horizontal(),
            height: layout.target(if is_slim || layout.is_compact() { BUTTON_HEIGHT } else { 48.0 }),
            padding: px(if is_slim { 7 } else { 1 }).top(),
            border: px(2).all(),
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Center,
            row_gap: px(3),
            ..fill_remaining()
        });
        let number = if self.is_numbered { (self.first + 1).into() } else { Phrase::from(" ") };
        let size = Node { width: px(15), min_width: px(0), aspect_ratio: Some(1.0), ..default() };
        let happened = zip(PROBLEMS, self.problems).filter(|&(_, has_happened)| has_happened);
        let icons = each(happened.map(|((art, color, _), _)| (image(art, color), size.clone())));
        let icons = (Node { column_gap: px(2), max_width: percent(100), ..default() }, icons);
        (node, BackgroundColor(INK), BorderColor::all(self.edge), children![label(number, SMALL, TEXT), icons])
    }
}
