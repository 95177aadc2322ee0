//! Drawings that a document defines once and uses many times.

use std::collections::HashMap;

/// A placeholder for the start of every id, until the document is complete. It occurs nowhere else in the markup.
const PREFIX: &str = "@";

/// A drawing that has been defined.
#[derive(Clone, Copy)]
pub struct Definition(usize);

impl Definition {
    /// The drawing, moved to this point.
    pub fn at(self, x: usize, y: usize) -> String {
        // Print software often knows only this older spelling of `href`.
        format!("<use xlink:href=\"#{PREFIX}{}\" x=\"{x}\" y=\"{y}\"/>\n", self.0)
    }
}

#[derive(Default)]
pub struct Definitions {
    known: HashMap<String, Definition>,
    markup: String,
}

impl Definitions {
    /// Equal drawings share one definition.
    pub fn define(&mut self, drawing: String) -> Definition {
        let next = self.known.len();
        *self.known.entry(drawing).or_insert_with_key(|drawing| {
            self.markup += &format!("<g id=\"{PREFIX}{next}\">{drawing}</g>\n");
            Definition(next)
        })
    }

    /// The definitions, then the body that uses them.
    ///
    /// Documents inlined in one HTML page share their ids, so each id starts with a hash of its document.
    pub fn followed_by(self, body: &str) -> String {
        let content = format!("<defs>\n{}</defs>\n{body}", self.markup);
        content.replace(PREFIX, &format!("k{:012x}-", fnv1a(&content) >> 16))
    }
}

/// Unlike the standard library's hash, this is the same on every platform and in every Rust release.
fn fnv1a(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
