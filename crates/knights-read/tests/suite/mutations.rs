//! Every example, damaged in seeded ways and given to every reader, is read or refused without a panic.

use std::io::Cursor;

use knights_read::{Asked, Batch, BatchOptions, FenLines, Field, File, GridFile, Memory, Value};
use proptest::{
    prelude::Rng,
    test_runner::{RngAlgorithm, TestRng},
};

use crate::examples::{self, options};

const TOKENS: &str =
    "0~1~8~99999999999999999999~.~#~x~×~,~;~\t~|~ ~\n~\n\n~\r~\"~\\~/~[~]~{~-~:~@~N~é~\u{301}~\u{FEFF}~k~rows";

fn mutated(text: &str, rng: &mut TestRng) -> Vec<u8> {
    let tokens: Vec<&str> = TOKENS.split('~').collect();
    let mut bytes = text.as_bytes().to_vec();
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    for _ in 0..=below(3) {
        let start = below(bytes.len() + 1);
        let end = (start + below(4)).min(bytes.len());
        let replacement = match below(5) {
            0 => Vec::new(),
            1 => vec![below(256) as u8],
            2 => bytes[start..].to_vec(),
            _ => tokens[below(tokens.len())].into(),
        };
        bytes.splice(start..end, replacement);
    }
    bytes
}

/// Gives the bytes to each reader, and tells how many of them accepted it.
fn readings(bytes: &[u8]) -> usize {
    let as_option = |settings, field, asked| {
        let mut options = options(settings).unwrap();
        options.max_memory = Some(2 << 20);
        options.set(field, Value::File(File::new(None, Cursor::new(bytes.to_vec())))).unwrap();
        if field == Field::Place { options.submission().is_ok() } else { options.problem(asked).is_ok() }
    };
    let as_list = |form| Batch::new(bytes, form).all(|entry| entry.is_ok());
    let as_many = |field| {
        let mut options = options("").unwrap();
        let mut file = GridFile::new(bytes, Memory::default());
        std::iter::from_fn(|| options.next_grid(field, &mut file).transpose()).all(|grid| grid.is_ok())
    };
    let as_fens = || -> Result<(), knights_read::Error> {
        let mut lines = FenLines::new(bytes);
        while let Some(line) = lines.next_line()? {
            let mut options = options("")?;
            options.max_memory = Some(2 << 20);
            options.submission_of_fen(line.text)?;
        }
        Ok(())
    };
    let outcomes = [
        as_option("", Field::Grid, Asked::Distribution),
        as_option("free=1", Field::Grid, Asked::Distribution),
        as_option("piece=king", Field::Regions, Asked::Placements),
        as_option("stars=1", Field::Regions, Asked::Placements),
        as_option("", Field::Weights, Asked::Optimum),
        as_option("", Field::Block, Asked::Placements),
        as_option("rows=8", Field::Place, Asked::Placements),
        as_list(BatchOptions::default()),
        as_list(BatchOptions { has_count: true, fields: Some("n,k".parse().unwrap()), ..Default::default() }),
        as_list(BatchOptions { grids: Some(Default::default()), ..Default::default() }),
        as_many(Field::Regions),
        as_many(Field::Weights),
        as_fens().is_ok(),
    ];
    outcomes.into_iter().filter(|&is_read| is_read).count()
}

#[test]
fn damaged_files_never_panic() {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[28; 32]);
    for name in ["grids", "lists", "named", "positions", "puzzles", "squares", "tables"] {
        let mut accepted = 0;
        for (input, _) in examples::of(name) {
            let has_call = matches!(name, "named" | "positions" | "puzzles");
            let file = if has_call { input.split_once('\n').unwrap().1 } else { &input };
            for _ in 0..12 {
                let bytes = mutated(file, &mut rng);
                let outcome = std::panic::catch_unwind(|| readings(&bytes));
                accepted += outcome.unwrap_or_else(|_| panic!("a panic on {:?}", String::from_utf8_lossy(&bytes)));
            }
        }
        assert!(accepted > 12, "the damage to {name} leaves too little that reaches the end of a reader");
    }
}
