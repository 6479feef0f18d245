//! The card about the piece that is pointed at: in the review, what became of it, and before that, who can shoot it.

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    CastleGame, OwnBoard,
    ladder::CastleHints,
    pointing::{Chance, Pointing},
    setup::Setup,
};
use crate::{
    game::{
        board::{Board, BoardPointer, Footage, Garrison, Gesture, Livery, Moment, Playhead, Spot, spot_at},
        flow::{GameSystems, Phase, Screen},
        input::{Action, BoardAction, Direction, FingerInUse},
        play::Session,
        ui::{Fit, INK, MUTED, SMALL, TEXT, Widgets, card, column, fitted, gap, row, small_button, text},
    },
    hint::sentences,
    level::Lesson,
    level::{ArcherId, MonsterId},
    store::Pencil,
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inspected>();
    app.add_systems(OnExit(Phase::Reviewing), |mut inspected: ResMut<Inspected>| inspected.0 = None);
    app.add_systems(Update, (point, cycle).run_if(in_state(Phase::Reviewing)).in_set(GameSystems::Act));
    app.add_systems(
        Update,
        (show_card, tell_story.run_if(in_state(Phase::Reviewing)))
            .chain()
            .run_if(in_state(Screen::Castle))
            .in_set(GameSystems::Describe),
    );
}

/// A board, and a piece on it.
#[derive(Resource, Default)]
pub(super) struct Inspected(pub Option<(Entity, Subject)>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Monster(MonsterId),
    Archer(ArcherId),
}

#[derive(Component, PartialEq)]
pub(super) enum StoryPart {
    Card,
    Text,
    Chances,
    PencilNote,
}

pub(super) fn story_card() -> impl Bundle {
    let contents = children![
        (StoryPart::Text, text("", SMALL, MUTED)),
        (StoryPart::Chances, column(1)),
        (StoryPart::PencilNote, text("", SMALL, MUTED)),
        small_button(Action::ErasePencil, say!("erase-pencil")),
    ];
    let node = fitted(|fit| Node { padding: gap(fit.pick(3, 2)).all(), flex_shrink: 0.0, ..card() });
    (StoryPart::Card, node, BackgroundColor(INK), contents)
}

fn point(
    mut pointer: MessageReader<BoardPointer>,
    boards: Query<(&Board, &Garrison, &Footage, &Moment)>,
    (mut inspected, finger, fit): (ResMut<Inspected>, Res<FingerInUse>, Res<Fit>),
) {
    // A card that floats over the board goes when the pointer leaves. Only a tap asks about a piece, not a drag.
    let is_heeded = |gesture| {
        matches!(gesture, Gesture::Hover | Gesture::Press) || gesture == Gesture::Leave && fit.has_large_targets()
    };
    let Some(&BoardPointer { board, point, gesture }) = pointer.read().filter(|it| is_heeded(it.gesture)).last() else {
        return;
    };
    if gesture == Gesture::Leave || gesture == Gesture::Hover && finger.0 {
        inspected.0 = None;
        return;
    }
    let Ok((Board { castle, .. }, garrison, battle, moment)) = boards.get(board) else { return };
    let standing = battle.placement_at(&garrison.placement, moment.now);
    let piece = match spot_at(castle, point) {
        Some(Spot::Wall(slot)) if let Some(archer) = standing.archer_at(slot) => Some(Subject::Archer(archer)),
        _ => moment.monster_at(castle, point).map(Subject::Monster),
    };
    inspected.0 = piece.map(|piece| (board, piece));
}

