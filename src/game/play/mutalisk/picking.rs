//! Outside a tunnel: choosing sappers by pointer or by keyboard, and showing the hits on them.

use bevy::{
    prelude::*,
    ui_widgets::{ScrollIntoView, observe},
};

use super::{
    MutaliskGame, Pick, TakeBack,
    chips::Chip,
    cursor::Cursor,
    hints::MutaliskHints,
    table::{in_scene, is_in_tunnel},
};
use crate::{
    game::{
        arena::{Flight, Hit, MOST_SPILLED, Pips, SapperCard, SapperView, card_node, card_width, yard},
        flow::{GameSystems, Screen},
        input::{BoardAction, named, triggers},
        ui::{
            DescribeScreen, INK, RED, Reveal, SKY, ScreenLayout, TEXT, Widgets, each, gap, pressable, responsive,
            wrapping_row,
        },
    },
    level::Targets,
    mutalisk::{DAMAGE, Layout, Piece},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    let is_shown = || in_state(Screen::Mutalisk).and_then(not(is_in_tunnel));
    app.add_systems(Update, use_keys.run_if(is_shown()).in_set(GameSystems::Act));
    app.describe(is_shown(), show_sappers);
}

/// The pieces as they would lie after a click. A new piece is not previewed if it would push other pieces off their
/// pips.
fn previewed(game: &MutaliskGame, sapper: usize) -> Layout {
    let piece = game.piece_for(sapper).filter(|&piece| game.laid().0[sapper].count() == 0 || game.fits(sapper, piece));
    piece.map_or(game.laid().clone(), |piece| game.laid().with(sapper, piece))
}

/// The parts of a card are separate widgets. The view is rebuilt when the card is pointed at, but the buttons must
/// stay.
#[derive(Debug, PartialEq)]
enum CardPart {
    Whole(usize),
    View(usize),
    Laid(usize),
}

pub(super) fn scene(targets: &Targets) -> impl Bundle + use<> {
    let sappers = targets.health().len();
    let card = |index| {
        let hover = observe(move |_: On<PointerMove>, mut cursor: ResMut<Cursor>| cursor.0 = index);
        let button = pressable(say!("sapper", sapper = index + 1), INK.with_alpha(0.85));
        let laid = (
            named(CardPart::Laid(index)),
            Node { width: percent(100), justify_content: JustifyContent::Center, ..wrapping_row(1) },
        );
        // An empty list takes no room, so this node keeps the room for the list.
        let laid = (
            responsive(|layout| Node { width: percent(100), min_height: layout.target(32.0), ..default() }),
            children![laid],
        );
        let parts = children![(named(CardPart::View(index)), Node { width: percent(100), ..default() }), laid];
        let node = responsive(move |layout| card_node(card_width(sappers, layout)));
        (SapperCard(index), named(CardPart::Whole(index)), button, triggers(Pick(index)), hover, node, parts)
    };
    let yard = responsive(|layout| Node {
        row_gap: gap(layout.pick(6, 5)),
        column_gap: gap(layout.pick(2, 1)),
        padding: layout.pick(UiRect::axes(gap(3), gap(6)), UiRect::new(gap(1), gap(1), gap(6), gap(1))),
        ..yard()
    });
    in_scene(targets, (yard, each((0..sappers).map(card))))
}

