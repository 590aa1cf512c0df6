//! A plan with its forecast, as `route` and `simulate` print it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::output::table;
use super::{Failure, say};
use crate::map::{Exact, Micro, Milli, Preset, StarId, StarMap};
use crate::rules::{BrokenPlan, Death, Donkey, Plan, Refusal, Situation, Step, Stop};

#[derive(Serialize)]
pub struct Itinerary<'a> {
    /// The preset in place of the map's own rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Preset>,
    distance: Exact<Milli>,
    travelled: Exact<Milli>,
    stops: Vec<Row<'a>>,
    death: Option<Death>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gate: Option<Gate>,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a StarId,
    label: &'a str,
    eat: bool,
    research: bool,
    offers: Vec<&'a str>,
    jump: bool,
    #[serde(flatten)]
    resources: Option<Resources<'a>>,
}

#[derive(Serialize)]
struct Resources<'a> {
    energy: Exact<Micro>,
    health: Exact<Micro>,
    grass: Exact<Micro>,
    age: Exact<Micro>,
    counters: BTreeMap<&'a str, i16>,
}

/// Where a plan stops for want of what a trait needs.
#[derive(Serialize)]
struct Gate {
    /// The stop that he cannot reach.
    stop: usize,
    message: String,
}

pub fn explain_broken(map: &StarMap, from: &Situation, plan: &Plan, broken: BrokenPlan) -> String {
    let label = &map[plan.stops[broken.stop].star].label;
    let why = match broken.refusal {
        Refusal::Needs => wants(map, from, plan),
        refusal => say(refusal),
    };
    format!("stop {} ({label}) breaks the rules. {why}", broken.stop)
}

/// What he lacks for the first step of a plan that he cannot take.
fn wants(map: &StarMap, from: &Situation, plan: &Plan) -> String {
    let mut now = from.clone();
    let refused = plan.chosen_steps(map).find(|&(_, step)| now.take(map, step).is_err());
    let lacks = refused.into_iter().flat_map(|(_, step)| now.lacks(map, step));
    let name = |stock| map.mechanics.stocks().find(|it| it.0 == stock).map_or("", |it| it.1);
    let lacks: Vec<_> = lacks.map(|(stock, least)| format!("{least} {}", name(stock))).collect();
    format!("The donkey needs {}.", lacks.join(" and "))
}

impl<'a> Itinerary<'a> {
    pub fn empty(rules: Option<Preset>) -> Self {
        let (distance, travelled) = (Exact(Milli::ZERO), Exact(Milli::ZERO));
        Self { rules, distance, travelled, stops: Vec::new(), death: None, gate: None }
    }

    /// Like [`Self::new`], but a step whose needs he lacks only ends the forecast.
    pub fn up_to_gate(
        map: &'a StarMap,
        rules: Option<Preset>,
        from: &Situation,
        plan: &Plan,
    ) -> Result<Self, Failure> {
        let Some(before) = plan.before_gate(map, from) else {
            return Self::new(map, rules, from, plan);
        };
        let mut itinerary = Self::new(map, rules, from, &before)?;
        let stop = before.stops.len();
        itinerary.stops.extend(plan.stops[stop..].iter().map(|&stop| Row::new(map, stop, None)));
        let links = plan.stops.windows(2).filter_map(|it| map.link_between(it[0].star, it[1].star));
        let distance = Exact(links.map(|link| map[link].distance).sum());
        Ok(Self {
            distance,
            gate: Some(Gate { stop, message: wants(map, from, plan) }),
            ..itinerary
        })
    }

    pub fn new(
        map: &'a StarMap,
        rules: Option<Preset>,
        from: &Situation,
        plan: &Plan,
    ) -> Result<Self, Failure> {
        let forecast =
            plan.forecast(map, from).map_err(|it| explain_broken(map, from, plan, it))?;
        let stops = plan.stops.iter().enumerate().map(|(index, &(mut stop))| {
            if map.rules.acts_unasked {
                let done = forecast.unasked.get(index).copied().unwrap_or_default();
                (stop.eat, stop.research) = (done.has(Step::Eat), done.has(Step::Research));
            }
            Row::new(map, stop, forecast.after.get(index))
        });
        Ok(Self {
            distance: Exact(forecast.distance),
            travelled: Exact(forecast.travelled),
            stops: stops.collect(),
            death: forecast.death,
            ..Self::empty(rules)
        })
    }
}

impl<'a> Row<'a> {
    fn new(map: &'a StarMap, stop: Stop, donkey: Option<&Donkey>) -> Self {
        let does = |step| stop.taken().has(step) && map.offers(stop.star).any(|it| it.step == step);
        let offers = map.mechanics.offering(stop.star).zip(stop.offers).filter(|it| it.1);
        let counters = |donkey: &Donkey| {
            let keys = map.mechanics.counters.iter().map(|counter| counter.key.as_str());
            keys.zip(donkey.counters.0).collect()
        };
        Self {
            id: &map[stop.star].id,
            label: &map[stop.star].label,
            eat: does(Step::Eat),
            research: does(Step::Research),
            offers: offers.map(|(offering, _)| offering.key.as_str()).collect(),
            jump: stop.jump,
            resources: donkey.map(|donkey| Resources {
                energy: Exact(donkey.energy),
                health: Exact(donkey.health),
                grass: Exact(donkey.grass),
                age: Exact(donkey.age),
                counters: counters(donkey),
            }),
        }
    }

    fn cells(&self, index: usize) -> [String; 8] {
        let own = [(self.eat, "eat"), (self.research, "research")].into_iter();
        let actions =
            own.chain(self.offers.iter().map(|&key| (true, key))).chain([(self.jump, "jump")]);
        let actions: Vec<_> = actions.filter_map(|(taken, name)| taken.then_some(name)).collect();
        let [energy, health, grass, age] =
            self.resources.as_ref().map_or_else(Default::default, |left| {
                [left.energy, left.health, left.grass, left.age].map(|n| n.0.to_string())
            });
        let counters = self.resources.iter().flat_map(|left| &left.counters);
        let counters: Vec<_> = counters.map(|(key, count)| format!("{count} {key}")).collect();
        [
            index.to_string(),
            self.label.into(),
            actions.join(", "),
            energy,
            health,
            grass,
            age,
            counters.join(", "),
        ]
    }
}

impl std::fmt::Display for Itinerary<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let rows = self.stops.iter().enumerate().map(|(index, stop)| stop.cells(index));
        let left = self.stops.first().and_then(|stop| stop.resources.as_ref());
        let counters = if left.is_some_and(|it| !it.counters.is_empty()) { "Counters" } else { "" };
        let header = [">Stop", "Star", "Actions", ">Energy", ">Health", ">Grass", ">Age", counters];
        write!(f, "{}\n\nDistance {}. ", table(header, rows), self.distance.0)?;
        match (self.death, &self.gate) {
            (Some(Death { cause, stop }), _) => {
                let (travelled, cause) = (self.travelled.0, say(cause));
                write!(f, "The donkey dies at or before stop {stop}, after {travelled}: {cause}.")
            }
            (None, Some(Gate { stop, message })) => write!(f, "Stop {stop} is shut. {message}"),
            (None, None) => write!(f, "The donkey survives."),
        }
    }
}
