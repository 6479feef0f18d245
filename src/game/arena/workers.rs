//! The workers' cards, for play and for the editor.

use bevy::prelude::*;

use crate::{
    game::{
        assets::Art,
        ui::{
            BODY, EDGE, GOLD, GREEN, HEADING, INK, MUTED, RED, SKY, SMALL, TEXT, TextBundle, card, column, each, gap,
            icon, label,
        },
    },
    words::say,
};

/// On a worker's card.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct WorkerCard(pub usize);

/// How wide each of so many cards can be.
pub fn card_width(workers: usize) -> f32 {
    match workers {
        ..=4 => 140.0,
        5 => 116.0,
        6..=12 => 98.0,
        _ => 78.0,
    }
}

pub fn card_node(width: f32) -> Node {
    let node = Node { align_items: AlignItems::Center, padding: gap(1).all(), row_gap: gap(1), ..card() };
    Node { max_width: px(width), flex_basis: px(width.min(110.0)), flex_grow: 1.0, ..node }
}

/// A worker's number and figure.
pub fn portrait(index: usize, art: Art, width: f32) -> impl Bundle {
    let corner = Node { position_type: PositionType::Absolute, left: px(0), top: px(-4), ..default() };
    let number = (corner, label(say!("worker-number", worker = index + 1), SMALL, MUTED));
    let node = Node { width: percent(100), justify_content: JustifyContent::Center, ..default() };
    (node, children![number, icon(art, (width * 1.1 - 40.0).min(100.0), Color::WHITE)])
}

/// All that a card shows in play.
#[derive(Clone, Copy, PartialEq)]
pub struct WorkerView {
    pub index: usize,
    pub width: f32,
    /// The health of the healthiest worker at the start, which a whole bar stands for.
    pub scale: u8,
    pub full: u8,
    pub now: u8,
    /// What a planned hit would leave.
    pub after: u8,
    /// The damage that is aimed at it, or has just hit it, and whether that is only a preview.
    pub hit: Option<(u8, bool)>,
    pub advised: Option<u8>,
}

impl WorkerView {
    pub fn bundle(&self) -> impl Bundle + use<> {
        let Self { index, width, scale, full, now, after, hit, advised } = *self;
        let size = if width > 90.0 { HEADING } else { BODY };
        let (art, figures) = match now {
            0 => (Art::Wreck, label(now, size, MUTED)),
            _ => (
                if 2 * now <= full { Art::WorkerHurt } else { Art::Worker },
                if after < now { label(say!("health-change", now, after), size, GOLD) } else { label(now, size, TEXT) },
            ),
        };
        let share = |health: u8, color| {
            (Node { width: percent(100.0 * f32::from(health) / f32::from(scale)), ..default() }, BackgroundColor(color))
        };
        let shares = [share(after, GREEN), share(now - after, RED.mix(&INK, 0.25)), share(full - now, EDGE)];
        let bar = (Node { width: percent(92), height: gap(2), ..default() }, each(shares));
        let hit = hit.map(|(damage, is_preview)| {
            let (ink, fill) = if is_preview { (GOLD, INK) } else { (INK, GOLD) };
            tag(Node { right: px(-8), top: px(-14), ..default() }, label(say!("damage", damage), size, ink), fill, GOLD)
        });
        let advice = advised.map(|damage| {
            tag(Node { bottom: px(-22), ..default() }, label(say!("deal-damage", damage), SMALL, INK), SKY, INK)
        });
        let parts =
            (Spawn(portrait(index, art, width)), Spawn(bar), Spawn(figures), SpawnIter(hit.into_iter().chain(advice)));
        (Node { width: percent(100), align_items: AlignItems::Center, ..column(1) }, Children::spawn(parts))
    }
}

fn tag(place: Node, words: TextBundle, fill: Color, edge: Color) -> impl Bundle {
    let node =
        Node { position_type: PositionType::Absolute, padding: gap(1).horizontal(), border: px(2).all(), ..place };
    let node = Node { border_radius: BorderRadius::all(gap(2)), ..node };
    (node, BackgroundColor(fill), BorderColor::all(edge), children![words])
}
