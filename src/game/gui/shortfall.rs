//! By how much a fatal step is too much for him.

use super::{amount, hop_terms};
use crate::map::{Micro, StarIx, StarMap, Stock, Terms};
use crate::rules::{Cause, Donkey, Forecast, Plan, Situation};
use crate::text::Phrase;

/// The energy or health that he lacks to live through some terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shortfall {
    pub stock: Stock,
    size: Micro,
}

impl Shortfall {
    /// He dies at 0, so it is one unit more than he overspends: 1 in whole sums, or else a tenth.
    pub fn of(before: Donkey, terms: Terms, cause: Cause) -> Option<Self> {
        let stock = match cause {
            Cause::Energy => Stock::Energy,
            Cause::Health => Stock::Health,
            Cause::Starvation | Cause::OldAge => return None,
        };
        let (had, cost) = (before.amounts().get(stock).0, -terms.effect.get(stock).0);
        let one = Micro::whole(1).0;
        let unit = if had % one == 0 && cost % one == 0 { one } else { one / 10 };
        (cost >= had).then(|| Self { stock, size: Micro(((cost - had) / unit + 1) * unit) })
    }

    /// For a hop, and for the arrival too if he lives to see it.
    pub fn of_hop(
        map: &StarMap,
        now: &Situation,
        before: Donkey,
        [from, to]: [StarIx; 2],
        arrives: bool,
        cause: Cause,
    ) -> Option<Self> {
        let arrival = now.arriving(map, to).filter(|_| arrives).unwrap_or_default();
        Self::of(before, hop_terms(map, now, map.link_between(from, to)?) + arrival, cause)
    }

    /// For the step that a forecast's death comes of.
    fn of_death(map: &StarMap, plan: &Plan, forecast: &Forecast) -> Option<Self> {
        let death = forecast.death?;
        let (stop, arrival) = (plan.stops.get(death.stop)?, forecast.arrivals.get(death.stop));
        let Some(&(mut donkey, _)) = arrival.filter(|it| it.0.is_alive(map)) else {
            let last = death.stop.checked_sub(1).filter(|&last| !plan.stops[last].jump)?;
            let (before, ends) = (*forecast.after.get(last)?, [plan.stops[last].star, stop.star]);
            return Self::of_hop(map, &forecast.end, before, ends, arrival.is_some(), death.cause);
        };
        for offer in stop.actions().filter_map(|action| map.offer(stop.star, action)) {
            match donkey.acted(map, &offer).ok()? {
                after if after.is_alive(map) => donkey = after,
                _ => return Self::of(donkey, offer.terms, death.cause),
            }
        }
        None
    }

    /// "1 short".
    pub fn phrase(self) -> Phrase {
        Phrase::new("short-by").with("amount", amount(self.size))
    }
}

/// What a forecast's death comes of, with the sum that explains it.
pub(crate) fn cause_of_death(map: &StarMap, plan: &Plan, forecast: &Forecast) -> Option<Phrase> {
    Some(match (forecast.death?.cause, Shortfall::of_death(map, plan, forecast)) {
        (Cause::Starvation, _) => {
            Phrase::new("cause-starves").with("energy", map.rules.starve_below_energy)
        }
        (cause, Some(short)) => {
            Phrase::new("cause-short").quoting("cause", cause).quoting("short", short.phrase())
        }
        (cause, None) => cause.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::load;

    #[test]
    fn what_he_is_short_of_is_just_enough_to_live() {
        for (energy, distance, short) in [(6.0, 60, 1.0), (6.0, 80, 3.0), (6.0, 75, 1.6)] {
            let fly = |energy: f64| {
                let text = format!(
                    r#"{{"burroenergiaInicial": {energy}, "pasto": 50, "constellations": [{{"stars":
                    [{{"id": "A", "x": 0, "y": 0}}, {{"id": "B", "x": 1, "y": 0}}]}}],
                    "links": [{{"from": "A", "to": "B", "distance": {distance}}}]}}"#
                );
                let map = load(text.as_bytes()).map.unwrap();
                let plan = Plan::through([StarIx(0), StarIx(1)]);
                let forecast = plan.forecast(&map, &Situation::start(&map, StarIx(0))).unwrap();
                (forecast.death.is_some(), Shortfall::of_death(&map, &plan, &forecast))
            };
            assert_eq!(amount(fly(energy).1.unwrap().size), format!("{short}"));
            assert_eq!(fly(energy + short), (false, None));
        }
    }
}
