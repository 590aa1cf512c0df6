//! How soon the real window answers, and its longest frame meanwhile.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use starburro::game::{
    AddPlanner, Course, EditorOrder, Journey, Launch, MapSource, MapView, Now, OpenMap, Order,
    Planning, Scoring, Screen, Sky, Trip, Workbench,
};
use starburro::map::editor::Edit;
use starburro::map::{LinkIx, Preset, StarIx, StarMap};
use starburro::route::{Answer, Expedition, Longest, Monitor, Planner, Request};
use starburro::rules::Situation;

use crate::remote::{Remote, drive, shows};
use crate::support::report::{duration, print_table};

/// A planner that tells when it has returned.
struct Watched<P>(P, Sender<Instant>);

impl<P: Planner> Planner for Watched<P> {
    fn plan(
        &self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Answer {
        let answer = self.0.plan(map, from, request, monitor);
        _ = self.1.send(Instant::now());
        answer
    }
}

/// Expedition cannot finish on the large map, nor Longest on the hard one.
pub fn run([large, hard, editable]: [PathBuf; 3]) {
    let (returned, returns) = mpsc::channel();
    let mut app = Launch { map: Some(MapSource::File(large)), ..default() }.app().unwrap();
    app.add_planner(Trip::LONGEST, Watched(Longest, returned.clone()))
        .add_planner(Trip::EXPEDITION, Watched(Expedition, returned));
    drive(&mut app, move |game| {
        let shown = if block_shows_at_once(game) { "the next frame" } else { "LATE" };
        let rows = vec![vec!["A blocked link is drawn".into(), shown.into(), String::new()]];
        let mut table = Table { game, rows };
        table.play();
        table.interrupt(Trip::EXPEDITION, &returns);
        table.fly();
        open(game, OpenMap { rules: Some(Preset::LIFESPAN), ..MapSource::File(hard).into() });
        while returns.try_recv().is_ok() {}
        table.interrupt(Trip::LONGEST, &returns);
        open(game, OpenMap::from(MapSource::File(editable)));
        table.edit();
        table.menus();
        print_table("Reactions", &["Wait", "Time", "Longest frame"], table.rows);
    });
}

fn plan(planner: &str, request: Request) -> Order {
    Order::Plan(Trip::new(planner, request))
}

fn is_planned(world: &World) -> bool {
    !world.resource::<Planning>().is_searching()
}

/// The time from a message until another map is open.
fn open(game: &Remote, message: impl Message) -> Duration {
    let old = game.with(|world| Arc::downgrade(&world.resource::<Sky>().map));
    game.until(message, move |world| Arc::as_ptr(&world.resource::<Sky>().map) != old.as_ptr())
}

struct Table<'a> {
    game: &'a Remote,
    rows: Vec<Vec<String>>,
}

