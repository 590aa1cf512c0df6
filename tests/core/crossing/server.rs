//! A stand-in for the EDSM API on loopback, which misbehaves on request.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use starburro::crossing::Star;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Healthy,
    /// Answers, but says that nothing more is allowed for a second.
    LastOfQuota,
    /// 429, with a second to wait.
    Throttling,
    /// `{}` without the rate headers.
    Overloaded,
    /// Answers, but without the rate headers.
    Quiet,
    Failing,
    HangsUp,
    HangsUpMidway,
}

pub struct Server {
    pub url: String,
    /// When each request came, and its target.
    pub log: Arc<Mutex<Vec<(Instant, String)>>>,
}

impl Server {
    /// `mood` is given the number of each request, from 0.
    pub fn start(stars: &[Star], mood: impl Fn(usize) -> Mood + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let server = Self { url, log: Arc::default() };
        let (stars, log) = (stars.to_vec(), server.log.clone());
        std::thread::spawn(move || {
            for (number, stream) in listener.incoming().flatten().enumerate() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let target = head[0].split(' ').nth(1).unwrap();
                log.lock().unwrap().push((Instant::now(), target.into()));
                reply(stream, mood(number), &answer(&stars, target));
            }
        });
        server
    }

    pub fn targets(&self) -> Vec<String> {
        self.log.lock().unwrap().iter().map(|(_, target)| target.clone()).collect()
    }
}

fn answer(stars: &[Star], target: &str) -> String {
    let (path, query) = target.split_once('?').unwrap();
    let query: HashMap<_, _> = query.split('&').filter_map(|pair| pair.split_once('=')).collect();
    if path == "/api-v1/system" {
        let name = query["systemName"].replace("%20", " ").replace('+', " ").replace("%2B", "+");
        let id = |star: &Star| star.edsm_id.map(|id| id.to_string());
        let namesakes = || stars.iter().filter(|star| star.name.eq_ignore_ascii_case(&name));
        let is_asked =
            |star: &&Star| query.get("systemId").is_none_or(|&it| id(star).unwrap() == it);
        let others = Vec::from_iter(namesakes().skip(1).filter_map(id)).join(",");
        return match namesakes().find(is_asked).map(super::entry) {
            _ if name == "Lost" => r#"{"name":"Lost","id":1}"#.into(),
            Some(entry) if others.is_empty() => entry,
            Some(entry) => entry.replacen('{', &format!(r#"{{"duplicates":[{others}],"#), 1),
            None => if name.len() > 5 { "[]" } else { "{}" }.into(),
        };
    }
    assert_eq!(
        (path, query["size"], query["showCoordinates"], query["showPermit"]),
        ("/api-v1/cube-systems", "200", "1", "1")
    );
    assert!(!query.contains_key("showPrimaryStar"));
    let centre = ["x", "y", "z"].map(|axis| query[axis].parse::<f64>().unwrap());
    let inside =
        |star: &&Star| (0..3).all(|axis| (star.position[axis] - centre[axis]).abs() <= 100.0);
    let entries: Vec<_> = stars.iter().filter(inside).map(super::entry).collect();
    if entries.is_empty() { "{}".into() } else { format!("[{}]", entries.join(",")) }
}

fn reply(mut stream: TcpStream, mood: Mood, body: &str) {
    let rate = |left: u32| {
        format!(
            "x-rate-limit-limit: 720\r\nx-rate-limit-remaining: {left}\r\nx-rate-limit-reset: 1\r\n"
        )
    };
    let (status, headers, body) = match mood {
        Mood::Healthy | Mood::HangsUpMidway => (200, rate(700), body),
        Mood::LastOfQuota => (200, rate(0), body),
        Mood::Throttling => (429, "Retry-After: 1\r\n".into(), ""),
        Mood::Overloaded => (200, String::new(), "{}"),
        Mood::Quiet => (200, String::new(), body),
        Mood::Failing => (503, String::new(), "<html>"),
        Mood::HangsUp => return,
    };
    let head = format!("HTTP/1.1 {status} X\r\n{headers}Connection: close\r\n");
    let text = format!("{head}Content-Length: {}\r\n\r\n{body}", body.len());
    let sent = text.len() - if mood == Mood::HangsUpMidway { body.len() / 2 } else { 0 };
    stream.write_all(&text.as_bytes()[..sent]).unwrap();
}