fn cycle(
    mut actions: MessageReader<BoardAction>,
    setup: Res<Setup>,
    own: Single<Entity, With<OwnBoard>>,
    mut inspected: ResMut<Inspected>,
) {
    for &action in actions.read() {
        let BoardAction::MoveCursor(way @ (Direction::Up | Direction::Down)) = action else { continue };
        let archers =
            setup.placement().placed().sorted_by_key(|&(_, slot)| slot).map(|(archer, _)| Subject::Archer(archer));
        let mut pieces: Vec<Subject> = setup.castle.monsters().map(Subject::Monster).chain(archers).collect();
        if way == Direction::Up {
            pieces.reverse();
        }
        let present = pieces.iter().position(|&piece| inspected.0 == Some((*own, piece)));
        inspected.0 = Some((*own, pieces[present.map_or(0, |index| (index + 1) % pieces.len())]));
    }
}

fn show_card(
    (mut parts, mut buttons): (Widgets<StoryPart>, Widgets<Action>),
    (game, session, pointing): (CastleGame, Res<Session>, Pointing),
    (hints, inspected): (Option<Res<CastleHints>>, Res<Inspected>),
) {
    let (is_reviewing, is_at_rest) = (game.phase() == Phase::Reviewing, game.standstill.is_players_move(&game.setup));
    let (monster, has_marks) = (pointing.monster(), !pointing.pencil.0.is_empty());
    let has_tip = if is_reviewing {
        session.has(Lesson::Timeline)
    } else {
        session.has(Lesson::Pencil) && game.phase() == Phase::Placing
    };
    let has_room = !hints.is_some_and(|hints| hints.is_shown(game.phase()));
    let is_pointing = monster.is_some() || inspected.0.is_some();
    parts.get(StoryPart::Card).show(is_pointing || has_room && (has_tip || is_at_rest && has_marks));
    buttons.get(Action::ErasePencil).show(is_at_rest && has_marks && monster.is_none());

    let chances = pointing.chances(&game.setup, game.ticks_played()).unwrap_or_default();
    if !is_reviewing {
        let words =
            monster.map(|it| say!("who-can-shoot", archers = chances.len(), needs = game.setup.castle.toughness(it)));
        let is_waiting = game.phase() == Phase::Placing && !game.setup.placement().is_complete();
        let words =
            words.map(|words| Phrase::sentences(is_waiting.then(|| say!("prospects")).into_iter().chain([words])));
        let color = TextColor(if words.is_some() { TEXT } else { MUTED });
        let has_words = words.is_some() || game.phase() == Phase::Placing;
        parts.get(StoryPart::Text).show(has_words).write(words.unwrap_or(say!("point-at-a-monster"))).set(color);
    }
    parts.get(StoryPart::Chances).list(chances, |Chance { archer, count, ticks }| {
        let words = text(say!("on-ticks", count = *count, ticks = ticks.clone()), SMALL, TEXT);
        (row(2), children![Livery::of(*archer).icon(14.0), words])
    });
    let by = if pointing.is_by_keys() { "keys" } else { "pointer" };
    let note = match monster.and_then(|monster| pointing.pencil.0.get(&monster)) {
        Some(Pencil::Job { tick, .. }) => say!("pencilled-job", by, tick = tick.map_or(0, |tick| tick + 1)),
        Some(Pencil::LetGo) => say!("pencilled-let-go", by),
        None => say!("how-to-pencil", by),
    };
    parts.get(StoryPart::PencilNote).show(monster.is_some()).write(note);
}

fn tell_story(
    mut parts: Widgets<StoryPart>,
    boards: Query<(&Board, &Garrison, &Footage)>,
    (inspected, now): (Res<Inspected>, Res<Playhead>),
) {
    let story = inspected.0.and_then(|(board, piece)| {
        let (Board { castle, .. }, garrison, battle) = boards.get(board).ok()?;
        Some(match piece {
            Subject::Monster(monster) => sentences::monster_story(castle, battle, monster),
            Subject::Archer(archer) => {
                let slot = battle.placement_at(&garrison.placement, *now).slot_of(archer)?;
                sentences::archer_story(castle, battle, archer, slot, now.tick())
            }
        })
    });
    let color = TextColor(if story.is_some() { TEXT } else { MUTED });
    parts.get(StoryPart::Text).show(true).write(story.unwrap_or(say!("point-at-a-piece"))).set(color);
}
