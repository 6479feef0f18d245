//! The list of levels: tabs down the side, and a page of cards.

mod cards;
mod endless;
mod own;
mod page;
mod scroll;
mod tabs;

use bevy::prelude::*;

use crate::{
    game::{
        assets::Campaign,
        flow::{EditLevel, GameSystems, Screen},
        input::Action,
        ui::{
            INK, Lit, MUTED, SMALL, Widgets, bar, button, gap, headline, label, panel, remainder, screen_root,
            scrolling, wrapping_row,
        },
    },
    level::Kind,
    store::Achievements,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tabs::plugin, page::plugin, endless::plugin, own::plugin, scroll::plugin));
    app.add_systems(OnEnter(Screen::Library), spawn);
    app.add_observer(respond.run_if(in_state(Screen::Library)));
    app.add_systems(Update, show_totals.run_if(is_progress_new).in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
enum LibraryPart {
    Stars,
    Tabs,
    Page,
}

fn spawn(mut commands: Commands) {
    let header = children![
        button(Action::Back, say!("back")),
        headline(say!("levels"), (LibraryPart::Stars, label("", SMALL, MUTED))),
        (button(Action::Continue, say!("continue")), Lit),
    ];
    let page = Node {
        padding: gap(4).all(),
        align_items: AlignItems::Stretch,
        align_content: AlignContent::Start,
        ..wrapping_row(3)
    };
    let body = children![panel(280.0, children![tabs::list()]), (remainder(), scrolling(page, LibraryPart::Page))];
    commands.spawn((screen_root(Screen::Library), BackgroundColor(INK), children![bar(header), (remainder(), body)]));
}

/// A run condition, for what takes a look at every level's record.
fn is_progress_new(
    screen: Res<State<Screen>>,
    achievements: Res<Achievements>,
    campaign: Option<Res<Campaign>>,
) -> bool {
    let has_changed = screen.is_changed() || achievements.is_changed() || campaign.is_some_and(|it| it.is_changed());
    *screen == Screen::Library && has_changed
}

fn show_totals(
    mut parts: Widgets<LibraryPart>,
    mut buttons: Widgets<Action>,
    campaign: Res<Campaign>,
    achievements: Res<Achievements>,
) {
    let (stars, all) = campaign.stars(&achievements, None);
    parts.get(LibraryPart::Stars).write(say!("star-total", stars, all));
    buttons.get(Action::Continue).show(campaign.can_continue(&achievements));
}

fn respond(action: On<Action>, mut commands: Commands) {
    match *action {
        Action::Back => commands.set_state(Screen::Title),
        Action::NewCastle => commands.trigger(EditLevel::New(Kind::Castle)),
        Action::NewMutalisk => commands.trigger(EditLevel::New(Kind::Mutalisk)),
        _ => {}
    }
}
