//! Choosing sappers by pointer or by keyboard, and showing the hits on them.

use bevy::{
    prelude::*,
    ui_widgets::{ScrollIntoView, observe},
};

use super::{
    MutaliskGame, Pick, TakeBack,
    chips::Chip,
    hints::MutaliskHints,
    table::{Pile, table},
};
use crate::{
    game::{
        arena::{Flight, Pips, SapperCard, SapperView, card_node, card_width, yard},
        assets::{Art, Sound},
        flow::{GameSystems, Screen},
        input::{BoardAction, TakesBoardActions, named, triggers},
        platform::WakeWithin,
        play::results::announce,
        ui::{
            DescribeScreen, INK, RED, Reveal, SKY, ScreenLayout, TEXT, Widgets, backdrop, column, each, fill_remaining,
            full_size, gap, pressable, responsive, scrolling, wrapping_row,
        },
    },
    mutalisk::{DAMAGE, Layout, Piece},
    store::Settings,
    words::say,
};

const BOUNCES_PER_SECOND: f32 = 3.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, use_keys.run_if(in_state(Screen::Mutalisk)).in_set(GameSystems::Act));
    app.add_systems(Update, advance_flight.run_if(resource_exists::<Flight>).in_set(GameSystems::React));
    app.describe(in_state(Screen::Mutalisk), show_sappers);
}

/// The sapper that the pointer or the keyboard is on.
#[derive(Resource)]
pub(super) struct Cursor(pub usize);

impl Cursor {
    /// The pieces as they would lie after a click. A new piece is not previewed if it would push other pieces off their
    /// pips.
    pub fn previewed(&self, game: &MutaliskGame) -> Layout {
        let (laid, health) = (game.laid().0[self.0].damage(), usize::from(game.health().each()[self.0]));
        let piece = game.piece_for(self.0).filter(|piece| laid == 0 || laid + piece.damage() <= health);
        piece.map_or(game.laid().clone(), |piece| game.laid().with(self.0, piece))
    }
}

/// The parts of a card are separate widgets. The view is rebuilt when the card is pointed at, but the buttons must
/// stay.
#[derive(Debug, PartialEq)]
enum CardPart {
    Whole(usize),
    View(usize),
    Laid(usize),
}

pub(super) fn scene(sappers: usize) -> impl Bundle {
    let card = |index| {
        let hover = observe(move |_: On<PointerMove>, mut cursor: ResMut<Cursor>| cursor.0 = index);
        let drop = observe(move |drop: On<PointerDragDrop>, piles: Query<(), With<Pile>>, mut commands: Commands| {
            if piles.contains(drop.dropped) {
                commands.trigger(Pick(index));
            }
        });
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
        (SapperCard(index), named(CardPart::Whole(index)), button, triggers(Pick(index)), hover, drop, node, parts)
    };
    let yard = responsive(|layout| Node {
        row_gap: gap(layout.pick(6, 5)),
        column_gap: gap(layout.pick(2, 1)),
        padding: layout.pick(UiRect::axes(gap(3), gap(6)), UiRect::new(gap(1), gap(1), gap(6), gap(1))),
        ..yard()
    });
    let yard = (yard, each((0..sappers).map(card)));
    let inside = Node { justify_content: JustifyContent::SpaceEvenly, ..column(0) };
    let front = children![table(), (fill_remaining(), scrolling(inside, children![yard]))];
    let scene = children![backdrop(Art::Camp), (Node { flex_direction: FlexDirection::Column, ..full_size() }, front)];
    (TakesBoardActions { has_pieces: true }, fill_remaining(), scene)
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
            BoardAction::MoveCursor(direction) => direction.step().x - direction.step().y,
            BoardAction::NextPiece => 1,
            BoardAction::PreviousPiece => -1,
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
        let (health, count) = (game.health().each(), game.health().each().len() as i32);
        let mut following = (1..=count).map(|steps| (cursor.0 as i32 + steps * step).rem_euclid(count) as usize);
        let is_skipped = |target: &usize| action == BoardAction::Confirm && game.aimed.contains(target);
        cursor.0 = following.find(|target| health[*target] > 0 && !is_skipped(target)).unwrap_or(cursor.0);
        if let Some((entity, _)) = cards.iter().find(|(_, card)| card.0 == cursor.0) {
            commands.trigger(ScrollIntoView { entity });
        }
    }
}

fn advance_flight(
    mut commands: Commands,
    (mut flight, mut cursor): (ResMut<Flight>, ResMut<Cursor>),
    (game, time, settings): (Res<MutaliskGame>, Res<Time>, Res<Settings>),
) {
    let landed = flight.targets_hit().len();
    let speed_factor = if game.is_playing_pieces { 2.0 } else { 1.0 };
    flight.bounces += time.delta_secs() * BOUNCES_PER_SECOND * speed_factor * settings.speed.factor();
    if let Some(&target) = flight.targets_hit().get(landed) {
        commands.trigger(if flight.before.each()[target] <= DAMAGE[landed] { Sound::Kill } else { Sound::Shield });
    }
    // The flight lasts one more bounce, so that the player can see the last hit.
    if flight.bounces as usize > flight.attack.0.len() || settings.reduced_motion {
        commands.remove_resource::<Flight>();
        commands.write_message(WakeWithin::NOW);
        match game.health().living().min_by_key(|target| target.abs_diff(cursor.0)) {
            Some(nearest) => cursor.0 = nearest,
            None => announce(
                &mut commands,
                game.fight().attacks().len(),
                game.par(),
                say!("prize-for-raid", spare = game.spare()),
            ),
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
        (game.targets.health(), cursor.map_or(game.laid().clone(), |cursor| cursor.previewed(&game)));
    let (width, most_health) = (card_width(healths.len(), *layout), healths.iter().copied().max().unwrap_or(1).into());
    let counted = hints.as_ref().map_or(Vec::new(), |hints| hints.step().sappers.clone());
    for (index, &full_health) in healths.iter().enumerate() {
        let (health, laid) = (usize::from(now.each()[index]), game.laid().0[index]);
        let threatened = health - usize::from(after.each()[index]);
        let hit = hits.iter().position(|&target| target == index).map(|place| usize::from(DAMAGE[place]));
        let view = SapperView {
            index,
            width,
            full_health: full_health.into(),
            pips: Pips { health, threatened, laid, previewed: previewed.0[index], most_health },
            hit: hit.map(|damage| (damage, threatened > 0 && !game.aimed.contains(&index))),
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
