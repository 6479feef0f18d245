//! Laying several pieces with one drag. Each sapper that the drag passes along its row gets a piece, if the piece fits.

use bevy::{picking::events::PointerState, prelude::*};

use super::{MutaliskGame, Pick, table::Pile};
use crate::{
    game::{
        arena::SapperCard,
        assets::Sound,
        flow::{GameSystems, Screen},
        input::{DragCancelled, cancel_click},
        platform::forget,
    },
    mutalisk::Piece,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_sweep).add_observer(enter_card).add_observer(drop_on_card);
    app.add_observer(|_: On<PointerDragEnd>, mut commands: Commands| commands.remove_resource::<Sweep>());
    app.add_systems(Update, cancel_sweep.run_if(on_message::<DragCancelled>).in_set(GameSystems::Receive));
    app.add_systems(OnExit(Screen::Mutalisk), forget::<Sweep>);
}

/// A drag from a pile, or from a sapper while a piece is held.
#[derive(Resource)]
struct Sweep {
    piece: Piece,
    /// The pile or the card that is dragged.
    start: Entity,
    /// The sapper that the drag was over last, and whether that sapper has had its turn.
    last: Option<(usize, bool)>,
    has_laid: bool,
}

fn start_sweep(
    drag: On<PointerDragStart>,
    mut commands: Commands,
    game: If<Res<MutaliskGame>>,
    (piles, cards): (Query<&Pile>, Query<&SapperCard>),
) {
    let (start, card) = (drag.entity, cards.get(drag.entity).ok());
    if let Some(piece) = piles.get(start).map(|pile| pile.0).ok().or(card.and(game.held)) {
        commands.insert_resource(Sweep { piece, start, last: card.map(|card| (card.0, false)), has_laid: false });
    }
}

fn enter_card(
    movement: On<PointerMove>,
    mut commands: Commands,
    (mut sweep, mut game): (If<ResMut<Sweep>>, If<ResMut<MutaliskGame>>),
    cards: Query<(&SapperCard, &UiGlobalTransform)>,
    mut pointers: ResMut<PointerState>,
) {
    let Ok((&SapperCard(entered), place)) = cards.get(movement.entity) else { return };
    let is_beside = |other| cards.iter().any(|(card, at)| card.0 == other && at.translation.y == place.translation.y);
    let (last, had_its_turn) = match sweep.last {
        Some((last, _)) if last == entered => return,
        Some((last, had_its_turn)) if is_beside(last) => (last, had_its_turn),
        // A drag may only be on its way to another row.
        _ => return sweep.last = Some((entered, false)),
    };
    sweep.last = Some((entered, true));
    cancel_click(&mut commands, &mut pointers, movement.pointer.id, sweep.start);
    // A quick drag can jump over a card.
    let passed = (0..=last.abs_diff(entered)).map(|step| if entered > last { last + step } else { last - step });
    for sapper in passed.skip(had_its_turn.into()) {
        if game.fits(sapper, sweep.piece) {
            game.lay_in_sweep(sapper, sweep.piece, sweep.has_laid);
            sweep.has_laid = true;
            commands.trigger(Sound::Place);
        }
    }
}

/// A piece that is dropped on one sapper is laid there, even if it is too large.
fn drop_on_card(
    drop: On<PointerDragDrop>,
    mut commands: Commands,
    sweep: If<Res<Sweep>>,
    (piles, cards): (Query<&Pile>, Query<&SapperCard>),
) {
    if let Ok(card) = cards.get(drop.entity)
        && piles.contains(drop.dropped)
        && !sweep.has_laid
    {
        commands.trigger(Pick(card.0));
    }
}

fn cancel_sweep(mut commands: Commands, sweep: If<Res<Sweep>>, mut game: If<ResMut<MutaliskGame>>) {
    if sweep.has_laid {
        game.history.discard_last();
    }
    commands.remove_resource::<Sweep>();
}
