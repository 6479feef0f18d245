//! A shorter sprite shader, for computers without a graphics card.
//!
//! With Bevy's own sprite shader, the software Vulkan driver of Mesa 22.3 compiles code in every frame and never frees
//! it. One battle then uses gigabytes of memory.

use bevy::{
    asset::{AssetPath, embedded_asset, embedded_path},
    prelude::*,
    render::{render_resource::AsBindGroup, renderer::RenderAdapterInfo},
    shader::ShaderRef,
};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "plain_sprites.wesl");
    app.add_plugins(SpriteMaterialPlugin::<PlainSprite>::default()).add_systems(PreStartup, use_if_software_rendering);
}

#[derive(Asset, AsBindGroup, Reflect, Clone)]
struct PlainSprite {}

impl MaterialExtension2d for PlainSprite {
    fn fragment_shader() -> Option<ShaderRef> {
        Some(AssetPath::from_path_buf(embedded_path!("plain_sprites.wesl")).with_source("embedded").into())
    }
}

fn use_if_software_rendering(
    mut commands: Commands,
    adapter: Res<RenderAdapterInfo>,
    mut materials: ResMut<Assets<PlainSprite>>,
) {
    if adapter.name.starts_with("llvmpipe") {
        let plain = materials.add(PlainSprite {});
        commands.add_observer(move |sprite: On<Add<Sprite>>, mut commands: Commands| {
            commands.entity(sprite.entity).try_insert(SpriteMaterial(plain.clone()));
        });
    }
}
