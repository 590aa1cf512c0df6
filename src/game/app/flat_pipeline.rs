//! Bevy's `CorePipelinePlugin` without its 3D half, which a page would download and run for nothing.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::{FullscreenShader, blit, core_2d, tonemapping, upscaling};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where Bevy looks for the shader of a triangle that covers the screen.
const COVER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";
const COVER: &str = "#define_import_path bevy_core_pipeline::fullscreen_vertex_shader
struct FullscreenVertexOutput { @builtin(position) position: vec4f, @location(0) uv: vec2f }
@vertex fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let at = select(vec2f(-1.0, 1.0), vec2f(3.0, -3.0), vec2(corner == 2u, corner == 1u));
    return FullscreenVertexOutput(vec4f(at, 0.0, 1.0), vec2f(1.0 + at.x, 1.0 - at.y) / 2.0);
}";

pub(super) fn plugin(app: &mut App) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(PathBuf::new(), Path::new(COVER_PATH), COVER.as_bytes());
    app.add_plugins((
        core_2d::Core2dPlugin,
        blit::BlitPlugin,
        tonemapping::TonemappingPlugin,
        upscaling::UpscalingPlugin,
    ));
    app.sub_app_mut(RenderApp).init_resource::<FullscreenShader>().add_systems(
        RenderGraph,
        (
            camera_driver.in_set(RenderGraphSystems::Render),
            submit.in_set(RenderGraphSystems::Submit),
        ),
    );
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
