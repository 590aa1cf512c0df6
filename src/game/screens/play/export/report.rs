//! A journey's report as JSON and as CSV.

use std::collections::BTreeMap;
use std::error::Error;

use serde::Serialize;

use crate::game::state::{Journey, Totals};
use crate::map::{Exact, Micro, Milli, Preset, StarId, StarMap};
use crate::rules::Cause;
use crate::text::spreadsheet_text;

#[derive(Serialize)]
struct Row<'a> {
    id: &'a StarId,
    label: &'a str,
    arrived: bool,
    distance: Exact<Milli>,
    eat: bool,
    research: bool,
    offers: Vec<&'a str>,
    jump: bool,
    grass_eaten: Exact<Micro>,
    research_time: Exact<Milli>,
    energy: Exact<Micro>,
    health: Exact<Micro>,
    grass: Exact<Micro>,
    age: Exact<Micro>,
    counters: BTreeMap<&'a str, i16>,
}

impl Journey {
    fn rows<'a>(&self, map: &'a StarMap) -> impl Iterator<Item = Row<'a>> {
        self.visits(map).into_iter().map(|visit| Row {
            id: &map[visit.stop.star].id,
            label: &map[visit.stop.star].label,
            arrived: visit.arrived,
            distance: Exact(visit.distance),
            eat: visit.stop.eat,
            research: visit.stop.research,
            offers: (map.mechanics.offering(visit.stop.star).zip(visit.stop.offers))
                .filter_map(|(offering, is_taken)| is_taken.then_some(&*offering.key))
                .collect(),
            jump: visit.stop.jump,
            grass_eaten: Exact(visit.grass_eaten),
            research_time: Exact(visit.research),
            energy: Exact(visit.donkey.energy),
            health: Exact(visit.donkey.health),
            grass: Exact(visit.donkey.grass),
            age: Exact(visit.donkey.age),
            counters: (map.mechanics.counters.iter().map(|it| &*it.key))
                .zip(visit.donkey.counters.0)
                .collect(),
        })
    }

    /// The report as JSON, which `starburro simulate --plan` can fly again.
    pub fn to_json(&self, map: &StarMap) -> serde_json::Result<Vec<u8>> {
        self.to_json_under(map, None)
    }

    /// The same with the preset that replaced the map's own rules, as [`Sky`](crate::game::Sky) has it.
    pub fn to_json_under(
        &self,
        map: &StarMap,
        rules: Option<Preset>,
    ) -> serde_json::Result<Vec<u8>> {
        #[derive(Serialize)]
        struct Report<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            rules: Option<Preset>,
            death: Option<Cause>,
            travelled: Exact<Milli>,
            stars: usize,
            constellations: Vec<&'a str>,
            assisted: bool,
            stops: Vec<Row<'a>>,
        }
        let Totals { distance, stars, constellations, .. } = Totals::of(map, &self.visits(map));
        let death = self.steps.last().map_or(self.start.donkey, |last| last.donkey).death(map);
        let (assisted, stops) = (self.assisted, self.rows(map).collect());
        serde_json::to_vec_pretty(&Report {
            rules,
            death,
            travelled: Exact(distance),
            stars,
            constellations,
            assisted,
            stops,
        })
    }

    /// The report's stops as CSV. A byte-order mark tells spreadsheets that it is UTF-8.
    pub fn to_csv(&self, map: &StarMap) -> Result<Vec<u8>, Box<dyn Error>> {
        let mut csv = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        let header = "id,label,arrived,distance,eat,research,jump,grass_eaten,research_time,energy,health,grass,age";
        let counters = || map.mechanics.counters.iter().map(|it| &*it.key);
        let has_offers = map.mechanics.traits.iter().any(|it| it.offer.is_some());
        let text = |words: &str| spreadsheet_text(words).into_owned();
        let more = has_offers.then_some("offers").into_iter().chain(counters());
        csv.write_record(header.split(',').chain(more).map(text))?;
        for row in self.rows(map) {
            let names = [text(&row.id.to_string()), text(row.label)];
            let offers = has_offers.then(|| text(&row.offers.join(", ")));
            let more =
                offers.into_iter().chain(counters().map(|key| row.counters[key].to_string()));
            let figures: [&dyn ToString; 11] = [
                &row.arrived,
                &row.distance.0,
                &row.eat,
                &row.research,
                &row.jump,
                &row.grass_eaten.0,
                &row.research_time.0,
                &row.energy.0,
                &row.health.0,
                &row.grass.0,
                &row.age.0,
            ];
            csv.write_record(
                names.into_iter().chain(figures.map(ToString::to_string)).chain(more),
            )?;
        }
        Ok(csv.into_inner()?)
    }
}
