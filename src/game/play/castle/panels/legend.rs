//! The legend of a level's pieces and icons, so that the player does not have to look up a rule.

use bevy::prelude::*;
use itertools::Itertools;

use super::side::SidePart;
use crate::{
    game::{
        assets::Art,
        board::ArcherStyle,
        input::named,
        ui::{
            GOLD, INK, MUTED, RED, SKY, SMALL, card, column, each, fill_remaining, gap, image, label, row, square,
            text, wrapping_row,
        },
    },
    level::{Castle, Tile},
    words::say,
};

pub(super) fn level_legend(castle: &Castle) -> impl Bundle + use<> {
    let entry = |picture, node: Node, words| {
        (
            row(2),
            children![
                (picture, Node { flex_shrink: 0.0, ..node }),
                (fill_remaining(), children![text(words, SMALL, MUTED)])
            ],
        )
    };
    let archers = castle.roster().iter().unique().map(|&archer| {
        let shapes = castle.archers_like(archer).map(|id| ArcherStyle::of(id).icon(14.0));
        let shapes = (Node { min_width: px(40), justify_content: JustifyContent::Center, ..row(1) }, each(shapes));
        // An archer with a range of 1 reaches only one cell, so it never has to choose.
        let words = say!(
            "archer-legend",
            range = archer.range,
            ties = if archer.range > 1 { archer.ties.side() } else { "none" }
        );
        (Node { min_height: px(26), ..wrapping_row(2) }, children![shapes, label(words, SMALL, MUTED)])
    });
    let shields = castle.horde().map(|monster| castle.toughness(monster)).filter(|&needs| needs > 1).unique();
    let shields = shields
        .map(|needs| entry(image(Art::monster(needs), Color::WHITE), square(40.0), say!("shield-legend", needs)));
    let extras = [(Tile::Sheep, Art::Sheep, say!("sheep-legend")), (Tile::Keg, Art::Keg, say!("keg-legend"))];
    let extras = extras.into_iter().filter(|&(tile, ..)| castle.has(tile));
    let extras = extras.map(|(_, art, words)| entry(image(art, Color::WHITE), square(40.0), words));
    let small = Node { margin: UiRect::axes(px(10), px(4)), ..square(20.0) };
    let mut preview =
        vec![(Art::Crosshair, GOLD, say!("will-die-legend")), (Art::Skull, RED, say!("will-breach-legend"))];
    preview.extend(castle.has(Tile::Sheep).then(|| (Art::Alarm, RED, say!("will-bolt-legend"))));
    let preview = (
        column(1),
        each(preview.into_iter().map(|(art, color, words)| entry(image(art, color), small.clone(), words))),
    );
    let dash = castle.has_dashes().then(|| entry(image(Art::Boot, SKY), small.clone(), say!("dash-legend")));
    let pieces = (
        column(1),
        Children::spawn((
            SpawnIter(archers.collect_vec().into_iter()),
            SpawnIter(shields.chain(extras).chain(dash).collect_vec().into_iter()),
        )),
    );
    let node = Node { row_gap: gap(1), padding: gap(2).all(), ..card() };
    (node, BackgroundColor(INK), children![pieces, (named(SidePart::PreviewLegend), preview)])
}
