//! Quitting, which asks first if there is work that could not be saved.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{Menu, spawn_page};
use crate::game::{
    GameSystems,
    saves::{Unsaved, sync_all},
    theme::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Quit), spawn);
    let systems = (quit.run_if(on_message::<WindowCloseRequested>), exit_or_ask.run_if(in_state(Menu::Quit)));
    app.add_systems(Update, systems.in_set(GameSystems::Draw));
}

pub fn quit(mut commands: Commands) {
    commands.run_system_cached(sync_all);
    commands.run_system_cached(exit_or_ask);
}

fn exit_or_ask(unsaved: Unsaved, menu: Res<State<Menu>>, mut commands: Commands) {
    if unsaved.is_empty() {
        commands.run_system_cached(exit);
    } else if *menu.get() != Menu::Quit {
        commands.set_state(Menu::Quit);
    }
}

fn exit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn spawn(mut commands: Commands, unsaved: Unsaved) {
    let drafts = unsaved.drafts().map(|draft| format!("Your draft “{}”", clipped(&draft.revision.level.name, 40)));
    let progress = unsaved.has_progress().then(|| "Your latest progress".into());
    let settings = unsaved.has_settings().then(|| "Your latest settings".into());
    let losses: Vec<String> = drafts.chain(progress).chain(settings).collect();
    spawn_page(&mut commands, Menu::Quit, "Quit?", |ui| {
        let page = Node { width: px(520), padding: gap(6).all(), row_gap: gap(4), ..card() };
        ui.spawn((page, BackgroundColor(PANEL))).with_children(|ui| {
            ui.spawn(text("This could not be saved", HEADING, TEXT));
            ui.spawn(callout(losses.join("\n"), RED));
            let advice = "Make room on the disk, and the game will save it and quit. Or go back, and copy a draft out of the editor.";
            ui.spawn(text(advice, BODY, MUTED));
            ui.spawn(row(2)).with_children(|ui| {
                button("Stay", Action::go(Menu::None)).key(Chord::Char('s')).lit(true).spawn(ui);
                button("Quit and lose it", Action::run(exit)).key(Chord::Char('y')).spawn(ui);
            });
        });
    });
}
