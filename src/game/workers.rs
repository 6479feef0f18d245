//! The Mutalisk level's workers as cards, for play and for the editor.

use bevy::prelude::*;

use super::theme::*;

/// How wide each of so many cards can be.
pub fn card_width(workers: usize) -> f32 {
    match workers {
        ..=4 => 140.0,
        5 => 116.0,
        6..=12 => 98.0,
        _ => 78.0,
    }
}

/// The ground that the cards stand on.
pub fn yard() -> Node {
    Node {
        width: percent(100),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::End,
        padding: gap(3).all(),
        ..wrapping_row(2)
    }
}

pub fn card_node(width: f32) -> Node {
    Node {
        max_width: px(width),
        flex_basis: px(width.min(110.0)),
        flex_grow: 1.0,
        align_items: AlignItems::Center,
        padding: gap(1).all(),
        row_gap: gap(1),
        ..card()
    }
}

/// A worker's state: its `full` health, what it has `now`, and what a planned hit would leave.
#[derive(Clone, Copy, PartialEq)]
pub struct Vitals {
    pub full: u8,
    pub now: u8,
    pub after: u8,
}

/// The worker's number and figure.
pub fn portrait(ui: &mut Ui, index: usize, vitals: Vitals, width: f32) {
    let art = match vitals.now {
        0 => Art::Wreck,
        now if 2 * now <= vitals.full => Art::WorkerHurt,
        _ => Art::Worker,
    };
    let corner = Node { position_type: PositionType::Absolute, left: gap(1), top: px(0), ..default() };
    ui.spawn((corner, label(format!("#{}", index + 1), SMALL, MUTED)));
    ui.spawn(icon(art, (width * 1.1 - 40.0).min(100.0), Color::WHITE));
}

/// A bar on a scale that all workers share, and the health in figures.
pub fn health_bar(ui: &mut Ui, vitals: Vitals, largest: u8, width: f32) {
    let share = |health: u8| Node { width: percent(100.0 * f32::from(health) / f32::from(largest)), ..default() };
    let track = Node { width: percent(92), height: gap(2), ..default() };
    let parts = children![
        (share(vitals.after), BackgroundColor(GREEN)),
        (share(vitals.now - vitals.after), BackgroundColor(RED.mix(&INK, 0.25))),
        (share(vitals.full - vitals.now), BackgroundColor(EDGE)),
    ];
    ui.spawn((track, parts));
    let (figures, color) = match vitals {
        Vitals { now: 0, .. } => ("0".into(), MUTED),
        Vitals { now, after, .. } if after < now => (format!("{now}→{after}"), GOLD),
        Vitals { now, .. } => (now.to_string(), TEXT),
    };
    ui.spawn(label(figures, if width > 90.0 { HEADING } else { BODY }, color));
}
