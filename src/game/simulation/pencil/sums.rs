//! The sums that the player is spared: where each next step would leave him, and what he can afford.

use super::line::{Line, Snag};
use crate::map::{Micro, StarIx, StarMap, Stock};
use crate::rules::{Donkey, Forecast, Offer, Outcome, Situation, Step};

/// A longer line is not tried with each of its choices made the other way.
const LONGEST_TRIED: usize = 60;
/// A hypergiant that reaches more stars than this shows what is left at none of them.
const MOST_JUMPS: usize = 8;

/// How an offer, a star or a link stands with the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// He could have it, or the line does not come near.
    Open,
    Taken,
    NotHungry,
    /// He has too little of this.
    Lacks(Stock),
    /// Taking it would kill him, there or farther along the line.
    Fatal,
    /// He is dead by then, or its turn has passed.
    Gone,
}

/// Each star that one step more would lead to, and how he would get there.
pub(crate) fn next_stops(map: &StarMap, end: &Situation) -> Vec<(StarIx, Outcome)> {
    let jumps_matter = end.jump_targets(map).nth(MOST_JUMPS).is_none();
    let mut stops: Vec<(StarIx, Outcome)> = Vec::new();
    for step in end.ways_onward(map) {
        let star = match step {
            Step::Hop(star) => star,
            Step::Jump(star) if jumps_matter => star,
            _ => break,
        };
        // Where both lead to a star, a click hops.
        if stops.iter().all(|&(other, _)| other != star) {
            stops.extend(end.outcome(map, step).ok().map(|outcome| (star, outcome)));
        }
    }
    stops
}

