//! The editor's left panel: name, size, scenery, roster and difficulty.

use bevy::prelude::*;

use super::{
    Editor, MakeEdit,
    fields::name_and_brief,
    numbers::{Quantity, number_stepper},
};
use crate::{
    design::Edit,
    game::{
        board::archer_image,
        flow::{EditLevel, Screen},
        input::{AddShortcuts, Chord, named, triggers},
        ui::{
            DescribeScreen, MUTED, OverflowArea, SMALL, TEXT, Widgets, centred, column, each, label, only_if,
            overflow_area, plain_button, responsive, setting, small_button, spread, square, stepper, text,
            wrapping_row,
        },
    },
    level::{Archer, ArcherId, Castle, Difficulty, Kind, Level, Scenery, Ties},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Editor), show_tools).add_observer(flip_ties).add_observer(step_scenery);
    app.add_observer(step_difficulty);
    app.add_observer(add_piece_or_start_level).add_shortcuts([
        (ToolboxAction::AddArcher, Chord::Char('a')),
        (ToolboxAction::AddSapper, Chord::Char('a')),
        (ToolboxAction::ToggleTunnel, Chord::Char('m')),
        (ToolboxAction::StartCastle, Chord::Char('c')),
        (ToolboxAction::StartMutalisk, Chord::Char('u')),
    ]);
}

#[derive(Event, Clone, Copy, Debug)]
enum ToolboxAction {
    AddArcher,
    AddSapper,
    ToggleTunnel,
    StartCastle,
    StartMutalisk,
}

#[derive(Debug, PartialEq)]
enum ToolPart {
    CastleTools,
    Scenery,
    Difficulty,
    Roster,
    Portrait(ArcherId),
    Ties(ArcherId),
}

#[derive(Event, Clone)]
struct FlipTies(ArcherId);

#[derive(Event, Clone)]
struct StepScenery(isize);

#[derive(Event, Clone)]
struct StepDifficulty(isize);

pub(super) fn toolbox(level: &Level) -> impl Bundle + use<> {
    let scenery = centred(82.0, (named(ToolPart::Scenery), label("", SMALL, TEXT)));
    let scenery = stepper(say!("scenery"), |step| triggers(StepScenery(step)), scenery);
    let castle_tools = children![
        setting(say!("rows"), SMALL, number_stepper(Quantity::Rows, say!("rows"), 40.0)),
        setting(say!("columns"), SMALL, number_stepper(Quantity::Columns, say!("columns"), 40.0)),
        setting(say!("dashes"), SMALL, number_stepper(Quantity::Dashes, say!("dashes"), 40.0)),
        setting(say!("scenery"), SMALL, scenery),
        setting(say!("range-and-ties"), SMALL, small_button(ToolboxAction::AddArcher, say!("add"))),
        (named(ToolPart::Roster), column(2)),
    ];
    let kinds = [
        small_button(ToolboxAction::StartCastle, say!("castle")),
        small_button(ToolboxAction::StartMutalisk, say!("mutalisk")),
    ];
    let difficulty = centred(70.0, (named(ToolPart::Difficulty), label("", SMALL, TEXT)));
    let difficulty = stepper(say!("difficulty-caption"), |step| triggers(StepDifficulty(step)), difficulty);
    let tools = children![
        (named(ToolPart::CastleTools), column(2), castle_tools),
        small_button(ToolboxAction::AddSapper, say!("add-a-sapper")),
        small_button(ToolboxAction::ToggleTunnel, say!("make-a-tunnel")),
        setting(say!("difficulty-caption"), SMALL, difficulty),
        (text(say!("steps-of-ten"), SMALL, MUTED), only_if(|layout| !layout.is_touch, default())),
        overflow_area(OverflowArea::Drawer),
        label(say!("start-another"), SMALL, MUTED),
        (wrapping_row(1), each(kinds)),
    ];
    children![name_and_brief(level), (column(2), tools)]
}

