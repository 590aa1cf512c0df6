//! Many shapes as one mesh, in points on the screen. `sky.wgsl` gives them their looks.

use std::sync::LazyLock;

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, Mesh, PrimitiveTopology};
use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, ecolor};

/// The pattern of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dash {
    Solid,
    Broken,
    /// Dashes that run from its start to its end.
    Running,
    /// A glowing ribbon, with chevrons that run from its start to its end.
    Ribbon,
}

#[derive(Clone, Copy)]
enum Kind {
    Line,
    Ring,
    Glow,
    Star,
    Hypergiant,
}

/// Shapes to draw, in order, each a quad. What lies outside its clip is left out.
pub(crate) struct Batch {
    clip: Rect,
    positions: Vec<[[f32; 3]; 4]>,
    uvs: Vec<[[f32; 2]; 4]>,
    shapes: Vec<[[f32; 4]; 4]>,
    colors: Vec<[[f32; 4]; 4]>,
}

impl Batch {
    pub fn new(clip: Rect) -> Self {
        Self { clip, positions: vec![], uvs: vec![], shapes: vec![], colors: vec![] }
    }

    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    /// `seed` keeps it from twinkling in time with the others.
    pub fn star(&mut self, at: Pos2, radius: f32, color: Color32, seed: u32) {
        // Small stars come in crowds, where a wide glow costs much and shows little.
        let reach = radius * (1.2 + 0.6 * radius).min(4.2);
        self.round(Kind::Star, at, reach, [radius, (seed % 97) as f32 * 1.37, reach], color);
    }

    pub fn hypergiant(&mut self, at: Pos2, radius: f32, color: Color32) {
        let reach = radius * (1.2 + 0.6 * radius).min(4.2);
        self.round(Kind::Hypergiant, at, reach, [radius, 0.0, reach], color);
    }

    pub fn ring(&mut self, at: Pos2, radius: f32, width: f32, color: Color32) {
        self.round(Kind::Ring, at, radius + width, [radius, width / 2.0, 0.0], color);
    }

    pub fn disc(&mut self, at: Pos2, radius: f32, color: Color32) {
        self.round(Kind::Ring, at, radius + 0.5, [0.0, radius, 0.0], color);
    }

    /// A soft patch of light.
    pub fn glow(&mut self, at: Pos2, radius: f32, color: Color32) {
        self.round(Kind::Glow, at, radius, [radius, 0.0, 0.0], color);
    }

    /// An arrowhead whose point is at `tip`, on a way that comes from `from`.
    pub fn chevron(&mut self, from: Pos2, tip: Pos2, size: f32, color: Color32) {
        let back = (from - tip).normalized() * size;
        let head = [tip + back + back.rot90() * 0.6, tip, tip + back - back.rot90() * 0.6];
        self.path(&head, size / 4.0, Dash::Solid, color);
    }

    pub fn line(&mut self, from: Pos2, to: Pos2, width: f32, dash: Dash, color: Color32) {
        self.path(&[from, to], width, dash, color);
    }

    /// Lines end to end, with the pattern running on from one to the next.
    pub fn path(&mut self, points: &[Pos2], width: f32, dash: Dash, color: Color32) {
        let (pattern, reach) = match dash {
            Dash::Solid => ([0.0, 0.0], width / 2.0 + 0.6),
            Dash::Broken => ([11.0, 0.0], width / 2.0 + 0.6),
            Dash::Running => ([14.0, 1.0], width / 2.0 + 0.6),
            Dash::Ribbon => ([0.0, 1.0], width * 1.5),
        };
        let shape = [Kind::Line as u8 as f32, width / 2.0, pattern[0], pattern[1]];
        let (mut travelled, color) = (0.0, linear(color));
        for pair in points.windows(2) {
            let length = pair[0].distance(pair[1]);
            let along = (pair[1] - pair[0]) / length;
            if let Some([start, end]) = self.clipped(pair[0], along, length) {
                let uv = Rect::from_x_y_ranges(travelled + start..=travelled + end, -reach..=reach);
                self.quad(pair[0] + along * start.midpoint(end), along, uv, shape, color);
            }
            travelled += length;
        }
    }

    /// How far along a line it enters and leaves the clip.
    fn clipped(&self, from: Pos2, along: Vec2, length: f32) -> Option<[f32; 2]> {
        let (near, far) = ((self.clip.min - from) / along, (self.clip.max - from) / along);
        let start = near.min(far).max_elem().max(0.0);
        let end = near.max(far).min_elem().min(length);
        (start < end).then_some([start, end])
    }

    fn round(&mut self, kind: Kind, at: Pos2, reach: f32, [size, a, b]: [f32; 3], color: Color32) {
        if self.clip.expand(reach).contains(at) {
            let uv = Rect::from_center_size(Pos2::ZERO, Vec2::splat(2.0 * reach));
            self.quad(at, Vec2::X, uv, [kind as u8 as f32, size, a, b], linear(color));
        }
    }

    /// `uv` is the part of the shape that it shows, with u going `along`.
    fn quad(&mut self, center: Pos2, along: Vec2, uv: Rect, shape: [f32; 4], color: [f32; 4]) {
        let corners = [uv.left_top(), uv.right_top(), uv.right_bottom(), uv.left_bottom()];
        self.positions.push(corners.map(|corner| {
            let at = center + along * (corner.x - uv.center().x) + along.rot90() * corner.y;
            [at.x, -at.y, 0.0]
        }));
        self.uvs.push(corners.map(Into::into));
        self.shapes.push([shape; 4]);
        self.colors.push([color; 4]);
    }

    pub(super) fn into_mesh(self) -> Mesh {
        let quads = 0..self.positions.len() as u32;
        let indices: Vec<_> =
            quads.map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner)).collect();
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_indices(Indices::U32(indices.into_flattened()))
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions.into_flattened())
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, self.uvs.into_flattened())
            .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, self.shapes.into_flattened())
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colors.into_flattened())
    }
}

/// An egui colour as the GPU blends it: linear, with its alpha apart.
pub(super) fn linear(color: Color32) -> [f32; 4] {
    static LINEAR: LazyLock<Vec<f32>> =
        LazyLock::new(|| (0..=255).map(ecolor::linear_f32_from_gamma_u8).collect());
    let [red, green, blue, alpha] = color.to_srgba_unmultiplied();
    let (table, alpha) = (&*LINEAR, f32::from(alpha) / 255.0);
    // Light adds up linearly, so on a dark sky a faint colour would look brighter than in egui.
    [table[red as usize], table[green as usize], table[blue as usize], alpha * alpha]
}
