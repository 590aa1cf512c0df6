//! Runs the real game under its own Xvfb, and works it with real clicks and keys.
//!
//! The test's own binary is started again to host the game, with one more system, which prints
//! what is on the screen after each frame.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use starburro::game::{
    Busy, Chips, Course, Gui, Journey, Launch, MapView, Now, Planning, Scoring, Screen, Sky, Topic,
};
use starburro::mission::Medal;
use starburro::rules::Step;

const HOST: &str = "STARBURRO_TEST_HOST";
const PREFIX: &str = "seen: ";

/// Software rendering takes every core, so windows open one at a time.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seen {
    pub screen: String,
    pub title: String,
    pub buttons: HashMap<String, [f32; 2]>,
    pub stars: HashMap<String, [f32; 2]>,
    /// The left, top, right and bottom of the room that panels leave to the map.
    pub map: [f32; 4],
    /// By the star's label and `eat`, `research` or such as `offer 0`.
    pub chips: HashMap<String, [f32; 2]>,
    pub route: Vec<String>,
    /// The course's actions, named as their chips are.
    pub taken: Vec<String>,
    pub at: String,
    pub blocked: usize,
    pub searching: bool,
    /// The donkey or the view is moving.
    pub moving: bool,
    pub ended: bool,
    pub medal: Option<Medal>,
    pub notes: HashMap<String, String>,
}

impl Seen {
    pub fn note(&self, name: &str) -> &str {
        self.notes.get(name).map_or("", String::as_str)
    }
}

/// What a test's own plugin wants the test to see.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Notes(HashMap<String, String>);

pub struct Game {
    pub seen: Seen,
    frames: Receiver<Seen>,
    pub display: Display,
    process: Child,
    pub home: tempfile::TempDir,
}

/// An Xvfb of a test's own.
pub struct Display {
    name: String,
    server: Child,
    _turn: MutexGuard<'static, ()>,
}

impl Display {
    pub fn start() -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1280x844x24", "-nolisten", "tcp", "-noreset"];
        let server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = server.expect("Xvfb is installed, as ./test sees to");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { name: format!(":{}", number.trim()), server, _turn: turn }
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE");
        command
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked politely, it removes its socket.
        _ = Command::new("kill").arg(self.server.id().to_string()).status();
        _ = self.server.wait();
    }
}

impl Game {
    /// `test` is the calling test's full name, which the host process runs as far as this call.
    pub fn launch(test: &str, launch: impl FnOnce() -> Launch) -> Self {
        Self::host(test, || launch().app().unwrap())
    }