fn roster_row(&id: &ArcherId) -> impl Bundle + use<> {
    let archer = id.0 + 1;
    let ties = (
        plain_button(say!("ties-of", archer), (named(ToolPart::Ties(id)), label("", SMALL, TEXT))),
        triggers(FlipTies(id)),
    );
    let parts = children![
        (named(ToolPart::Portrait(id)), square(30.0)),
        number_stepper(Quantity::Range(id), say!("range-of", archer), 26.0),
        (
            responsive(|layout| Node { width: px(if layout.has_large_targets() { 60 } else { 54 }), ..column(0) }),
            children![ties]
        ),
        (
            plain_button(say!("remove-archer", archer), label("×", SMALL, TEXT)),
            triggers(MakeEdit(Edit::RemoveArcher(id)))
        ),
    ];
    (Node { column_gap: px(0), ..spread() }, parts)
}

fn add_piece_or_start_level(action: On<ToolboxAction>, mut commands: Commands, editor: Res<Editor>) {
    let pack = || editor.source.folder().map(Into::into);
    match *action {
        ToolboxAction::AddArcher => commands.trigger(MakeEdit(Edit::AddArcher)),
        ToolboxAction::AddSapper => commands.trigger(MakeEdit(Edit::AddTarget)),
        ToolboxAction::ToggleTunnel => commands.trigger(MakeEdit(Edit::Tunnel(!editor.level().puzzle.is_tunnel()))),
        ToolboxAction::StartCastle => commands.trigger(EditLevel::New(Kind::Castle, pack())),
        ToolboxAction::StartMutalisk => commands.trigger(EditLevel::New(Kind::Mutalisk, pack())),
    }
}

fn step_scenery(request: On<StepScenery>, mut editor: ResMut<Editor>) {
    let current = editor.level().scenery as usize;
    let next = Scenery::numbered((current + Scenery::ALL.len()).saturating_add_signed(request.0));
    editor.change(None, |level| level.scenery = next);
}

fn step_difficulty(request: On<StepDifficulty>, mut editor: ResMut<Editor>) {
    let choices = [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)];
    let current = choices.iter().take_while(|&&choice| choice != editor.level().difficulty).count();
    let next = choices[(current + choices.len()).saturating_add_signed(request.0) % choices.len()];
    editor.change(None, |level| level.difficulty = next);
}

fn flip_ties(request: On<FlipTies>, mut commands: Commands, editor: Res<Editor>) {
    let FlipTies(id) = *request;
    if let Some(&archer) = editor.castle().and_then(|castle| castle.roster().get(id.0)) {
        commands.trigger(MakeEdit(Edit::Archer { id, archer: Archer { ties: archer.ties.flipped(), ..archer } }));
    }
}

fn show_tools(mut widgets: Widgets, editor: Res<Editor>) {
    let castle = editor.castle();
    widgets.get(ToolboxAction::AddSapper).show(castle.is_none());
    let tunnel = if editor.level().puzzle.is_tunnel() { say!("leave-the-tunnel") } else { say!("make-a-tunnel") };
    widgets.get(ToolboxAction::ToggleTunnel).show(castle.is_none()).write(tunnel);
    widgets.get(ToolPart::CastleTools).show(castle.is_some());
    widgets.get(ToolPart::Roster).list(castle.into_iter().flat_map(Castle::archer_ids), roster_row);
    widgets.get(ToolPart::Scenery).write(say!("scenery-name", name = editor.level().scenery.name()));
    widgets.get(ToolPart::Difficulty).write(editor.level().difficulty.map_or(say!("not-set"), Difficulty::phrase));
    let Some(castle) = castle else { return };
    for id in castle.archer_ids() {
        let archer = castle.archer(id);
        widgets.get(ToolPart::Portrait(id)).list([archer], move |&archer| (archer_image(id, archer), square(30.0)));
        widgets.get(ToolPart::Ties(id)).write(if archer.ties == Ties::Left { say!("left") } else { say!("right") });
    }
}
