//! The races, by group. A new group is a list of races, and a line in [`groups`].

use super::{
    peer::{Peer, Program},
    race::Race,
};

/// The last side for which the 64-bit loop is right.
const LAST_SIDE_IN_64_BITS: usize = 55_108;

pub struct Group {
    pub name: &'static str,
    pub races: Vec<Race>,
}

pub fn groups() -> Vec<Group> {
    let group = |name, races: &[Race]| Group { name, races: races.to_vec() };
    vec![
        group("pairs", PAIRS),
        group("sweeps", SWEEPS),
        group("riders", RIDERS),
        group("covers", COVERS),
        group("minimum", MINIMUM_COVERS),
        group("puzzles", PUZZLES),
        group("cores", CORES),
        group("package", PACKAGE),
    ]
}

const PAIRS: &[Race] = &[
    table("table 10000", "10000"),
    table("table 10000000", "10000000"),
    race("batch million.txt", "Python's int", python("pairs.py", None, "int million.txt")),
    race("batch longest.txt", "Python's int", python("pairs.py", None, "int longest.txt")),
    race("batch longest.txt", "gmpy2", python("pairs.py", Some("gmpy2"), "gmpy2 longest.txt")),
    race("batch longest-20.txt --threads 1", "gmpy2", python("pairs.py", Some("gmpy2"), "gmpy2 longest-20.txt")),
    race("batch longest-20.txt --threads 1", "Python's decimal", python("pairs_decimal.py", None, "longest-20.txt")),
];

const SWEEPS: &[Race] = &[
    race("13 -k any", "Ganak", python("general.py", Some("pyganak"), "ganak 13")),
    race("10 -k any", "Graphillion", python("general.py", Some("graphillion"), "graphillion 10")),
];

const RIDERS: &[Race] = &[
    race("16 -k 16 --piece queen", "a C++ bitboard search", cpp("queens", "16")),
    race("13 -k 13 --piece empress", "a C++ bitboard search", cpp("rows", "empress 13")),
    race("17 -k 17 --piece amazon", "a C++ bitboard search", cpp("rows", "amazon 17")),
    race("12 -k any --piece queen", "a C++ bitboard search", cpp("rows", "any 12")),
    race("17 -k 17 --piece empress", "a C++ table of sets", cpp("sets", "empress 17")),
    race("--grid holes-20.txt -k 20 --piece rook", "a C++ table of sets", cpp("sets", "rooks holes-20.txt")),
    race("12 -k 12 --piece queen", "OR-Tools CP-SAT", python("cp_sat.py", Some("ortools"), "queens 12")),
    race("6 --army KQRBN", "OR-Tools CP-SAT", python("cp_sat.py", Some("ortools"), "KQRBN 6")),
];

const COVERS: &[Race] = &[
    Race { compares_memory: true, ..race("10 --rule maximal", "a plain C++ sweep", cpp("covers", "maximal 10")) },
    Race { compares_memory: true, ..race("9 --rule dominating", "a plain C++ sweep", cpp("covers", "dominating 9")) },
    race("10 --rule maximal", "Ganak on a cover", python("general.py", Some("pyganak"), "maximal 10")),
    race("8 --rule dominating", "Ganak on a cover", python("general.py", Some("pyganak"), "dominating 8")),
];

const MINIMUM_COVERS: &[Race] = &[
    solving("min 11 --rule dominating", "fewest 11"),
    solving("min 12 --rule dominating", "fewest 12"),
    solving("min 13 --rule dominating", "fewest 13"),
    highs("min 15 --rule dominating --threads 1", "dominating 15"),
    highs("min 18 --rule total-dominating --threads 1", "total-dominating 18"),
    queen_covers("13 -k min --piece queen --rule dominating", "dominating 13"),
    queen_covers("12 -k min --piece queen --rule total-dominating", "total-dominating 12"),
];

/// Each has one solution, so counting them proves that.
const PUZZLES: &[Race] = &[
    solving("--regions stars-9.txt --piece rook+king", "stars stars-9.txt 1"),
    solving("--regions stars-10.txt --piece king --per-row 2 --per-column 2 --per-region 2", "stars stars-10.txt 2"),
    solving("--regions stars-12.txt --piece king --per-row 2 --per-column 2 --per-region 2", "stars stars-12.txt 2"),
    solving("--regions stars-14.txt --piece king --per-row 3 --per-column 3 --per-region 3", "stars stars-14.txt 3"),
];

const CORES: &[Race] = &[
    race("17 -k any --threads 2", "one thread", Program::Ours { arguments: "17 -k any --threads 1" }),
    race("1000 -k 11 --threads 2", "one thread", Program::Ours { arguments: "1000 -k 11 --threads 1" }),
];

/// The package should cost at most 3 times the function, which is a ratio of 0.33.
const PACKAGE: &[Race] = &[Race {
    front: Some(Peer { name: "the package", program: Program::Package { script: "loop.py", arguments: "package" } }),
    ..race("count(r, c) in Python, a million times", "a Python function", python("loop.py", None, "function"))
}];

/// Questions that have no peer, and are only timed. They form the group `timings`.
pub const TIMINGS: &[&str] = &[
    "18 -k any",
    "distribution 13",
    "11 -k any --wrap torus",
    "1000 -k 10 --wrap cylinder",
    "formula -k 10",
    "max --grid holes.txt",
    "list 7 -k 5",
    "batch --stars 2 --regions levels.txt",
    "17 -k 17 --piece queen",
    "formula -k 4 --square --piece queen",
    "16 -k min --rule dominating",
    "50 --piece rook --rule total-dominating",
    "distribution 50 --piece rook --rule total-dominating",
    "distribution 50 --piece bishop --rule dominating",
];

const fn race(question: &'static str, name: &'static str, program: Program) -> Race {
    Race { question, front: None, peer: Peer { name, program }, right_lines: None, compares_memory: false }
}

/// Our whole process against the time that CP-SAT spends on solving, without starting Python or building the model.
const fn solving(question: &'static str, arguments: &'static str) -> Race {
    race(question, "OR-Tools CP-SAT, solving alone", python("cp_sat_rules.py", Some("ortools"), arguments))
}

const fn highs(question: &'static str, arguments: &'static str) -> Race {
    race(question, "HiGHS, solving alone", python("highs.py", Some("scipy"), arguments))
}

const fn queen_covers(question: &'static str, arguments: &'static str) -> Race {
    race(question, "a plain C++ search", cpp("queen_covers", arguments))
}

const fn table(question: &'static str, last_side: &'static str) -> Race {
    Race { right_lines: Some(LAST_SIDE_IN_64_BITS), ..race(question, "a 64-bit C++ loop", cpp("table", last_side)) }
}

const fn cpp(stem: &'static str, arguments: &'static str) -> Program {
    Program::Cpp { stem, arguments }
}

const fn python(script: &'static str, package: Option<&'static str>, arguments: &'static str) -> Program {
    Program::Python { script, package, arguments }
}