    /// The same for an app with plugins.
    pub fn host(test: &str, app: impl FnOnce() -> App) -> Self {
        if std::env::var_os(HOST).is_some() {
            app().init_resource::<Notes>().add_systems(Last, report).run();
            std::process::exit(0);
        }
        let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
        let mut host = display.command(std::env::current_exe().unwrap());

        host.args([test, "--exact", "--nocapture"]).env(HOST, "1").env("HOME", home.path());
        let mut process =
            host.env("STARBURRO_HOME", home.path()).stdout(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, frames)) =
            (BufReader::new(process.stdout.take().unwrap()).lines(), channel());
        std::thread::spawn(move || {
            let seen = lines
                .map_while(Result::ok)
                .filter_map(|line| serde_json::from_str(line.split_once(PREFIX)?.1).ok());
            seen.for_each(|seen| _ = sender.send(seen));
        });
        let mut game = Self { seen: default(), frames, display, process, home };
        game.wait_for("the first screen", |seen| !seen.buttons.is_empty() && !seen.moving);
        // With no window manager, nobody else gives the window the keyboard.
        game.xdotool(&["search", "--name", "Starburro", "windowfocus"]);
        game
    }

    pub fn wait_for(&mut self, what: &str, holds: impl Fn(&Seen) -> bool) {
        let started = Instant::now();
        loop {
            self.next_frame();
            if holds(&self.seen) {
                return;
            }
            assert!(started.elapsed().as_secs() < 60, "waited in vain for {what}: {:?}", self.seen);
        }
    }

    /// Waits for a frame that was drawn after this call.
    pub fn next_frame(&mut self) {
        self.frames.try_iter().for_each(drop);
        self.seen = self.frames.recv_timeout(Duration::from_secs(90)).expect("the game is running");
    }

    pub fn draws_within(&self, time: Duration) -> bool {
        self.frames.recv_timeout(time).is_ok()
    }

    pub fn xdotool(&mut self, arguments: &[&str]) {
        assert!(self.display.command("xdotool").args(arguments).status().unwrap().success());
        (0..4).for_each(|_| self.next_frame());
    }

    pub fn point_at(&mut self, [x, y]: [f32; 2]) {
        self.xdotool(&["mousemove", &x.round().to_string(), &y.round().to_string()]);
    }

    pub fn click_at(&mut self, point: [f32; 2]) {
        self.point_at(point);
        self.xdotool(&["click", "1"]);
    }

    /// Clicks the button with this Fluent key, once it is shown and has stopped moving.
    pub fn press(&mut self, button: &str) {
        let mut last = None;
        while last.is_none() || last != self.seen.buttons.get(button).copied() {
            self.wait_for(button, |seen| seen.buttons.contains_key(button));
            last = Some(self.seen.buttons[button]);
            (0..2).for_each(|_| self.next_frame());
        }
        self.click_at(self.seen.buttons[button]);
    }

    pub fn click_star(&mut self, label: &str) {
        self.wait_for("stillness", |seen| !seen.moving);
        self.click_at(self.seen.stars[label]);
    }

    /// Drags through stars at once, with no frame's pause between them.
    pub fn drag_through(&mut self, labels: &[&str]) {
        let moves = labels.iter().map(|&label| self.seen.stars[label]);
        let mut moves: Vec<_> = moves.map(|[x, y]| format!("mousemove {x:.0} {y:.0}")).collect();
        moves.insert(1, "mousedown 1".into());
        moves.push("mouseup 1".into());
        self.xdotool(&moves.join(" ").split(' ').collect::<Vec<_>>());
    }

    pub fn click_link(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|label| Vec2::from(self.seen.stars[label]));
        self.click_at(from.midpoint(to).into());
    }

    pub fn keys(&mut self, keys: &str) {
        keys.split(' ').for_each(|chord| self.xdotool(&["key", chord]));
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn report(world: &mut World) {
    let busy = world.query::<&Busy>().iter(world).next().is_some();
    let Some(sky) = world.get_resource::<Sky>() else { return };
    let (gui, view, now) =
        (world.resource::<Gui>(), world.resource::<MapView>(), world.resource::<Now>());
    let label = |star: starburro::map::StarIx| sky.map[star].label.to_string();
    let stars = sky.map.stars.iter().take(100);
    let name = |star, action| match action {
        Step::Offer(index) => format!("{} offer {index}", label(star)),
        Step::Eat => format!("{} eat", label(star)),
        _ => format!("{} research", label(star)),
    };
    let chips = world.resource::<Chips>().placed.iter().filter_map(|chip| match chip.topic {
        Topic::Offer(star, action) => Some((name(star, action), chip.rect.center().into())),
        _ => None,
    });
    let stops = world.resource::<Course>().plan.stops.iter();
    let taken = stops.flat_map(|stop| stop.actions().map(|action| name(stop.star, action)));
    let seen = Seen {
        chips: chips.collect(),
        taken: taken.collect(),
        screen: format!("{:?}", world.resource::<State<Screen>>().get()),
        title: sky.title(gui.language),
        buttons: gui.buttons().into_iter().map(|(key, rect)| (key, rect.center().into())).collect(),
        stars: stars
            .map(|star| (star.label.to_string(), view.to_screen(star.position).into()))
            .collect(),
        map: [view.free().left(), view.free().top(), view.free().right(), view.free().bottom()],
        route: world.resource::<Course>().plan.stops.iter().map(|stop| label(stop.star)).collect(),
        at: label(now.at),
        blocked: now.blocked.len(),
        searching: world.resource::<Planning>().is_searching(),
        moving: busy || !view.is_still(),
        ended: world.resource::<Journey>().ended,
        medal: world.resource::<Scoring>().medal(),
        notes: world.resource::<Notes>().0.clone(),
    };
    println!("{PREFIX}{}", serde_json::to_string(&seen).unwrap());
}
