//! Passes over a generated dump beside serde_json and bare decompression, and its index.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde::Deserialize;
use starburro::crossing::{Cache, Corridor, End, Index, Progress, Query, Source, Tube};

use crate::fields::{self, SYSTEMS};
use crate::support::report::{duration, print_table, timed};
use crate::{median, with_peak_memory};

/// Through the thick of the generated galaxy.
const TUBE: Tube = Tube { ends: [[-1500.0, 0.0, -2000.0], [1500.0, 0.0, 2000.0]], radius: 500.0 };

fn read(catalogue: &Path, [from, to]: [End; 2], cache: &Cache) -> usize {
    let (source, query) = (Source::File(catalogue.into()), Query::between(from, to));
    Corridor::read(&source, &query, cache, &Progress::default()).unwrap().stars.len()
}

/// The first two systems that are near the ends of the tube.
fn named_ends() -> [End; 2] {
    TUBE.ends.map(|end| {
        let near = |(_, at): &(String, _)| starburro::crossing::distance(*at, end) < 200.0;
        End::Name((1..=SYSTEMS).map(fields::system).find(near).unwrap().0)
    })
}

fn passes(title: &str, dump: &Path, rival_name: &str, rival: impl Fn() -> usize) {
    let (_, rival_time) = median(3, rival);
    let mut rows =
        vec![vec![rival_name.into(), duration(rival_time), "1.00".into(), String::new()]];
    let queries = [
        ("Coordinates: one pass", TUBE.ends.map(End::At), 1.0),
        ("Names: two passes", named_ends(), 2.0),
    ];
    for (name, ends, passes) in queries {
        let run = || median(3, || read(dump, ends.clone(), &Cache::default()));
        let ((stars, seconds), memory) = with_peak_memory(run);
        let speed = format!("{:.2}", rival_time * passes / seconds);
        rows.push(vec![format!("{name}, {stars} stars"), duration(seconds), speed, memory]);
    }
    let title = format!("{title}, {} MB", dump.metadata().unwrap().len() / 1_000_000);
    print_table(&title, &["", "Time", "Speed of a pass", "Memory"], rows);
}

pub fn plain() {
    #[derive(Deserialize)]
    struct System<'a> {
        name: &'a str,
        coords: Coordinates,
    }
    #[derive(Deserialize)]
    struct Coordinates {
        x: f64,
        y: f64,
        z: f64,
    }

    let dump = fields::dump();
    passes("A plain dump", &dump, "serde_json, line by line", || {
        let mut text = BufReader::with_capacity(1 << 17, File::open(&dump).unwrap());
        let (mut line, mut kept) = (String::new(), Vec::new());
        while text.read_line(&mut line).unwrap() > 0 {
            if let Ok(System { name, coords }) =
                serde_json::from_str(line.trim_end_matches([',', '\n']))
                && TUBE.contains([coords.x, coords.y, coords.z])
            {
                kept.push(name.to_owned());
            }
            line.clear();
        }
        kept.len()
    });
}

pub fn gzipped() {
    let dump = fields::gzipped_dump();
    passes("A gzipped dump", &dump, "Only decompressing", || {
        let file = BufReader::with_capacity(1 << 17, File::open(&dump).unwrap());
        let (mut text, mut buffer) = (flate2::bufread::MultiGzDecoder::new(file), vec![0; 1 << 19]);
        std::iter::repeat_with(|| text.read(&mut buffer).unwrap())
            .take_while(|&count| count > 0)
            .sum()
    });
}

pub fn index() {
    let (dump, index, none) = (fields::dump(), fields::path("index"), Cache::default());
    let build = || timed(|| Index::build(&dump, &index, &Progress::default()).unwrap());
    let ((systems, seconds), memory) = with_peak_memory(build);
    let size = index.metadata().unwrap().len() / 1_000_000;
    let mut rows = vec![vec![
        format!("Indexing {systems} systems, into {size} MB, in {memory}"),
        duration(seconds),
    ]];

    let mut names = std::iter::repeat_with(|| fields::system(fastrand::u64(1..=SYSTEMS)).0);
    let (found, seconds) =
        median(21, || Index::open(&index).unwrap().named(&names.next().unwrap()));
    assert!(!found.unwrap().is_empty());
    rows.push(vec!["Opening it, and one name".into(), duration(seconds)]);

    let ends = named_ends();
    let (stars, seconds) = median(9, || read(&index, ends.clone(), &none));
    rows.push(vec![
        format!("Opening it, two names, and a corridor of {stars} stars"),
        duration(seconds),
    ]);

    let folder = tempfile::tempdir().unwrap();
    let cache = Cache { folder: Some(folder.path().into()), refresh: false };
    assert_eq!(read(&dump, ends.clone(), &cache), stars);
    let (_, seconds) = median(9, || read(&dump, ends.clone(), &cache));
    rows.push(vec!["The same from the dump's cache".into(), duration(seconds)]);

    let typo = Query::between(End::Name(format!("X{}", ends[0])), ends[1].clone());
    for (name, catalogue) in [("index", &index), ("dump", &dump)] {
        let source = Source::File(catalogue.clone());
        let (error, seconds) =
            timed(|| Corridor::read(&source, &typo, &none, &Progress::default()));
        assert!(error.unwrap_err().to_string().contains(&format!("spellings: {}", ends[0])));
        rows.push(vec![
            format!("The spellings closest to an unknown name, from the {name}"),
            duration(seconds),
        ]);
    }
    print_table("An index", &["", "Time"], rows);
}
