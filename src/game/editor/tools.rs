//! The editor's left panel: name, size, scenery and roster.

use bevy::prelude::*;

use super::{
    Editor, MakeEdit,
    fields::name_and_brief,
    numbers::{Quantity, number},
};
use crate::{
    design::Edit,
    game::{
        board::archer_image,
        flow::{EditLevel, GameSystems, Screen},
        input::Action,
        ui::{
            MUTED, Pocket, SMALL, TEXT, Widgets, centred, column, each, fitted, label, only_if, plain_button, pocket,
            setting, small_button, spread, square, stepper, text, triggers, wrapping_row,
        },
    },
    level::{Archer, ArcherId, Castle, Kind, Level, Scenery, Ties},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Editor))).add_observer(flip_ties).add_observer(step_scenery);
    let systems = (show_tools, show_roster).chain().run_if(in_state(Screen::Editor));
    app.add_systems(Update, systems.in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
enum ToolPart {
    CastleTools,
    Scenery,
    Roster,
    Portrait(ArcherId),
    Ties(ArcherId),
}

#[derive(Event, Clone)]
struct FlipTies(ArcherId);

#[derive(Event, Clone)]
struct StepScenery(isize);

pub(super) fn toolbox(level: &Level) -> impl Bundle + use<> {
    let scenery = centred(82.0, (ToolPart::Scenery, label("", SMALL, TEXT)));
    let scenery = stepper(say!("scenery"), |step| triggers(StepScenery(step)), scenery);
    let castle_tools = children![
        setting(say!("rows"), SMALL, number(Quantity::Rows, say!("rows"), 40.0)),
        setting(say!("columns"), SMALL, number(Quantity::Columns, say!("columns"), 40.0)),
        setting(say!("dashes"), SMALL, number(Quantity::Dashes, say!("dashes"), 40.0)),
        setting(say!("scenery"), SMALL, scenery),
        setting(say!("range-and-ties"), SMALL, small_button(Action::AddArcher, say!("add"))),
        (ToolPart::Roster, column(2)),
    ];
    let kinds =
        [small_button(Action::StartCastle, say!("castle")), small_button(Action::StartMutalisk, say!("mutalisk"))];
    let tools = children![
        (ToolPart::CastleTools, column(2), castle_tools),
        small_button(Action::AddSapper, say!("add-a-sapper")),
        (text(say!("steps-of-ten"), SMALL, MUTED), only_if(|fit| !fit.is_touch, default())),
        pocket(Pocket::Drawer),
        label(say!("start-another"), SMALL, MUTED),
        (wrapping_row(1), each(kinds)),
    ];
    children![name_and_brief(level), (column(2), tools)]
}

fn roster_row(&id: &ArcherId) -> impl Bundle + use<> {
    let archer = id.0 + 1;
    let ties =
        (plain_button(say!("ties-of", archer), (ToolPart::Ties(id), label("", SMALL, TEXT))), triggers(FlipTies(id)));
    let parts = children![
        (ToolPart::Portrait(id), square(30.0)),
        number(Quantity::Range(id), say!("range-of", archer), 26.0),
        (fitted(|fit| Node { width: px(if fit.has_large_targets() { 60 } else { 54 }), ..column(0) }), children![ties]),
        (
            plain_button(say!("remove-archer", archer), label("×", SMALL, TEXT)),
            triggers(MakeEdit(Edit::RemoveArcher(id)))
        ),
    ];
    (Node { column_gap: px(0), ..spread() }, parts)
}

fn respond(action: On<Action>, mut commands: Commands, editor: Res<Editor>) {
    let pack = || editor.original.folder().map(Into::into);
    match *action {
        Action::AddArcher => commands.trigger(MakeEdit(Edit::AddArcher)),
        Action::AddSapper => commands.trigger(MakeEdit(Edit::AddTarget)),
        Action::StartCastle => commands.trigger(EditLevel::New(Kind::Castle, pack())),
        Action::StartMutalisk => commands.trigger(EditLevel::New(Kind::Mutalisk, pack())),
        _ => {}
    }
}

fn step_scenery(request: On<StepScenery>, mut editor: ResMut<Editor>) {
    let present = editor.level().scenery as usize;
    let next = Scenery::numbered((present + Scenery::ALL.len()).saturating_add_signed(request.0));
    editor.change(None, |level| level.scenery = next);
}

fn flip_ties(request: On<FlipTies>, mut commands: Commands, editor: Res<Editor>) {
    let FlipTies(id) = *request;
    if let Some(&archer) = editor.castle().and_then(|castle| castle.roster().get(id.0)) {
        commands.trigger(MakeEdit(Edit::Archer { id, archer: Archer { ties: archer.ties.flipped(), ..archer } }));
    }
}

fn show_tools((mut parts, mut buttons): (Widgets<ToolPart>, Widgets<Action>), editor: Res<Editor>) {
    let castle = editor.castle();
    buttons.get(Action::AddSapper).show(castle.is_none());
    parts.get(ToolPart::CastleTools).show(castle.is_some());
    parts.get(ToolPart::Roster).list(castle.into_iter().flat_map(Castle::archer_ids), roster_row);
    parts.get(ToolPart::Scenery).write(say!("scenery-name", name = editor.level().scenery.name()));
}

fn show_roster(mut parts: Widgets<ToolPart>, editor: Res<Editor>) {
    let Some(castle) = editor.castle() else { return };
    for id in castle.archer_ids() {
        let archer = castle.archer(id);
        parts.get(ToolPart::Portrait(id)).list([archer], move |&archer| (archer_image(id, archer), square(30.0)));
        parts.get(ToolPart::Ties(id)).write(if archer.ties == Ties::Left { say!("left") } else { say!("right") });
    }
}
