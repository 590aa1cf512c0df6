//! An index that release 0.1.0 wrote. It is never written again: users have such files.

use std::path::Path;

use starburro::crossing::{Chart, Index, Kind, Ship};
use starburro::route::Monitor;

use super::{Desk, everything, query, sorted};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/core/crossing/version-1");

#[test]
fn an_index_of_version_1_holds_every_system_of_its_dump() {
    let desk = Desk::new();
    let [dump, index] = ["systems.json", "systems.index"].map(|name| Path::new(FOLDER).join(name));
    // A system that needs a permit is kept only as an end.
    for query in [everything(), query("gatehouse", "ÑANDÚ", f64::INFINITY)] {
        let [theirs, ours] = [&dump, &index].map(|it| sorted(desk.read(it, &query).unwrap().stars));
        assert_eq!(ours, theirs);
    }
    let index = Index::open(&index).unwrap();
    assert_eq!(
        (index.complete("", 99).unwrap().len(), index.named("twin").unwrap().len()),
        (12, 2)
    );
}

#[test]
fn an_index_of_version_1_gives_the_route_that_it_always_gave() {
    let index = Path::new(FOLDER).join("systems.index");
    let corridor = Desk::new().read(&index, &query("stable", "far pasture", 500.0)).unwrap();
    let ship = Ship { neutron: Some(4.0), white_dwarf: true, ..Ship::with_range(20.0) };
    let route = Chart::new(&corridor.stars).best_route(&ship, corridor.ends, &Monitor::default());
    let stops = route.unwrap().stops.into_iter();
    let stops: Vec<_> =
        stops.map(|it| (&*corridor.stars[it.star].name, it.kind, it.fuel)).collect();
    let expected = [
        ("Stable", Kind::Start, 4),
        ("Trough", Kind::Plain, 3),
        ("Ñandú", Kind::Grade1, 4),
        ("Off the Grid", Kind::Grade1, 4),
        ("Lighthouse", Kind::Plain, 3),
        ("Ember", Kind::Neutron, 2),
        ("Hayloft", Kind::WhiteDwarf, 4),
        ("Far Pasture", Kind::Grade3, 4),
    ];
    assert_eq!(stops, expected);
}
