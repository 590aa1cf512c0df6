//! Times a checked load against parsing the same file into a `serde_json::Value`.
//!
//! `cargo bench --no-default-features --bench load -- [LAYOUT] [STARS]...`
//! Each measurement has a process of its own, so that its peak memory is its own too.

mod support;

use std::fs::File;
use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use starburro::map::editor::{Edit, Editor};
use support::report::{print_table, timed};

/// `usual` has the keys that `make_map.py` writes. `awkward` has text ids, other spellings, constellations
/// of ten, links in a list of their own, an unknown key on every star, and dangling links.
const LAYOUTS: [&str; 2] = ["usual", "awkward"];
const RUNS: usize = 3;

fn main() -> std::io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, reader, file] = &arguments[..]
        && flag == "--measure"
    {
        return measure(reader, file);
    }
    let mut sizes: Vec<usize> = arguments.iter().filter_map(|it| it.parse().ok()).collect();
    let mut layouts = LAYOUTS.to_vec();
    layouts.retain(|layout| arguments.iter().any(|it| it == layout));
    if sizes.is_empty() {
        sizes = vec![10_000, 100_000, 1_000_000];
    }
    if layouts.is_empty() {
        layouts = LAYOUTS.to_vec();
    }
    let header = [
        "Layout",
        "Stars",
        "File",
        "Load",
        "Peak memory",
        "`Value`",
        "Its memory",
        "Load ÷ `Value`",
    ];
    let cases = layouts.iter().flat_map(|layout| sizes.iter().map(move |&stars| (layout, stars)));
    print_table("Loading", &header, cases.map(|(layout, stars)| compare(layout, stars).unwrap()));
    let header = ["Layout", "Open", "First edit", "Move a star", "Move all", "Paste 100", "Undo"];
    print_table("Editing 10,000 stars", &header, layouts.iter().map(|it| edit(it).unwrap()));
    Ok(())
}

/// How long steps of the editor take, at best. The first also cuts the text into its tree.
fn edit(layout: &str) -> std::io::Result<Vec<String>> {
    let file = tempfile::NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR"))?;
    write_map(file.as_file(), layout == "awkward", 10_000)?;
    let mut best = [f64::MAX; 6];
    for _ in 0..RUNS {
        let (mut editor, open) = timed(|| Editor::open(file.path()).unwrap());
        let ids: Vec<_> = editor.map().stars.iter().map(|star| star.id.clone()).collect();
        let [first, one, all] = [(1, -1.0), (1, -2.0), (ids.len(), -3.0)].map(|(count, y)| {
            let moves =
                ids.iter().zip(0..count).map(|(id, x)| Edit::MoveStar(id.clone(), [x as f64, y]));
            timed(|| editor.apply(moves).map(drop).unwrap()).1
        });
        let text = editor.copy(&ids[..100]).unwrap();
        let ((), paste) = timed(|| {
            let (edit, _) = editor.paste(&text, 0, [0.0, -99.0]).unwrap();
            editor.apply([edit]).unwrap();
        });
        let times = [open, first, one, all, paste, timed(|| editor.undo().map(drop).unwrap()).1];
        best = std::array::from_fn(|it| best[it].min(times[it]));
    }
    Ok([layout.into()].into_iter().chain(best.map(|it| format!("{:.0} ms", it * 1e3))).collect())
}

/// A row of the table.
fn compare(layout: &str, stars: usize) -> std::io::Result<Vec<String>> {
    let file = tempfile::NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR"))?;
    write_map(file.as_file(), layout == "awkward", stars)?;
    let mut best = [(f64::MAX, 0.0); 2];
    for _ in 0..RUNS {
        for (best, reader) in best.iter_mut().zip([&stars.to_string(), "value"]) {
            let run = in_own_process(reader, file.path())?;
            *best = (best.0.min(run.0), run.1);
        }
    }
    let [(ours, our_peak), (theirs, their_peak)] = best;
    Ok(vec![
        layout.into(),
        stars.to_string(),
        format!("{:.0} MB", file.as_file().metadata()?.len() as f64 / 1e6),
        format!("{ours:.1} ms"),
        format!("{our_peak:.0} MB"),
        format!("{theirs:.1} ms"),
        format!("{their_peak:.0} MB"),
        format!("{:.2}", ours / theirs),
    ])
}

