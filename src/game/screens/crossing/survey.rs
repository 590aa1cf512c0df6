//! A corridor laid flat, from above and from the side, with its start on the left.

use std::sync::Arc;

use bevy::math::{DVec2, DVec3};

use crate::crossing::{Corridor, Position};
use crate::game::scene::{Area, PointIndex};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Angle {
    #[default]
    Above,
    Side,
}

#[derive(Debug)]
pub struct Survey {
    pub corridor: Arc<Corridor>,
    plane: Plane,
    indexes: [PointIndex; 2],
}

#[derive(Debug)]
struct Plane {
    start: DVec3,
    along: DVec3,
    /// Up the screen, for each angle.
    across: [DVec3; 2],
}

impl Plane {
    fn flatten(&self, position: Position, angle: Angle) -> DVec2 {
        let offset = DVec3::from(position) - self.start;
        DVec2::new(offset.dot(self.along), offset.dot(self.across[angle as usize]))
    }
}

impl Survey {
    pub fn new(corridor: Corridor) -> Self {
        let [start, end] = corridor.ends.map(|end| DVec3::from(corridor.stars[end].position));
        let along = (end - start).normalize_or(DVec3::X);
        // The galaxy's y is its thickness.
        let level = along.cross(DVec3::Y).normalize_or(DVec3::Z);
        let plane = Plane { start, along, across: [level, level.cross(along)] };

        // A crowded view keeps the first stars, so they must be a fair sample.
        let mut order: Vec<_> = (0..corridor.stars.len() as u32).collect();
        fastrand::Rng::with_seed(0).shuffle(&mut order);
        let indexes = [Angle::Above, Angle::Side].map(|angle| {
            let place = |star: u32| plane.flatten(corridor.stars[star as usize].position, angle);
            PointIndex::new(order.iter().map(|&star| (place(star), star)))
        });
        Self { corridor: corridor.into(), plane, indexes }
    }

    pub fn place(&self, star: usize, angle: Angle) -> DVec2 {
        self.plane.flatten(self.corridor.stars[star].position, angle)
    }

    pub fn index(&self, angle: Angle) -> &PointIndex {
        &self.indexes[angle as usize]
    }

    /// The ends and these stars, with a little of the sky around them.
    pub fn area_of(&self, stars: impl Iterator<Item = usize>, angle: Angle) -> Area {
        let area = Area::around(stars.chain(self.corridor.ends).map(|it| self.place(it, angle)));
        let margin = (area.size().max_element() * 0.03).max(5.0);
        Area { min: area.min - margin, max: area.max + margin }
    }
}
