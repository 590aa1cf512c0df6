//! Whatever is cut short, damaged or interrupted gives an error or a rebuild, never fewer stars.

use std::fs;

use starburro::crossing::{Cache, Corridor, Error, Fault, Index, Progress, Ship, Source, Warning};

use super::{Desk, dump, everything, galaxy, gzipped, query, sorted};

#[test]
fn a_dump_cut_at_any_byte_is_an_error() {
    let (desk, text) = (Desk::new(), dump(&galaxy(1, 3, 100)));
    for whole in [text.trim_end().as_bytes(), &gzipped(text.as_bytes())] {
        for length in 0..whole.len() {
            match desk.stars_in(&whole[..length]) {
                Err(Error::File(_, Fault::CutShort)) => {}
                Err(Error::File(_, Fault::NotACatalogue)) if length < 2 => {}
                other => panic!("{length} bytes gave {other:?}"),
            }
        }
    }
}

#[test]
fn a_large_dump_that_is_cut_short_leaves_no_cache_and_no_index() {
    let (desk, text) = (Desk::new(), dump(&galaxy(2, 12_000, 100)));
    let after_an_entry = text.rfind(",\n").unwrap();
    let zipped = gzipped(text.as_bytes());
    for bytes in [&text.as_bytes()[..after_an_entry], &zipped[..zipped.len() - 3]] {
        let catalogue = desk.file("dump", bytes);
        assert!(matches!(
            desk.read(&catalogue, &everything()),
            Err(Error::File(_, Fault::CutShort))
        ));
        assert!(Index::build(&catalogue, &desk.path("index"), &Progress::default()).is_err());
        assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 1);
    }
}

#[test]
fn a_bad_entry_is_reported_with_its_line() {
    let (desk, text) = (Desk::new(), dump(&galaxy(3, 12_000, 100)));
    let mistakes = [
        (r#"{"name":"A"}"#, "missing field `coords`"),
        (r#"{"name":"A","coords":{"x":1e9,"y":0,"z":0}}"#, "far outside the galaxy"),
        (r#"{"name":"A","coords":{"x":NaN,"y":0,"z":0}}"#, "expected value"),
        ("17", "expected a system"),
    ];
    for (mistake, why) in mistakes {
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        lines[11_000] = format!("{mistake},");
        let complaint = desk.stars_in(lines.join("\n")).unwrap_err().to_string();
        assert!(complaint.contains("line 11001: ") && complaint.contains(why), "{complaint}");
    }
    assert!(desk.stars_in(format!("{text}{text}")).is_err());
}

#[test]
fn any_damage_to_an_index_is_an_error() {
    let (desk, stars) = (Desk::new(), galaxy(4, 5, 100));
    let index = desk.path("index");
    Index::build(&desk.file("dump", dump(&stars)), &index, &Progress::default()).unwrap();
    let (whole, query) = (fs::read(&index).unwrap(), query(&stars[0].name, &stars[1].name, 500.0));
    assert_eq!(desk.read(&index, &query).unwrap().stars.len(), 5);
    for at in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[at] ^= 4;
        for damaged in [&flipped, &whole[..at]] {
            assert!(desk.read(&desk.file("index", damaged), &query).is_err(), "byte {at}");
        }
    }
    let newer = desk.file("index", [&whole[..16], &[2], &whole[17..]].concat());
    assert!(matches!(Index::open(&newer), Err(Error::File(_, Fault::OtherVersion(2)))));
}

#[test]
fn a_damaged_cache_is_rebuilt() {
    let (desk, stars) = (Desk::new(), galaxy(5, 3, 100));
    let catalogue = desk.file("dump", dump(&stars));
    desk.read(&catalogue, &everything()).unwrap();
    let [cached] = &desk.cached_files("dumps")[..] else { panic!("one corridor is one file") };
    let whole = fs::read(cached).unwrap();
    for at in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[at] ^= 1;
        fs::write(cached, if at % 2 == 0 { &flipped } else { &whole[..at] }).unwrap();
        let corridor = desk.read(&catalogue, &everything()).unwrap();
        assert_eq!(sorted(corridor.stars), sorted(stars.clone()), "byte {at}");
        assert_eq!(fs::read(cached).unwrap(), whole, "byte {at}");
    }
}

#[test]
fn a_cache_that_cannot_be_written_is_only_a_warning() {
    let desk = Desk::new();
    desk.file("cache", "in the way");
    let corridor = desk.read(&desk.file("dump", dump(&galaxy(6, 3, 9))), &everything()).unwrap();
    assert!(matches!(corridor.warnings(&Ship::with_range(99.0))[..], [Warning::NotCached(_)]));
}

#[test]
fn a_cancelled_run_keeps_the_old_index_and_caches_nothing() {
    let desk = Desk::new();
    let index = desk.path("index");
    Index::build(&desk.file("dump", dump(&galaxy(7, 3, 9))), &index, &Progress::default()).unwrap();
    let old = fs::read(&index).unwrap();
    let (catalogue, progress) =
        (desk.file("dump", dump(&galaxy(7, 12_000, 9))), Progress::default());
    progress.monitor.cancel();
    assert!(matches!(Index::build(&catalogue, &index, &progress), Err(Error::Cancelled)));
    let cache: Cache = desk.cache();
    let corridor = Corridor::read(&Source::File(catalogue), &everything(), &cache, &progress);
    assert!(matches!(corridor, Err(Error::Cancelled)));
    assert_eq!((fs::read(&index).unwrap(), fs::read_dir(desk.path("")).unwrap().count()), (old, 2));
}

#[test]
fn an_index_never_replaces_a_dump() {
    let (desk, text) = (Desk::new(), dump(&galaxy(8, 3, 9)));
    let (catalogue, other) = (desk.file("dump", &text), desk.file("other", &text));
    for target in [&catalogue, &other] {
        let refusal = Index::build(&catalogue, target, &Progress::default());
        assert!(matches!(refusal, Err(Error::File(_, Fault::NotAnIndex))));
        assert_eq!(fs::read_to_string(target).unwrap(), text);
    }
}
