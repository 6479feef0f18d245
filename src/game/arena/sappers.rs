//! The sappers' cards, for play and for the editor.

use bevy::prelude::*;

use super::pips::Pips;
use crate::{
    game::{
        assets::Art,
        ui::{
            BODY, GOLD, HEADING, INK, MUTED, SKY, SMALL, ScreenLayout, Shape, TEXT, TextBundle, card, column, gap,
            icon, label,
        },
    },
    mutalisk::{Piece, Pieces, Side},
    words::{Phrase, say},
};

const NARROWEST_CARD: f32 = 58.0;

/// A sapper's card, with the sapper's index.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct SapperCard(pub usize);

/// How wide each card can be, if there are this many sappers.
pub fn card_width(sappers: usize, layout: ScreenLayout) -> f32 {
    if layout.is_compact() {
        let in_a_row_of = |count: usize| ((layout.board_width - 4.0) / count as f32 - 4.0).floor();
        // A phone that is held sideways has no room for a second row.
        let is_one_row = layout.shape == Shape::Sideways && in_a_row_of(sappers) >= NARROWEST_CARD;
        let across = if is_one_row { sappers } else { sappers.min(4) };
        return in_a_row_of(across).clamp(NARROWEST_CARD, if sappers <= 3 { 112.0 } else { 85.0 });
    }
    match sappers {
        ..=5 => 160.0,
        6..=7 => 126.0,
        8..=14 => 106.0,
        _ => 86.0,
    }
}

/// In a tunnel, all cards stand in one row.
pub fn card_width_in_tunnel(sappers: usize, layout: ScreenLayout) -> f32 {
    const NARROWEST_WIDE_STAGE: f32 = 740.0;
    let (room, between) = layout.pick((NARROWEST_WIDE_STAGE, 8.0), (layout.board_width, 0.0));
    (room / sappers as f32 - between).floor().min(layout.pick(160.0, 85.0))
}

pub fn card_node(width: f32) -> Node {
    let node = Node { align_items: AlignItems::Center, padding: gap(1).all(), row_gap: gap(1), ..card() };
    Node { width: px(width), ..node }
}

/// A sapper's number and picture.
pub fn portrait(index: usize, art: Art, width: f32) -> impl Bundle {
    let corner = Node { position_type: PositionType::Absolute, left: px(0), top: px(-4), ..default() };
    let number = (corner, label(say!("sapper-number", sapper = index + 1), SMALL, MUTED));
    let justify_content = if width < 70.0 { JustifyContent::End } else { JustifyContent::Center };
    let node = Node { width: percent(100), justify_content, ..default() };
    (node, children![number, icon(art, (width * 1.3 - 74.0).clamp(30.0, 104.0), Color::WHITE)])
}

/// Damage that is aimed at a sapper, or has just hit it.
#[derive(Clone, Copy, PartialEq)]
pub struct Hit {
    pub damage: usize,
    pub is_preview: bool,
    /// The direction of the attack, in a tunnel.
    pub side: Option<Side>,
}

/// Everything that a card shows during play.
#[derive(Clone, Copy, PartialEq)]
pub struct SapperView {
    pub index: usize,
    pub width: f32,
    pub full_health: usize,
    pub pips: Pips,
    pub hit: Option<Hit>,
    pub advised: Option<Pieces>,
    pub is_in_tunnel: bool,
}

impl SapperView {
    pub fn bundle(&self) -> impl Bundle + use<> {
        let Self { index, width, full_health, pips, hit, advised, is_in_tunnel } = *self;
        let (now, size) = (pips.health, if width > 110.0 { HEADING } else { BODY });
        // The health that the aimed attack would leave. Without an aimed attack, the health that the pieces would
        // leave.
        let after = now.saturating_sub(if pips.threatened > 0 { pips.threatened } else { pips.laid.damage() });
        let (art, health_label) = match now {
            0 => (Art::SapperGone, label(now, size, MUTED)),
            _ => (
                if 2 * now <= full_health { Art::SapperHurt } else { Art::Sapper },
                match after < now {
                    true if width < NARROWEST_CARD => label(after, size, GOLD),
                    true => label(say!("health-change", now, after), size, GOLD),
                    false => label(now, size, TEXT),
                },
            ),
        };
        let hit = hit.map(|Hit { damage, is_preview, side }| {
            let words = side.map_or(say!("damage", damage), |side| say!("damage-towards", damage, side = side.name()));
            let (text_color, fill) = if is_preview { (GOLD, INK) } else { (INK, GOLD) };
            // A tunnel has only one row of cards, so there is room above them.
            let place = match is_in_tunnel {
                true => Node { top: px(-size - 22.0), ..default() },
                false => Node { right: px(-8), top: px(-14), ..default() },
            };
            tag(place, label(words, size, text_color), fill, GOLD)
        });
        let advice = advised
            .map(|pieces| tag(Node { top: px(-24), ..default() }, label(short_pieces(pieces), SMALL, INK), SKY, INK));
        let tags = SpawnIter(advice.into_iter().chain(hit));
        let parts = (Spawn(portrait(index, art, width)), Spawn(health_label), Spawn(pips.bundle(width - 14.0)), tags);
        (Node { width: percent(100), align_items: AlignItems::Center, ..column(1) }, Children::spawn(parts))
    }
}

/// For example, "9×2  1".
pub fn short_pieces(pieces: Pieces) -> Phrase {
    let kinds = Piece::ALL.into_iter().filter(|&piece| pieces[piece] > 0);
    let kinds = kinds.map(|piece| say!("piece-times", damage = piece.damage(), count = pieces[piece]));
    Phrase::joined(kinds, |start, next| say!("pieces-beside", start, next))
}

fn tag(place: Node, words: TextBundle, fill: Color, edge: Color) -> impl Bundle {
    let node =
        Node { position_type: PositionType::Absolute, padding: gap(1).horizontal(), border: px(2).all(), ..place };
    let node = Node { border_radius: BorderRadius::all(gap(2)), ..node };
    (node, BackgroundColor(fill), BorderColor::all(edge), children![words])
}
