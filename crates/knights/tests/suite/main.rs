//! The library's tests, in one program so that they link once.

mod asking;
mod random;
mod reference;

mod agreement;
mod attack_graphs;
mod budget;
mod checks;
mod counts;
mod extremes;
mod formulas;
mod growth;
mod lists;
mod long_boards;
mod maximum;
mod parsing;
mod parts;
mod pieces;
mod published;
mod queens_period;
mod reach;
mod riders;
mod samples;
mod tables;
mod two_pieces;
mod verdicts;
