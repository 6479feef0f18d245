//! What is drawn over the boards in the review.

use bevy::prelude::*;

use super::{OtherBoard, chosen_overlays, deadlines};
use crate::{
    battle::Record,
    game::{
        board::{Overlay, Overlays, Playhead, Spot},
        flow::Screen,
        play::castle::{
            controls::{BoardPiece, Inspected},
            state::{BattleClock, CastleGame, OwnBoard},
        },
        ui::{DescribeScreen, SKY, Widgets},
    },
    level::Lesson,
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Castle), show_review_overlays);
}

fn show_review_overlays(
    mut widgets: Widgets,
    (game, inspected, clock): (CastleGame, Res<Inspected>, Res<BattleClock>),
    boards: Query<(Entity, Has<OwnBoard>), Or<(With<OwnBoard>, With<OtherBoard>)>>,
) {
    if let Some((step, scene)) = game.proof_step().zip(game.scene()) {
        let overlays = Overlay::of_scene(step, scene, &game.plans.castle).into_iter().chain(deadlines(&game));
        widgets.get(OwnBoard).set(Overlays(overlays.collect()));
    }
    let own = Some((game.plans.placement(), &**game.battle.record()));
    let other = game.shown.comparison().map(|other| (&other.plan.placement, &*other.record));
    for (board, is_own) in boards.iter().filter(|_| game.shows_review()) {
        let (Some((placement, battle)), beside) = (if is_own { (own, other) } else { (other, own) }) else { continue };
        let mut wanted = vec![Overlay::Outcome];
        let has_slot_scores = is_own && game.session.may_show_answer() && game.session.has(Lesson::SlotScores);
        wanted.extend(
            game.par.as_ref().filter(|_| has_slot_scores).map(|par| Overlay::SlotScores(par.best_by_slot.clone())),
        );
        wanted.extend(beside.into_iter().flat_map(|(_, beside)| difference_overlays(battle, beside, clock.now())));
        let standing = clock.now().placement_in(battle, placement);
        match inspected.0.filter(|&(on, _)| on == board) {
            Some((_, BoardPiece::Monster(monster))) => wanted.push(Overlay::Cursor(Spot::Monster(monster))),
            Some((_, BoardPiece::Archer(id))) if let Some(slot) = standing.slot_of(id) => {
                wanted.push(Overlay::Cursor(Spot::Wall(slot)));
                wanted.extend(chosen_overlays(id, slot));
            }
            _ => {}
        }
        widgets.entity(board).set(Overlays(wanted));
    }
}

/// Puts a ring on each monster that gets more arrows in `battle` than in `other`. The rings appear only on the still
/// picture of the tick where the two battles first differ.
fn difference_overlays(battle: &Record, other: &Record, now: Playhead) -> Vec<Overlay> {
    let Some(tick) = battle.first_difference(other).filter(|&tick| now == Playhead::still_of(tick)) else {
        return Vec::new();
    };
    let (ours, theirs) = (&battle.ticks[tick], &other.ticks[tick]);
    let extra = ours.shots.iter().filter(|shot| ours.shooters(shot.target).len() > theirs.shooters(shot.target).len());
    extra.map(|shot| Overlay::Ring(Spot::Monster(shot.target), SKY)).collect()
}
