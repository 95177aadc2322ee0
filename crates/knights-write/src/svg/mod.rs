//! Chess diagrams in SVG, ready to publish. They have no scripts or external references, and only region labels need
//! a font.

mod board;
mod definitions;
mod diagram;
mod document;
mod heat;
mod icon;
mod lettering;
mod pages;
mod paint;
mod regions;
mod shading;
#[cfg(test)]
mod tests;
mod weights;

pub use document::{draw, draw_heatmap, draw_puzzle, draw_sheet};
pub use icon::Icon;
