//! A plan with its forecast, as `route` and `simulate` print it.

use serde::Serialize;

use super::output::table;
use super::{Failure, say};
use crate::map::{Exact, Micro, Milli, Preset, StarId, StarMap};
use crate::rules::{BrokenPlan, Death, Plan, Situation};

#[derive(Serialize)]
pub struct Itinerary<'a> {
    /// The preset in place of the map's own rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Preset>,
    distance: Exact<Milli>,
    travelled: Exact<Milli>,
    stops: Vec<Row<'a>>,
    death: Option<Death>,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a StarId,
    label: &'a str,
    eat: bool,
    research: bool,
    jump: bool,
    #[serde(flatten)]
    resources: Option<Resources>,
}

#[derive(Serialize)]
struct Resources {
    energy: Exact<Micro>,
    health: Exact<Micro>,
    grass: Exact<Micro>,
    age: Exact<Micro>,
}

pub fn explain_broken(map: &StarMap, plan: &Plan, broken: BrokenPlan) -> String {
    let label = &map[plan.stops[broken.stop].star].label;
    format!("stop {} ({label}) breaks the rules. {}", broken.stop, say(broken.refusal))
}

impl<'a> Itinerary<'a> {
    pub fn empty(rules: Option<Preset>) -> Self {
        let nothing = Exact(Milli::ZERO);
        Self { rules, distance: nothing, travelled: nothing, stops: Vec::new(), death: None }
    }

    pub fn new(
        map: &'a StarMap,
        rules: Option<Preset>,
        from: &Situation,
        plan: &Plan,
    ) -> Result<Self, Failure> {
        let forecast =
            plan.forecast(map, from).map_err(|broken| explain_broken(map, plan, broken))?;
        let stops = plan.stops.iter().enumerate().map(|(index, stop)| Row {
            id: &map[stop.star].id,
            label: &map[stop.star].label,
            eat: stop.eat && map[stop.star].has_meal(),
            research: stop.research && map[stop.star].has_research(),
            jump: stop.jump,
            resources: forecast.after.get(index).map(|donkey| Resources {
                energy: Exact(donkey.energy),
                health: Exact(donkey.health),
                grass: Exact(donkey.grass),
                age: Exact(donkey.age),
            }),
        });
        Ok(Self {
            rules,
            distance: Exact(forecast.distance),
            travelled: Exact(forecast.travelled),
            stops: stops.collect(),
            death: forecast.death,
        })
    }
}

impl std::fmt::Display for Itinerary<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let rows = self.stops.iter().enumerate().map(|(index, stop)| {
            let actions = [(stop.eat, "eat"), (stop.research, "research"), (stop.jump, "jump")];
            let actions: Vec<_> =
                actions.into_iter().filter_map(|(taken, name)| taken.then_some(name)).collect();
            let [energy, health, grass, age] =
                stop.resources.as_ref().map_or_else(Default::default, |left| {
                    [left.energy, left.health, left.grass, left.age].map(|n| n.0.to_string())
                });
            [index.to_string(), stop.label.into(), actions.join(", "), energy, health, grass, age]
        });
        let header = [">Stop", "Star", "Actions", ">Energy", ">Health", ">Grass", ">Age"];
        write!(f, "{}\n\nDistance {}. ", table(header, rows), self.distance.0)?;
        match self.death {
            None => write!(f, "The donkey survives."),
            Some(Death { cause, stop }) => {
                let (travelled, cause) = (self.travelled.0, say(cause));
                write!(f, "The donkey dies at or before stop {stop}, after {travelled}: {cause}.")
            }
        }
    }
}
