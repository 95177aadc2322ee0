//! The flags that describe a question, and the commands that take each. `knights_read::Options` gives them meaning.

use clap::{Arg, ArgAction, value_parser};
use knights_read::{Field, Kind};

/// A set of commands, with one bit for each.
pub type Commands = u16;

pub const COUNT: Commands = 1 << 0;
pub const TABLE: Commands = 1 << 1;
pub const BATCH: Commands = 1 << 2;
pub const DISTRIBUTION: Commands = 1 << 3;
pub const FORMULA: Commands = 1 << 4;
pub const OPTIMUM: Commands = 1 << 5;
pub const LIST: Commands = 1 << 6;
pub const CHECK: Commands = 1 << 7;
pub const HEATMAP: Commands = 1 << 8;
pub const GRAPH: Commands = 1 << 9;

const ALL: Commands = Commands::MAX;
pub const ONE_BOARD: Commands = ALL & !(TABLE | BATCH | FORMULA);
/// All commands except `graph`, whose board has no pieces.
const WITH_PIECES: Commands = ALL & !GRAPH;
const COUNTS: Commands = COUNT | TABLE | BATCH | DISTRIBUTION;

const PIECES: &str = "Pieces";
const BOARD: &str = "Board";
const RULES: &str = "Rules";
const OUTPUT: &str = "Output";

pub struct Flag {
    pub field: Field,
    pub commands: Commands,
    /// The commands whose short help shows it.
    short_help: Commands,
    heading: &'static str,
    /// Empty for a flag without a value.
    value_name: &'static str,
    /// The help text. `-h` shows only its first paragraph.
    help: &'static str,
}

