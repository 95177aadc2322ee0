//! Makes Star Battle puzzles with one solution: so many stars in each row, column and region, and no two touching.
//!
//! The stars come first, and regions are cut round them. Then, for as long as there is a second solution, one of its
//! squares changes its region.

use std::{fs, path::Path};

use anyhow::{Result, ensure};

use super::inputs::Random;
use crate::shell::command;

/// The side and the stars of each puzzle. Its file is `stars-SIDE.txt`.
const PUZZLES: [(usize, usize); 4] = [(9, 1), (10, 2), (12, 2), (14, 3)];

/// Writes the puzzles that are not there yet. `knights` is our own build, which finds their solutions.
pub fn write(folder: &Path, knights: &Path) -> Result<()> {
    for (side, stars_each) in PUZZLES {
        let file = folder.join(format!("stars-{side}.txt"));
        if !file.exists() {
            let maker = Maker { side, stars_each, knights, draft: &folder.join("draft.txt") };
            maker.make(&mut Random(side as u64))?;
            fs::rename(maker.draft, file)?;
        }
    }
    Ok(())
}

/// Writes `levels.txt`, unless it is there: 10,000 puzzles of 10×10 with two stars, one on each line. Each differs from
/// the one before in the regions of a few squares without a star, so all have a solution and most have several.
pub fn write_levels(folder: &Path, knights: &Path) -> Result<()> {
    const CHANGES: usize = 5;
    let file = folder.join("levels.txt");
    if file.exists() {
        return Ok(());
    }
    let maker = Maker { side: 10, stars_each: 2, knights, draft: &folder.join("draft.txt") };
    let mut random = Random(10);
    let (stars, mut regions) = loop {
        let stars = maker.random_stars(&mut random)?;
        if let Some(regions) = (0..100_000).find_map(|_| maker.cut_regions(&stars, &mut random)) {
            break (stars, regions);
        }
    };
    let empty: Vec<usize> = (0..regions.len()).filter(|square| !stars.contains(square)).collect();
    let mut text = Vec::new();
    for _ in 0..10_000 {
        for _ in 0..CHANGES {
            maker.move_one(&empty, &mut regions, &mut random);
        }
        text.extend(Vec::from_iter(regions.chunks(maker.side)).join(&b'/'));
        text.push(b'\n');
    }
    Ok(fs::write(file, text)?)
}

/// Squares are numbered in reading order.
struct Maker<'a> {
    side: usize,
    stars_each: usize,
    knights: &'a Path,
    draft: &'a Path,
}

