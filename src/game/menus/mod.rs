//! Pages that open over any screen, and leave it just as it was.

mod help;
mod quit;
mod settings;

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

pub use self::quit::quit;
use super::{GameSystems, theme::*};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Menu>().add_plugins((help::plugin, quit::plugin, settings::plugin));
    app.add_systems(Update, hide_screen.in_set(GameSystems::Draw));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    #[default]
    None,
    Help,
    Settings,
    Quit,
}

fn hide_screen(menu: Res<State<Menu>>, roots: Query<&mut Visibility, With<ScreenRoot>>) {
    for mut visibility in roots {
        visibility.set_if_neq(if *menu.get() == Menu::None { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn spawn_page(commands: &mut Commands, menu: Menu, title: &str, contents: impl FnOnce(&mut Ui)) {
    let node = Node { flex_direction: FlexDirection::Column, ..overlay() };
    commands
        .spawn((node, DespawnOnExit(menu), TabGroup::modal(), GlobalZIndex(layer::MENU), BackgroundColor(INK)))
        .with_children(|ui| {
            ui.spawn(bar()).with_children(|ui| {
                button("Back", Action::go(Menu::None)).key(Chord::Escape).focused().spawn(ui);
                headline(ui, title.into(), String::new());
            });
            let page = Node {
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                padding: gap(3).all(),
                ..column(3)
            };
            scrolling(ui, remainder(), page, |inside| _ = inside.with_children(contents));
        });
}
