//! Quitting the game. If some work could not be saved, the game asks the player first.

use bevy::{prelude::*, window::WindowCloseRequested};

use crate::{
    game::{
        flow::{GameSystems, Menu},
        input::{AddShortcuts, Chord},
        saves::{Unsaved, after_sync},
        ui::{
            BODY, HEADING, INK, MUTED, Primary, RED, Stay, TEXT, button, card, clipped, each, form, menu_page, text,
            wrapping_row,
        },
    },
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts([(QuitAction::Quit, Chord::Char('q')), (QuitAction::QuitAnyway, Chord::Char('y'))]);
    app.add_observer(quit_on_request).add_systems(OnEnter(Menu::Quit), spawn);
    let exit_once_saved = exit.run_if(in_state(Menu::Quit).and_then(|unsaved: Res<Unsaved>| unsaved.is_empty()));
    app.add_systems(
        Update,
        (save_and_quit.run_if(on_message::<WindowCloseRequested>), exit_once_saved).in_set(GameSystems::Draw),
    );
}

#[derive(Event, Clone, Copy, Debug)]
pub(super) enum QuitAction {
    Quit,
    QuitAnyway,
}

fn quit_on_request(action: On<QuitAction>, mut commands: Commands) {
    match *action {
        QuitAction::Quit => commands.run_system_cached(save_and_quit),
        QuitAction::QuitAnyway => commands.run_system_cached(exit),
    }
}

fn save_and_quit(mut commands: Commands) {
    after_sync(&mut commands, exit_or_ask, ());
}

fn exit_or_ask(_: In<()>, mut commands: Commands, unsaved: Res<Unsaved>) {
    if unsaved.is_empty() {
        commands.run_system_cached(exit);
    } else {
        commands.set_state_if_different(Menu::Quit);
    }
}

fn exit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn spawn(mut commands: Commands, unsaved: Res<Unsaved>) {
    let drafts = unsaved.drafts.iter().map(|level| say!("losing-draft", name = clipped(&level.name, 40)));
    let progress = unsaved.progress.then(|| say!("losing-progress"));
    let settings = unsaved.settings.then(|| say!("losing-settings"));
    let losses = drafts.chain(progress).chain(settings).map(|loss| text(loss, BODY, TEXT));
    let buttons = children![(button(Stay, say!("stay")), Primary), button(QuitAction::QuitAnyway, say!("quit-anyway"))];
    let contents = children![
        text(say!("could-not-be-saved"), HEADING, TEXT),
        (Node { row_gap: px(0), ..card() }, BackgroundColor(INK), BorderColor::all(RED), each(losses)),
        text(if unsaved.has_newer_file { say!("use-newer-version") } else { say!("make-room") }, BODY, MUTED),
        (wrapping_row(2), buttons),
    ];
    commands.spawn(menu_page(Menu::Quit, say!("quit-title"), children![(form(4), contents)]));
}
