//! How soon the real window answers: a blocked link, undo, a reload, Stop and a new request.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use starburro::game::{
    AddPlanner, GameSet, Launch, MapSource, MapView, Now, OpenMap, Order, Planning, Sky, Trip,
};
use starburro::map::{LinkIx, Preset, StarIx, StarMap};
use starburro::route::{Answer, Expedition, Longest, Monitor, Planner, Request};
use starburro::rules::Situation;

use crate::support::report::{duration, print_table};

type Job = Box<dyn FnOnce(&mut World) + Send>;

/// Drives the game from another thread. Each job has a frame of its own, before the orders.
struct Remote(Sender<Job>);

impl Remote {
    fn with<T: Send + 'static>(&self, job: impl FnOnce(&mut World) -> T + Send + 'static) -> T {
        let (reply, answer) = mpsc::channel();
        self.0.send(Box::new(move |world| _ = reply.send(job(world)))).unwrap();
        answer.recv().unwrap()
    }

    fn send(&self, message: impl Message) -> Instant {
        self.with(|world| (Instant::now(), world.write_message(message)).0)
    }

    /// The time from a message to the first frame that begins with the condition true.
    fn until(
        &self,
        message: impl Message,
        holds: impl Fn(&World) -> bool + Clone + Send + 'static,
    ) -> Duration {
        let sent = self.send(message);
        loop {
            let holds = holds.clone();
            if self.with(move |world| holds(world)) {
                return sent.elapsed();
            }
        }
    }
}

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
pub fn run(large: PathBuf, hard: PathBuf) {
    let ((remote, jobs), (returned, returns)) = (mpsc::channel::<Job>(), mpsc::channel());
    let mut app = Launch { map: Some(MapSource::File(large)), ..default() }.app().unwrap();
    let jobs = Mutex::new(jobs);
    let serve = move |world: &mut World| {
        world.query::<&mut Window>().single_mut(world).unwrap().focused = true;
        match jobs.lock().unwrap().try_recv() {
            Ok(job) => job(world),
            Err(TryRecvError::Disconnected) => _ = world.write_message(AppExit::Success),
            Err(TryRecvError::Empty) => {}
        }
    };
    app.add_planner(Trip::LONGEST, Watched(Longest, returned.clone()))
        .add_planner(Trip::EXPEDITION, Watched(Expedition, returned))
        .add_systems(Update, serve.before(GameSet::Input).run_if(resource_exists::<Sky>));
    let driver = std::thread::spawn(move || {
        let game = Remote(remote);
        print_table("Reactions", &["Wait", "Time"], measure(&game, &returns, hard));
    });
    app.run();
    driver.join().unwrap();
}

fn measure(game: &Remote, returns: &Receiver<Instant>, hard: PathBuf) -> Vec<Vec<String>> {
    let row = |name: &str, time: Duration| vec![name.into(), duration(time.as_secs_f64())];
    let plan = |planner, request| Order::Plan(Trip::new(planner, request));
    let planned = |world: &World| !world.resource::<Planning>().is_searching();
    let shown = if block_shows_at_once(game) { "the next frame" } else { "LATE" };
    let mut rows = vec![vec!["A blocked link is drawn".into(), shown.into()]];
    let far = plan(Trip::SHORTEST, Request::to(StarIx(1)));
    rows.push(row("Shortest, across the map", game.until(far, planned)));
    let undone = move |world: &World| world.resource::<Now>().blocked.is_empty() && planned(world);
    rows.push(row("Undo, with the new route", game.until(Order::Undo, undone)));
    let (old, source) = game.with(|world| {
        let sky = world.resource::<Sky>();
        (sky.map.clone(), sky.source.clone())
    });
    let replaced = move |world: &World| !Arc::ptr_eq(&world.resource::<Sky>().map, &old);
    rows.push(row("A reload", game.until(OpenMap { reload: true, ..source.into() }, replaced)));

    for planner in [Trip::EXPEDITION, Trip::LONGEST] {
        if planner == Trip::LONGEST {
            let open =
                OpenMap { rules: Some(Preset::Lifespan), ..MapSource::File(hard.clone()).into() };
            game.until(open, |world| world.resource::<Sky>().rules.is_some());
        }
        let other = plan(Trip::SHORTEST, Request::default());
        for (name, order) in [("Stop", Order::StopSearch), ("A new request", other)] {
            let waits = [20, 60, 150, 400, 1000].map(|thinking| {
                game.send(plan(planner, Request::default()));
                std::thread::sleep(Duration::from_millis(thinking));
                let sent = game.send(order.clone());
                returns.recv().unwrap().checked_duration_since(sent)
            });
            let worst = waits.into_iter().flatten().max().expect("the search outlasts the wait");
            rows.push(row(&format!("{name} ends {planner}, worst of 5"), worst));
        }
    }
    rows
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