impl Maker<'_> {
    /// Leaves a puzzle in the draft.
    fn make(&self, random: &mut Random) -> Result<()> {
        const CHANGES: usize = 300;
        loop {
            let stars = self.random_stars(random)?;
            let Some(mut regions) = (0..100_000).find_map(|_| self.cut_regions(&stars, random)) else { continue };
            for _ in 0..CHANGES {
                let solutions = self.two_solutions(&regions)?;
                let Some(other) = solutions.iter().find(|solution| **solution != stars) else { return Ok(()) };
                let others_only: Vec<usize> = other.iter().copied().filter(|square| !stars.contains(square)).collect();
                if !self.move_one(&others_only, &mut regions, random) {
                    break;
                }
            }
        }
    }

    /// The first two placements, with these further options.
    fn list(&self, options: &str) -> Result<Vec<Vec<usize>>> {
        let Self { side, stars_each, .. } = self;
        let quotas = format!("--per-row {stars_each} --per-column {stars_each}");
        let arguments = format!("list {side} --piece king {quotas} {options} --limit 2 --format pairs --origin 0");
        let output = command(self.knights, &arguments).current_dir(self.draft.with_file_name("")).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let numbers: Vec<usize> = String::from_utf8(output.stdout)?.split_whitespace().flat_map(str::parse).collect();
        let squares = |placement: &[usize]| placement[1..].chunks(2).map(|pair| pair[0] * side + pair[1]).collect();
        Ok(numbers.chunks(1 + 2 * side * stars_each).map(squares).collect())
    }

    /// Stars without regions: the first that avoid some random squares.
    fn random_stars(&self, random: &mut Random) -> Result<Vec<usize>> {
        loop {
            let mut line = || random.below(self.side as u64);
            let blocked: Vec<String> = (0..3 * self.side).map(|_| format!("{}:{}", line(), line())).collect();
            if let Some(stars) = self.list(&format!("--block {}", blocked.join(",")))?.pop() {
                return Ok(stars);
            }
        }
    }

    fn two_solutions(&self, regions: &[u8]) -> Result<Vec<Vec<usize>>> {
        let rows: Vec<&[u8]> = regions.chunks(self.side).collect();
        fs::write(self.draft, [rows.join(&b'\n'), vec![b'\n']].concat())?;
        self.list(&format!("--regions draft.txt --per-region {}", self.stars_each))
    }

    fn neighbours(&self, square: usize) -> Vec<usize> {
        let distance = |other: usize| {
            (square / self.side).abs_diff(other / self.side) + (square % self.side).abs_diff(other % self.side)
        };
        let near = [square.wrapping_sub(self.side), square.wrapping_sub(1), square + 1, square + self.side];
        near.into_iter().filter(|&other| other < self.side * self.side && distance(other) == 1).collect()
    }

    /// Each square's letter, from cutting a random tree through all squares wherever a branch has its stars. `None` if
    /// a branch gets too many.
    fn cut_regions(&self, stars: &[usize], random: &mut Random) -> Option<Vec<u8>> {
        let area = self.side * self.side;
        let root = random.below(area as u64) as usize;
        let mut parents = vec![None; area];
        let mut order = Vec::new();
        let mut edges = vec![(root, root)];
        while !edges.is_empty() {
            // The newest edges come first, mostly, so that the branches are long.
            let newest = edges.len() - 1 - random.below(edges.len().min(6) as u64) as usize;
            let (parent, square) = edges.swap_remove(newest);
            if parents[square].is_none() {
                parents[square] = Some(parent);
                order.push(square);
                edges.extend(self.neighbours(square).into_iter().map(|next| (square, next)));
            }
        }
        let mut held: Vec<usize> = (0..area).map(|square| usize::from(stars.contains(&square))).collect();
        let mut regions = vec![0; area];
        let mut letter = b'A';
        for &square in order[1..].iter().rev() {
            if held[square] > self.stars_each {
                return None;
            }
            // The last region is what is left at the root.
            if held[square] == self.stars_each && usize::from(letter - b'A') + 1 < self.side {
                regions[square] = letter;
                letter += 1;
            } else {
                held[parents[square]?] += held[square];
            }
        }
        if held[root] != self.stars_each {
            return None;
        }
        regions[root] = letter;
        for &square in &order {
            if regions[square] == 0 {
                regions[square] = regions[parents[square]?];
            }
        }
        Some(regions)
    }

    /// Gives one of these squares to a region next to it, such that its own stays connected. Tells whether one could go.
    fn move_one(&self, squares: &[usize], regions: &mut [u8], random: &mut Random) -> bool {
        for _ in 0..20 * squares.len() {
            let square = squares[random.below(squares.len() as u64) as usize];
            let neighbours = self.neighbours(square);
            let old = regions[square];
            regions[square] = regions[neighbours[random.below(neighbours.len() as u64) as usize]];
            if regions[square] != old && self.is_connected(old, regions) {
                return true;
            }
            regions[square] = old;
        }
        false
    }

    fn is_connected(&self, letter: u8, regions: &[u8]) -> bool {
        let mut unreached: Vec<usize> = (0..regions.len()).filter(|&square| regions[square] == letter).collect();
        let mut waiting = Vec::from_iter(unreached.pop());
        while let Some(square) = waiting.pop() {
            let neighbours = self.neighbours(square);
            waiting.extend(unreached.extract_if(.., |other| neighbours.contains(other)));
        }
        unreached.is_empty()
    }
}
