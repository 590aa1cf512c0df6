//! What every command prints with: tables, JSON and progress.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

/// Prints a line. A reader that has seen enough, such as `head`, is no error.
pub fn print(text: impl Display) -> io::Result<()> {
    write_line(|out| write!(out, "{text}"))
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    write_line(|out| Ok(serde_json::to_writer(out, value)?))
}

/// Prints a line, made [`printable`], to standard error. If that fails there is nobody to tell.
pub fn report(text: impl AsRef<str>) {
    let _ = writeln!(io::stderr(), "{}", printable(text.as_ref()));
}

fn write_line(
    write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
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
    rows: impl IntoIterator<Item = [impl AsRef<str>; N]>,
) -> String {
    // A table may have a million rows, so its cells share one buffer.
    let (mut text, mut cells, mut widths) = (String::new(), Vec::new(), [0; N]);
    let mut add = |cell: &str| {
        let start = text.len();
        let width = if cell.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            text.push_str(cell);
            cell.len()
        } else {
            text.push_str(&printable(cell).replace('\n', " "));
            text[start..].width()
        };
        widths[cells.len() % N] = widths[cells.len() % N].max(width);
        cells.push((start..text.len(), width));
    };
    header.iter().for_each(|title| add(title.trim_start_matches('>')));
    rows.into_iter().for_each(|row| row.iter().for_each(|cell| add(cell.as_ref())));

    let (mut table, spaces) = (String::new(), " ".repeat(widths.iter().sum()));
    for row in cells.chunks(N) {
        for (column, (cell, width)) in row.iter().enumerate() {
            let (cell, gap) = (&text[cell.clone()], &spaces[..widths[column] - width]);
            let [first, second] =
                if header[column].starts_with('>') { [gap, cell] } else { [cell, gap] };
            table.extend([" ", first, second, " "]);
        }
        table.truncate(table.trim_end_matches(' ').len());
        table.push('\n');
    }
    table.pop();
    table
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
    crate::threads::scope(|scope| {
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
