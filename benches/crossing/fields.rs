//! Generated stars. `STARBURRO_SEED` picks other ones.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use fastrand::Rng;
use flate2::write::GzEncoder;
use starburro::crossing::{Class, Position, Star};

pub const SYSTEMS: u64 = 10_000_000;

pub fn seed() -> u64 {
    std::env::var("STARBURRO_SEED").map_or(1, |seed| seed.parse().expect("a whole number"))
}

/// Uniform stars in a cylinder 5,000 ly long and 500 in radius, less a slab across its middle.
/// The first two are the ends of its axis, which is askew.
pub fn corridor(count: usize, slab: f64) -> Vec<Star> {
    let mut rng = Rng::with_seed(seed());
    let anywhere =
        std::iter::repeat_with(|| [5000.0, 1000.0, 1000.0].map(|side| (rng.f64() - 0.5) * side));
    let inside =
        anywhere.filter(|[along, up, out]| up.hypot(*out) <= 500.0 && along.abs() >= slab / 2.0);
    let places = [[-2500.0, 0.0, 0.0], [2500.0, 0.0, 0.0]].into_iter().chain(inside).take(count);
    let turned =
        places.map(|[along, up, out]| [0.6 * along - 0.8 * out, up, 0.8 * along + 0.6 * out]);
    turned.enumerate().map(|(number, at)| Star::new(&format!("Field AB-C d{number}"), at)).collect()
}

/// Uniform stars in a square bar, whose ends are the first two. With classes, a fifth give no fuel,
/// and a tenth of those are neutron stars.
pub fn bar(count: usize, [length, width]: [f64; 2], has_classes: bool) -> Vec<Star> {
    let mut rng = Rng::with_seed(seed());
    let star = |number| {
        let anywhere = [rng.f64() * length, (rng.f64() - 0.5) * width, (rng.f64() - 0.5) * width];
        let position = [[0.0; 3], [length, 0.0, 0.0]].get(number).copied().unwrap_or(anywhere);
        let class = match rng.u8(..50) {
            _ if !has_classes => "",
            0 if number > 1 => "Neutron Star",
            1..10 if number > 1 => "L",
            _ => "K",
        };
        Star {
            class: Class::described(class),
            ..Star::new(&format!("Bar AB-C d{number}"), position)
        }
    };
    (0..count).map(star).collect()
}

/// A system of the generated galaxy: a disc that thickens with stars towards its middle.
pub fn system(number: u64) -> (String, Position) {
    let mut rng =
        Rng::with_seed(xxhash_rust::xxh3::xxh3_64_with_seed(&number.to_le_bytes(), seed()));
    let mut bell =
        |width: f64| ((rng.f64() + rng.f64() + rng.f64() - 1.5) * width * 32.0).round() / 32.0;
    let position = [bell(12_000.0), bell(900.0), bell(12_000.0)];
    let syllables =
        ["hy", "pu", "ae", "eo", "rl", "bl", "ia", "gr", "oo", "th", "ue", "sk", "dr", "ai"];
    let mut word = |parts| {
        let word: String = (0..parts).map(|_| syllables[rng.usize(..syllables.len())]).collect();
        word[..1].to_uppercase() + &word[1..]
    };
    let sector = format!("{} {}", word(3), word(2));
    let [a, b, c] = [(); 3].map(|()| rng.uppercase());
    (
        format!("{sector} {a}{b}-{c} {}{}-{}", rng.char('a'..='e'), rng.u8(..40), rng.u16(..3000)),
        position,
    )
}

/// The galaxy in EDSM's layout, generated unless it is there already.
pub fn dump() -> PathBuf {
    made("json", |path| {
        let mut rng = Rng::with_seed(seed());
        let mut out = BufWriter::with_capacity(1 << 20, File::create(path)?);
        writeln!(out, "[")?;
        for id in 1..=SYSTEMS {
            let ((name, [x, y, z]), id64) = (system(id), rng.u64(..1 << 55) >> rng.u32(..20));
            let (day, time) = (id / 4000, id % 4000 * 21);
            let date = format!("{}-{:02}-{:02}", 2016 + day / 336, day / 28 % 12 + 1, day % 28 + 1);
            let time = format!("{:02}:{:02}:{:02}", time / 3600, time / 60 % 60, time % 60);
            write!(out, r#"    {{"id":{id},"id64":{id64},"name":"{name}","#)?;
            write!(out, r#""coords":{{"x":{x},"y":{y},"z":{z}}},"date":"{date} {time}"}}"#)?;
            writeln!(out, "{}", if id < SYSTEMS { "," } else { "\n]" })?;
        }
        out.flush()
    })
}

pub fn gzipped_dump() -> PathBuf {
    made("json.gz", |path| {
        let mut out = GzEncoder::new(File::create(path)?, flate2::Compression::default());
        std::io::copy(&mut File::open(dump())?, &mut out)?;
        out.try_finish()
    })
}

pub fn path(extension: &str) -> PathBuf {
    crate::support::scratch(&format!("galaxy-{}.{extension}", seed()))
}

fn made(extension: &str, write: impl FnOnce(&Path) -> std::io::Result<()>) -> PathBuf {
    if !path(extension).exists() {
        let unfinished = path(&format!("{extension}.part"));
        write(&unfinished).and_then(|()| std::fs::rename(unfinished, path(extension))).unwrap();
    }
    path(extension)
}
