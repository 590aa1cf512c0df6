//! What every command prints with: tables, JSON and progress.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::time::Duration;

use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

pub(super) use crate::map::Exact;

/// Prints a line. A reader that has seen enough, such as `head`, is no error.
pub fn print(text: impl Display) -> io::Result<()> {
    write_line(|out| write!(out, "{text}"))
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    write_line(|out| Ok(serde_json::to_writer(out, value)?))
}

fn write_line(
    write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| writeln!(out)).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Users' text, with nothing left in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

/// Lays out rows under a header. Columns whose title begins with `>` align right.
pub fn table<const N: usize>(
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let mut table = Table::new();
    table
        .load_style(presets::NOTHING)
        .set_header(header.map(|title| title.trim_start_matches('>')));
    table.add_rows(rows.into_iter().map(|row| row.map(|cell| printable(&cell))));
    for (column, title) in table.column_iter_mut().zip(header) {
        if title.starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// Does the work, and if it is slow and standard error is a terminal, shows a bar meanwhile.
/// `update` is called ten times a second to set the bar's length, position and message.
pub fn with_progress<T>(update: impl Fn(&ProgressBar) + Send, work: impl FnOnce() -> T) -> T {
    let bar = ProgressBar::no_length();
    if bar.is_hidden() {
        return work();
    }
    let style = ProgressStyle::with_template("{spinner} {bar:24} {elapsed} {wide_msg}");
    bar.set_style(style.expect("the template is valid"));
    let (working, done) = std::sync::mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let timeout = Err(std::sync::mpsc::RecvTimeoutError::Timeout);
            while done.recv_timeout(Duration::from_millis(100)) == timeout {
                update(&bar);
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work()
    })
}
