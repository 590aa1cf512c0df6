//! An errand that travels as bytes, as it does to a browser's worker, gives what it gives at home.

use std::cell::RefCell;
use std::sync::Arc;

use starburro::content::Content;
use starburro::crossing::Progress;
use starburro::daily::Date;
use starburro::generate::Recipe;
use starburro::jobs::{
    Advise, CheckMods, Errand, FindFlaws, FindRoute, FindTargets, Job, JudgeFlight, MakeDaily,
    MakeSky, MakeVoyage, Messenger, News, Planners, Reply, ReviewRun, Survey, WeighWares, pack,
    serve,
};
use starburro::map::{StarMap, load_with};
use starburro::mission::{Challenge, Run};
use starburro::route::Request;
use starburro::rules::Situation;
use starburro::voyage::{Pilot, Ticket};

thread_local!(static LAST_NEWS: RefCell<Vec<u8>> = RefCell::default());

struct Kept;

impl Messenger for Kept {
    fn carry(news: &[u8]) {
        LAST_NEWS.set(news.into());
    }
}

fn away<Tools, E: Errand<Tools>>(errand: &E, progress: &Progress) -> E::Output {
    E::unpack(&serve::<Kept>(E::NAME, &pack(errand), &Planners::default()), progress)
}

fn same_away<E: Errand<Output: std::fmt::Debug>>(errand: E) -> E::Output {
    let away = away(&errand, &Progress::default());
    assert_eq!(format!("{away:?}"), format!("{:?}", errand.run((), &Progress::default())));
    away
}

fn map(path: &str) -> Arc<StarMap> {
    let content = Content::default();
    load_with(&content.read(path).unwrap(), &content).map.unwrap().into()
}

#[test]
fn every_built_in_mission_has_the_same_gold_and_the_same_map_away() {
    let missions = Content::default().list_deep("missions");
    assert!(missions.len() >= 28);
    for map in missions.iter().map(|path| map(path)) {
        let at_home = FindTargets(map.clone()).run((), &Progress::default()).unwrap();
        let targets = away(&FindTargets(map.clone()), &Progress::default()).unwrap();
        assert_eq!((targets.gold, targets.silver), (at_home.gold, at_home.silver));
        // The result holds a ghost's code, and that the map's fingerprint.
        same_away(JudgeFlight(Date::default(), map, targets.best));
    }
}

#[test]
fn the_other_errands_of_a_mission_and_of_the_modes_are_the_same_away() {
    let map = map("missions/01-first-flight.json");
    let run = Run { start: Challenge::of(&map).unwrap().start(), steps: Vec::new() };
    let gold = same_away(FindTargets(map.clone())).unwrap().gold;
    assert!(same_away(Advise { map: map.clone(), run: run.clone(), gold }).is_some());
    assert!(same_away(ReviewRun(map.clone(), run)).is_some());
    assert!(same_away(Reply(map.clone(), Vec::new())).is_some());
    assert!(away(&Survey(map.clone()), &Progress::default()).is_some());
    same_away(FindFlaws(map));
    let content = Content::default();
    assert!(same_away(MakeDaily(Date::new(2027, 1, 4).unwrap())).is_some());
    assert!(
        same_away(MakeSky { recipe: Recipe::default(), kind: None, content: content.clone() })
            .is_ok()
    );
    for (donkey, is_dealt) in [("burrito", true), ("nobody", false)] {
        let ticket = Ticket { seed: 1, donkey: donkey.into(), tier: 1 };
        let errand = MakeVoyage(ticket, content.clone());
        let both = [away(&errand, &Progress::default()), errand.run((), &Progress::default())];
        let [away, at_home] = both.map(|voyage| voyage.ok().map(|it| it.chart.fingerprint()));
        assert_eq!((away.is_some(), &away), (is_dealt, &at_home));
    }
}

#[test]
fn each_ware_is_weighed_by_what_the_best_pilot_then_gathers() {
    let ticket = Ticket { seed: 1, donkey: "burrito".into(), tier: 1 };
    let mut voyage = MakeVoyage(ticket, Content::default()).run((), &Progress::default()).unwrap();
    voyage.land(&Pilot::Best.flight(&voyage.sky()));
    voyage.coins = 99;
    let weighed = same_away(WeighWares(voyage.clone()));
    assert_eq!(weighed.len(), 3);
    for (purchase, best) in weighed {
        let sky = voyage.after(purchase).unwrap().sky();
        assert_eq!(sky.score(&Pilot::Best.flight(&sky)), Some(best));
    }
}

#[test]
fn a_mods_problems_are_the_same_away() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("theme.json"), r#"{ "sky": 3 }"#).unwrap();
    let faulty = same_away(CheckMods(Content::from_folders([folder.path().into()])));
    assert_eq!(faulty[0].1.len(), 1);
}

#[test]
fn a_search_reports_and_is_recorded_from_away_and_its_last_report_stands_if_it_is_ended() {
    let map = map("maps/constellations.json");
    let (from, request) = (Situation::start(&map, Default::default()), Request::default());
    let planner = Planners::EXPEDITION.into();
    let errand = FindRoute { planner, map, from, request, time_limit: None, is_recorded: true };
    let mut progress = Progress::default();
    progress.monitor = errand.monitor();
    let (answer, _) = away(&errand, &progress);
    assert_eq!(answer.value, errand.run(Planners::default(), &Progress::default()).0.value);
    assert!(!progress.monitor.take_recording().is_empty());

    News::deliver(&LAST_NEWS.take(), &progress);
    let (so_far, _) =
        FindRoute::cut_short(&progress.monitor, progress.monitor.take_report()).unwrap();
    assert!(so_far.plan.is_some() && so_far.value <= answer.value);
}
