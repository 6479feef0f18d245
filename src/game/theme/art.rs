//! The pictures in `assets/art`, drawn from their SVG sources.

use bevy::{
    asset::{RenderAssetUsages, uuid::Uuid},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::{tiny_skia, usvg};

use crate::level::{Archer, Cell};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut images: ResMut<Assets<Image>>| {
        Art::ALL.iter().filter(|art| !art.is_scene()).for_each(|art| art.load(&mut images));
    });
}

macro_rules! art {
    ($($name:ident $file:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Art { $($name),* }

        impl Art {
            const ALL: &[Self] = &[$(Self::$name),*];

            fn source(self) -> &'static str {
                match self { $(Self::$name => include_str!(concat!("../../../assets/art/", $file, ".svg"))),* }
            }
        }
    };
}

art! {
    Archer1 "archer-1" Archer2 "archer-2" Archer3 "archer-3" Archer4 "archer-4" Archer5 "archer-5"
    Drawing1 "archer-1-draw" Drawing2 "archer-2-draw" Drawing3 "archer-3-draw" Drawing4 "archer-4-draw"
    Drawing5 "archer-5-draw"
    Goblin "monster-1" Imp "monster-2" Troll "monster-3"
    Brute2 "brute" Brute3 "brute" Brute4 "brute" Brute5 "brute" Brute6 "brute" Brute7 "brute" Brute8 "brute"
    Mutalisk "mutalisk" MutaliskFlap "mutalisk-flap" Worker "worker" WorkerHurt "worker-hurt" Wreck "worker-wreck"
    Shield "shield" Arrow "arrow" Glaive "glaive" Puff "puff" Torch "torch" Glow "glow"
    Wall "wall" BrokenWall "wall-broken" PlainWall "wall-plain"
    Pine "pine" Oak "oak" DeadTree "dead-tree" SnowPine "snow-pine" AutumnTree "autumn-tree" Cactus "cactus"
    Mushroom "mushroom" Reeds "reeds" Rock "rock" Crystal "crystal" Ruin "ruin" Tent "tent" Tuft "tuft"
    Star "star" EmptyStar "star-empty" Ring "ring" Disc "disc" Crosshair "crosshair" Corners "corners" Cross "cross"
    Pointer "pointer" Barred "barred" Sleep "sleep" NoHints "bulb-off" FirstTry "bolt" Skull "skull" Icon "icon"
    Dusk "title" Dawn "dawn" Mine "mine"
}

const BRUTES: [Art; 7] = [Art::Brute2, Art::Brute3, Art::Brute4, Art::Brute5, Art::Brute6, Art::Brute7, Art::Brute8];

impl Art {
    /// Its look tells its range. All face left, and are flipped for `ties: Right`.
    pub fn archer(archer: Archer, drawing: bool) -> Self {
        let at_rest = [Self::Archer1, Self::Archer2, Self::Archer3, Self::Archer4, Self::Archer5];
        let drawn = [Self::Drawing1, Self::Drawing2, Self::Drawing3, Self::Drawing4, Self::Drawing5];
        (if drawing { drawn } else { at_rest })[archer.range.min(5) - 1]
    }

    /// Plain monsters differ by row, which helps the eye to follow them as they march.
    pub fn monster(cell: Cell, toughness: u8) -> Self {
        match toughness {
            0 | 1 => [Self::Goblin, Self::Imp, Self::Troll][cell.row % 3],
            shields => BRUTES[usize::from(shields) - 2],
        }
    }

    /// Handles are fixed, so that any code can name a picture without a resource in hand.
    pub fn handle(self) -> Handle<Image> {
        Uuid::from_u128(0x6c1d_1713_5128_6900_0000 + self as u128).into()
    }

    /// Scenes are large, so each is drawn when a screen first needs it.
    fn is_scene(self) -> bool {
        matches!(self, Self::Dusk | Self::Dawn | Self::Mine)
    }

    pub(super) fn load(self, images: &mut Assets<Image>) {
        if images.contains(&self.handle()) {
            return;
        }
        let (size, levels) = match self {
            _ if self.is_scene() => (UVec2::new(1920, 1080), 1),
            Self::Wall | Self::BrokenWall | Self::PlainWall => (UVec2::new(256, 384), 6),
            _ => (UVec2::splat(256), 6),
        };
        let extent = Extent3d { width: size.x, height: size.y, ..default() };
        let mut image =
            Image::new_uninit(extent, TextureDimension::D2, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all());
        // Drawing each mip level from the vectors keeps pieces crisp at any zoom.
        image.texture_descriptor.mip_level_count = levels;
        image.data = Some((0..levels).flat_map(|level| self.pixels(size >> level)).collect());
        _ = images.insert(&self.handle(), image);
    }

    /// RGBA bytes.
    pub fn pixels(self, size: UVec2) -> Vec<u8> {
        let mut canvas = tiny_skia::Pixmap::new(size.x, size.y).expect("no picture is empty");
        let shields = self.shields().into_iter().map(|area| (Self::Shield, area));
        for (art, area) in std::iter::once((self, Rect::new(0.0, 0.0, 1.0, 1.0))).chain(shields) {
            let tree =
                usvg::Tree::from_str(art.source(), &default(), &default()).expect("the tests draw every picture");
            let scale = area.size() * size.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
            let corner = area.min * size.as_vec2();
            resvg::render(
                &tree,
                tiny_skia::Transform::from_row(scale.x, 0.0, 0.0, scale.y, corner.x, corner.y),
                &mut canvas.as_mut(),
            );
        }
        // Filtering blends edges with the clear pixels around them, so those take the edge's colour.
        let edge = canvas.pixels().iter().find(|pixel| pixel.alpha() > 32).map(|pixel| pixel.demultiply());
        let bytes = |pixel: &tiny_skia::PremultipliedColorU8| {
            let colour = edge.filter(|_| pixel.alpha() == 0).unwrap_or(pixel.demultiply());
            [colour.red(), colour.green(), colour.blue(), pixel.alpha()]
        };
        canvas.pixels().iter().flat_map(bytes).collect()
    }

    /// A brute carries one shield for each arrow that it needs, in rows that can be counted.
    fn shields(self) -> Vec<Rect> {
        let Some(count) = BRUTES.iter().position(|&brute| brute == self).map(|index| index + 2) else {
            return Vec::new();
        };
        let (rows, size) = match count {
            2 => (vec![(2, 0.73)], 0.53),
            3 => (vec![(3, 0.76)], 0.37),
            _ => (vec![(count.div_ceil(2), 0.61), (count / 2, 0.85)], 0.28),
        };
        let row = |(shields, y): (usize, f32)| {
            let x = move |index: usize| 0.5 + (index as f32 - (shields - 1) as f32 / 2.0) * size * 0.86;
            (0..shields).map(move |index| Rect::from_center_size(Vec2::new(x(index), y), Vec2::splat(size)))
        };
        rows.into_iter().flat_map(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_draws_something_of_its_own() {
        let pictures: std::collections::HashSet<_> = Art::ALL.iter().map(|art| art.pixels(UVec2::splat(32))).collect();
        assert_eq!(pictures.len(), Art::ALL.len());
        assert!(pictures.iter().all(|pixels| pixels.chunks(4).any(|pixel| pixel[3] > 0)));
    }
}