fn use_keys(
    mut commands: Commands,
    mut actions: MessageReader<BoardAction>,
    game: Res<MutaliskGame>,
    mut cursor: ResMut<Cursor>,
    cards: Query<(Entity, &SapperCard)>,
) {
    for &action in actions.read() {
        let step = match action {
            _ if let Some(step) = Cursor::step_of(action) => step,
            BoardAction::Confirm | BoardAction::Toggle => {
                commands.trigger(Pick(cursor.0));
                if game.held.is_some() {
                    continue;
                }
                // The cursor moves to the next sapper, so that three presses of Enter make an attack.
                1
            }
            BoardAction::Clear => {
                if let Some(piece) = game.piece_to_take_back(cursor.0) {
                    commands.trigger(TakeBack(cursor.0, piece));
                }
                continue;
            }
            _ => continue,
        };
        let is_skipped = |target| action == BoardAction::Confirm && game.aimed.contains(&target);
        cursor.move_by(step, game.health(), |target| !is_skipped(target));
        if let Some((entity, _)) = cards.iter().find(|(_, card)| card.0 == cursor.0) {
            commands.trigger(ScrollIntoView { entity });
        }
    }
}

fn show_sappers(
    mut widgets: Widgets,
    (game, cursor, layout): (Res<MutaliskGame>, Res<Cursor>, Res<ScreenLayout>),
    (flight, hints): (Option<Res<Flight>>, Option<Res<MutaliskHints>>),
) {
    // A finger that has lifted points at no sapper.
    let cursor = (!layout.is_touch).then_some(&*cursor);
    let mut hits = game.aimed.clone();
    let (now, after) = match flight.filter(|_| hits.is_empty()) {
        Some(flight) => {
            hits.extend(flight.targets_hit());
            let so_far = flight.before.hit(&hits);
            (so_far.clone(), so_far)
        }
        None => {
            let is_next = |&target: &usize| !hits.contains(&target) && game.health().each()[target] > 0;
            let is_aiming = game.held.is_none() && !game.is_playing_pieces;
            hits.extend(cursor.map(|cursor| cursor.0).filter(is_next).filter(|_| is_aiming));
            (game.health().clone(), game.health().hit(&hits))
        }
    };
    let (healths, previewed) =
        (game.targets.health(), cursor.map_or(game.laid().clone(), |cursor| previewed(&game, cursor.0)));
    let width = card_width(healths.len(), *layout);
    let most_pips = usize::from(healths.iter().copied().max().unwrap_or(1)) + MOST_SPILLED;
    let counted = hints.as_ref().map_or(Vec::new(), |hints| hints.step().sappers.clone());
    for (index, &full_health) in healths.iter().enumerate() {
        let (health, laid) = (usize::from(now.each()[index]), game.laid().0[index]);
        let threatened = health - usize::from(after.each()[index]);
        let hit = hits.iter().position(|&target| target == index).map(|place| usize::from(DAMAGE[place]));
        let view = SapperView {
            index,
            width,
            full_health: full_health.into(),
            pips: Pips { health, threatened, laid, previewed: previewed.0[index], most_pips },
            is_in_tunnel: false,
            hit: hit.map(|damage| Hit {
                damage,
                is_preview: threatened > 0 && !game.aimed.contains(&index),
                side: None,
            }),
            advised: hints.as_ref().and_then(|hints| hints.share_of(index)),
        };
        let edge = match index {
            _ if counted.contains(&index) => SKY,
            _ if game.laid().overloaded(game.attacks_left()) == Some(index) => RED,
            _ if cursor.is_some_and(|cursor| cursor.0 == index) && !game.health().is_cleared() => TEXT,
            _ => Color::NONE,
        };
        let card = widgets.get(CardPart::Whole(index)).set(BorderColor::all(edge));
        if hints.as_ref().is_some_and(|hints| hints.is_changed())
            && (counted.last() == Some(&index) || view.advised.is_some())
        {
            card.set(Reveal);
        }
        widgets.get(CardPart::View(index)).list([view], SapperView::bundle);
        let chips = match game.piece_to_take_back(index) {
            Some(piece) if layout.has_large_targets() => vec![Chip::All(laid, piece)],
            _ => Piece::ALL.into_iter().filter(|&piece| laid[piece] > 0).map(|it| Chip::Kind(it, laid[it])).collect(),
        };
        widgets.get(CardPart::Laid(index)).list(chips, move |chip| chip.bundle(index));
    }
}
