//! Random choices that come out the same on every platform.

use fastrand::Rng;
use serde_json::Value;

/// It never draws a `usize` or a float, whose results depend on the machine.
pub(crate) struct Dice(Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    pub fn below(&mut self, limit: i64) -> i64 {
        self.0.i64(0..limit)
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut keyed: Vec<_> = items.into_iter().map(|item| (self.0.u32(..), item)).collect();
        keyed.sort_by_key(|&(key, _)| key);
        keyed.into_iter().map(|(_, item)| item).collect()
    }

    /// A template, with a number in place of each range such as `"3..8"` or `"-25..-5 by 5"`.
    pub fn roll(&mut self, template: &Value) -> Value {
        match template {
            Value::Array(items) => items.iter().map(|item| self.roll(item)).collect(),
            Value::Object(entries) => {
                // The order of an object's keys depends on the features of serde_json.
                let mut entries: Vec<_> = entries.iter().collect();
                entries.sort_by_key(|&(key, _)| key);
                entries.into_iter().map(|(key, item)| (key.clone(), self.roll(item))).collect()
            }
            other => match other.as_str().and_then(range) {
                Some([least, most, step]) => {
                    (least + step * self.below((most - least) / step + 1)).into()
                }
                None => other.clone(),
            },
        }
    }
}

fn range(text: &str) -> Option<[i64; 3]> {
    let (ends, step) = text.split_once("by").unwrap_or((text, "1"));
    let (from, to) = ends.split_once("..")?;
    let [from, to, step] = [from, to, step].map(|it| it.trim().parse::<i32>().map(i64::from).ok());
    Some([from?.min(to?), from?.max(to?), step.filter(|&step| step > 0)?])
}
