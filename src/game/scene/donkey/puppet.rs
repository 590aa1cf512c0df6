//! Builds the donkey's joints and hangs his shapes on them.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use bevy_prototype_lyon::prelude::*;

use super::art::{Joint, Paint, STAGE};
use super::attire::Attire;
use crate::game::gui::{Gui, restyled};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, build.run_if(restyled.or_eager(resource_changed::<Attire>)));
}

fn build(
    gui: Res<Gui>,
    attire: Res<Attire>,
    old: Query<Entity, (With<Joint>, Without<ChildOf>)>,
    mut commands: Commands,
) {
    old.iter().for_each(|body| commands.entity(body).despawn());
    let joints = Joint::ALL
        .map(|joint| commands.spawn((joint, Transform::default(), Visibility::default())).id());
    let entity = |joint| joints[Joint::ALL.iter().position(|&known| known == joint).unwrap_or(0)];
    for (joint, parent) in Joint::ALL.into_iter().filter_map(|joint| Some((joint, joint.parent()?)))
    {
        commands.entity(entity(joint)).insert(ChildOf(entity(parent)));
    }
    let color = |color: Color32| Color::from(Srgba::from_u8_array(color.to_srgba_unmultiplied()));
    let pen = |ink, width| {
        let options =
            StrokeOptions::default().with_line_join(LineJoin::Round).with_line_cap(LineCap::Round);
        Stroke { color: color(ink), options: options.with_line_width(width) }
    };
    for (depth, (joint, path, paint)) in attire.shapes(&gui.theme).into_iter().enumerate() {
        let path = ShapeBuilder::with(&shapes::SvgPathShape {
            svg_path_string: path,
            svg_doc_size_in_px: Vec2::ZERO,
        });
        let shape = match paint {
            Paint::Flat(fill) => path.fill(color(fill)),
            Paint::Outlined(fill) => path.fill(color(fill)).stroke(pen(gui.theme.donkey_ink, 2.4)),
            Paint::Line(ink, width) => path.stroke(pen(ink, width)),
        };
        let place = Transform::from_translation((-joint.pivot()).extend(depth as f32));
        commands.spawn((shape.build(), place, STAGE, ChildOf(entity(joint))));
    }
}
