//! Longest proves the listed optimum of each generated map. Making the maps needs Python.

#[path = "../../../benches/support/mod.rs"]
mod benches;

use std::path::PathBuf;

use starburro::map::{Milli, StarIx};
use starburro::route::{Longest, Monitor, Planner, Request, Status};
use starburro::rules::Situation;

#[test]
#[ignore = "needs the folder that STARBURRO_CASES names"]
fn generated_maps_have_their_listed_optimum() {
    let cases = PathBuf::from(std::env::var_os("STARBURRO_CASES").expect("STARBURRO_CASES is set"));
    let table = std::fs::read_to_string(cases.join("longest.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let [family, stars, seed, optimum, _, least, most, _] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("a row of the wrong length: {row}");
        };
        let map =
            benches::maps::Recipe::new(family, stars.parse().unwrap(), seed.parse().unwrap(), 0)
                .load();
        let from = Situation::start(&map, StarIx(0));
        let answer = Longest.plan(&map, &from, &Request::default(), &Monitor::default());
        assert_eq!(answer.status, Status::Optimal, "{row}");
        assert_eq!(benches::replay::with_margin(&map, &from, &answer.plan.unwrap()), answer.value);

        let known = if optimum == "-" { [least, most] } else { [optimum; 2] };
        let [least, most] = known.map(|text| Milli::whole(text.parse().unwrap()));
        assert!((least..=most).contains(&answer.value), "{row}: {}", answer.value);
    }
}
