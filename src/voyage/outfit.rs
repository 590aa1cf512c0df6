//! Splices what he wears and carries into a sky, which is then a map like any other.

use serde_json::{Value, json};

use super::{COINS, Gear, Measure, SCORE, Voyage, Worn};
use crate::map::{Localized, Micro, StarIx, StarMap, Stock, load};
use crate::mission::Challenge;
use crate::rules::{Donkey, Plan, Situation};
use crate::text::Text;

/// A sky as he will find it.
#[derive(Clone, Debug)]
pub struct Outfitted {
    /// Its map's file.
    pub text: String,
    /// That file as it loads.
    pub map: StarMap,
    /// In the order of the ways that they lead to.
    pub exits: Vec<StarIx>,
    counters: [Stock; 2],
}

impl Outfitted {
    pub(crate) fn load(mut json: Value, exits: &[String]) -> Result<Self, String> {
        // The order of an object's keys depends on the features of serde_json.
        json.sort_all_objects();
        let text = json.to_string();
        let loaded = load(text.as_bytes());
        let Some(map) = loaded.map.filter(|map| map.mission.is_some() && map.stars.len() <= 64)
        else {
            let errors =
                loaded.problems.into_iter().filter(|it| it.severity == crate::map::Severity::Error);
            let mut said =
                errors.map(|it| format!("at {}: {}", it.path, Text::english().say(it.message)));
            return Err(said.next().unwrap_or_else(|| "it is no sky of a voyage".into()));
        };
        let exits = exits.iter().filter_map(|id| map.by_id(&id.as_str().into())).collect();
        let counter = |key| {
            let found = map.mechanics.stocks().find(|it| it.1 == key).map(|it| it.0);
            found.ok_or_else(|| format!("it has no counter {key}"))
        };
        Ok(Self { counters: [counter(SCORE)?, counter(COINS)?], text, map, exits })
    }

    /// Its mission.
    pub fn challenge(&self) -> Challenge<'_> {
        Challenge::of(&self.map).expect("it was checked as it loaded")
    }

    /// The stardust that a donkey has here.
    pub fn stardust(&self, donkey: &Donkey) -> u16 {
        whole(donkey.amounts().get(self.counters[0]))
    }

    /// The coins that he has.
    pub fn coins(&self, donkey: &Donkey) -> u16 {
        whole(donkey.amounts().get(self.counters[1]))
    }

    pub(super) fn score_stock(&self) -> Stock {
        self.counters[0]
    }

    /// The exit where he stands alive, counted from 0.
    pub fn exit_at(&self, end: &Situation) -> Option<usize> {
        self.exits.iter().position(|&exit| exit == end.at && end.donkey.is_alive(&self.map))
    }

    /// How things stand after a flight from the start, if the rules allow it.
    pub fn end_of(&self, flight: &Plan) -> Option<Situation> {
        let end = flight.forecast(&self.map, &self.challenge().start()).ok()?.end;
        (end.visited.len() == flight.stops.len() || !end.donkey.is_alive(&self.map)).then_some(end)
    }

    /// The stardust of a flight, if it reaches an exit alive.
    pub fn score(&self, flight: &Plan) -> Option<u16> {
        let end = self.end_of(flight)?;
        self.exit_at(&end).map(|_| self.stardust(&end.donkey))
    }
}

pub(super) fn whole(amount: Micro) -> u16 {
    (amount.0 / Micro::ONE.0).clamp(0, u16::MAX.into()) as u16
}

impl Voyage {
    /// The sky that he is in, or is about to enter.
    pub fn sky(&self) -> Outfitted {
        self.sky_at(self.leg, self.way)
    }

    /// Any of its skies, as it would be with what he has now.
    pub fn sky_at(&self, leg: usize, way: usize) -> Outfitted {
        self.outfitted(leg, way).expect("a voyage is checked when it is made or read")
    }

    pub(super) fn outfitted(&self, leg: usize, way: usize) -> Result<Outfitted, String> {
        let (chart, way) = (&self.chart, &self.chart.legs[leg].ways[way]);
        let mut json = way.json.clone();
        let mut worn: Vec<_> = self.worn.iter().collect();
        worn.sort_by_cached_key(|it| (it.ware.item.gear.turn(), &it.ware.key));
        let items =
            worn.iter().map(|it| (&it.ware.item.name, &it.ware.item.gear, self.count_in(leg, it)));
        let twist = chart.legs[leg].twist.iter().map(|it| (&it.name, &it.gear, 1));
        let all =
            [(&chart.donkey.name, &chart.donkey.gear, 1)].into_iter().chain(items).chain(twist);
        let entry = |(name, gear, count): (&Localized, &Gear, u16)| {
            let mut entry = gear.entry(&json["rules"], count)?;
            entry["name"] = json!(name);
            Some(entry)
        };
        json["gear"] = all.filter_map(entry).collect();
        json["pasto"] = self.grass.saturating_add(chart.ration).into();
        let purse = &mut json["rules"]["counters"][COINS];
        purse["start"] = u64::from(self.coins).min(purse["most"].as_u64().unwrap_or(99)).into();
        json["mission"]["title"] = json!(way.name);
        json["mission"]["briefing"] = json!(way.about);
        Outfitted::load(json, &way.exits)
    }

    /// How many times an item counts in the next sky.
    pub fn count(&self, worn: &Worn) -> u16 {
        self.count_in(self.leg, worn)
    }

    fn count_in(&self, leg: usize, worn: &Worn) -> u16 {
        let Some(per) = worn.ware.item.per else { return 1 };
        let amount = match per.of {
            Measure::Coins => self.coins,
            Measure::Grass => self.grass.saturating_add(self.chart.ration),
            Measure::Skies => (leg + 1).saturating_sub(worn.since) as u16,
            Measure::Curses => self.worn.iter().filter(|it| it.ware.item.cursed).count() as u16,
            Measure::EmptySlots => {
                u16::from(self.chart.slots).saturating_sub(self.worn.len() as u16)
            }
        };
        (amount / per.each).min(per.most)
    }

    /// Says why it cannot be played on, as a damaged save or a mod's mistake may have it.
    pub fn check(&self) -> Result<(), String> {
        let legs = &self.chart.legs;
        let is_a_way = |leg: usize, way| legs.get(leg).is_some_and(|it| way < it.ways.len());
        let is_sound = |way: &super::Way| {
            way.json["mission"].is_object() && way.json["rules"]["counters"][COINS].is_object()
        };
        if !is_a_way(self.leg, self.way)
            || !self.log.iter().all(|it| is_a_way(it.leg, it.way))
            || legs.iter().any(|it| it.ways.is_empty() || !it.ways.iter().all(is_sound))
        {
            return Err("it names a sky that it does not have".into());
        }
        // Gear only changes numbers, so a sky that takes all of it takes any part.
        let sold = legs.iter().flat_map(|leg| &leg.market);
        let wares = sold.filter(|it| !self.chart.stock.contains(it)).chain(&self.chart.stock);
        let wares = wares.map(|it| Worn { ware: it.clone(), since: 0 });
        let laden = Self { worn: wares.chain(self.worn.clone()).collect(), ..self.clone() };
        for (at, leg) in legs.iter().enumerate() {
            for (way, sky) in leg.ways.iter().enumerate() {
                laden
                    .outfitted(at, way)
                    .map_err(|why| format!("in a sky of {}, {why}", sky.kind))?;
            }
        }
        Ok(())
    }
}
