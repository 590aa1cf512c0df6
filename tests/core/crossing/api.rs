//! The API client, against a server on loopback.

use std::time::Duration;

use starburro::crossing::{Corridor, Edsm, Error, Progress, Query, Source, Star};

use super::server::{Mood, Server};
use super::{Desk, dump, everything, galaxy, query, sorted};

const PAUSE: Duration = Duration::from_micros(200);

fn download(desk: &Desk, server: &Server, query: &Query) -> Result<Vec<Star>, Error> {
    let source = Source::Edsm(Edsm { pause: PAUSE, ..Edsm::at(&server.url) });
    Ok(sorted(Corridor::read(&source, query, &desk.cache(), &Progress::default())?.stars))
}

fn from_a_dump(desk: &Desk, stars: &[Star], query: &Query) -> Vec<Star> {
    sorted(desk.read(&desk.file("dump", dump(stars)), query).unwrap().stars)
}

#[test]
fn a_corridor_in_any_direction_has_no_holes_and_no_star_twice() {
    let mut stars = galaxy(1, 12_000, 500);
    // On faces, edges and corners of the cubes.
    for star in &mut stars[100..2000] {
        star.position = star.position.map(|coordinate| (coordinate / 50.0).round() * 50.0);
    }
    stars[0].name = "BD+47 2112".into();
    let server = Server::start(&stars, |_| Mood::Healthy);
    let named = (0..10).map(|n| query(&stars[2 * n].name, &stars[2 * n + 1].name, 25.0 * n as f64));
    let along_faces = [
        query("100,100,-400", "100,100,400", 50.0),
        query("-400,0,0", "400,0,0", 100.0),
        query("300,300,300", "-300,-300,-300", 10.0),
    ];
    for query in named.chain(along_faces) {
        let desk = Desk::new();
        let downloaded = download(&desk, &server, &query).unwrap();
        assert!(downloaded == from_a_dump(&desk, &stars, &query), "{query:?}");
    }
}

#[test]
fn failures_are_retried_and_empty_cubes_are_not() {
    let (desk, stars) = (Desk::new(), galaxy(2, 300, 250));
    let moods = [Mood::Failing, Mood::HangsUp, Mood::Failing, Mood::HangsUpMidway, Mood::Healthy];
    let server = Server::start(&stars, move |number| moods[number % 5]);
    let query = query(&stars[0].name, "700,0,0", 120.0);
    assert_eq!(download(&desk, &server, &query).unwrap(), from_a_dump(&desk, &stars, &query));
    let targets = server.targets();
    assert!(targets.chunk_by(|a, b| a == b).all(|tries| tries.len() == 5), "{targets:?}");

    assert_eq!(download(&desk, &server, &query).unwrap(), from_a_dump(&desk, &stars, &query));
    assert_eq!(server.targets(), targets, "the second time comes from the cache");
}

#[test]
fn the_client_keeps_its_pace_and_waits_as_long_as_it_is_told() {
    let (desk, stars) = (Desk::new(), galaxy(3, 300, 250));
    let moods = [Mood::Throttling, Mood::LastOfQuota];
    let server = Server::start(&stars, move |number| *moods.get(number).unwrap_or(&Mood::Healthy));
    download(&desk, &server, &query("0,0,0", "200,0,0", 150.0)).unwrap();
    let log = server.log.lock().unwrap();
    let gaps: Vec<_> = log.windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
    assert!(gaps[..2].iter().all(|gap| gap.as_secs() >= 1), "{gaps:?}");
    assert!(gaps.iter().all(|&gap| gap >= PAUSE), "{gaps:?}");
    // Ten requests at the usual pace span more than ten seconds.
    assert!(Edsm::at(&server.url).pause * 9 > Duration::from_secs(10));
}

#[test]
fn an_interrupted_download_is_an_error_and_resumes() {
    let (desk, stars) = (Desk::new(), galaxy(4, 2000, 400));
    let mood = |number| if (7..19).contains(&number) { Mood::Overloaded } else { Mood::Healthy };
    let (server, query) = (Server::start(&stars, mood), query("-200,0,0", "200,50,0", 150.0));
    assert!(matches!(download(&desk, &server, &query), Err(Error::Server(..))));
    assert_eq!(desk.cached_files("edsm").len(), 7);
    assert_eq!(download(&desk, &server, &query).unwrap(), from_a_dump(&desk, &stars, &query));
    let targets = server.targets();
    assert!(targets[19..].iter().all(|target| !targets[..7].contains(target)));

    std::fs::write(&desk.cached_files("edsm")[0], "damaged").unwrap();
    assert_eq!(download(&desk, &server, &query).unwrap(), from_a_dump(&desk, &stars, &query));
    assert_eq!(server.targets().len(), targets.len() + 1);
}

#[test]
fn an_unknown_name_and_a_boundless_corridor_are_refused() {
    let (desk, server) = (Desk::new(), Server::start(&[], |_| Mood::Healthy));
    for too_much in [everything(), query("0,0,0", "60000,0,0", 9000.0)] {
        assert!(matches!(download(&desk, &server, &too_much), Err(Error::TooManyCubes)));
    }
    assert_eq!(server.targets().len(), 0);
    let unknown = download(&desk, &server, &query("Nowhere", "0,0,0", 500.0));
    assert!(matches!(unknown, Err(Error::UnknownName { .. })));
}

#[test]
fn a_blank_without_rate_headers_is_believed_only_while_a_full_cube_answers() {
    let (stars, query) = (galaxy(5, 300, 250), query("0,0,0", "900,0,0", 50.0));
    for overloaded in [0..0, 0..1, 1..2, 1..4, 3..9] {
        let desk = Desk::new();
        let mood =
            move |number| if overloaded.contains(&number) { Mood::Overloaded } else { Mood::Quiet };
        let downloaded = download(&desk, &Server::start(&stars, mood), &query).unwrap();
        assert_eq!(downloaded, from_a_dump(&desk, &stars, &query));
    }
}

#[test]
fn a_name_may_be_unknown_unplaced_or_shared() {
    let mut stars = galaxy(6, 3, 90);
    stars[1..].iter_mut().for_each(|star| star.name = "Twin".into());
    let (desk, server) = (Desk::new(), Server::start(&stars, |_| Mood::Quiet));
    let failure = |name| download(&desk, &server, &query(name, "0,0,0", 50.0)).unwrap_err();
    assert!(matches!(failure("Nope"), Error::UnknownName { .. }));
    assert!(matches!(failure("Lost"), Error::Unplaced(_)));
    assert_eq!(server.targets().len(), 2);
    assert!(matches!(failure("twin"), Error::AmbiguousName(_, places) if places.len() == 2));
}
