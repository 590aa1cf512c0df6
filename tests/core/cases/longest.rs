//! Longest proves the listed optimum of each generated map. Making the maps needs Python.

#[path = "../../../benches/support/mod.rs"]
mod benches;

use starburro::map::{Milli, StarIx};
use starburro::route::{Longest, Monitor, Planner, Request, Status};
use starburro::rules::Situation;

use super::table;

#[test]
#[ignore = "needs STARBURRO_CASES"]
fn generated_maps_have_their_listed_optimum() {
    for row in table("longest.tsv") {
        let [family, stars, seed, optimum, least, most] =
            ["family", "stars", "seed", "optimum", "cpsat_distance", "cpsat_bound"]
                .map(|it| &*row[it]);
        let map =
            benches::maps::Recipe::new(family, stars.parse().unwrap(), seed.parse().unwrap(), 0)
                .load();
        let from = Situation::start(&map, StarIx(0));
        let answer = Longest.plan(&map, &from, &Request::default(), &Monitor::default());
        assert_eq!(answer.status, Status::Optimal, "{row:?}");
        assert_eq!(benches::replay::with_margin(&map, &from, &answer.plan.unwrap()), answer.value);

        let known = if optimum == "-" { [least, most] } else { [optimum; 2] };
        let [least, most] = known.map(|text| Milli::whole(text.parse().unwrap()));
        assert!((least..=most).contains(&answer.value), "{row:?}: {}", answer.value);
    }
}
