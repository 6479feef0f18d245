//! Where assets come from: `assets/` is Bevy's default source, and `levels/` is `levels://`.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};
use include_dir::{DirEntry, include_dir};

use crate::game::platform::WakeWithin;

static ART: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");
static WORDS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/words");
static LEVELS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

macro_rules! embedded_font {
    ($path:literal) => {
        ($path, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $path)))
    };
}

/// The path and the bytes of the font that the game starts with. In a browser, this font has no Hangul and no kana.
pub(super) static FONT: (&str, &[u8]) = cfg_select! {
    target_family = "wasm" => embedded_font!("fonts/PretendardStd-SemiBold.otf"),
    _ => embedded_font!("fonts/Pretendard-SemiBold.otf"),
};

/// Add this plugin before Bevy's default plugins, as Bevy requires for asset sources.
pub enum AssetSources {
    /// Inside the binary.
    Embedded,
    /// The folder that contains `assets/` and `levels/`. With the `dev` feature, Bevy reloads a file there when the
    /// file is saved.
    Checkout(PathBuf),
}

impl AssetSources {
    pub fn usual() -> Self {
        if cfg!(feature = "dev") { Self::Checkout(env!("CARGO_MANIFEST_DIR").into()) } else { Self::Embedded }
    }
}

impl Plugin for AssetSources {
    fn build(&self, app: &mut App) {
        let (assets, levels) = (Dir::default(), Dir::default());
        assets.insert_asset(Path::new(FONT.0), FONT.1);
        copy_into(&assets, Path::new("art"), &ART);
        copy_into(&assets, Path::new("words"), &WORDS);
        copy_into(&levels, Path::new(""), &LEVELS);
        for (id, folder, root) in [(AssetSourceId::Default, "assets", assets), ("levels".into(), "levels", levels)] {
            let source = match self {
                Self::Checkout(checkout) => {
                    AssetSourceBuilder::platform_default(&checkout.join(folder).to_string_lossy(), None)
                }
                Self::Embedded => AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() })),
            };
            app.register_asset_source(id, source);
        }
        if matches!(self, Self::Checkout(_)) {
            // Bevy's watcher does not wake a sleeping event loop.
            app.add_systems(Update, |mut commands: Commands| {
                commands.write_message(WakeWithin(Duration::from_millis(300)));
            });
        }
    }
}

fn copy_into(root: &Dir, prefix: &Path, folder: &'static include_dir::Dir) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => copy_into(root, prefix, inner),
            DirEntry::File(file) => root.insert_asset(&prefix.join(file.path()), file.contents()),
        }
    }
}
