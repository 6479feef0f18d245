//! Where assets come from: `assets/` is Bevy's default source, and `levels/` is `levels://`.

use std::{path::PathBuf, time::Duration};

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    prelude::*,
};
use include_dir::{DirEntry, include_dir};

use crate::game::platform::WakeWithin;

static ASSETS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
static LEVELS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Bevy wants its sources before its default plugins.
pub enum AssetSources {
    /// Inside the binary.
    Embedded,
    /// The folder that holds the two. With the `dev` feature, Bevy reloads a file there when it is saved.
    Checkout(PathBuf),
}

impl AssetSources {
    pub fn usual() -> Self {
        if cfg!(feature = "dev") { Self::Checkout(env!("CARGO_MANIFEST_DIR").into()) } else { Self::Embedded }
    }
}

impl Plugin for AssetSources {
    fn build(&self, app: &mut App) {
        for (id, folder, files) in [(AssetSourceId::Default, "assets", &ASSETS), ("levels".into(), "levels", &LEVELS)] {
            let source = match self {
                Self::Checkout(root) => {
                    AssetSourceBuilder::platform_default(&root.join(folder).to_string_lossy(), None)
                }
                Self::Embedded => {
                    let root = Dir::default();
                    copy_into(&root, files);
                    AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }))
                }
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

fn copy_into(root: &Dir, folder: &'static include_dir::Dir) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => copy_into(root, inner),
            DirEntry::File(file) => root.insert_asset(file.path(), file.contents()),
        }
    }
}
