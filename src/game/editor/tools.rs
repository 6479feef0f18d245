//! The editor's left panel: brush, size and roster.

use bevy::prelude::*;

use super::{
    Editor, MakeEdit,
    canvas::Brush,
    fields::name_and_brief,
    numbers::{Quantity, number},
};
use crate::{
    design::Edit,
    game::{
        assets::Art,
        board::archer_image,
        flow::{EditLevel, GameSystems, Screen},
        input::Action,
        ui::{
            MUTED, SMALL, TEXT, Widgets, column, each, icon, key_button, label, panel, plain_button, row, setting,
            small_button, spacer, spread, square, text, triggers, wrapping_row,
        },
    },
    level::{Archer, ArcherId, Castle, Kind, Level, Ties, Tile, limits},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Editor))).add_observer(flip_ties);
    let systems = (show_tools, show_roster).chain().run_if(in_state(Screen::Editor));
    app.add_systems(Update, systems.in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
enum ToolPart {
    CastleTools,
    BrushPicture,
    BrushName,
    Roster,
    Portrait(ArcherId),
    Ties(ArcherId),
}

#[derive(Event, Clone)]
struct FlipTies(ArcherId);

pub(super) fn toolbox(level: &Level) -> impl Bundle + use<> {
    let brush = children![
        (ToolPart::BrushPicture, icon(Art::Goblin, 36.0, Color::WHITE)),
        (ToolPart::BrushName, label("", SMALL, TEXT)),
        spacer(),
        key_button(Action::WeakerBrush, say!("weaker-brush"), Some("‹"), SMALL),
        key_button(Action::StrongerBrush, say!("stronger-brush"), Some("›"), SMALL),
    ];
    let castle_tools = children![
        text(say!("how-to-paint"), SMALL, MUTED),
        (row(1), brush),
        setting(say!("rows"), SMALL, number(Quantity::Rows, say!("rows"), 40.0)),
        setting(say!("columns"), SMALL, number(Quantity::Columns, say!("columns"), 40.0)),
        setting(say!("dashes"), SMALL, number(Quantity::Dashes, say!("dashes"), 40.0)),
        setting(say!("range-and-ties"), SMALL, small_button(Action::AddArcher, say!("add"))),
        (ToolPart::Roster, column(2)),
    ];
    let kinds =
        [small_button(Action::StartCastle, say!("castle")), small_button(Action::StartMutalisk, say!("mutalisk"))];
    let tools = children![
        (ToolPart::CastleTools, column(2), castle_tools),
        small_button(Action::AddSapper, say!("add-a-sapper")),
        text(say!("steps-of-ten"), SMALL, MUTED),
        label(say!("start-another"), SMALL, MUTED),
        (wrapping_row(1), each(kinds)),
    ];
    panel(248.0, children![name_and_brief(level), (column(2), tools)])
}

fn roster_row(&id: &ArcherId) -> impl Bundle + use<> {
    let archer = id.0 + 1;
    let ties =
        (plain_button(say!("ties-of", archer), (ToolPart::Ties(id), label("", SMALL, TEXT))), triggers(FlipTies(id)));
    let parts = children![
        (ToolPart::Portrait(id), square(30.0)),
        number(Quantity::Range(id), say!("range-of", archer), 26.0),
        (Node { width: px(52), ..column(0) }, children![ties]),
        (
            plain_button(say!("remove-archer", archer), label("×", SMALL, TEXT)),
            triggers(MakeEdit(Edit::RemoveArcher(id)))
        ),
    ];
    (Node { column_gap: px(0), ..spread() }, parts)
}

fn respond(action: On<Action>, mut commands: Commands, mut brush: ResMut<Brush>) {
    let brushes = limits::TOUGHNESS + 1;
    match *action {
        Action::WeakerBrush => brush.0 = Tile::from_digit((brush.0.digit() + brushes - 1) % brushes),
        Action::StrongerBrush => brush.0 = Tile::from_digit((brush.0.digit() + 1) % brushes),
        Action::AddArcher => commands.trigger(MakeEdit(Edit::AddArcher)),
        Action::AddSapper => commands.trigger(MakeEdit(Edit::AddTarget)),
        Action::StartCastle => commands.trigger(EditLevel::New(Kind::Castle)),
        Action::StartMutalisk => commands.trigger(EditLevel::New(Kind::Mutalisk)),
        _ => {}
    }
}

fn flip_ties(request: On<FlipTies>, mut commands: Commands, editor: Res<Editor>) {
    let FlipTies(id) = *request;
    if let Some(&archer) = editor.level().puzzle.as_castle().and_then(|castle| castle.roster().get(id.0)) {
        commands.trigger(MakeEdit(Edit::Archer { id, archer: Archer { ties: archer.ties.flipped(), ..archer } }));
    }
}

fn show_tools((mut parts, mut buttons): (Widgets<ToolPart>, Widgets<Action>), editor: Res<Editor>, brush: Res<Brush>) {
    let castle = editor.level().puzzle.as_castle();
    buttons.get(Action::AddSapper).show(castle.is_none());
    parts.get(ToolPart::CastleTools).show(castle.is_some());
    parts.get(ToolPart::Roster).list(castle.into_iter().flat_map(Castle::archer_ids), roster_row);
    parts.get(ToolPart::BrushName).write(say!("brush", toughness = brush.0.digit()));
    parts.get(ToolPart::BrushPicture).set(match brush.0 {
        Tile::Empty => Art::Barred,
        Tile::Monster { toughness } => Art::monster(toughness),
    });
}

fn show_roster(mut parts: Widgets<ToolPart>, editor: Res<Editor>) {
    let Some(castle) = editor.level().puzzle.as_castle() else { return };
    for id in castle.archer_ids() {
        let archer = castle.archer(id);
        parts.get(ToolPart::Portrait(id)).list([archer], move |&archer| (archer_image(id, archer), square(30.0)));
        parts.get(ToolPart::Ties(id)).write(if archer.ties == Ties::Left { say!("left") } else { say!("right") });
    }
}
