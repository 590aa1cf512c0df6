//! Drives the real window from another thread, and records its frames.

use std::process::Command;
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender, TryRecvError};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use starburro::game::{GameSet, Gui, Sky};

type Job = Box<dyn FnOnce(&mut World) + Send>;

/// Each job has a frame of its own, before the orders.
pub struct Remote(Sender<Job>);

#[derive(Resource, Default)]
struct Frames(Vec<Duration>);

/// Runs the game until the script ends.
pub fn drive(app: &mut App, script: impl FnOnce(&Remote) + Send + 'static) {
    let (remote, jobs) = mpsc::channel::<Job>();
    let jobs = Mutex::new(jobs);
    let serve = move |world: &mut World| {
        let frame = world.resource::<Time<Real>>().delta();
        world.get_resource_or_init::<Frames>().0.push(frame);
        world.query::<&mut Window>().single_mut(world).unwrap().focused = true;
        match jobs.lock().unwrap().try_recv() {
            Ok(job) => job(world),
            Err(TryRecvError::Disconnected) => _ = world.write_message(AppExit::Success),
            Err(TryRecvError::Empty) => {}
        }
    };
    let driver = std::thread::spawn(move || {
        let game = Remote(remote);
        game.skip(20);
        // With no window manager, nobody else gives the window the keyboard.
        game.xdotool(&["search", "--name", "Starburro", "windowfocus"]);
        script(&game);
    });
    app.add_systems(Update, serve.before(GameSet::Input).run_if(resource_exists::<Sky>)).run();
    driver.join().unwrap();
}

impl Remote {
    pub fn with<T: Send + 'static>(&self, job: impl FnOnce(&mut World) -> T + Send + 'static) -> T {
        let (reply, answer) = mpsc::channel();
        self.0.send(Box::new(move |world| _ = reply.send(job(world)))).unwrap();
        answer.recv().unwrap()
    }

    pub fn skip(&self, frames: usize) {
        (0..frames).for_each(|_| self.with(|_| ()));
    }

    pub fn send(&self, message: impl Message) -> Instant {
        self.with(|world| (Instant::now(), world.write_message(message)).0)
    }

    /// Returns in the first frame that begins with the condition true.
    pub fn wait_for(&self, holds: impl Fn(&World) -> bool + Clone + Send + 'static) {
        loop {
            let holds = holds.clone();
            if self.with(move |world| holds(world)) {
                return;
            }
        }
    }

    /// The time from a message to that frame.
    pub fn until(
        &self,
        message: impl Message,
        holds: impl Fn(&World) -> bool + Clone + Send + 'static,
    ) -> Duration {
        let sent = self.send(message);
        self.wait_for(holds);
        sent.elapsed()
    }

    /// What a script gives, and the frames that were drawn during it and just after.
    pub fn watch<T>(&self, script: impl FnOnce() -> T) -> (T, Vec<Duration>) {
        let frames = || self.with(|world| std::mem::take(&mut world.resource_mut::<Frames>().0));
        frames();
        let result = script();
        self.skip(3);
        (result, frames())
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        assert!(Command::new("xdotool").args(arguments).status().unwrap().success());
        self.skip(3);
    }

    /// Clicks the button or field with this Fluent key.
    pub fn press(&self, key: &'static str) {
        self.wait_for(shows(key));
        self.skip(3);
        let at = self.with(move |world| world.resource::<Gui>().buttons()[key].center().round());
        self.xdotool(&["mousemove", &at.x.to_string(), &at.y.to_string()]);
        self.xdotool(&["click", "1"]);
    }
}

pub fn shows(button: &'static str) -> impl Fn(&World) -> bool + Clone {
    move |world| world.resource::<Gui>().buttons().contains_key(button)
}
