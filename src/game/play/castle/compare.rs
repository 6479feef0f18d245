//! Two battles side by side: the one under review, and another of the player's or the nearest optimum. A small screen
//! shows them one at a time.

use bevy::prelude::*;

use super::{
    OwnBoard, Par,
    battle::{Playback, Played},
    setup::Setup,
};
use crate::{
    battle::{Record, simulate_in_slices},
    game::{
        board::{Board, Footage, Garrison, Pane, Playhead, has_room_for_two},
        flow::{GameSystems, Phase, Screen},
        input::Action,
        platform::{forget, start_job},
        play::{
            Session,
            panels::{moves_for, offered_attempts},
        },
        ui::Fit,
    },
    level::{Castle, Plan},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Phase::Reviewing)));
    app.add_systems(OnExit(Phase::Reviewing), forget::<Comparison>);
    let has_changed = resource_exists_and_changed::<Comparison>.or_eager(resource_removed::<Comparison>);
    let systems = (set_boards.run_if(has_changed), share_stage).chain();
    app.add_systems(Update, systems.run_if(in_state(Screen::Castle)).in_set(GameSystems::React));
    app.add_observer(show_other_board);
}

/// The left board is always the game in hand, so Retry goes on from there. The two never show the same plan.
#[derive(Resource)]
pub(super) struct Comparison {
    pub right: Side,
    pub is_optimum: bool,
    /// An attempt that is to become the game in hand.
    new_left: Option<Side>,
}

#[derive(Clone)]
pub(super) struct Side {
    pub plan: Plan,
    pub record: Record,
}

impl Side {
    async fn of(castle: &Castle, plan: Plan) -> Self {
        Self { record: simulate_in_slices(castle, &plan).await, plan }
    }
}

#[derive(Component)]
pub(super) struct RightBoard {
    /// Where there is room for only one board, whether it is this one.
    pub is_in_front: bool,
}

/// For a game in hand with so many kills. The optimum that is nearest to a solution is that solution.
pub(super) fn offers_optimum(session: &Session, par: Option<&Par>, kills: usize) -> bool {
    session.may_show_answer() && par.is_some_and(|par| kills < par.best())
}

/// The best of the player's other attempts, and of equals the latest.
pub(super) fn other_attempt(session: &Session, setup: &Setup) -> Option<Plan> {
    let others =
        offered_attempts(&session.record).map(|(_, attempt)| attempt).filter(|it| !setup.is_in_hand(&it.moves));
    setup.plan_of(&others.max_by_key(|attempt| attempt.score)?.moves)
}

fn respond(
    action: On<Action>,
    mut commands: Commands,
    (session, setup, par): (Res<Session>, Res<Setup>, Option<Res<Par>>),
    (comparison, battle): (Option<Res<Comparison>>, Single<&Footage, With<OwnBoard>>),
) {
    let (plan, new_left) = match (*action, comparison, moves_for(*action, &session.record)) {
        (Action::Compare, Some(_), _) => return commands.queue(forget::<Comparison>),
        (Action::Compare | Action::CompareWithOptimum, ..)
            if offers_optimum(&session, par.as_deref(), battle.kills()) =>
        {
            return commands.run_system_cached(compare_with_optimum);
        }
        (Action::Compare, ..) if let Some(other) = other_attempt(&session, &setup) => (other, None),
        // The last two that were picked are compared, but the optimum never becomes the game in hand.
        (_, Some(shown), Some(picked)) if let Some(plan) = setup.plan_of(picked) => {
            let new_left = (!shown.is_optimum).then(|| shown.right.clone());
            if setup.is_same(picked, new_left.as_ref().map_or(setup.plan(), |left| &left.plan)) {
                return;
            }
            (plan, new_left)
        }
        _ => return,
    };
    let castle = setup.castle.clone();
    start_job(&mut commands, |_| async move {
        Comparison { right: Side::of(&castle, plan).await, is_optimum: false, new_left }
    });
}

fn compare_with_optimum(mut commands: Commands, setup: Res<Setup>, par: Res<Par>) {
    let (castle, optimum) = (setup.castle.clone(), par.nearest(setup.castle.clone(), setup.plan().clone()));
    start_job(&mut commands, |_| async move {
        Comparison { right: Side::of(&castle, optimum.await).await, is_optimum: true, new_left: None }
    });
}

fn set_boards(
    mut commands: Commands,
    comparison: Option<ResMut<Comparison>>,
    (mut setup, mut played, mut now): (ResMut<Setup>, ResMut<Played>, ResMut<Playhead>),
    own: Single<(&Board, &mut Garrison, &mut Footage), With<OwnBoard>>,
    shown: Query<Entity, With<RightBoard>>,
) {
    let (board, mut garrison, mut footage) = own.into_inner();
    for board in shown {
        commands.entity(board).despawn();
    }
    let Some(mut comparison) = comparison else { return };
    let right = comparison.right.clone();
    if let Some(Side { plan, record }) = comparison.bypass_change_detection().new_left.take() {
        (*garrison, played.0, footage.0) = (Garrison::new(plan.placement.clone()), record.ticks.len(), record);
        setup.set(plan);
    }
    *now = footage.first_difference(&right.record).map_or(Playhead(0.0), Playhead::still_of);
    commands.insert_resource(Playback::Paused);
    let battle = (Garrison::new(right.plan.placement), Footage(right.record));
    commands.spawn((RightBoard { is_in_front: true }, board.clone(), battle, DespawnOnExit(Screen::Castle)));
}

fn share_stage(
    boards: Query<(&mut Board, &mut Visibility, Has<RightBoard>)>,
    right: Option<Single<&RightBoard>>,
    fit: Res<Fit>,
) {
    for (board, mut visibility, is_right) in boards {
        let (pane, is_shown) = match &right {
            Some(right) if !has_room_for_two(&board.castle, *fit) => (Pane::Whole, right.is_in_front == is_right),
            Some(_) => (if is_right { Pane::Right } else { Pane::Left }, true),
            None => (Pane::Whole, true),
        };
        board.map_unchanged(|board| &mut board.pane).set_if_neq(pane);
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn show_other_board(action: On<Action>, mut right: Single<&mut RightBoard>) {
    if *action == Action::OtherBoard {
        right.is_in_front = !right.is_in_front;
    }
}
