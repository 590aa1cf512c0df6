//! Checks an answer by following it under the rules.

use std::collections::BTreeSet;

use starburro::map::{Milli, StarMap};
use starburro::rules::{Forecast, Plan, Situation};

/// The forecast of a plan that must be legal, enter no star twice and leave the donkey alive.
pub fn survived(map: &StarMap, from: &Situation, plan: &Plan) -> Forecast {
    let forecast = plan.forecast(map, from).expect("the plan follows the rules");
    assert_eq!(forecast.death, None, "the donkey dies");
    let stars: BTreeSet<_> = plan.stops.iter().map(|stop| stop.star).collect();
    assert_eq!(stars.len(), plan.stops.len(), "a star is entered twice");
    forecast
}

/// The distance of a plan that must also take no actions and keep Longest's safety margin.
pub fn with_margin(map: &StarMap, from: &Situation, plan: &Plan) -> Milli {
    let forecast = survived(map, from, plan);
    assert_eq!(*plan, Plan::through(plan.stops.iter().map(|stop| stop.star)), "an action is taken");
    for (hop, before) in plan.stops.windows(2).zip(&forecast.after) {
        let link = map.link_between(hop[0].star, hop[1].star).expect("the forecast crossed it");
        assert!(before.has_margin(&map.rules, map[link].distance), "a hop lacks the margin");
    }
    forecast.travelled
}
