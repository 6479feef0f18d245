//! The board of a castle level in the editor, with its cursor and its overlays.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use itertools::Itertools;

use super::{
    Editor,
    clues::ShownProof,
    is_draft_changed,
    pointer::PressUse,
    report::ring_color,
    selection::Selection,
    shown_plan::{Fates, ShownPlan},
    suggestions::{SuggestionAction, Suggestions},
    verdict::Assessment,
};
use crate::{
    design::Edit,
    game::{
        board::{
            ArcherPositions, Board, BoardPointer, Emphasis, Gesture, Landscape, Overlay, Overlays, Pane, Playhead,
            ShownBattle, Spot, View, spot_at,
        },
        flow::{GameSystems, Screen},
        input::{BoardAction, Chord, Shortcuts, named},
        platform::Device,
        ui::{DescribeScreen, SKY},
    },
    level::{Castle, Cell, Placement, Plan, Tile},
    words::Phrase,
};

/// At most this many monsters get each kind of overlay. On a very large field, the monsters nearest to the wall get the
/// overlays.
const MAX_MONSTER_OVERLAYS: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>().add_systems(OnEnter(Screen::Editor), |mut cursor: ResMut<Cursor>| cursor.0 = None);
    app.configure_sets(Update, BoardTools.run_if(in_state(Screen::Editor)).in_set(GameSystems::Act));
    app.add_systems(Update, move_cursor.run_if(in_state(Screen::Editor)).in_set(GameSystems::Act).before(BoardTools));
    app.add_systems(Update, show_board.run_if(is_draft_changed).in_set(GameSystems::React));
    app.describe(in_state(Screen::Editor), show_archers_and_overlays);
}

/// Each system in this set reads all input on the board, and handles only the input that is meant for that system.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct BoardTools;

/// The position of the cursor on the board. The row after the last row of the field stands for the wall.
#[derive(Resource, Default)]
pub(super) struct Cursor(Option<Cell>);

impl Cursor {
    pub fn spot(&self, castle: &Castle) -> Option<Spot> {
        let Cell { row, column } = self.0?;
        let column = column.min(castle.columns() - 1);
        Some(if row < castle.rows() { Spot::Field(Cell { row, column }) } else { Spot::Wall(column) })
    }

    pub fn cell(&self, castle: &Castle) -> Option<Cell> {
        if let Spot::Field(cell) = self.spot(castle)? { Some(cell) } else { None }
    }
}

pub(super) fn spot_of(edit: Edit) -> Option<Spot> {
    match edit {
        Edit::Paint { cell, .. } => Some(Spot::Field(cell)),
        Edit::Wall { column, .. } => Some(Spot::Wall(column)),
        _ => None,
    }
}

fn move_cursor(
    (mut pointer, mut actions): (MessageReader<BoardPointer>, MessageReader<BoardAction>),
    (mut cursor, mut view): (ResMut<Cursor>, ResMut<View>),
    board: Single<&Board>,
) {
    let castle = &*board.castle;
    for &BoardPointer { gesture, point, is_finger, .. } in pointer.read() {
        cursor.0 = match spot_at(castle, point).filter(|_| gesture != Gesture::Leave && !is_finger) {
            Some(Spot::Field(cell)) => Some(cell),
            Some(Spot::Wall(column)) => Some(Cell { row: castle.rows(), column }),
            _ => None,
        };
    }
    for &action in actions.read() {
        let BoardAction::MoveCursor(direction) = action else { continue };
        let step = direction.step();
        cursor.0 = Some(cursor.0.map_or(Cell { row: castle.rows() - 1, column: 0 }, |cell| Cell {
            row: cell.row.saturating_add_signed(-step.y as isize).min(castle.rows()),
            column: cell.column.saturating_add_signed(step.x as isize).min(castle.columns() - 1),
        }));
        if let Some(spot) = cursor.spot(castle) {
            view.reveal(spot.centre(castle));
        }
    }
}

fn show_board(mut commands: Commands, editor: Res<Editor>, mut boards: Query<(Entity, &mut Board)>) {
    let landscape = Landscape::of_level(editor.level());
    let wanted = editor.castle().map(|castle| Board { castle: Arc::new(castle.clone()), landscape, pane: Pane::Whole });
    match (wanted, boards.single_mut()) {
        (Some(wanted), Ok((_, mut board))) => _ = board.set_if_neq(wanted),
        (Some(wanted), Err(_)) => {
            commands.spawn((
                ArcherPositions::new(Placement::empty(&wanted.castle)),
                wanted,
                DespawnOnExit(Screen::Editor),
            ));
        }
        (None, Ok((board, _))) => commands.entity(board).despawn(),
        (None, Err(_)) => {}
    }
}

