// Draws a sprite that may be flipped and tinted, but is not tiled, sliced or cut from a larger picture.
import bevy_sprite_render::{
    mesh2d::vertex_output::VertexOutput,
    sprite_mesh::bindings::{texture, texture_sampler},
    sprite_mesh::functions::{apply_flip, apply_tint},
};

@fragment
fn fragment(point: VertexOutput) -> @location(0) vec4<f32> {
    let color = textureSample(texture, texture_sampler, apply_flip(point.uv, point.instance_index));
    return apply_tint(color, point.instance_index);
}
