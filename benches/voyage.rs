//! Flies the three pilots over many voyages: win rates, times, and how often each item is the best buy.
//!
//! `cargo bench --no-default-features --bench voyage [-- SEEDS [OTHERS]]`
//!
//! The first donkey on the first tier gets `SEEDS` voyages, and each other donkey and tier `OTHERS`.
//! It takes in the mods that are installed, so a change of balance needs no build.

mod support;

use std::collections::BTreeMap;

use starburro::content::Content;
use starburro::route::Monitor;
use starburro::voyage::{Catalogue, Pilot, Stage, Ticket, Voyage};
use support::report::{median_and_worst, print_table, timed};

const PILOTS: [Pilot; 3] = [Pilot::Best, Pilot::Careful, Pilot::Greedy];

#[derive(Default)]
struct Tally {
    wins: [u64; 3],
    seconds: Vec<f64>,
    /// For each leg and pilot: the sum of the scores, the quotas met, and the skies flown.
    skies: BTreeMap<usize, [[u64; 3]; 3]>,
    /// For each item: how often the best pilot could afford it, and how often he bought it first.
    items: BTreeMap<String, [u64; 2]>,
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
        }
        tally
    }

    fn fly(&mut self, pilot: usize, mut voyage: Voyage) {
        while !voyage.is_over() && voyage.log.len() < voyage.chart.legs.len() {
            let before = voyage.clone();
            let first = PILOTS[pilot].take_turn(&mut voyage).first().map(|it| it.ware);
            let affordable = before.purchases().map(|it| it.0.ware).collect::<Vec<_>>();
            for (at, ware) in before.wares().filter(|it| pilot == 0 && affordable.contains(&it.0)) {
                let [offered, bought] = self.items.entry(ware.key.clone()).or_default();
                (*offered, *bought) = (*offered + 1, *bought + u64::from(first == Some(at)));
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

fn percent(part: u64, whole: u64) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole.max(1) as f64)
}

fn main() {
    let mut counts = std::env::args().filter_map(|word| word.parse().ok());
    let seeds = counts.next().unwrap_or(1000);
    let others = counts.next().unwrap_or(seeds);
    let catalogue = Catalogue::read(&Content::with_mods(&[])).unwrap();
    let first = Ticket::first(&catalogue, 0);
    let tally = Tally::of(&catalogue, &first, seeds);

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

    let tiers = (2..=catalogue.tiers.len()).map(|tier| Ticket { tier, ..first.clone() });
    let donkeys = catalogue.donkeys.iter().skip(1);
    let rest = donkeys.map(|(key, _)| Ticket { donkey: key.clone(), ..first.clone() }).chain(tiers);
    let rest = rest.filter(|_| others > 0).map(|it| Tally::of(&catalogue, &it, others).row(&it));
    let header = ["Donkey", "Tier", "Seeds", "Best", "Careful", "Greedy", "Made in", "At worst"];
    print_table("Voyages won", &header, [tally.row(&first)].into_iter().chain(rest));
}
