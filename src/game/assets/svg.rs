//! Loads an SVG file as an image, at the `width` and `height` that the file states.

use std::sync::{Arc, Mutex, OnceLock};

use bevy::{
    asset::{AssetLoader, AssetPath, LoadContext, RenderAssetUsages, io::Reader},
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages},
};
use resvg::{
    tiny_skia::{self, Pixmap, PremultipliedColorU8},
    usvg::{ImageKind, Resolvers, Tree, roxmltree},
};

/// A picture up to this width is a game piece. It can be shown at any zoom, so it gets mip levels. A wider picture is a
/// scene.
const MAX_PIECE_WIDTH: u32 = 256;
const MIP_LEVELS: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.register_asset_loader(SvgLoader(app.world().get_resource().cloned()));
}

/// A cache of drawn pictures. Apps that have clones of this resource share it, so each picture is drawn only once. This
/// is for the tests, which start hundreds of apps. The game itself does not have this resource.
#[derive(Resource, Clone, Default)]
pub struct SharedPictures(Arc<Mutex<HashMap<AssetPath<'static>, Arc<OnceLock<Image>>>>>);

impl SharedPictures {
    fn get_or_draw(&self, path: &AssetPath<'static>, picture: &Tree) -> Image {
        let image = self.0.lock().expect("nothing panics under this lock").entry(path.clone()).or_default().clone();
        image.get_or_init(|| draw(picture)).clone()
    }
}

#[derive(TypePath)]
struct SvgLoader(Option<SharedPictures>);

impl AssetLoader for SvgLoader {
    type Asset = Image;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, reader: &mut dyn Reader, _: &(), context: &mut LoadContext<'_>) -> Result<Image> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let document = roxmltree::Document::parse(str::from_utf8(&bytes)?)?;
        // A picture may include other pictures. They are read through Bevy, so Bevy reloads this picture when one of
        // them changes.
        let mut parts = HashMap::new();
        for name in
            document.descendants().filter(|node| node.has_tag_name("image")).filter_map(|node| node.attribute("href"))
        {
            let part = context.read_asset_bytes(context.path().resolve_embed_str(name)?).await?;
            parts.insert(name, Tree::from_data(&part, &default(), &default())?);
        }
        let mut resolvers = Resolvers::default();
        resolvers.image_href.resolve_string = Box::new(|name, _, _| parts.get(name).cloned().map(ImageKind::SVG));
        let picture = Tree::from_xmltree(&document, &default(), &resolvers)?;
        Ok(match &self.0 {
            Some(shared) => shared.get_or_draw(context.path(), &picture),
            None => draw(&picture),
        })
    }

    fn extensions(&self) -> &[&str] {
        &["svg"]
    }
}

fn draw(picture: &Tree) -> Image {
    let size = UVec2::from(picture.size().to_int_size().dimensions());
    let levels = if size.x <= MAX_PIECE_WIDTH { MIP_LEVELS.min(size.min_element().ilog2() + 1) } else { 1 };
    let extent = Extent3d { width: size.x, height: size.y, ..default() };
    let mut image =
        Image::new_uninit(extent, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all());
    // Each mip level is drawn from the vectors, which keeps pieces sharp at any zoom.
    image.texture_descriptor.mip_level_count = levels;
    // The texture is not writable. If it were, Bevy would reuse it when the file changes, and update only the first mip
    // level.
    image.texture_descriptor.usage = TextureUsages::TEXTURE_BINDING;
    image.data = Some((0..levels).flat_map(|level| pixels(picture, size >> level)).collect());
    image
}

/// RGBA bytes.
fn pixels(picture: &Tree, size: UVec2) -> Vec<u8> {
    let mut canvas = Pixmap::new(size.x, size.y).expect("no mip level is empty");
    let scale = size.as_vec2() / Vec2::new(picture.size().width(), picture.size().height());
    resvg::render(picture, tiny_skia::Transform::from_scale(scale.x, scale.y), &mut canvas.as_mut());
    // Texture filtering blends an edge with the transparent pixels around it, so those pixels get the edge's colour.
    let edge = canvas.pixels().iter().find(|pixel| pixel.alpha() > 32).map(|pixel| pixel.demultiply());
    let bytes = |pixel: &PremultipliedColorU8| {
        let colour = edge.filter(|_| pixel.alpha() == 0).unwrap_or(pixel.demultiply());
        [colour.red(), colour.green(), colour.blue(), pixel.alpha()]
    };
    canvas.pixels().iter().flat_map(bytes).collect()
}
