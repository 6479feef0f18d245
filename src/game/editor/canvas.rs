//! The middle of the editor: a board to paint on, or the workers with their health.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Editor, Step, apply,
    tools::number,
    verdict::{Assessment, Suggestions},
};
use crate::{
    design::{Edit, Figures},
    game::{
        GameSystems, Screen,
        board::{Board, BoardPointer, Garrison, Gesture, Mark, Marks, Pane, Spot, View, spot_at, stage},
        input::BoardKey,
        theme::*,
        workers::{self, Vitals},
    },
    level::{Castle, Cell, Placement, Puzzle, Slot, Targets, Tile, limits},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Brush>().init_resource::<Pen>();
    app.add_systems(OnEnter(Screen::Editor), |mut pen: ResMut<Pen>| *pen = Pen::default());
    app.add_systems(Update, paint.run_if(in_state(Screen::Editor)).in_set(GameSystems::Act));
    let systems = (
        show.run_if(resource_exists_and_changed::<Editor>.or_eager(resource_changed_or_removed::<Suggestions>)),
        annotate,
    );
    app.add_systems(Update, systems.chain().run_if(in_state(Screen::Editor)).in_set(GameSystems::Describe));
}

/// The toughness that is painted: 0 erases.
#[derive(Resource, PartialEq)]
pub(super) struct Brush(pub u8);

impl Default for Brush {
    fn default() -> Self {
        Self(1)
    }
}

#[derive(Resource, Default)]
struct Pen {
    /// The wall is the row below the last.
    cursor: Option<Cell>,
    /// The edit that the stroke began with, which it repeats, and the point that it has reached.
    stroke: Option<(Edit, Vec2)>,
}

pub(super) fn spawn(ui: &mut Ui) {
    ui.spawn(stage(false));
}

/// What a press does: it paints, or undoes what is already painted there.
fn first_edit(castle: &Castle, spot: Spot, brush: &Brush) -> Option<Edit> {
    match spot {
        Spot::Field(cell) => Some(Edit::Paint {
            cell,
            tile: Tile::from_digit(if castle.tile(cell).digit() == brush.0 { 0 } else { brush.0 }),
        }),
        Spot::Wall(column) => {
            Some(Edit::Wall { column, slot: if castle.is_open(column) { Slot::Broken } else { Slot::Open } })
        }
        _ => None,
    }
}

fn repeated(edit: Edit, spot: Spot) -> Option<Edit> {
    match (edit, spot) {
        (Edit::Paint { tile, .. }, Spot::Field(cell)) => Some(Edit::Paint { cell, tile }),
        (Edit::Wall { slot, .. }, Spot::Wall(column)) => Some(Edit::Wall { column, slot }),
        _ => None,
    }
}

fn spot_of(castle: &Castle, cursor: Cell) -> Spot {
    let column = cursor.column.min(castle.columns() - 1);
    if cursor.row < castle.rows() { Spot::Field(Cell { column, ..cursor }) } else { Spot::Wall(column) }
}

fn paint(
    mut commands: Commands,
    (mut pointer, mut keys): (MessageReader<BoardPointer>, MessageReader<BoardKey>),
    (mut editor, mut pen, mut view): (ResMut<Editor>, ResMut<Pen>, ResMut<View>),
    (brush, board): (Res<Brush>, Single<&Board>),
    suggestions: Option<Res<Suggestions>>,
) {
    let castle = &*board.castle;
    let mut make = |editor: &mut Editor, edit: Edit, step| editor.edit(&mut commands, edit, step);
    for &BoardPointer { gesture, point, .. } in pointer.read() {
        let spot = spot_at(castle, point);
        pen.cursor = match spot.filter(|_| gesture != Gesture::Leave) {
            Some(Spot::Field(cell)) => Some(cell),
            Some(Spot::Wall(column)) => Some(Cell { row: castle.rows(), column }),
            _ => None,
        };
        match (gesture, pen.stroke) {
            (Gesture::Press, _) => {
                let mut suggested = suggestions.iter().flat_map(|found| &found.0).map(|suggestion| suggestion.edit);
                let edit = spot.and_then(|spot| {
                    suggested.find(|&edit| place_of(edit) == Some(spot)).or(first_edit(castle, spot, &brush))
                });
                pen.stroke = edit.map(|edit| (edit, point));
                edit.into_iter().for_each(|edit| make(&mut editor, edit, Some(Step::Stroke)));
            }
            (Gesture::Drag(_), Some((edit, from))) => {
                // A quick stroke crosses several cells between two events.
                let samples = (from.distance(point) * 3.0).ceil().clamp(1.0, 1000.0) as usize;
                let mut spots: Vec<Spot> = (1..=samples)
                    .filter_map(|step| spot_at(castle, from.lerp(point, step as f32 / samples as f32)))
                    .collect();
                spots.dedup();
                spots
                    .into_iter()
                    .filter_map(|spot| repeated(edit, spot))
                    .for_each(|edit| make(&mut editor, edit, Some(Step::Stroke)));
                pen.stroke = Some((edit, point));
            }
            (Gesture::Drag(by), None) => view.drag(by),
            (Gesture::Release, Some(_)) => (pen.stroke, editor.open_step) = (None, None),
            _ => {}
        }
    }
    for &BoardKey(chord) in keys.read() {
        let cursor = pen.cursor.unwrap_or(Cell { row: castle.rows() - 1, column: 0 });
        match chord {
            Chord::Arrow(direction) => {
                let step = direction.step() * i32::from(pen.cursor.is_some());
                let moved = Cell {
                    row: cursor.row.saturating_add_signed(-step.y as isize).min(castle.rows()),
                    column: cursor.column.saturating_add_signed(step.x as isize).min(castle.columns() - 1),
                };
                pen.cursor = Some(moved);
                view.reveal(spot_of(castle, moved).centre(castle));
            }
            Chord::Enter | Chord::Space | Chord::Delete if pen.cursor.is_some() => {
                let brush = if chord == Chord::Delete { &Brush(0) } else { &*brush };
                first_edit(castle, spot_of(castle, cursor), brush)
                    .into_iter()
                    .for_each(|edit| make(&mut editor, edit, None));
            }
            _ => {}
        }
    }
}

