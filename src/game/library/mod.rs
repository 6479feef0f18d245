//! The list of levels: tabs down the side, and a page of cards.

mod calendar;
mod cards;
mod endless;
mod listing;
mod manage;
mod naming;
mod own;
mod page;
mod ratings;
mod received;
mod scroll;
mod tabs;
mod thumbnail;
mod tidying;
mod toolbar;
mod trash;

use bevy::prelude::*;

use crate::{
    game::{
        assets::Campaign,
        flow::{GameSystems, Screen, ShownPack, ShownTab},
        input::Action,
        ui::{
            Fit, INK, Lit, MUTED, Pocket, SMALL, Shape, Widgets, bar, button, column, display_if, fitted, gap,
            headline, label, menu_pocket, only_if, panel, remainder, screen_root, scrolling, small_button,
            wrapping_row,
        },
    },
    store::{Achievements, Tab},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tabs::plugin, page::plugin, endless::plugin, cards::plugin, scroll::plugin));
    app.add_plugins((listing::plugin, own::plugin, toolbar::plugin, ratings::plugin));
    app.add_plugins((
        tidying::plugin,
        manage::plugin,
        naming::plugin,
        calendar::plugin,
        trash::plugin,
        received::plugin,
    ));
    app.add_systems(OnEnter(Screen::Library), spawn);
    let is_stale = is_progress_new.or_eager(resource_changed::<ShownPack>.and_then(in_state(Screen::Library)));
    app.add_systems(Update, (show_totals, offer_continue).run_if(is_stale).in_set(GameSystems::Describe));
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
    let cards = fitted(|fit| Node {
        padding: gap(fit.pick(4, 2)).all(),
        align_items: AlignItems::Stretch,
        align_content: AlignContent::Start,
        ..wrapping_row(fit.pick(3, 2))
    });
    let cards = (remainder(), scrolling(column(0), children![(LibraryPart::Page, cards)]));
    let page = fitted(|fit| Node {
        display: display_if(!has_tabs_in_place_of_page(fit)),
        flex_direction: FlexDirection::Column,
        ..remainder()
    });
    let tabs = fitted(|fit| Node {
        display: display_if(fit.shape != Shape::Upright || has_tabs_in_place_of_page(fit)),
        width: if fit.shape == Shape::Upright { percent(100) } else { px(fit.pick(292, 276)) },
        flex_shrink: 0.0,
        ..column(0)
    });
    let body = children![
        (tabs, panel(children![tabs::list()], Node::default())),
        (page, children![toolbar::toolbar(), cards])
    ];
    let chooser =
        only_if(|fit| fit.shape == Shape::Upright, Node { padding: UiRect::axes(gap(2), gap(1)), ..column(0) });
    let chooser = (chooser, children![small_button(Action::ToggleDrawer, "".into())]);
    let parts = children![(fitted(bar), header), chooser, (remainder(), body), menu_pocket()];
    commands.spawn((screen_root(Screen::Library), BackgroundColor(INK), parts));
}

fn has_tabs_in_place_of_page(fit: Fit) -> bool {
    fit.shape == Shape::Upright && fit.open_pocket == Some(Pocket::Drawer)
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

fn show_totals(mut parts: Widgets<LibraryPart>, campaign: Res<Campaign>, achievements: Res<Achievements>) {
    let (stars, all) = campaign.stars(&achievements, None);
    parts.get(LibraryPart::Stars).write(say!("star-total", stars, all));
}

/// A pack has a Continue of its own.
fn offer_continue(
    mut buttons: Widgets<Action>,
    (campaign, achievements): (Res<Campaign>, Res<Achievements>),
    (tab, pack): (Res<ShownTab>, Res<ShownPack>),
) {
    let shows_pack = tab.0 == Tab::Own && pack.0.is_some();
    buttons.get(Action::Continue).show(!shows_pack && campaign.can_continue(&achievements));
}
