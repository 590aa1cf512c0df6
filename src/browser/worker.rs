//! What a worker runs.

use std::sync::LazyLock;

use wasm_bindgen::prelude::*;

use super::host;
use crate::jobs::{self, Messenger, Planners};

struct ToPage;

impl Messenger for ToPage {
    fn carry(news: &[u8]) {
        host::carry(news);
    }
}

#[wasm_bindgen]
pub fn serve(name: &str, errand: &[u8]) -> Vec<u8> {
    static PLANNERS: LazyLock<Planners> = LazyLock::new(|| {
        std::panic::set_hook(Box::new(|panic| host::stopped(&panic.to_string())));
        Planners::default()
    });
    jobs::serve::<ToPage>(name, errand, &PLANNERS)
}