fn place_of(edit: Edit) -> Option<Spot> {
    match edit {
        Edit::Paint { cell, .. } => Some(Spot::Field(cell)),
        Edit::Wall { column, .. } => Some(Spot::Wall(column)),
        _ => None,
    }
}

fn show(
    mut commands: Commands,
    mut panels: Panels,
    editor: Res<Editor>,
    suggestions: Option<Res<Suggestions>>,
    board: Option<Single<(Entity, &mut Board)>>,
    yard: Option<Single<Entity, With<Yard>>>,
) {
    match (&editor.level().puzzle, board) {
        (Puzzle::Castle(castle), Some(mut board)) => {
            if *board.1.castle != *castle {
                board.1.castle = Arc::new(castle.clone());
            }
        }
        (Puzzle::Castle(castle), None) => {
            let board =
                Board { castle: Arc::new(castle.clone()), look: Look::named(&editor.level().name), pane: Pane::Whole };
            commands.spawn((board, Garrison::new(Placement::empty(castle)), DespawnOnExit(Screen::Editor)));
            panels.fill(Region::Main, |_| {});
        }
        (Puzzle::Mutalisk(targets), board) => {
            board.into_iter().for_each(|board| commands.entity(board.0).despawn());
            let cards = |ui: &mut Ui| worker_cards(ui, targets, suggestions.as_deref());
            match yard {
                Some(yard) => _ = commands.entity(*yard).despawn_children().with_children(cards),
                None => panels.fill(Region::Main, |ui| {
                    ui.spawn(backdrop(Art::Mine));
                    let contents = Node { align_content: AlignContent::Center, ..workers::yard() };
                    scrolling(ui, overlay(), contents, |inside| _ = inside.insert(Yard).with_children(cards));
                }),
            }
        }
    }
}

/// The optimum stands on the wall, and each suggestion has its letter.
fn annotate(
    board: Single<(&Board, &mut Garrison, &mut Marks)>,
    pen: Res<Pen>,
    assessment: Option<Res<Assessment>>,
    suggestions: Option<Res<Suggestions>>,
) {
    let (Board { castle, .. }, mut garrison, mut marks) = board.into_inner();
    let placement = match assessment.as_ref().map(|assessment| &assessment.verdict.figures) {
        Some(Figures::Castle(figures)) => figures.solution.placement.fitted_to(castle),
        _ => Placement::empty(castle),
    };
    let mut wanted: Vec<Mark> = Mark::reaches(castle, &placement).collect();
    wanted.extend(pen.cursor.map(|cursor| Mark::Cursor(spot_of(castle, cursor))));
    for (suggestion, key) in suggestions.iter().flat_map(|found| &found.0).zip('1'..) {
        wanted.extend(
            place_of(suggestion.edit)
                .into_iter()
                .flat_map(|spot| [Mark::Ring(spot, SKY), Mark::Tag(spot, key.into(), SKY)]),
        );
    }
    garrison.set_if_neq(Garrison::new(placement));
    marks.set_if_neq(Marks(wanted));
}

/// Holds the workers' cards. It outlives them, so that an edit does not scroll it back to the top.
#[derive(Component)]
struct Yard;

fn worker_cards(ui: &mut Ui, targets: &Targets, suggestions: Option<&Suggestions>) {
    const WIDTH: f32 = 120.0;
    for (target, &health) in targets.health().iter().enumerate() {
        let is_about_it = |edit: Edit| matches!(edit, Edit::Health { target: other, .. } if other == target);
        let is_suggested =
            suggestions.is_some_and(|found| found.0.iter().any(|suggestion| is_about_it(suggestion.edit)));
        let border = BorderColor::all(if is_suggested { SKY } else { Color::NONE });
        ui.spawn((
            Node { min_width: px(WIDTH), ..workers::card_node(WIDTH) },
            BackgroundColor(INK.with_alpha(0.75)),
            border,
        ))
        .with_children(|ui| {
            workers::portrait(ui, target, Vitals { full: health, now: health, after: health }, WIDTH);
            let to = |health: usize| Edit::Health { target, health: health as u8 };
            number(ui, &format!("Health {}", target + 1), (health.into(), limits::HEALTH), 36.0, to);
            let remove = button("Remove", Action::with(apply, Edit::RemoveTarget(target)));
            remove.named(format!("Remove {}", target + 1)).size(SMALL).spawn(ui);
        });
    }
}
