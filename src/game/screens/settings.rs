//! The settings page.

use bevy::{
    prelude::*,
    ui::Checked,
    ui_widgets::{SetSliderValue, SliderValue, SliderValueChange, ValueChange},
};

use crate::{
    game::{
        assets::Sound,
        flow::{ExportAction, GameSystems, Menu, OpenMenu},
        input::{AddShortcuts, Chord, WidgetIndex, named, triggers},
        platform::{FullScreen, SetFullScreen},
        saves::Saver,
        ui::{
            BODY, DescribeScreen, MUTED, SMALL, TEXT, Widgets, button, centred, column, form, label, menu_page, radios,
            row, setting, slider, stepper, text, wrapping_row,
        },
    },
    store::{Settings, Speed},
    words::{Language, Phrase, say},
};

const SPEEDS: [Speed; 3] = [Speed::Slow, Speed::Normal, Speed::Fast];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), spawn)
        .add_observer(apply_radio_choice)
        .add_observer(apply_slider_value)
        .add_observer(step_slider);
    app.describe(in_state(Menu::Settings), show_values).add_shortcuts([(OpenMenu(Menu::Settings), Chord::Char('o'))]);
    // A web page may enter full screen only after a click or a key press, so the stored setting is not used in a
    // browser.
    if cfg!(not(target_family = "wasm")) {
        app.add_systems(Startup, restore_full_screen);
        app.add_systems(Update, save_full_screen.run_if(resource_changed::<FullScreen>).in_set(GameSystems::React));
    }
}

/// The value that a radio button stands for.
#[derive(Component, Clone, Copy, Debug)]
enum Radio {
    Speed(Speed),
    ReducedMotion(bool),
    FullScreen(bool),
    Language(Language),
}

/// A setting that is a percentage.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
enum Amount {
    Volume,
    Scale,
}

impl Amount {
    fn of(self, settings: &Settings) -> u8 {
        if self == Self::Volume { settings.volume } else { settings.interface_scale }
    }
}

#[derive(Debug, PartialEq)]
enum SettingsPart {
    Slider(Amount),
    Value(Amount),
    FullScreen,
}

#[derive(Event, Clone)]
struct NudgeAmount(Amount, isize);

fn languages() -> impl Iterator<Item = Language> {
    [Language::System].into_iter().chain(Language::SUPPORTED)
}

fn spawn(mut commands: Commands) {
    let amount = |amount: Amount, name: Phrase, min, max| {
        let slider = (amount, named(SettingsPart::Slider(amount)), slider(name.clone(), min, max));
        let stepper = stepper(name.clone(), move |step| triggers(NudgeAmount(amount, step)), slider);
        let value = centred(56.0, (named(SettingsPart::Value(amount)), label("", BODY, TEXT)));
        setting(name, BODY, (row(1), children![value, stepper]))
    };
    let switch = |choice: fn(bool) -> Radio, name: Phrase| {
        setting(name.clone(), BODY, radios(name, [(choice(false), say!("off")), (choice(true), say!("on"))]))
    };
    let speeds = SPEEDS.map(|speed| (Radio::Speed(speed), speed.phrase()));
    let name = |language: Language| language.native_name().map_or(say!("language-of-system"), Phrase::from);
    let languages = languages().map(|language| (Radio::Language(language), name(language)));
    let export_buttons = children![
        button(ExportAction::Export, say!("export")),
        button(ExportAction::Import, say!("import")),
        button(ExportAction::UndoImport, say!("undo-import"))
    ];
    let settings = children![
        amount(Amount::Volume, say!("volume"), 0, 100),
        setting(say!("speed"), BODY, radios(say!("speed"), speeds)),
        switch(Radio::ReducedMotion, say!("reduced-motion")),
        amount(Amount::Scale, say!("interface-scale"), 70, 130),
        (named(SettingsPart::FullScreen), switch(Radio::FullScreen, say!("full-screen"))),
        setting(say!("language"), BODY, radios(say!("language"), languages)),
        (column(2), children![(wrapping_row(2), export_buttons), text(say!("about-export"), SMALL, MUTED)]),
    ];
    commands.spawn(menu_page(Menu::Settings, say!("settings"), children![(form(5), settings)]));
}

fn apply_radio_choice(
    change: On<ValueChange<bool>>,
    mut commands: Commands,
    choices: Query<&Radio>,
    mut saver: Saver<Settings>,
) {
    let Ok(&choice) = choices.get(change.source) else { return };
    match choice {
        Radio::Speed(speed) => saver.update(move |settings| settings.speed = speed),
        Radio::ReducedMotion(is_on) => saver.update(move |settings| settings.reduced_motion = is_on),
        Radio::Language(language) => saver.update(move |settings| settings.language = language),
        Radio::FullScreen(is_on) => commands.trigger(SetFullScreen(is_on)),
    }
    commands.trigger(Sound::Place);
}

fn step_slider(request: On<NudgeAmount>, mut commands: Commands, index: Res<WidgetIndex>) {
    let NudgeAmount(amount, steps) = *request;
    if let Some(entity) = index.find(&named(SettingsPart::Slider(amount))) {
        commands.trigger(SetSliderValue { entity, change: SliderValueChange::RelativeStep(steps as f32) });
    }
}

fn apply_slider_value(
    change: On<ValueChange<f32>>,
    mut commands: Commands,
    sliders: Query<&Amount>,
    mut saver: Saver<Settings>,
) {
    let Ok(&amount) = sliders.get(change.source) else { return };
    let value = change.value as u8;
    match amount {
        _ if value == amount.of(&saver) => return,
        Amount::Volume => saver.update(move |settings| settings.volume = value),
        Amount::Scale => saver.update(move |settings| settings.interface_scale = value),
    }
    commands.trigger(Sound::Place);
}

fn show_values(mut widgets: Widgets, (settings, full_screen): (Res<Settings>, Res<FullScreen>)) {
    for amount in [Amount::Volume, Amount::Scale] {
        widgets.get(SettingsPart::Slider(amount)).set(SliderValue(amount.of(&settings).into()));
        widgets.get(SettingsPart::Value(amount)).write(say!("percentage", percent = amount.of(&settings)));
    }
    for speed in SPEEDS {
        widgets.get(Radio::Speed(speed)).set_marker(Checked, speed == settings.speed);
    }
    for language in languages() {
        widgets.get(Radio::Language(language)).set_marker(Checked, language == settings.language);
    }
    for is_on in [false, true] {
        widgets.get(Radio::ReducedMotion(is_on)).set_marker(Checked, is_on == settings.reduced_motion);
        widgets.get(Radio::FullScreen(is_on)).set_marker(Checked, is_on == (*full_screen == FullScreen::On));
    }
    widgets.get(SettingsPart::FullScreen).show(*full_screen != FullScreen::Unavailable);
}

fn restore_full_screen(mut commands: Commands, settings: Res<Settings>) {
    commands.trigger(SetFullScreen(settings.full_screen));
}

fn save_full_screen(full_screen: Res<FullScreen>, mut saver: Saver<Settings>) {
    let is_on = *full_screen == FullScreen::On;
    if is_on != saver.full_screen {
        saver.update(move |settings| settings.full_screen = is_on);
    }
}
