//! The card about the piece that is pointed at. In the review, the card says what happened to the piece. Before the
//! review, it says which archers can shoot the monster.

use bevy::prelude::*;
use itertools::chain;

use crate::{
    game::{
        board::ArcherStyle,
        flow::Screen,
        input::named,
        play::castle::{
            controls::{BoardPiece, Inspected},
            picture::{Pointing, TicksInRange},
            state::{BattleClock, CastleGame, ErasePencil, OwnBoard, Phase},
        },
        ui::{
            DescribeScreen, INK, MUTED, SMALL, TEXT, Widgets, card, column, gap, responsive, row, small_button, text,
        },
    },
    hint::sentences,
    level::Lesson,
    store::Pencil,
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Castle), show_card).describe(in_state(Screen::Castle), show_what_happened);
}

#[derive(Debug)]
pub(super) enum CardPart {
    Card,
    Text,
    TicksInRange,
    PencilNote,
}

pub(super) fn piece_card() -> impl Bundle {
    let contents = children![
        (named(CardPart::Text), text("", SMALL, MUTED)),
        (named(CardPart::TicksInRange), column(1)),
        (named(CardPart::PencilNote), text("", SMALL, MUTED)),
        small_button(ErasePencil, say!("erase-pencil")),
    ];
    let node = responsive(|layout| Node { padding: gap(layout.pick(3, 2)).all(), flex_shrink: 0.0, ..card() });
    (named(CardPart::Card), node, BackgroundColor(INK), contents)
}

fn show_card(mut widgets: Widgets, game: CastleGame, pointing: Pointing, inspected: Res<Inspected>) {
    let (session, is_reviewing, is_players_move) =
        (&game.session, game.phase() == Phase::Reviewing, game.battle.is_players_move());
    let (monster, has_pencil_marks) = (pointing.monster(), !pointing.pencil.is_empty());
    let has_tip = if is_reviewing {
        session.has(Lesson::Timeline)
    } else {
        session.has(Lesson::Pencil) && game.phase() == Phase::Placing
    };
    let has_room = game.step().is_none();
    let is_pointing = monster.is_some() || inspected.0.is_some();
    widgets.get(CardPart::Card).show(is_pointing || has_room && (has_tip || is_players_move && has_pencil_marks));
    widgets.get(ErasePencil).show(is_players_move && has_pencil_marks && monster.is_none());

    let in_range = pointing.ticks_in_range(&game.plans, game.battle.played()).unwrap_or_default();
    if !is_reviewing {
        let has_unplaced_archers = game.phase() == Phase::Placing && !game.plans.placement().is_complete();
        let words = monster.map(|monster| {
            let (castle, archers) = (&game.plans.castle, in_range.len());
            let burst = game
                .burst_of(monster)
                .map(|it| say!("keg-would-take", monsters = it.killed.len(), sheep = it.bolted.len()));
            let prospects = has_unplaced_archers.then(|| say!("prospects", kind = castle.tile(monster.start()).kind()));
            let who = match castle.is_sheep(monster) {
                true => say!("who-can-scare", archers),
                false => say!("who-can-shoot", archers, needs = castle.toughness(monster)),
            };
            Phrase::sentences(chain!(burst, prospects, [who]))
        });
        let color = TextColor(if words.is_some() { TEXT } else { MUTED });
        let has_words = words.is_some() || game.phase() == Phase::Placing;
        widgets.get(CardPart::Text).show(has_words).write(words.unwrap_or(say!("point-at-a-monster"))).set(color);
    }
    widgets.get(CardPart::TicksInRange).list(in_range, |TicksInRange { archer, count, ticks }| {
        let words = text(say!("on-ticks", count = *count, ticks = ticks.clone()), SMALL, TEXT);
        (row(2), children![ArcherStyle::of(*archer).icon(14.0), words])
    });
    let by = if pointing.is_by_keys() { "keys" } else { "pointer" };
    let note = match monster.and_then(|monster| pointing.pencil.on_monsters.get(&monster)) {
        Some(Pencil::Job { tick, .. }) => say!("pencilled-job", by, tick = tick.map_or(0, |tick| tick + 1)),
        Some(Pencil::LetGo) => say!("pencilled-let-go", by),
        None => say!("how-to-pencil", by),
    };
    let has_note =
        monster.is_some_and(|it| !game.plans.castle.is_sheep(it) || pointing.pencil.on_monsters.contains_key(&it));
    widgets.get(CardPart::PencilNote).show(has_note).write(note);
}

/// In the review, the card says what happened to the piece that is pointed at.
fn show_what_happened(
    mut widgets: Widgets,
    (game, inspected, clock): (CastleGame, Res<Inspected>, Res<BattleClock>),
    own_board: Single<Entity, With<OwnBoard>>,
) {
    if game.phase() != Phase::Reviewing {
        return;
    }
    let (castle, now) = (&game.plans.castle, clock.now());
    let description = inspected.0.and_then(|(board, piece)| {
        let (placement, battle) = match game.shown.comparison() {
            _ if board == *own_board => (game.plans.placement(), game.battle.record()),
            other => (&other?.plan.placement, &other?.record),
        };
        Some(match piece {
            BoardPiece::Monster(monster) => sentences::describe_monster(castle, battle, monster),
            BoardPiece::Archer(archer) => {
                let slot = now.placement_in(battle, placement).slot_of(archer)?;
                sentences::describe_archer(castle, battle, archer, slot, now.tick())
            }
        })
    });
    let color = TextColor(if description.is_some() { TEXT } else { MUTED });
    widgets.get(CardPart::Text).show(true).write(description.unwrap_or(say!("point-at-a-piece"))).set(color);
}
