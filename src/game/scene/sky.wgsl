// Draws each quad of a batch as a star, a hypergiant, a line, a ring or a glow.
// uv is in points from the shape's centre, or along and across a line.
// The tangent carries the shape's kind, its size, and two numbers that depend on the kind.

#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::globals}

// x is 1, or 0 for reduced motion.
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> motion: vec4<f32>;

// 1 inside a shape and 0 outside, smooth over a point.
fn inside(depth: f32) -> f32 {
    return saturate(depth + 0.5);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let time = globals.time * motion.x;
    let kind = in.world_tangent.x;
    let size = in.world_tangent.y;
    let a = in.world_tangent.z;
    let b = in.world_tangent.w;
    var color = in.color.rgb;
    var alpha = 0.0;

    if kind < 0.5 {
        // A line. a is the length of a dash, and b makes chevrons flow along it.
        let across = abs(in.uv.y);
        alpha = inside(size - across);
        if a > 0.0 {
            alpha *= inside((0.3 - abs(fract((in.uv.x - time * 22.0 * b) / a) - 0.5)) * a);
        } else if b > 0.0 {
            let phase = fract((in.uv.x + across * 1.2 - time * 42.0) / 22.0);
            color = mix(color * 0.62, mix(color, vec3(1.0), 0.75), inside((0.12 - abs(phase - 0.5)) * 22.0));
            let fade = saturate(1.0 - across / (size * 3.0));
            alpha = max(alpha, 0.2 * fade * fade);
        }
    } else if kind < 1.5 {
        // A ring. a is half its width.
        alpha = inside(a - abs(length(in.uv) - size));
    } else if kind < 2.5 {
        let fade = saturate(1.0 - dot(in.uv, in.uv) / (size * size));
        alpha = fade * fade * fade;
    } else {
        // A star. a offsets its twinkle, and b is how far its glow reaches.
        let radius = length(in.uv);
        let twinkle = 0.85 + 0.15 * sin(time * (1.3 + fract(a)) + a);
        let fade = saturate(1.0 - radius / b);
        var glow = 0.75 * fade * fade * fade * fade * twinkle;
        if kind < 3.5 {
            let spike = saturate(1.0 - min(abs(in.uv.x), abs(in.uv.y)) / (size * 0.22));
            glow += 0.8 * spike * fade * fade * twinkle * twinkle;
        } else {
            let angle = atan2(in.uv.y, in.uv.x);
            let rays = abs(fract((angle + time * 0.22) * 1.909859) - 0.5) * 2.0;
            glow += 0.6 * inside(size * (1.25 + 0.8 * rays * rays) - radius) * fade;
        }
        let core = saturate(1.0 - radius / size);
        color = mix(color, vec3(1.0), saturate(core * 1.7));
        alpha = max(inside(size - radius), saturate(glow));
    }
    return vec4(color, alpha * in.color.a);
}
