//! Links: each kind comes back as it went, and a bad one is named for what it is.

use starburro::daily::{Date, Ghost};
use starburro::link::{BadLink, Link, MOST_LETTERS, MOST_MAP_BYTES};
use starburro::map::StarMap;
use starburro::rules::Plan;
use starburro::voyage::Ticket;

use crate::support::parts;

const MAP: &str = include_str!("../../data/missions/16-the-long-way-home.json");

#[test]
fn every_kind_comes_back_as_it_went_even_at_the_end_of_a_sentence() {
    let date = Date::new(2027, 1, 4).unwrap();
    let links = [
        Link::Daily(None),
        Link::Daily(Some(date)),
        Link::Voyage(Ticket { seed: u64::MAX, donkey: "a.b".into(), tier: 3 }),
        Link::Ghost(Ghost::of(date, &StarMap::new(parts(1, &[])), &Plan::default())),
        Link::Map(MAP.into()),
    ];
    for link in links {
        let fragment = link.fragment().unwrap();
        assert_eq!(Link::read(&fragment).as_ref(), Ok(&link));
        assert_eq!(Link::read(&format!("{fragment}.")), Ok(link));
    }
    let bare = Ticket { seed: 7, donkey: String::new(), tier: 1 };
    assert_eq!(Link::read("voyage=7"), Ok(Link::Voyage(bare)));
}

#[test]
fn a_maps_link_that_is_cut_or_changed_never_gives_another_map() {
    let whole = Link::Map(MAP.into()).fragment().unwrap();
    for at in "map=".len()..whole.len() {
        assert_eq!(Link::read(&whole[..at]), Err(BadLink::Damaged), "cut at {at}");
        let changed = format!("{}A{}", &whole[..at], &whole[at + 1..]);
        let read = Link::read(&changed);
        assert!(read == Err(BadLink::Damaged) || read == Ok(Link::Map(MAP.into())), "at {at}");
    }
}

#[test]
fn bad_links_are_refused() {
    use base64::Engine;
    use std::io::Write;

    for damaged in ["daily=2027-02-30", "voyage=", "voyage=1.x", "ghost=SB1.AAAA", "map="] {
        assert_eq!(Link::read(damaged), Err(BadLink::Damaged), "{damaged}");
    }
    assert_eq!(Link::read("top"), Err(BadLink::Unknown));
    assert_eq!(Link::read(&"a".repeat(MOST_LETTERS + 1)), Err(BadLink::TooLarge));
    assert_eq!(Link::Map(" ".repeat(MOST_MAP_BYTES + 1)).fragment(), Err(BadLink::TooLarge));
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::best());
    packer.write_all(&vec![b' '; 8 << 20]).unwrap();
    let letters = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packer.finish().unwrap());
    assert!(letters.len() < MOST_LETTERS - 4);
    assert_eq!(Link::read(&format!("map={letters}")), Err(BadLink::TooLarge));
}
