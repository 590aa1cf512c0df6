//! Flies the three pilots over many voyages: win rates, times, how often each item is the best buy,
//! and how the routes of different gear differ.
//!
//! `cargo bench --no-default-features --bench voyage [-- SEEDS [DONKEY.TIER…]]`
//!
//! It flies each donkey on the first tier and the first on each, or those named, such as `canela.2`.
//! It takes in the mods that are installed, so a change of balance needs no build.

mod support;

use std::collections::BTreeMap;

use starburro::content::Content;
use starburro::map::{Micro, Trait};
use starburro::route::Monitor;
use starburro::rules::{Plan, Step};
use starburro::voyage::{Catalogue, Outfitted, Pilot, SCORE, Stage, Ticket, Trade, Voyage};
use support::report::{median_and_worst, print_table, timed};

const PILOTS: [Pilot; 3] = [Pilot::Best, Pilot::Careful, Pilot::Greedy];
/// The traits that every sky has, whose use tells one way of playing from another.
const STAPLES: [&str; 5] = ["crystal", "mote", "nettle", "storm", "hay"];

#[derive(Default)]
struct Tally {
    wins: [u64; 3],
    seconds: Vec<f64>,
    /// For each leg and pilot: the sum of the scores, the quotas met, and the skies flown.
    skies: BTreeMap<usize, [[u64; 3]; 3]>,
    /// For each item: how often the best pilot could afford it, and how often he bought it first.
    items: BTreeMap<String, [u64; 2]>,
    /// The best pilot's last skies, by the trait that gave him most: each one's [`route`].
    routes: BTreeMap<String, Vec<Vec<usize>>>,
}

impl Tally {
    fn of(catalogue: &Catalogue, ticket: &Ticket, seeds: u64) -> Self {
        let mut tally = Self::default();
        for seed in 0..seeds {
            let ticket = Ticket { seed, ..ticket.clone() };
            let (voyage, seconds) = timed(|| catalogue.voyage(&ticket, &Monitor::default()));
            tally.seconds.push(seconds);
            match voyage {
                Ok(voyage) => (0..PILOTS.len()).for_each(|pilot| tally.fly(pilot, voyage.clone())),
                Err(why) => eprintln!("{ticket:?}: {why}"),
            }
            if seed % 100 == 99 {
                eprintln!("{}", tally.row(&ticket).join("  "));
            }
        }
        tally
    }

    fn fly(&mut self, pilot: usize, mut voyage: Voyage) {
        while !voyage.is_over() && voyage.log.len() < voyage.chart.legs.len() {
            let before = voyage.clone();
            let trades = PILOTS[pilot].take_turn(&mut voyage);
            let is_first = |at| matches!(trades.first(), Some(Trade::Buy(it)) if it.ware == at);
            if pilot == 0 && before.leg + 1 == before.chart.legs.len() {
                let traded = |now: Voyage, trade: &Trade| match *trade {
                    Trade::Buy(purchase) => now.after(purchase).unwrap(),
                    Trade::Restock => now.after_restock().unwrap(),
                };
                let sky = trades.iter().fold(before.clone(), traded).sky();
                let (source, counts) = route(&sky, &Pilot::Best.flight(&sky));
                self.routes.entry(source).or_default().push(counts);
            }
            let affordable = before.purchases().map(|it| it.0.ware).collect::<Vec<_>>();
            for (at, ware) in before.wares().filter(|it| pilot == 0 && affordable.contains(&it.0)) {
                let [offered, bought] = self.items.entry(ware.key.clone()).or_default();
                (*offered, *bought) = (*offered + 1, *bought + u64::from(is_first(at)));
            }
        }
        for landing in &voyage.log {
            let sums = &mut self.skies.entry(landing.leg).or_default()[pilot];
            let more = [landing.score.unwrap_or_default().into(), landing.is_passed().into(), 1];
            *sums = std::array::from_fn(|at| sums[at] + more[at]);
        }
        self.wins[pilot] += u64::from(voyage.stage == Stage::Won);
    }

    fn row(&self, ticket: &Ticket) -> Vec<String> {
        let seeds = self.seconds.len() as u64;
        let names = [ticket.donkey.clone(), ticket.tier.to_string(), seeds.to_string()];
        let rates = self.wins.map(|wins| percent(wins, seeds));
        [&names[..], &rates, &median_and_worst(self.seconds.clone())].concat()
    }
}

