//! The title screen.

use bevy::prelude::*;

use super::{Campaign, Screen};
use crate::{
    game::{Menu, editor, menus, play, saves::Saved, theme::*},
    store::Achievements,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn);
}

fn spawn(mut commands: Commands, campaign: Res<Campaign>, achievements: Res<Saved<Achievements>>) {
    let (stars, all_stars) = campaign.stars(&achievements, |_, _| true);
    commands.spawn(screen_root(Screen::Title)).with_children(|ui| {
        ui.spawn(backdrop(Art::Dusk));
        let page = Node {
            height: percent(100),
            margin: percent(7).left(),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Start,
            ..column(5)
        };
        ui.spawn(page).with_children(|ui| {
            let shadow = TextShadow { offset: Vec2::new(0.0, 4.0), color: INK };
            let tight = bevy::text::LineHeight::RelativeToFont(0.95);
            ui.spawn((label("Castle\nDefense", HUGE, GOLD), shadow, tight));
            ui.spawn(label("Place your archers. Make every arrow count.", BODY, TEXT));
            ui.spawn(Node { width: px(260), ..column(2) }).with_children(|ui| {
                let has_begun = stars > 0 || achievements.unfinished().is_some();
                if play::can_continue(&campaign, &achievements) {
                    button(if has_begun { "Continue" } else { "Play" }, Action::run(play::continue_playing))
                } else {
                    button("See the ending", Action::go(Screen::Ending))
                }
                .key(Chord::Char('c'))
                .size(HEADING)
                .lit(true)
                .focused()
                .spawn(ui);
                button("Levels", Action::go(Screen::Select)).key(Chord::Char('l')).spawn(ui);
                button("Level editor", Action::run(editor::open_latest)).key(Chord::Char('e')).spawn(ui);
                button("How to play", Action::go(Menu::Help)).key(Chord::Char('i')).spawn(ui);
                button("Settings", Action::go(Menu::Settings)).key(Chord::Char('o')).spawn(ui);
                if cfg!(not(target_family = "wasm")) {
                    button("Quit", Action::run(menus::quit)).key(Chord::Char('q')).spawn(ui);
                }
            });
            if stars > 0 {
                ui.spawn((
                    row(2),
                    children![icon(Art::Star, 20.0, GOLD), label(format!("{stars} of {all_stars}"), BODY, TEXT)],
                ));
            }
        });
    });
}
