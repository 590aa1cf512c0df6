//! The real maps load or are refused as listed, and edits keep the rest of their text.

use starburro::map::load;

use super::{case_file, table};
use crate::map::keeping::assert_edits_keep_the_rest;

#[test]
#[ignore = "needs STARBURRO_CASES"]
fn real_maps_load_and_save() {
    for row in table("maps.tsv") {
        let [file, start, stars, links] =
            ["file", "start_id", "stars", "links"].map(|it| &*row[it]);
        let bytes = std::fs::read(case_file("maps").join(file)).unwrap();
        let Some(map) = load(&bytes).map else {
            assert_eq!(stars, "refused", "{file}");
            continue;
        };
        assert_eq!(
            [map.stars.len(), map.links.len()].map(|it| it.to_string()),
            [stars, links],
            "{file}"
        );
        assert!(map.by_id(&start.into()).is_some(), "{file}");
        (0..20).for_each(|seed| assert_edits_keep_the_rest(&bytes, seed));
    }
}