pub const FLAGS: &[Flag] = &[
    Flag {
        field: Field::Number,
        commands: WITH_PIECES & !DISTRIBUTION,
        short_help: ALL,
        heading: PIECES,
        value_name: "K",
        help: "How many pieces: a number, \"any\" or \"max\" [default: 2]\n\n\
               \"max\" counts the placements that have as many pieces as fit; `knights max` gives that number of \
               pieces. \"min\" does the same for the fewest pieces that cover the board under --rule. \"n\" is the \
               side of a square board. In a table, \"each\" gives a line for every number.",
    },
    Flag {
        field: Field::Piece,
        commands: ALL,
        short_help: ALL,
        heading: PIECES,
        value_name: "PIECE",
        help: "knight, king, queen, rook, bishop, … or a leap such as 1,3 [default: knight]\n\n\
               Also wazir, fers, dabbaba, alfil, camel, zebra, giraffe, nightrider, amazon, empress, princess, and \
               rides such as ride:1,2. A sum such as rook+king is one piece with all the moves.",
    },
    Flag {
        field: Field::Army,
        commands: WITH_PIECES,
        short_help: 0,
        heading: PIECES,
        value_name: "ARMY",
        help: "Pieces of several kinds, instead of --piece and -k: KKQ, 2K,Q or \"2 kings, 1 queen\"",
    },
    Flag {
        field: Field::Labelled,
        commands: COUNTS | FORMULA | HEATMAP,
        short_help: ALL,
        heading: PIECES,
        value_name: "",
        help: "Tell the pieces apart, like a black and a white knight\n\n\
               A piece given by --place may have any of the labels.",
    },
    Flag {
        field: Field::UpTo,
        commands: COUNTS | FORMULA | LIST,
        short_help: 0,
        heading: PIECES,
        value_name: "symmetry|rotation",
        help: "Count two placements as one if a symmetry (or a rotation) of the board turns one into the other",
    },
    Flag {
        field: Field::Grid,
        commands: ONE_BOARD,
        short_help: ALL,
        heading: BOARD,
        value_name: "FILE",
        help: "Read a drawn board, where . is free and # is blocked; use - for standard input\n\n\
               * and X are blocked too, and a grid of 0 and 1 needs --free. K, Q, R, B and N are pieces that are \
               already on the board.",
    },
    Flag {
        field: Field::Free,
        commands: ONE_BOARD | BATCH,
        short_help: 0,
        heading: BOARD,
        value_name: "CHARS",
        help: "The characters of a grid that are free squares, such as 0 or 1; all others are blocked",
    },
    Flag {
        field: Field::Fen,
        commands: ONE_BOARD,
        short_help: CHECK,
        heading: BOARD,
        value_name: "FEN",
        help: "Read the board and its pieces from a FEN of any size",
    },
    Flag {
        field: Field::Wrap,
        commands: ALL,
        short_help: ALL,
        heading: BOARD,
        value_name: "EDGES",
        help: "Join edges: left-right (or cylinder), top-bottom, both (or torus)",
    },
    Flag {
        field: Field::Only,
        commands: ALL,
        short_help: 0,
        heading: BOARD,
        value_name: "COLOUR",
        help: "Use only the light or the dark squares; a1 is dark",
    },
    Flag {
        field: Field::Block,
        commands: ALL & !FORMULA,
        short_help: ALL,
        heading: BOARD,
        value_name: "SQUARES",
        help: "Squares where no piece may stand: a1,c3 or @FILE\n\n\
               a1 is at the bottom left. A square may also be ROW:COLUMN, counted from the top left.",
    },
    Flag {
        field: Field::Walls,
        commands: ALL & !FORMULA,
        short_help: 0,
        heading: BOARD,
        value_name: "",
        help: "Let blocked squares stop rooks, bishops and other riders",
    },
    Flag {
        field: Field::Place,
        commands: WITH_PIECES & !FORMULA,
        short_help: ALL,
        heading: BOARD,
        value_name: "PIECES",
        help: "Pieces that are already on the board: d4,e5, Q@d4 or @FILE\n\n\
               They count towards -k or --army. In check, P and p are pawns.",
    },
    Flag {
        field: Field::Origin,
        commands: ALL & !FORMULA,
        short_help: 0,
        heading: BOARD,
        value_name: "0|1",
        help: "The number of the first row and column, in both input and output [default: 1]",
    },
    Flag {
        field: Field::Rule,
        commands: WITH_PIECES,
        short_help: OPTIMUM | CHECK,
        heading: RULES,
        value_name: "RULE",
        help: "peaceful, maximal, dominating or total-dominating [default: peaceful]\n\n\
               peaceful: no piece attacks another. maximal: the same, and no piece can be added. dominating: every empty square is \
               attacked, and pieces may attack each other. total-dominating: every square is attacked. Under the last \
               three, -k is \"any\" by default.",
    },
    Flag {
        field: Field::Cover,
        commands: WITH_PIECES & !FORMULA,
        short_help: 0,
        heading: RULES,
        value_name: "SQUARES",
        help: "Squares that the rule must cover, free or blocked: a1,c3, @FILE or all [default: the free squares]",
    },
    Flag {
        field: Field::PerRow,
        commands: WITH_PIECES,
        short_help: 0,
        heading: RULES,
        value_name: "N",
        help: "Exactly this many pieces in each row",
    },
    Flag {
        field: Field::PerColumn,
        commands: WITH_PIECES,
        short_help: 0,
        heading: RULES,
        value_name: "N",
        help: "Exactly this many pieces in each column",
    },
    Flag {
        field: Field::Regions,
        commands: (ONE_BOARD | BATCH) & WITH_PIECES,
        short_help: 0,
        heading: RULES,
        value_name: "FILE",
        help: "A grid of region labels, which also gives the board; it needs --stars or --piece\n\n\
               The file has rows of labels, one line with / between the rows, JSON, or a puzz.link address, which may \
               also be given in place of the file. # is a blocked square, and . is a square in no region.",
    },
    Flag {
        field: Field::PerRegion,
        commands: (ONE_BOARD | BATCH) & WITH_PIECES,
        short_help: 0,
        heading: RULES,
        value_name: "N",
        help: "Exactly this many pieces in each region [default: 1]",
    },
    Flag {
        field: Field::Stars,
        commands: WITH_PIECES,
        short_help: 0,
        heading: RULES,
        value_name: "N",
        help: "A star puzzle: N pieces in each row, column and region, and no two touching\n\n\
               With 1 this is LinkedIn's Queens, and with more it is Star Battle.",
    },
    Flag {
        field: Field::Weights,
        commands: OPTIMUM | BATCH,
        short_help: OPTIMUM,
        heading: RULES,
        value_name: "FILE",
        help: "A grid of integers; the answer is then the best total weight of the occupied squares",
    },
    Flag {
        field: Field::Modulus,
        commands: COUNTS | HEATMAP,
        short_help: ALL,
        heading: OUTPUT,
        value_name: "M",
        help: "Give answers modulo M: a positive whole number, which may be written like 10^9+7",
    },
];

impl Flag {
    /// The flag's definition for one of its commands.
    pub fn argument(&self, command: Commands) -> Arg {
        let summary = self.help.split("\n\n").next();
        let argument = Arg::new(self.field.name())
            .long(self.field.name())
            .help(summary.unwrap_or_default())
            .long_help(self.help)
            .help_heading(self.heading)
            .hide_short_help(self.short_help & command == 0);
        let argument = match self.field {
            Field::Number => argument.short('k').long("number"),
            Field::Labelled => argument.alias("labeled"),
            _ => argument,
        };
        match self.field.kind() {
            Kind::Flag => argument.action(ArgAction::SetTrue),
            Kind::Squares => argument.value_name(self.value_name).action(ArgAction::Append),
            Kind::Drawing => argument.value_name(self.value_name).value_parser(value_parser!(std::path::PathBuf)),
            _ => argument.value_name(self.value_name),
        }
    }
}
