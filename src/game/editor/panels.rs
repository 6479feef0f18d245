//! The editor's header, footer and banner.

use bevy::prelude::*;

use super::{
    Editor, clipboard,
    saving::{discard, load_theirs, save},
};
use crate::{
    game::{
        self, GameSystems, Screen,
        board::zoom_buttons,
        follow::FileFault,
        play::{self, Origin},
        screens::select::show_tab,
        theme::*,
    },
    store::{Save, Tab},
};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<Editor>.or_eager(resource_changed::<FileFault>);
    let systems = (fill_header, fill_footer, fill_banner).run_if(in_state(Screen::Editor).and_then(changed));
    app.add_systems(Update, systems.in_set(GameSystems::Describe));
}

fn fill_header(mut panels: Panels, editor: Res<Editor>) {
    let file =
        editor.original.path().and_then(|path| path.file_name()).map(|name| clipped(&name.to_string_lossy(), 28));
    let state = match (file, editor.is_edited()) {
        (Some(file), true) => format!("{file}, with unsaved changes"),
        (Some(file), false) => file,
        (None, _) => "Not saved yet".into(),
    };
    panels.fill(Region::Header, |ui| {
        button("Back", Action::with(show_tab, Tab::Own)).key(Chord::Escape).spawn(ui);
        headline(ui, "Editor".into(), state);
        button("Discard", Action::run(discard)).key(Chord::Char('d')).enabled(editor.is_edited()).spawn(ui);
        button("Save", Action::with(save, Save::Carefully)).key(Chord::Command('s')).spawn(ui);
        button("Play", Action::with(play::begin, (editor.level().clone(), Origin::Draft)))
            .key(Chord::Char('p'))
            .lit(true)
            .spawn(ui);
    });
}

fn fill_footer(mut panels: Panels, editor: Res<Editor>) {
    let travel = |In(is_undo): In<bool>, mut editor: ResMut<Editor>| {
        editor.open_step = None;
        if is_undo { editor.history.undo() } else { editor.history.redo() }
    };
    panels.fill(Region::Footer, |ui| {
        button("Undo", Action::with(travel, true))
            .key(Chord::Command('z'))
            .enabled(editor.history.can_undo())
            .spawn(ui);
        button("Redo", Action::with(travel, false))
            .key(Chord::Command('y'))
            .enabled(editor.history.can_redo())
            .spawn(ui);
        button("Copy", Action::run(clipboard::copy)).key(Chord::Command('c')).spawn(ui);
        button("Paste", Action::run(game::clipboard::paste)).key(Chord::Command('v')).spawn(ui);
        #[cfg(target_family = "wasm")]
        {
            button("Share link", Action::run(clipboard::copy_link)).key(Chord::Char('l')).spawn(ui);
            button("Download", Action::run(clipboard::download)).key(Chord::Char('g')).spawn(ui);
        }
        ui.spawn(spacer());
        editor.level().puzzle.as_castle().into_iter().for_each(|castle| zoom_buttons(ui, castle));
    });
}

fn fill_banner(mut panels: Panels, editor: Res<Editor>, fault: Res<FileFault>) {
    // A file that is yet to be made is not missing.
    let exists = editor.original.on_disk().is_some();
    panels.fill(Region::Banner, |ui| {
        if let Some(error) = fault.0.as_ref().filter(|error| exists || error.location.is_some()) {
            ui.spawn(banner(Art::Barred, RED, error_text(error), RED));
        }
        if editor.conflict {
            ui.spawn(banner(
                Art::Barred,
                GOLD,
                "The file changed on disk while you were editing. Which do you want?".into(),
                RAISED,
            ));
            ui.spawn((
                Node { justify_content: JustifyContent::Center, padding: gap(2).all(), ..wrapping_row(2) },
                BackgroundColor(INK),
            ))
            .with_children(|ui| {
                button("Save mine as a copy", Action::with(save, Save::AsNewFile))
                    .key(Chord::Char('b'))
                    .size(SMALL)
                    .lit(true)
                    .spawn(ui);
                button("Load the file", Action::run(load_theirs)).key(Chord::Char('f')).size(SMALL).spawn(ui);
                button("Overwrite the file", Action::with(save, Save::OverTheirs))
                    .key(Chord::Char('m'))
                    .size(SMALL)
                    .spawn(ui);
            });
        }
    });
}
