//! The progress bar on standard error.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::interrupt;

/// Shorter work shows no bar.
const DELAY: Duration = Duration::from_millis(500);
/// Until this fraction is done, the remaining time cannot be estimated.
const TELLING_FRACTION: f64 = 1e-4;
const STEPS: u64 = 10_000;

/// A progress bar. It appears once the work has taken a while, and is erased when it is dropped.
pub struct Bar {
    started: Instant,
    drawn: Option<ProgressBar>,
}

impl Bar {
    /// Starts timing. Nothing is drawn yet.
    pub fn new() -> Self {
        Self { started: Instant::now(), drawn: None }
    }

    pub fn set(&mut self, fraction: f64) {
        let elapsed = self.started.elapsed();
        if self.drawn.is_none() && elapsed > DELAY && io::stderr().is_terminal() {
            self.drawn = Some(draw(elapsed));
        }
        let Some(bar) = &self.drawn else { return };
        bar.set_position((fraction * STEPS as f64) as u64);
        let seconds_left = elapsed.as_secs_f64() * (1.0 - fraction) / fraction;
        bar.set_message(match Duration::try_from_secs_f64(seconds_left) {
            Ok(left) if fraction > TELLING_FRACTION => format!("about {} left", HumanDuration(left)),
            _ => String::new(),
        });
    }

    pub fn is_drawn(&self) -> bool {
        self.drawn.is_some()
    }

    /// Erases the bar until it is next set.
    pub fn hide(&mut self) {
        if let Some(bar) = self.drawn.take() {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.hide();
    }
}

fn draw(elapsed: Duration) -> ProgressBar {
    interrupt::wipe_the_bar_first();
    // A bar that filled the line would make the terminal's echo of Ctrl-C wrap.
    let style =
        ProgressStyle::with_template("{bar:30} {percent:>3}%  {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(STEPS).with_style(style).with_elapsed(elapsed)
}
