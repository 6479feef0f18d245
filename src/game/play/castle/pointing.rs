//! Before a monster is shot: who can ever shoot it and when. A click, or Enter, changes its pencil mark.

use bevy::{ecs::system::SystemParam, prelude::*};
use itertools::{Itertools, chain};

use super::{
    OwnBoard,
    hand::Hand,
    look_ahead::{LookAhead, Unopposed},
    pencil::{ChangePencil, PencilMarks},
    placing::PlacingInput,
    setup::Setup,
    turns::Standstill,
};
use crate::{
    battle::Arrow,
    game::{
        board::{BoardPointer, Emphasis, Gesture, Mark, Moment, Spot, View},
        flow::{GameSystems, Phase, Screen, Turn},
        input::{BoardAction, Direction, FingerInUse},
    },
    level::{ArcherId, Castle, MonsterId, Placement},
    words::{Phrase, say},
};

/// In logical pixels. A press that travels further pans the board.
const CLICK_TRAVEL: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointed>().init_resource::<Presses>();
    app.add_systems(OnExit(Screen::Castle), point_at_nothing);
    app.add_systems(OnExit(Phase::Placing), point_at_nothing).add_systems(OnExit(Turn::Waiting), point_at_nothing);
    let input = (use_pointer, use_keys).chain().after(PlacingInput).run_if(in_state(Screen::Castle));
    app.add_systems(Update, input.in_set(GameSystems::Act));
}

#[derive(Resource, Default, PartialEq)]
pub(super) struct Pointed {
    pub monster: Option<MonsterId>,
    /// Whether the arrow keys have left the wall for the field.
    pub is_by_keys: bool,
}

/// What the board and the panel need, to show both.
#[derive(SystemParam)]
pub(super) struct Pointing<'w> {
    pointed: Res<'w, Pointed>,
    pub pencil: Res<'w, PencilMarks>,
    pub march: Option<Res<'w, Unopposed>>,
}

/// The ticks on which an archer has a monster in range.
#[derive(PartialEq)]
pub(super) struct Chance {
    pub archer: ArcherId,
    pub count: usize,
    pub ticks: Phrase,
}

impl Chance {
    fn of(archer: ArcherId, arrows: &[Arrow], first_tick: usize) -> Option<Self> {
        let its_own = arrows.iter().filter(|arrow| arrow.archer == archer && arrow.tick >= first_tick);
        let ticks = its_own.map(|arrow| arrow.tick + 1).collect_vec();
        let runs = ticks.chunk_by(|a, b| a + 1 == *b).map(|run| match *run {
            [first, .., last] => say!("span", first, last),
            _ => run[0].into(),
        });
        (!ticks.is_empty()).then(|| Self { archer, count: ticks.len(), ticks: Phrase::list(runs) })
    }
}

impl Pointing<'_> {
    pub fn monster(&self) -> Option<MonsterId> {
        self.pointed.monster
    }

    pub fn is_by_keys(&self) -> bool {
        self.pointed.is_by_keys
    }

    /// With the plan's dashes, from a tick on. `None` while no monster is pointed at.
    pub fn chances(&self, setup: &Setup, first_tick: usize) -> Option<Vec<Chance>> {
        let arrows = self.march.as_ref()?.arrows_at(&setup.castle, setup.plan(), self.monster()?);
        Some(setup.castle.archer_ids().filter_map(|archer| Chance::of(archer, &arrows, first_tick)).collect())
    }

    /// On each free slot: when an archer would have the monster in range from there.
    pub fn prospects(&self, setup: &Setup, archer: ArcherId) -> Vec<Mark> {
        let Some((march, monster)) = self.march.as_ref().zip(self.monster()) else { return Vec::new() };
        let prospect = |slot| {
            let alone = Placement::empty(&setup.castle).with(archer, Some(slot)).into();
            let chance = Chance::of(archer, &march.arrows_at(&setup.castle, &alone, monster), 0)?;
            Some(Mark::Prospect(archer, slot, chance.ticks))
        };
        setup
            .castle
            .open_slots()
            .filter(|&slot| setup.placement().archer_at(slot).is_none())
            .filter_map(prospect)
            .collect()
    }

    pub fn pencil_marks(&self) -> impl Iterator<Item = Mark> {
        self.pencil.0.iter().map(|(&monster, pencil)| Mark::Pencil(monster, pencil.clone()))
    }

    /// They take the place of the usual reaches.
    pub fn sightlines(&self, setup: &Setup, standing: &Placement, first_tick: usize) -> Option<Vec<Mark>> {
        let (monster, chances) = (self.monster()?, self.chances(setup, first_tick)?);
        let marks = standing.placed().flat_map(|(archer, slot)| match chances.iter().find(|it| it.archer == archer) {
            Some(chance) => {
                vec![
                    Mark::Reach(archer, slot, Emphasis::Plain),
                    Mark::Sightline(archer, slot, monster, chance.ticks.clone()),
                ]
            }
            None => vec![Mark::Reach(archer, slot, Emphasis::Faint)],
        });
        Some(chain(marks, [Mark::Cursor(Spot::Monster(monster))]).collect())
    }
}