impl Table<'_> {
    /// A script that only keeps the game busy gives no wait.
    fn row<T: Into<Option<Duration>>>(&mut self, name: &str, script: impl FnOnce(&Remote) -> T) {
        let (wait, frames) = self.game.watch(|| script(self.game).into());
        let [wait, frame] = [wait, frames.into_iter().max()]
            .map(|time| time.map(|time| duration(time.as_secs_f64())).unwrap_or_default());
        self.rows.push(vec![name.into(), wait, frame]);
    }

    fn play(&mut self) {
        let far = plan(Trip::SHORTEST, Request::to(StarIx(1)));
        self.row("Shortest, across the map", |game| game.until(far.clone(), is_planned));
        let watch = |on| move |world: &mut World| world.resource_mut::<Planning>().watch(on);
        self.game.with(watch(true));
        self.game.wait_for(|world| !world.resource::<Planning>().recording().is_empty());
        self.row("The same, while its search is watched", |game| game.until(far, is_planned));
        self.game.with(watch(false));
        let is_open = |world: &World| {
            !world.resource::<Now>().blocked.contains(&LinkIx(0)) && is_planned(world)
        };
        self.game.until(Order::SetBlocked(LinkIx(0), true), move |world| {
            !is_open(world) && is_planned(world)
        });
        self.row("Undo, with the new route", |game| game.until(Order::Undo, is_open));
        let source = self.game.with(|world| world.resource::<Sky>().source.clone());
        self.row("A reload", |game| open(game, OpenMap { reload: true, ..source.into() }));
        self.row("Typing a star's name, and going there", |game| {
            game.press("search");
            game.xdotool(&["type", "--delay", "80", "S99999"]);
            game.xdotool(&["key", "Return"]);
            game.wait_for(|world| world.resource::<MapView>().is_still());
            None
        });
        self.row("Every star's distance, on and off", |game| {
            game.press("more");
            game.press("distances");
            game.skip(20);
            game.press("more");
            game.press("distances");
            None
        });
    }

    fn interrupt(&mut self, planner: &str, returns: &Receiver<Instant>) {
        let other = plan(Trip::SHORTEST, Request::default());
        for (name, order) in [("A new request", other), ("Stop", Order::StopSearch)] {
            self.row(&format!("{name} ends {planner}, worst of 5"), |game| {
                let waits = [20, 60, 150, 400, 3000].map(|thinking| {
                    game.send(plan(planner, Request::default()));
                    std::thread::sleep(Duration::from_millis(thinking));
                    let sent = game.send(order.clone());
                    returns.recv().unwrap().checked_duration_since(sent)
                });
                waits.into_iter().flatten().max().expect("the search outlasts the wait")
            });
        }
    }

    fn fly(&mut self) {
        self.game.wait_for(is_planned);
        let stops = self.game.with(|world| world.resource::<Course>().plan.stops.len());
        self.game.send(Order::SetSpeed(16.0));
        self.row(&format!("Flying 60 steps of its {stops} stops"), |game| {
            game.until(Order::Go, |world| world.resource::<Journey>().steps.len() >= 60);
            None
        });
        self.game.send(Order::Pause);
    }

    fn edit(&mut self) {
        self.row("The editor opens 10,000 stars", |game| {
            let asked = Instant::now();
            show(game, Screen::Editor);
            game.wait_for(|world| world.resource::<Workbench>().editor().is_some());
            asked.elapsed()
        });
        let star = self.game.with(|world| world.resource::<Sky>().map.stars[0].id.clone());
        let edits = vec![Edit::MoveStar(star, [0.0; 2])];
        self.row("An edit there", |game| open(game, EditorOrder::Edit { edits, gesture: None }));
        self.row("Its undo", |game| open(game, EditorOrder::Undo));
    }

    fn menus(&mut self) {
        self.row("The campaign's list", |game| {
            let asked = Instant::now();
            show(game, Screen::Campaign);
            game.wait_for(shows("mission-1"));
            asked.elapsed()
        });
        let last = MapSource::Content("missions/16-the-long-way-home.json".into());
        self.row("Its last mission, with the gold proven", |game| {
            game.until(OpenMap::from(last), |world| {
                world.resource::<Scoring>().targets.as_ref().is_some_and(|it| it.proven)
            })
        });
    }
}

fn show(game: &Remote, screen: Screen) {
    game.with(move |world| world.resource_mut::<NextState<Screen>>().set(screen));
}

/// Whether the very frame that takes the order has the link in red.
fn block_shows_at_once(game: &Remote) -> bool {
    let link = LinkIx(100);
    let ends = game.with(move |world| {
        let map = &world.resource::<Sky>().map;
        map[link].ends.map(|end| bevy::math::DVec2::from(map[end].position))
    });
    std::thread::sleep(Duration::from_secs(1));
    let scale = 300.0 / ends[0].distance(ends[1]);
    let middle = ends[0].midpoint(ends[1]);
    game.with(move |world| world.resource_mut::<MapView>().look_at(middle, Some(scale)));
    while !game.with(|world| world.resource::<MapView>().is_still()) {}
    let red_points = |blocked| {
        let (reply, count) = mpsc::channel();
        game.with(move |world| {
            let view = world.resource::<MapView>();
            let along =
                (20..40).map(|step| view.to_screen(ends[0].lerp(ends[1], f64::from(step) / 100.0)));
            let points: Vec<_> = along.collect();
            world.write_message_batch(Some(Order::SetBlocked(link, true)).filter(|_| blocked));
            world.spawn(Screenshot::primary_window()).observe(
                move |shot: On<ScreenshotCaptured>| {
                    let colors = points
                        .iter()
                        .flat_map(|at| shot.image.get_color_at(at.x as u32, at.y as u32));
                    _ = reply.send(
                        colors
                            .map(Srgba::from)
                            .filter(|color| color.red > color.blue + 0.2)
                            .count(),
                    );
                },
            );
        });
        count.recv().unwrap()
    };
    red_points(false) == 0 && red_points(true) > 5
}
