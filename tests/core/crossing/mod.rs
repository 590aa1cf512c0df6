//! Void crossings: the planners, the sources and the commands.

mod api;
mod command_line;
mod damage;
mod journal;
mod planning;
mod reference;
mod server;
mod ships;
mod sources;
mod stored;

use std::path::{Path, PathBuf};
use std::process::Command;

use fastrand::Rng;
use serde_json::Value;
use starburro::crossing::{Cache, Corridor, Error, Progress, Query, Source, Star};

/// Stars on the game's grid, each with its own name, within `half` of the origin on each axis.
fn galaxy(seed: u64, count: u32, half: i32) -> Vec<Star> {
    let mut rng = Rng::with_seed(seed);
    let star = |number: u32| {
        let position = [(); 3].map(|()| f64::from(rng.i32(-half * 32..=half * 32)) / 32.0);
        let sector = ["Aidoct", "Hypuae Euq", "Keerbs", "Pheia"][rng.usize(..4)];
        Star {
            edsm_id: (number + 1).try_into().ok(),
            id64: (u64::from(number) + (1 << 55)).try_into().ok(),
            ..Star::new(&format!("{sector} AB-C d{number}"), position)
        }
    };
    (0..count).map(star).collect()
}

/// One system as EDSM writes it.
fn entry(star: &Star) -> String {
    let (id, id64, name) = (json(&star.edsm_id), json(&star.id64), json(&star.name));
    let [x, y, z] = star.position;
    let coords = format!(r#"{{"x":{x},"y":{y},"z":{z}}}"#);
    format!(r#"{{"id":{id},"id64":{id64},"name":{name},"coords":{coords},"date":"2020-01-01"}}"#)
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn dump(stars: &[Star]) -> String {
    format!("[\n    {}\n]\n", stars.iter().map(entry).collect::<Vec<_>>().join(",\n    "))
}

fn gzipped(text: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut encoder, text).unwrap();
    encoder.finish().unwrap()
}

fn query(from: &str, to: &str, radius: f64) -> Query {
    Query { radius, ..Query::between(from.parse().unwrap(), to.parse().unwrap()) }
}

fn everything() -> Query {
    query("0,0,0", "0,0,0", f64::INFINITY)
}

fn sorted(mut stars: Vec<Star>) -> Vec<Star> {
    stars.sort_by(|a, b| (&a.name, a.position).partial_cmp(&(&b.name, b.position)).unwrap());
    stars
}

/// A temporary folder with a cache of its own.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        std::fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }

    fn cache(&self) -> Cache {
        Cache { folder: Some(self.path("cache")), refresh: false }
    }

    fn cached_files(&self, shelf: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.path("cache").join(shelf)).into_iter().flatten();
        entries.map(|entry| entry.unwrap().path()).collect()
    }

    fn read(&self, catalogue: &Path, query: &Query) -> Result<Corridor, Error> {
        Corridor::read(&Source::File(catalogue.into()), query, &self.cache(), &Progress::default())
    }

    /// Every star of a catalogue with this text, in the order of their names.
    fn stars_in(&self, text: impl AsRef<[u8]>) -> Result<Vec<Star>, Error> {
        let source = Source::File(self.file("catalogue", text));
        let corridor =
            Corridor::read(&source, &everything(), &Cache::default(), &Progress::default());
        Ok(sorted(corridor?.stars))
    }
}

struct Run {
    exit: i32,
    out: String,
    errors: String,
}

impl Desk {
    /// A tilde is a blank within a word.
    fn run(&self, arguments: &str) -> Run {
        let output = Command::new(env!("CARGO_BIN_EXE_starburro"))
            .args(arguments.split(' ').map(|word| word.replace('~', " ")))
            .env("STARBURRO_HOME", self.path(""))
            .envs(["HOME", "USERPROFILE"].map(|name| (name, self.path(""))))
            .current_dir(self.path(""))
            .output()
            .unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Run { exit: output.status.code().unwrap(), out, errors }
    }

    fn json(&self, arguments: &str, exit: i32) -> Value {
        let run = self.run(&format!("{arguments} --json"));
        assert_eq!(run.exit, exit, "{}", run.errors);
        serde_json::from_str(&run.out).unwrap()
    }
}
