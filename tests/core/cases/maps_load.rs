//! The real maps load or are refused as listed, and an unedited save keeps all that they say.

use starburro::map::load;

use super::{case_file, table};
use crate::map::round_trip::assert_save_keeps_everything;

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
        assert_save_keeps_everything(&bytes);
    }
}
