//! The library as the calculator page calls it: a request in JSON, a reply in JSON.
//!
//! Whole numbers are passed as decimal strings. `web/src/protocol.ts` describes the same messages in TypeScript.

mod board;
mod check;
mod clashes;
mod count;
mod engine;
mod failure;
mod fen;
mod formula;
mod kinds;
mod meter;
mod placements;
mod question;
mod recent;
mod regions;
mod scene;
mod shortfall;
mod table;
mod verdict;
mod window;

use std::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;

#[wasm_bindgen]
extern "C" {
    /// Reports the progress to the worker, from 0 to 1. In a table, `side` is the side being counted.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(fraction: f64, side: f64);
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(report_progress));
}

/// Answers one request with `{"result": …}` or `{"failure": …}`.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    ENGINE.with_borrow_mut(|engine| engine.answer(request).to_string())
}
