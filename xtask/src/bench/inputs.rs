//! The files that the races read. They are the same on every run.

use std::{fmt::Write as _, fs, path::Path};

use anyhow::Result;

/// Knuth's linear congruential generator.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) % bound
    }
}

pub fn write(folder: &Path) -> Result<()> {
    let mut random = Random(1);

    let mut million = String::new();
    for _ in 0..1_000_000 {
        writeln!(million, "{} {}", 1 + random.below(1000), 1 + random.below(1000))?;
    }
    fs::write(folder.join("million.txt"), million)?;

    let mut side = || (0..100_000).map(|_| char::from(b'1' + random.below(9) as u8)).collect::<String>();
    let longest: Vec<String> = (0..20).map(|_| format!("{} {}\n", side(), side())).collect();
    fs::write(folder.join("longest.txt"), &longest[0])?;
    fs::write(folder.join("longest-20.txt"), longest.concat())?;

    fs::write(folder.join("holes.txt"), holed_grid(500, 10, &mut random))?;
    fs::write(folder.join("holes-20.txt"), holed_grid(20, 3, &mut random))?;
    Ok(())
}

/// A square grid on which one square in so many is blocked.
fn holed_grid(side: usize, one_in: u64, random: &mut Random) -> String {
    let mut grid = String::new();
    for _ in 0..side {
        grid.extend((0..side).map(|_| if random.below(one_in) == 0 { '#' } else { '.' }));
        grid.push('\n');
    }
    grid
}
