//! The settings page.

use bevy::prelude::*;

use super::{Menu, spawn_page};
use crate::{
    game::{
        GameSystems,
        full_screen::{self, FullScreen},
        saves::{Saved, Saver},
        sound::Sound,
        theme::*,
    },
    store::{Settings, Speed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), spawn);
    let changed = resource_changed::<Saved<Settings>>.or_eager(resource_changed::<FullScreen>);
    let is_stale = in_state(Menu::Settings).and_then(changed.or_eager(state_changed::<Menu>));
    app.add_systems(Update, fill.run_if(is_stale).in_set(GameSystems::Describe));
}

#[derive(Component)]
struct Form;

#[derive(Clone, Copy)]
enum Change {
    Volume(isize),
    Scale(isize),
    Speed(Speed),
    ReducedMotion(bool),
    FullScreen(bool),
}

fn change(In(change): In<Change>, mut commands: Commands, mut saver: Saver<Settings>) {
    let by_tens = |value: u8, step: isize| value.saturating_add_signed(10 * step as i8);
    match change {
        Change::Volume(step) => {
            let volume = by_tens(saver.saved.volume, step).min(100);
            saver.update(move |settings| settings.volume = volume);
        }
        Change::Scale(step) => {
            let scale = by_tens(saver.saved.interface_scale, step).clamp(70, 130);
            saver.update(move |settings| settings.interface_scale = scale);
        }
        Change::Speed(speed) => saver.update(move |settings| settings.speed = speed),
        Change::ReducedMotion(is_on) => saver.update(move |settings| settings.reduced_motion = is_on),
        Change::FullScreen(is_on) => commands.run_system_cached_with(full_screen::set, is_on),
    }
    commands.trigger(Sound::Place);
}

fn spawn(mut commands: Commands) {
    spawn_page(&mut commands, Menu::Settings, "Settings", |ui| {
        ui.spawn((
            Form,
            Node { width: px(520), padding: gap(6).all(), row_gap: gap(5), ..card() },
            BackgroundColor(PANEL),
        ));
    });
}

fn fill(
    mut commands: Commands,
    form: Single<Entity, With<Form>>,
    settings: Res<Saved<Settings>>,
    full_screen: Res<FullScreen>,
) {
    let percentage = |ui: &mut Ui, name, value: u8, to: fn(isize) -> Change| {
        setting(ui, name, BODY, |ui| {
            stepper(ui, name, format!("{value}%"), 72.0, |step| Action::with(change, to(step)))
        });
    };
    let choice = |ui: &mut Ui, name, options: &[(&str, Change, bool)]| {
        setting(ui, name, BODY, |ui| {
            ui.spawn(row(1)).with_children(|ui| {
                for &(words, to, is_chosen) in options {
                    button(words, Action::with(change, to)).named(format!("{name} {words}")).lit(is_chosen).spawn(ui);
                }
            });
        });
    };
    let switch = |to: fn(bool) -> Change, is_on: bool| [("Off", to(false), !is_on), ("On", to(true), is_on)];
    let speed = |speed: Speed| (speed.name(), Change::Speed(speed), settings.speed == speed);
    commands.entity(*form).despawn_children().with_children(|ui| {
        percentage(ui, "Volume", settings.volume, Change::Volume);
        choice(ui, "Speed", &[Speed::Slow, Speed::Normal, Speed::Fast].map(speed));
        choice(ui, "Reduced motion", &switch(Change::ReducedMotion, settings.reduced_motion));
        percentage(ui, "Interface scale", settings.interface_scale, Change::Scale);
        if *full_screen != FullScreen::Unavailable {
            choice(ui, "Full screen", &switch(Change::FullScreen, *full_screen == FullScreen::On));
        }
    });
}