fn point_at_nothing(mut pointed: ResMut<Pointed>, mut presses: ResMut<Presses>) {
    (*pointed, *presses) = default();
}

#[derive(Resource, Default)]
struct Presses {
    /// How far the press that is under way has travelled.
    travel: Option<f32>,
    last_on: Option<MonsterId>,
}

fn use_pointer(
    mut commands: Commands,
    mut pointer: MessageReader<BoardPointer>,
    (setup, hand, standstill, finger): (Res<Setup>, Res<Hand>, Standstill, Res<FingerInUse>),
    moment: Single<&Moment, With<OwnBoard>>,
    mut pointed: ResMut<Pointed>,
    mut presses: ResMut<Presses>,
) {
    // A still of a tick is there to be read, and a click puts it away.
    let is_at_rest = standstill.is_players_move(&setup) && moment.now.0.fract() == 0.0 && hand.dragged.is_none();
    for &BoardPointer { gesture, point, .. } in pointer.read() {
        let monster = moment.monster_at(&setup.castle, point).filter(|_| is_at_rest && gesture != Gesture::Leave);
        // A finger points only by tapping, and what it points at stays when it lifts.
        if !finger.0 || gesture != Gesture::Release {
            let monster = monster.filter(|_| !finger.0 || gesture == Gesture::Press);
            pointed.set_if_neq(Pointed { monster, is_by_keys: false });
        }
        match gesture {
            Gesture::Press => {
                let last_on = presses.last_on.filter(|&last| Some(last) == monster);
                *presses = Presses { travel: monster.map(|_| 0.0), last_on };
            }
            Gesture::Cancel | Gesture::Leave => *presses = default(),
            Gesture::Drag(by) => presses.travel = presses.travel.map(|travel| travel + by.length()),
            Gesture::Release if let Some((monster, ..CLICK_TRAVEL)) = monster.zip(presses.travel.take()) => {
                // A finger's first tap only points.
                let is_first_tap = presses.last_on.replace(monster) != Some(monster) && finger.0;
                if !is_first_tap {
                    commands.trigger(ChangePencil(monster));
                }
            }
            _ => {}
        }
    }
    if !is_at_rest || pointed.monster.is_some_and(|monster| moment.point_of(monster).is_none()) {
        pointed.set_if_neq(default());
    }
}

fn use_keys(
    mut commands: Commands,
    mut actions: MessageReader<BoardAction>,
    (setup, phase, ahead): (Res<Setup>, Res<State<Phase>>, Res<LookAhead>),
    moment: Single<&Moment, With<OwnBoard>>,
    (mut pointed, mut pencil, hand, mut view): (ResMut<Pointed>, ResMut<PencilMarks>, Res<Hand>, ResMut<View>),
) {
    for &action in actions.read().filter(|_| *phase == Phase::Placing && moment.now.0 == ahead.0 as f32) {
        match (action, pointed.monster.filter(|_| pointed.is_by_keys)) {
            (BoardAction::MoveCursor(direction), present) if present.is_some() || direction == Direction::Up => {
                let from =
                    present.and_then(|it| moment.point_of(it)).unwrap_or(Spot::Wall(hand.cursor).centre(&setup.castle));
                let next = nearest(&setup.castle, &moment, from, direction);
                view.reveal(next.map_or(from, |(_, point)| point));
                // Below the last monster is the wall.
                let monster = next.map(|(monster, _)| monster).or(present.filter(|_| direction != Direction::Down));
                *pointed = Pointed { monster, is_by_keys: monster.is_some() };
            }
            (BoardAction::Confirm, Some(monster)) => commands.trigger(ChangePencil(monster)),
            (BoardAction::Clear, Some(monster)) => _ = pencil.0.remove(&monster),
            _ => *pointed = default(),
        }
    }
}

/// In a direction, where a step aside counts for more than one ahead.
fn nearest(castle: &Castle, moment: &Moment, from: Vec2, direction: Direction) -> Option<(MonsterId, Vec2)> {
    let heading = direction.step().as_vec2();
    let way = |point: Vec2| (point - from).dot(heading) + 2.1 * (point - from).perp_dot(heading).abs();
    let monsters = castle.monsters().filter_map(|monster| Some((monster, moment.point_of(monster)?)));
    monsters.filter(|(_, point)| (point - from).dot(heading) > 0.1).min_by(|a, b| way(a.1).total_cmp(&way(b.1)))
}
