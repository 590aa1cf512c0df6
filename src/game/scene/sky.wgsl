// Draws each quad of a batch as a star, a hypergiant, a line, a ring or a glow.
// A software renderer runs every branch for every pixel, so time and angles stay with the corners.

#import bevy_sprite::mesh2d_view_bindings::{globals, view}

// x is 1, or 0 for reduced motion.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> motion: vec4<f32>;

// The same numbers as `Kind` in batch.rs.
const LINE = 0.0;
const RING = 1.0;
const GLOW = 2.0;
const STAR = 3.0;
const HYPERGIANT = 4.0;

struct Corner {
    @location(0) position: vec3<f32>,
    // In points from the shape's centre, or along and across a line.
    @location(2) uv: vec2<f32>,
    // The shape's kind, its size, and two numbers that depend on the kind.
    @location(3) shape: vec4<f32>,
    @location(4) color: vec4<f32>,
}

struct Pixel {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) @interpolate(flat) shape: vec4<f32>,
    @location(2) @interpolate(flat) color: vec4<f32>,
}

@vertex
fn vertex(corner: Corner) -> Pixel {
    let time = globals.time * motion.x;
    var uv = corner.uv;
    var shape = corner.shape;
    if shape.x == LINE {
        uv.x -= time * shape.w * select(42.0, 22.0, shape.z > 0.0);
    } else if shape.x >= STAR {
        // The seed gives way to the twinkle.
        shape.z = 0.85 + 0.15 * sin(time * (1.3 + fract(shape.z)) + shape.z);
    }
    if shape.x == HYPERGIANT {
        uv = uv * cos(time * 0.22) + vec2(-uv.y, uv.x) * sin(time * 0.22);
    }
    return Pixel(view.clip_from_world * vec4(corner.position, 1.0), uv, shape, corner.color);
}

// 1 inside a shape and 0 outside, smooth over a point.
fn inside(depth: f32) -> f32 {
    return saturate(depth + 0.5);
}

@fragment
fn fragment(in: Pixel) -> @location(0) vec4<f32> {
    let kind = in.shape.x;
    let size = in.shape.y;
    let a = in.shape.z;
    let b = in.shape.w;
    let radius = length(in.uv);
    var color = in.color.rgb;
    var alpha = 0.0;

    if kind == LINE {
        // a is the length of a dash, and b makes chevrons flow along it.
        let across = abs(in.uv.y);
        alpha = inside(size - across);
        if a > 0.0 {
            alpha *= inside((0.3 - abs(fract(in.uv.x / a) - 0.5)) * a);
        } else if b > 0.0 {
            let phase = fract((in.uv.x + across * 1.2) * (1.0 / 22.0));
            color = mix(color * 0.62, mix(color, vec3(1.0), 0.75), inside((0.12 - abs(phase - 0.5)) * 22.0));
            let fade = saturate(1.0 - across / (size * 3.0));
            alpha = max(alpha, 0.2 * fade * fade);
        }
    } else if kind == RING {
        // a is half its width.
        alpha = inside(a - abs(radius - size));
    } else if kind == GLOW {
        let fade = saturate(1.0 - (radius / size) * (radius / size));
        alpha = fade * fade * fade;
    } else {
        // a is its twinkle, and b is how far its glow reaches.
        let fade = saturate(1.0 - radius / b);
        var glow = 0.75 * fade * fade * fade * fade * a;
        if kind == STAR {
            let spike = saturate(1.0 - min(abs(in.uv.x), abs(in.uv.y)) / (size * 0.22));
            glow += 0.8 * spike * fade * fade * a * a;
        } else {
            // Twelve rays, from the cosine of twice the angle and then of six times.
            let twice = (in.uv.x * in.uv.x - in.uv.y * in.uv.y) / (radius * radius + 1e-4);
            let rays = 1.0 - abs(twice * (4.0 * twice * twice - 3.0));
            glow += 0.6 * inside(size * (1.25 + 0.8 * rays * (0.3 + 0.7 * rays)) - radius) * fade;
        }
        color = mix(color, vec3(1.0), saturate(1.7 - 1.7 * radius / size));
        alpha = max(inside(size - radius), saturate(glow));
    }
    return vec4(color, alpha * in.color.a);
}
