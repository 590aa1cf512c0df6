//! Sets up the first map as the command line asks, or says why it cannot and exits.

use bevy::prelude::*;

use super::platform;
use crate::game::state::{GameSet, MapOpened, MapRefused, Order, Sky, Trip};
use crate::map::StarMap;
use crate::text::Text;

pub(super) fn plugin(app: &mut App) {
    let set_up = set_up.in_set(GameSet::Presentation).run_if(on_message::<MapOpened>);
    app.add_systems(
        Update,
        (set_up, give_up.run_if(on_message::<MapRefused>)).run_if(resource_exists::<Opening>),
    );
}

/// The trip to plan on the first map. Stars go by label, or by `#` and their id.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    /// Where the donkey starts.
    pub from: Option<String>,
    /// The destination.
    pub to: Option<String>,
    /// The planner's name. With a destination and no name, it is Shortest.
    pub planner: Option<String>,
}

impl Opening {
    /// How the app exits if its first map does not load.
    pub const MAP_REFUSED: AppExit = AppExit::from_code(3);

    fn orders(&self, map: &StarMap, mut trip: Trip) -> Result<Vec<Order>, String> {
        let find = |name: &Option<String>| {
            let star = name.as_deref().map(|name| map.find(name)).transpose();
            star.map_err(|unknown| Text::english().say(unknown))
        };
        let mut orders: Vec<_> = find(&self.from)?.map(Order::StartAt).into_iter().collect();
        if self.to.is_some() || self.planner.is_some() {
            trip.request.destination = find(&self.to)?;
            let planner = self.planner.as_deref().unwrap_or(Trip::SHORTEST);
            orders.push(Order::Plan(Trip::new(planner, trip.request)));
        }
        Ok(orders)
    }
}

fn set_up(opening: Res<Opening>, sky: Res<Sky>, trip: Res<Trip>, mut commands: Commands) {
    commands.remove_resource::<Opening>();
    match opening.orders(&sky.map, trip.clone()) {
        Ok(orders) => orders.into_iter().for_each(|order| _ = commands.write_message(order)),
        Err(message) => {
            platform::complain(message);
            commands.write_message(AppExit::from_code(2));
        }
    }
}

fn give_up(mut refusals: MessageReader<MapRefused>, mut exit: MessageWriter<AppExit>) {
    let problems = refusals.read().flat_map(|refused| &refused.problems);
    for error in problems.filter(|problem| problem.is_error()) {
        platform::note(Text::english().say(error.message.clone()));
    }
    exit.write(Opening::MAP_REFUSED);
}