impl Line<'_> {
    /// For a stop of the line with this forecast, or for a star that one step more leads to.
    pub fn standing(&self, forecast: &Forecast, star: StarIx, action: Step) -> Standing {
        let is_short = self.plan.stops.len() <= LONGEST_TRIED;
        if let Some(stop) = self.plan.stops.iter().position(|stop| stop.star == star) {
            return self.standing_at(forecast, stop, action, is_short);
        }
        let step = is_short.then(|| self.step_to(star)).flatten();
        let Some(step) = step.filter(|&step| forecast.end.survives(self.map, step)) else {
            return Standing::Open;
        };
        let mut longer = self.clone();
        _ = longer.extend([step]);
        let last = self.plan.stops.len();
        match longer.forecast().map(|it| longer.standing_at(&it, last, action, true)) {
            None | Some(Standing::Taken) => Standing::Open,
            Some(other) => other,
        }
    }

    /// The line with an offer taken, at one of its stops or one step beyond its end.
    pub fn taking(&self, star: StarIx, action: Step) -> Option<Self> {
        let mut other = self.clone();
        if self.stop_at(star).is_none() {
            other.extend([self.step_to(star)?]).ok()?;
        }
        let stop = other.stop_at(star)?;
        if !other.plan.stops[stop].taken().has(action) {
            _ = other.toggle(stop, action);
        }
        Some(other)
    }

    /// The first of its meals that he is not hungry for on another line.
    pub fn meal_shut_in(&self, other: &Self) -> Option<StarIx> {
        let (stops, forecast) = (&self.plan.stops, other.forecast()?);
        let is_shut =
            |stop| matches!(other.allows(&forecast, stop, Step::Eat), Err(Snag::NotHungry));
        let mut shared = 0..stops.len().min(other.plan.stops.len());
        shared.find(|&stop| stops[stop].eat && is_shut(stop)).map(|stop| stops[stop].star)
    }

    /// The health that he reached its end with, if that shuts a meal which he is now hungry for.
    pub fn too_late_to_eat(&self, forecast: &Forecast) -> Option<Micro> {
        let (last, rules) = (self.plan.stops.len() - 1, &self.map.rules);
        let is_shut = matches!(self.allows(forecast, last, Step::Eat), Err(Snag::NotHungry));
        let (arrived, _) = forecast.arrivals.get(last)?;
        (is_shut && forecast.death.is_none() && forecast.end.donkey.may_eat(rules))
            .then_some(arrived.health)
    }

    fn standing_at(&self, forecast: &Forecast, stop: usize, action: Step, tries: bool) -> Standing {
        if self.map.is_unasked(action) {
            return self.unasked_standing(forecast, stop, action);
        }
        let kills = || {
            let mut other = self.clone();
            _ = other.toggle(stop, action);
            other.forecast().is_some_and(|other| other.death.is_some())
        };
        match self.allows(forecast, stop, action) {
            Ok(()) if self.plan.stops[stop].taken().has(action) => Standing::Taken,
            Ok(()) if tries && forecast.death.is_none() && kills() => Standing::Fatal,
            Ok(()) => Standing::Open,
            Err(Snag::NotHungry) => Standing::NotHungry,
            Err(Snag::Lacks(lacks)) => Standing::Lacks(lacks[0].0),
            Err(_) => Standing::Gone,
        }
    }

    fn unasked_standing(&self, forecast: &Forecast, stop: usize, action: Step) -> Standing {
        match (forecast.unasked.get(stop), self.admitted(forecast, stop)) {
            (Some(done), _) if done.has(action) => Standing::Taken,
            (Some(_), Some(donkey)) if action == Step::Eat => match donkey.grass {
                Micro::ZERO => Standing::Lacks(Stock::Grass),
                _ => Standing::NotHungry,
            },
            _ => Standing::Gone,
        }
    }

    /// An offer as he would have it. A meal that he has unasked depends on his health and his
    /// grass: at its stop, or at the line's end if it has none.
    pub fn as_served(&self, forecast: &Forecast, star: StarIx, offer: Offer) -> Offer {
        if !self.map.rules.acts_unasked || offer.step != Step::Eat {
            return offer;
        }
        let stop = self.plan.stops.iter().position(|stop| stop.star == star);
        let donkey = stop.and_then(|stop| self.admitted(forecast, stop));
        let hungry = Donkey { energy: Micro::ZERO, ..donkey.unwrap_or(forecast.end.donkey) };
        Offer::unasked_meal(&self.map.rules, &self.map[star], hungry).unwrap_or(offer)
    }

    /// The donkey at a stop, before what he does unasked.
    fn admitted(&self, forecast: &Forecast, stop: usize) -> Option<Donkey> {
        let (map, last) = (self.map, stop.checked_sub(1)?);
        let (left, star) = (self.plan.stops[last], self.plan.stops[stop].star);
        let mut donkey = *forecast.after.get(last)?;
        if !left.jump {
            let link = map.link_between(left.star, star)?;
            let terms = self.from.crossing(map, link).unwrap_or_default();
            donkey = donkey.crossed(map, map[link].distance, &terms)?;
        }
        donkey.dealt(map, &self.from.arriving(map, star).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::load;
    use crate::rules::Plan;

    /// A road A, B, C, D of 10 energy and 5 health a hop, and a dead end X that is too far.
    fn road() -> StarMap {
        let text = r#"{"burroenergiaInicial": 45, "estadoSalud": 62, "pasto": 9,
            "mission": {"title": "T", "briefing": "B", "start": "A", "goal": "research"},
            "constellations": [{"name": "Road", "stars": [
                {"id": "A", "x": 0, "y": 0},
                {"id": "B", "x": 1, "y": 0, "timeToEat": 2, "amountOfEnergy": 5,
                 "researchTime": 4, "energyPerResearchTime": 4, "healthImpact": -10},
                {"id": "C", "x": 2, "y": 0, "timeToEat": 8, "amountOfEnergy": 5,
                 "researchTime": 5, "energyPerResearchTime": 2},
                {"id": "D", "x": 3, "y": 0}, {"id": "X", "x": 0, "y": 1}]}],
            "links": [{"from": "A", "to": "B", "distance": 100},
                {"from": "B", "to": "C", "distance": 100}, {"from": "C", "to": "D", "distance": 100},
                {"from": "A", "to": "X", "distance": 450}]}"#;
        load(text.as_bytes()).map.unwrap()
    }

    #[test]
    fn each_next_stop_says_how_he_would_arrive() {
        let map = road();
        let stops = next_stops(&map, &Situation::start(&map, StarIx(0)));
        let stops = stops.iter().map(|(star, it)| (star.0, it.donkey.energy, it.arrives.is_some()));
        assert_eq!(Vec::from_iter(stops), [(1, Micro::whole(35), true), (4, Micro::ZERO, false)]);
    }

    #[test]
    fn chips_say_why_not_and_light_again_when_they_can_be_had() {
        use Standing::*;
        let map = road();
        let start = Situation::start(&map, StarIx(0));
        let mut line = Line::new(&map, &start, &Plan::default());
        let chips = |line: &Line| {
            let forecast = line.forecast().unwrap();
            [(1, Step::Eat), (1, Step::Research), (2, Step::Eat), (2, Step::Research)]
                .map(|(star, action)| line.standing(&forecast, StarIx(star), action))
        };
        assert_eq!(chips(&line), [NotHungry, Open, Open, Open]);
        assert!(line.drag_over(StarIx(1)).is_ok());
        assert_eq!(chips(&line), [NotHungry, Taken, Lacks(Stock::Grass), Fatal]);
        assert!(line.drag_over(StarIx(2)).is_ok());
        assert!(line.toggle(1, Step::Research).is_ok());
        assert_eq!(chips(&line), [NotHungry, Open, NotHungry, Taken]);
        assert!(line.toggle(1, Step::Research).is_ok());
        assert_eq!(chips(&line), [NotHungry, Taken, Lacks(Stock::Grass), Fatal]);
        assert!(line.toggle(1, Step::Research).is_ok());
        assert!(line.drag_over(StarIx(3)).is_ok());
        assert_eq!(chips(&line), [NotHungry, Fatal, NotHungry, Taken]);
    }
}
