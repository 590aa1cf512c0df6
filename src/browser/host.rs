//! The objects that `web/page.js` and `web/worker.js` put in the global scope.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = disk)]
extern "C" {
    pub fn size(path: &str) -> Option<f64>;
    /// In milliseconds since 1970.
    pub fn written(path: &str) -> f64;
    /// Fills as much of `into` as the file can from `at` on, and says how much that is.
    pub fn read(path: &str, at: f64, into: &mut [u8]) -> usize;
    pub fn write(path: &str, bytes: &[u8]);
    pub fn remove(path: &str);
    /// The names of the files and folders in a folder.
    pub fn names(folder: &str) -> Vec<String>;
    /// The paths that were written or removed since the last call, here or in another tab.
    #[wasm_bindgen(js_name = takeChanged)]
    pub fn take_changed() -> Vec<String>;
}

#[wasm_bindgen(js_namespace = errands)]
extern "C" {
    /// Gives an errand to a worker, and a ticket for it.
    pub fn send(name: &str, errand: &[u8]) -> u32;
    #[wasm_bindgen(js_name = takeNews)]
    pub fn take_news(ticket: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(ticket: u32) -> bool;
    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy() -> bool;
    /// Forgets an errand, and ends it if need be. It gives its result if it has one.
    pub fn close(ticket: u32) -> Option<Vec<u8>>;
}

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// What has happened since the last call, as JSON.
    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events() -> Option<String>;
    /// Names what to call when there is news, in case the game is resting.
    #[wasm_bindgen(js_name = wakeWith)]
    pub fn wake_with(wake: JsValue);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    /// The path of what was picked, once it has been read.
    #[wasm_bindgen(js_name = takePicked)]
    pub fn take_picked() -> Option<String>;
    /// The page's own, without its fragment.
    pub fn address() -> String;
    /// A text field has the focus, or has lost it.
    #[wasm_bindgen(js_name = wantKeyboard)]
    pub fn want_keyboard(is_wanted: bool);
    /// The title is on the screen.
    pub fn shown();
    /// Whether a script has asked what is on the screen.
    #[wasm_bindgen(js_name = isAsking)]
    pub fn is_asking() -> bool;
    pub fn tell(json: &str);
    /// The program cannot go on.
    pub fn stopped(why: &str);
    /// A worker passes on what its errand has reported.
    pub fn carry(news: &[u8]);
}
