//! The real maps load or are refused as listed, and an unedited save keeps all that they say.

use std::path::PathBuf;

use starburro::map::load;

use crate::map::round_trip::assert_save_keeps_everything;

#[test]
#[ignore = "needs the folder that STARBURRO_CASES names"]
fn real_maps_load_and_save() {
    let cases = PathBuf::from(std::env::var_os("STARBURRO_CASES").expect("STARBURRO_CASES is set"));
    let table = std::fs::read_to_string(cases.join("maps.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let [file, start, stars, links, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a short row: {row}");
        };
        let bytes = std::fs::read(cases.join("maps").join(file)).unwrap();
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