/// The trait that gives a flight most stardust; and its stars, its meals and each of the staples.
fn route(sky: &Outfitted, flight: &Plan) -> (String, Vec<usize>) {
    let (map, mechanics, mut used) = (&sky.map, &sky.map.mechanics, Vec::<&Trait>::new());
    for (stop, step) in flight.steps() {
        let at = flight.stops[stop].star;
        if let Step::Offer(index) = step {
            used.extend(mechanics.offering(at).nth(index.into()));
        }
        if let Step::Hop(to) = step {
            let link = map.link_between(flight.stops[stop - 1].star, to);
            used.extend(link.into_iter().flat_map(|it| mechanics.of_link(it)));
        }
        let arriving = step.destination().into_iter().flat_map(|to| mechanics.of_star(to));
        used.extend(arriving.filter(|it| it.offer.is_none()));
    }
    let score = mechanics.stocks().find(|it| it.1 == SCORE).unwrap().0;
    let count = |key: &str| used.iter().filter(|it| it.key == key).count();
    let given = |it: &&&Trait| {
        let Micro(each) = (it.terms + it.offer.unwrap_or_default()).effect.get(score);
        each * count(&it.key) as i64
    };
    let meals = flight.stops.iter().filter(|stop| stop.eat).count();
    let source = used.iter().max_by_key(given).map(|it| it.key.clone()).unwrap_or_default();
    (source, [flight.stops.len(), meals].into_iter().chain(STAPLES.map(count)).collect())
}

fn percent(part: u64, whole: u64) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole.max(1) as f64)
}

fn main() {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let seeds = words.first().map_or(1000, |word| word.parse().expect("a count of seeds"));
    let catalogue = Catalogue::read(&Content::with_mods(&[])).unwrap();
    let first = Ticket::first(&catalogue, 0);
    let named = words.iter().skip(1).map(|word| {
        let (donkey, tier) = word.split_once('.').expect("DONKEY.TIER");
        Ticket { donkey: donkey.into(), tier: tier.parse().expect("a tier"), seed: 0 }
    });
    let mut tickets: Vec<_> = named.collect();
    if tickets.is_empty() {
        let donkeys = catalogue.donkeys.iter();
        tickets.extend(donkeys.map(|(key, _)| Ticket { donkey: key.clone(), ..first.clone() }));
        tickets.extend((2..=catalogue.tiers.len()).map(|tier| Ticket { tier, ..first.clone() }));
    }
    let tallies: Vec<_> = tickets.iter().map(|it| Tally::of(&catalogue, it, seeds)).collect();
    print_details(&tallies[0], seeds);
    let header = ["Donkey", "Tier", "Seeds", "Best", "Careful", "Greedy", "Made in", "At worst"];
    print_table("Voyages won", &header, tallies.iter().zip(&tickets).map(|(it, of)| it.row(of)));
}

fn print_details(tally: &Tally, seeds: u64) {
    let sky = |(leg, pilots): (&usize, &[[u64; 3]; 3])| {
        let cell = |[sum, met, flown]: [u64; 3]| {
            format!("{}, {}", sum / flown.max(1), percent(met, flown))
        };
        [&[(leg + 1).to_string()][..], &pilots.map(cell)].concat()
    };
    let header = ["Sky", "Best", "Careful", "Greedy"];
    print_table("Mean score, and quotas met", &header, tally.skies.iter().map(sky));
    let item = |(key, &[offered, bought]): (&String, &[u64; 2])| {
        vec![key.clone(), offered.to_string(), percent(bought, offered)]
    };
    print_table("Items", &["Item", "Affordable", "Best buy"], tally.items.iter().map(item));
    let way = |(source, routes): (&String, &Vec<Vec<usize>>)| {
        let sum = |at: usize| routes.iter().map(|it| it[at]).sum::<usize>() as f64;
        let means = (0..routes[0].len()).map(|at| format!("{:.1}", sum(at) / routes.len() as f64));
        [source.clone(), percent(routes.len() as u64, seeds)].into_iter().chain(means).collect()
    };
    let header = [&["Most from", "Voyages", "Stars", "Meals"][..], &STAPLES].concat();
    print_table("The best pilot's last sky", &header, tally.routes.iter().map(way));
}