/// Milliseconds, and peak megabytes.
fn in_own_process(reader: &str, file: &Path) -> std::io::Result<(f64, f64)> {
    let mut command = Command::new(std::env::current_exe()?);
    let output = command.args(["--measure", reader]).arg(file).output()?;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// `reader` is `value`, or the number of stars that a load must give. The clock leaves out reading
/// the file and freeing the result. The memory includes the file, and is 0 except on Linux.
fn measure(reader: &str, file: &str) -> std::io::Result<()> {
    let bytes = std::fs::read(file)?;
    let ((), seconds) = timed(|| {
        if reader == "value" {
            let value = serde_json::from_slice::<serde_json::Value>(&bytes).expect("it is JSON");
            std::mem::forget(black_box(value));
        } else {
            let map = starburro::map::load(&bytes).map.expect("the map loads");
            assert_eq!(map.stars.len().to_string(), reader);
            assert_eq!(map.links.len(), 2 * map.stars.len());
            std::mem::forget(black_box(map));
        }
    });
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    let kibibytes: f64 = peak.and_then(|number| number.parse().ok()).unwrap_or(0.0);
    println!("[{}, {}]", seconds * 1e3, kibibytes * 1024.0 / 1e6);
    Ok(())
}

/// Four links a star, between stars that are far apart in the file, as in a real sky.
fn write_map(file: &File, awkward: bool, stars: usize) -> std::io::Result<()> {
    let (mut out, mut rng) = (BufWriter::new(file), Rng::with_seed(stars as u64));
    let mut ring: Vec<usize> = (0..stars).collect();
    rng.shuffle(&mut ring);
    let mut seats = vec![0; stars];
    ring.iter().enumerate().for_each(|(seat, &star)| seats[star] = seat);
    let linked = |star: usize, step: usize| {
        let other = ring[(seats[star] + step) % stars];
        (other, 1 + (star + other) % 12)
    };
    write!(out, r#"{{"constellations": [{{"name": "Benchmark", "starts": ["#)?;
    for star in 0..stars {
        let new_group = awkward && star % 10 == 0;
        let separator = if new_group { r#"]}, {"name": "Ten", "stars": ["# } else { ", " };
        write!(out, "{}", if star == 0 { "" } else { separator })?;
        let [x, y] = [(); 2].map(|()| f64::from(rng.u32(..50 * stars.isqrt() as u32 * 10)) / 10.0);
        if awkward {
            write!(
                out,
                r#"{{"id": "hd_{star}", "name": "Estrella {star}ª", "x": {x}, "y": {y}, "#
            )?;
            write!(out, r#""type": "G2V", "#)?;
        } else {
            let links = [1, 7, stars - 1, stars - 7].map(|step| {
                let (other, distance) = linked(star, step);
                format!(r#"{{"starId": {other}, "distance": {distance}}}"#)
            });
            write!(out, r#"{{"id": {star}, "label": "S{star}", "coordenates": {{"x": {x}, "#)?;
            write!(out, r#""y": {y}}}, "linkedTo": [{}], "#, links.join(", "))?;
        }
        write!(out, r#""radius": 0.{}, "#, rng.u8(3..10))?;
        for key in ["timeToEat", "amountOfEnergy", "researchTime", "energyPerResearchTime"] {
            write!(out, r#""{key}": {}, "#, rng.u8(1..12))?;
        }
        write!(out, r#""healthImpact": {}, "ageImpact": {}, "#, rng.i8(-15..10), rng.i8(-2..3))?;
        write!(out, r#""hypergiant": {}}}"#, rng.u8(..25) == 0)?;
    }
    write!(out, r#"]}}], "routes": ["#)?;
    if awkward {
        for (star, step) in (0..stars).flat_map(|star| [(star, 1), (star, 7)]) {
            let (other, distance) = linked(star, step);
            write!(
                out,
                r#"{{"from": "hd_{star}", "to": "hd_{other}", "distance": {distance}}}, "#
            )?;
        }
        write!(out, r#"{{"from": "hd_0", "to": "nowhere"}}"#)?;
    }
    write!(out, "]}}")?;
    out.flush()
}