#[derive(SystemParam)]
struct PointerState<'w> {
    cursor: Res<'w, Cursor>,
    selection: Res<'w, Selection>,
    press_use: Res<'w, PressUse>,
}

/// Each suggested edit has a tag on the board that shows its key. If the player uses a finger, the tag shows the number
/// of the suggestion.
#[derive(SystemParam)]
struct SuggestionTags<'w> {
    suggestions: Option<Res<'w, Suggestions>>,
    shortcuts: Res<'w, Shortcuts>,
    device: Res<'w, Device>,
}

impl SuggestionTags<'_> {
    fn overlays(&self) -> impl Iterator<Item = Overlay> {
        let suggestions = self.suggestions.iter().flat_map(|found| &found.0).zip(1_u8..);
        let labels = suggestions.flat_map(|(suggestion, number)| {
            let key = self.shortcuts.key_of(&named(SuggestionAction::Suggestion(number)));
            let label = key.filter(|_| *self.device != Device::Finger).map_or(number.into(), Chord::phrase);
            suggestion.edits.iter().copied().filter_map(spot_of).map(move |spot| (spot, label.clone()))
        });
        // Several suggestions can change the same cell. That cell gets one tag with all their labels.
        let labels = labels.collect_vec();
        let spots = labels.iter().map(|&(spot, _)| spot).unique().collect_vec();
        spots.into_iter().flat_map(move |spot| {
            let own = labels.iter().filter(|&&(other, _)| other == spot).map(|(_, label)| label.clone());
            [Overlay::Ring(spot, SKY), Overlay::Tag(spot, Phrase::sentences(own), SKY)]
        })
    }
}

/// The end of a list in reading order.
fn nearest<T>(monsters: &[T]) -> &[T] {
    &monsters[monsters.len().saturating_sub(MAX_MONSTER_OVERLAYS)..]
}

fn show_archers_and_overlays(
    board: Single<(&mut ArcherPositions, &mut Overlays, &mut ShownBattle, &mut Playhead)>,
    (editor, pointer): (Res<Editor>, PointerState),
    (shown, fates): (Option<Res<ShownPlan>>, Option<Res<Fates>>),
    (assessment, proof): (Option<Res<Assessment>>, Option<Res<ShownProof>>),
    suggestions: SuggestionTags,
) {
    let Some(castle) = editor.castle() else { return };
    let (mut positions, mut overlays, mut battle, mut playhead) = board.into_inner();
    let step = proof.as_ref().and_then(|proof| proof.step());
    let scene = step.and_then(|step| step.scene.as_ref());
    battle.set_if_neq(scene.map_or(default(), |scene| ShownBattle(scene.battle.clone())));
    playhead.set_if_neq(scene.map_or(default(), Playhead::of_scene));
    if let Some((step, scene)) = step.zip(scene) {
        positions.set_if_neq(ArcherPositions::new(scene.plan.placement.clone()));
        overlays.set_if_neq(Overlays(Overlay::of_scene(step, scene, castle)));
        return;
    }
    // Until the solver has finished with the latest edit, the previous plan is adjusted to fit the board.
    let plan = match shown {
        Some(shown) => Plan::fitting(castle, shown.plan.placement.slots(), shown.plan.dashes()),
        None => Placement::empty(castle).into(),
    };
    let mut wanted: Vec<Overlay> =
        Overlay::reaches(&plan.placement, Emphasis::Plain).chain(Overlay::runs(&plan)).collect();
    wanted.extend(castle.has(Tile::Keg).then_some(Overlay::KegAreas));
    wanted.extend(fates.iter().flat_map(|fates| nearest(&fates.0)).cloned());
    for remark in assessment.iter().flat_map(|assessment| &assessment.verdict.remarks) {
        let ring = |&monster| Some(Overlay::Ring(Spot::Monster(monster), ring_color(remark)?));
        wanted.extend(nearest(remark.monsters()).iter().filter_map(ring));
    }
    wanted.extend(pointer.selection.region(castle).map(Overlay::Selection));
    wanted.extend(pointer.cursor.spot(castle).map(Overlay::Cursor));
    wanted.extend(suggestions.overlays());
    positions.set_if_neq(ArcherPositions { placement: plan.placement, held: pointer.press_use.dragged_archer() });
    overlays.set_if_neq(Overlays(wanted));
}
