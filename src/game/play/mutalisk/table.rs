//! The table above the sappers. It shows the pieces that are left, and the spare damage. A tunnel has no pieces, so
//! there it shows the attacks that are left.

use bevy::{prelude::*, ui_widgets::observe};

use super::{MutaliskGame, PieceAction};
use crate::{
    game::{
        arena::{mutalisk_image, piece_shape, scene_of},
        flow::Screen,
        input::{TakesBoardActions, named},
        ui::{
            BODY, DescribeScreen, EDGE, GOLD, GREEN, INK, MUTED, RED, ResponsiveFont, SMALL, ScreenLayout, TEXT,
            Widgets, backdrop, card, column, each, fill_remaining, full_size, gap, label, picture_button, responsive,
            row, scrolling, spread, square, text, wrapping_row,
        },
    },
    level::Targets,
    mutalisk::Piece,
    words::say,
};

/// A pile shows at most this many pieces. The number beside the pile counts all of them.
const MOST_DRAWN: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Mutalisk), show_piles).describe(in_state(Screen::Mutalisk), show_spare);
}

/// A button from which a piece can be dragged to a sapper.
#[derive(Component)]
pub(super) struct Pile(pub Piece);

#[derive(Debug, PartialEq)]
enum TablePart {
    Piles,
    Pile(Piece),
    AttacksLeft,
    Count(Piece),
    Spare,
    Dots,
    Fault,
}

/// A run condition: the Mutalisk screen shows a tunnel.
pub(super) fn is_in_tunnel(game: Option<Res<MutaliskGame>>) -> bool {
    game.is_some_and(|game| game.health().is_tunnel())
}

/// The sappers' cards, below the table and in front of the level's picture.
pub(super) fn in_scene<B: Bundle>(targets: &Targets, cards: B) -> impl Bundle + use<B> {
    let inside = Node { justify_content: JustifyContent::SpaceEvenly, ..column(0) };
    let front = children![table(), (fill_remaining(), scrolling(inside, children![cards]))];
    let front = (Node { flex_direction: FlexDirection::Column, ..full_size() }, front);
    (TakesBoardActions { has_pieces: true }, fill_remaining(), children![backdrop(scene_of(targets)), front])
}

fn table() -> impl Bundle {
    let pile = |piece: Piece| {
        let room = responsive(move |layout| {
            layout.pick(Node { width: px(piece.damage().min(3) * 32 + 20), height: px(58), ..row(0) }, row(0))
        });
        let pieces = (room, children![(named(TablePart::Pile(piece)), wrapping_row(1))]);
        let count = (
            responsive(|layout| Node { min_width: px(layout.pick(52, 32)), ..default() }),
            named(TablePart::Count(piece)),
            label("", BODY, TEXT),
        );
        let action = PieceAction::Hold(Some(piece));
        let pick_up = observe(move |_: On<PointerDragStart>, mut commands: Commands| commands.trigger(action));
        let picture = (row(1), children![pieces, count]);
        (picture_button(action, say!("pile", damage = piece.damage()), picture), Pile(piece), pick_up)
    };
    let dots = Node { column_gap: px(3), row_gap: px(3), ..wrapping_row(0) };
    let spare =
        Node { flex_wrap: FlexWrap::Wrap, align_items: AlignItems::Center, column_gap: gap(2), ..fill_remaining() };
    let below = children![
        (
            spare,
            children![
                (named(TablePart::Spare), text("", BODY, TEXT), ResponsiveFont(BODY, SMALL)),
                (named(TablePart::Dots), dots)
            ]
        ),
        picture_button(PieceAction::Hold(None), say!("by-hand"), label(say!("by-hand"), SMALL, TEXT)),
    ];
    let contents = children![
        (named(TablePart::Piles), wrapping_row(2), each(Piece::ALL.map(pile))),
        (named(TablePart::AttacksLeft), label("", BODY, TEXT), ResponsiveFont(BODY, SMALL)),
        (spread(), below),
        (named(TablePart::Fault), text("", SMALL, RED))
    ];
    let node = responsive(|layout| Node {
        justify_content: JustifyContent::Center,
        padding: gap(layout.pick(3, 1)).all(),
        flex_shrink: 0.0,
        ..row(layout.pick(4, 0))
    });
    let top = responsive(|layout| {
        layout.pick(
            Node { min_width: px(400), ..card() },
            Node { padding: gap(1).all(), row_gap: gap(1), width: px(340), min_width: px(0), ..card() },
        )
    });
    (node, children![mutalisk_image(), (top, BackgroundColor(INK.with_alpha(0.85)), contents)])
}

fn show_piles(mut widgets: Widgets, game: Res<MutaliskGame>, layout: Res<ScreenLayout>) {
    let is_open = !game.health().is_cleared() && !game.is_playing_pieces;
    let is_tunnel = game.health().is_tunnel();
    widgets.get(TablePart::Piles).show(!is_tunnel);
    widgets.get(PieceAction::Hold(None)).show(!is_tunnel);
    widgets.get(TablePart::AttacksLeft).show(is_tunnel).write(say!("attacks-left", attacks = game.attacks_left()));
    for piece in Piece::ALL {
        let count = game.stock()[piece];
        widgets
            .get(TablePart::Pile(piece))
            .list(0..layout.pick(count.min(MOST_DRAWN), 1), move |_| piece_shape(piece, 8.0));
        widgets.get(TablePart::Count(piece)).write(say!("times", count)).set(TextColor(if count > 0 {
            TEXT
        } else {
            MUTED
        }));
    }
    for held in [None].into_iter().chain(Piece::ALL.map(Some)) {
        let edge = BorderColor::all(if game.held == held && is_open { GOLD } else { Color::NONE });
        widgets.get(PieceAction::Hold(held)).enable(is_open).set(edge);
    }
    let (attacks, overloaded) = (game.attacks_left(), game.laid().overloaded(game.attacks_left()));
    let fault = match overloaded {
        Some(index) => {
            let sapper = say!("numbered-sappers", count = 1_usize, sappers = index + 1);
            Some(say!("overloaded", sapper, pieces = game.laid().0[index].count(), attacks))
        }
        None => (attacks == 0 && is_open && !is_tunnel).then(|| say!("pieces-spent")),
    };
    widgets.get(TablePart::Fault).show(fault.is_some()).write(fault.unwrap_or("".into()));
}

/// Shows a dot for each point of spare damage. A dot is hollow if the laid pieces would spill that point, and dark once
/// the point is spilled.
fn show_spare(mut widgets: Widgets, game: Res<MutaliskGame>) {
    let all = game.spare();
    let spilled: usize = game.fight().steps().map(|(before, attack)| before.spill(attack)).sum();
    let planned = spilled + game.laid().spill(game.health());
    match all.checked_sub(planned) {
        Some(spare) => widgets.get(TablePart::Spare).write(say!("spare-damage", spare)).set(TextColor(TEXT)),
        None => widgets.get(TablePart::Spare).write(say!("overspilled", over = planned - all)).set(TextColor(RED)),
    };
    let dots = (0..all).rev().map(|dot| match dot {
        _ if dot < spilled => (dot, EDGE, EDGE),
        _ if dot < planned => (dot, Color::NONE, GREEN),
        _ => (dot, GREEN, GREEN),
    });
    let dot = |&(_, fill, edge): &(usize, Color, Color)| {
        let node = Node { border: px(2).all(), border_radius: BorderRadius::MAX, ..square(12.0) };
        (node, BackgroundColor(fill), BorderColor::all(edge))
    };
    widgets.get(TablePart::Dots).list(dots, dot);
}
