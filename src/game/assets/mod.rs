//! Levels, art, sounds, the font and the words. The game starts once they are loaded.

mod art;
mod campaign;
mod dye;
mod font;
mod sound;
mod sources;
mod svg;
mod text;

use bevy::{asset::UntypedAssetLoadFailedEvent, prelude::*};

pub use self::{
    art::{Art, Pictures},
    campaign::{Campaign, CampaignLevel},
    dye::Dye,
    sound::Sound,
    sources::AssetSources,
    svg::SharedPictures,
};
use crate::{
    game::{
        flow::{Ready, Screen, Toast},
        platform::WakeWithin,
    },
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((svg::plugin, art::plugin, campaign::plugin, sound::plugin, font::plugin, text::plugin));
    app.add_systems(Update, (report_load_failures, start_when_loaded.run_if(in_state(Screen::Loading))));
}

fn start_when_loaded(
    mut commands: Commands,
    (pictures, font): (Res<Pictures>, Res<font::FontState>),
    (words, campaign): (Option<Res<Words>>, Option<Res<Campaign>>),
    mut wake: MessageWriter<WakeWithin>,
    mut is_ready: Local<bool>,
) {
    wake.write(WakeWithin::NOW);
    let is_loaded = !pictures.is_loading() && words.is_some_and(|words| font.can_display(&words)) && campaign.is_some();
    if is_loaded && !*is_ready {
        *is_ready = true;
        commands.trigger(Ready);
    }
}

/// Only asset files that a developer is editing can fail to load. Bevy logs the reason, and keeps the previous version.
fn report_load_failures(
    mut commands: Commands,
    mut failures: MessageReader<UntypedAssetLoadFailedEvent>,
    screen: Res<State<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    for failure in failures.read() {
        // Any further lines are a backtrace.
        let error = failure.error.to_string();
        commands.trigger(Toast::Problem(error.lines().next().unwrap_or_default().into()));
        if *screen.get() == Screen::Loading {
            exit.write(AppExit::error());
        }
    }
}
