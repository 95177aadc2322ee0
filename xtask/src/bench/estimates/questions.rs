//! Seeded questions over all methods and options, each in a series of growing sizes.

use std::fmt;

use crate::bench::inputs::Random;

#[derive(Clone)]
pub struct Question {
    pub arguments: String,
    /// The method that the program is pinned to, if any.
    pub method: Option<&'static str>,
}

impl Question {
    /// The side of the board whose weights it reads, if any.
    pub fn side_of_weights(&self) -> Option<usize> {
        let (_, rest) = self.arguments.split_once(" weights-")?;
        rest.split_once('.')?.0.parse().ok()
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.method {
            Some(method) => write!(f, "`KNIGHTS_METHOD={method} knights {}`", self.arguments),
            None => write!(f, "`knights {}`", self.arguments),
        }
    }
}

#[derive(Clone, Copy)]
enum Growth {
    /// For a size that the work grows with exponentially.
    ByOne,
    ByHalf,
}

/// In the template, `N` is the size, and `{a|b}` is a choice at random. A file `weights-N.txt` is made when it is needed.
#[derive(Clone, Copy)]
struct Family {
    template: &'static str,
    first_size: u64,
    growth: Growth,
    method: Option<&'static str>,
}

const fn steep(template: &'static str, first_size: u64) -> Family {
    Family { template, first_size, growth: Growth::ByOne, method: None }
}

const fn gentle(template: &'static str, first_size: u64) -> Family {
    Family { template, first_size, growth: Growth::ByHalf, method: None }
}

/// For a method that the planner seldom or never gives an answer by.
const fn pinned(method: &'static str, family: Family) -> Family {
    Family { method: Some(method), ..family }
}

/// Choices that many templates have.
const WORDS: [(&str, &str); 4] = [
    ("LEAPER", "--piece {knight|knight|king|camel|zebra|wazir|0,2+1,1|giraffe|1,2+0,1}"),
    ("RIDER", "--piece {queen|queen|amazon|empress|princess|nightrider|bishop|rook}"),
    ("SQUARES", "{||--block a1|--block b2,c4,d1|--only dark}"),
    ("EDGES", "{|||--wrap cylinder|--wrap torus}"),
];

const FAMILIES: &[Family] = &[
    steep("N -k any LEAPER SQUARES EDGES {|--mod 1000000007}", 5),
    steep("{1000|1000000x999|60} -k N LEAPER SQUARES EDGES", 3),
    steep("N -k N RIDER {||--block a1|--block b2,c4 --walls} EDGES", 6),
    gentle("max N LEAPER --block {a1|b2,c4,d1} {|--show}", 10),
    steep("distribution N LEAPER SQUARES", 5),
    gentle("N -k {3|4} RIDER SQUARES EDGES", 8),
    gentle("{4|5|6|7}xN -k {any|30} LEAPER SQUARES EDGES", 16),
    steep("N -k {any|7|12} LEAPER --up-to {symmetry|rotation}", 5),
    steep("N -k any RIDER SQUARES EDGES", 5),
    steep("N --army {KQR|KKQBR|NNNKK|QQNN|RRBBN} SQUARES EDGES", 5),
    steep("N -k max LEAPER SQUARES EDGES", 5),
    steep("1000 -k N LEAPER", 4),
    steep("max N {LEAPER|RIDER} --block a1,c4 {--wrap torus|--walls|}", 5),
    steep("N -k {N|20} LEAPER SQUARES", 7),
    gentle("N -k {4|5|6} LEAPER --up-to symmetry {--block a1|--place a1}", 8),
    gentle("N -k N --piece {rook|bishop} {|--only dark|--labelled|--up-to symmetry}", 20),
    steep("N -k any --rule {maximal|dominating|total-dominating} LEAPER SQUARES", 4),
    steep("min N --rule {maximal|dominating|total-dominating} {LEAPER|--piece queen}", 4),
    steep("N --per-row {1|2} {--per-column 2|} LEAPER", 5),
    gentle("N -k any --piece {N,N|3,N} {|--mod 1000000007}", 100),
    steep("{5|6}x1000000000000 -k N LEAPER SQUARES", 4),
    steep("Nx1000000000000 -k any LEAPER --mod 1000000007", 2),
    gentle(
        "{3|4}xN -k any --rule {maximal|dominating|total-dominating} --piece {knight|king|wazir} {|--mod 1000000007}",
        100,
    ),
    gentle("heatmap N LEAPER SQUARES EDGES", 50),
    steep("heatmap N -k {any|N} {LEAPER|--piece queen} SQUARES", 5),
    gentle("max --weights weights-N.txt --piece {knight|zebra|wazir}", 20),
    steep("max --weights weights-N.txt --piece {king|queen|knight -k N}", 5),
    steep("N -k {N|any} --piece {empress|rook --block a1,c2,d5,e3 --only dark|rook+wazir+fers}", 8),
    gentle("max N --piece {rook|bishop|queen} --block b2,c4 {|--walls} {|--show}", 20),
    pinned("squarewise", gentle("N {LEAPER|RIDER} SQUARES EDGES", 100)),
    pinned("profile", steep("N -k {any|N} LEAPER SQUARES", 5)),
    pinned("residue", steep("N -k {any|N} LEAPER SQUARES EDGES --mod 1000000007", 5)),
    pinned("backtrack", steep("N {-k 5 LEAPER|-k N RIDER|--army KQRB} SQUARES", 5)),
    pinned("search", steep("N -k {5|6} {LEAPER|RIDER} SQUARES EDGES", 6)),
    pinned("graph", steep("N -k {any|N} LEAPER SQUARES EDGES", 5)),
    pinned("walks", gentle("N --army {KKNNN|KNNNNN|KKKNNN} SQUARES EDGES", 6)),
    pinned("line-pairs", gentle("N RIDER --block b2,c4 --walls EDGES", 100)),
    pinned("certificate", gentle("max N --piece {knight|zebra|wazir} --block a1", 100)),
    pinned("components", gentle("200 -k N --piece {70,90|50,120}", 20)),
    pinned("rule-profile", steep("N -k any --rule {maximal|dominating|total-dominating} LEAPER SQUARES", 4)),
    pinned("ryser", steep("N -k N --piece rook --block b2,c4,d1", 10)),
    pinned("stirling", gentle("N -k N --piece bishop", 20)),
    pinned("plain-matching", gentle("max N --piece {rook|bishop} --block b2,c4 {|--walls}", 20)),
    pinned("inspection", gentle("max N --piece {knight|king|rook|queen}", 20)),
];

/// One question at ever larger sizes.
pub struct Series {
    template: String,
    family: Family,
}

impl Series {
    /// The families take turns, so a few series are spread over them too.
    pub fn draw(number: usize) -> Self {
        let family = FAMILIES[number % FAMILIES.len()];
        let mut template = family.template.to_owned();
        for (word, choices) in WORDS {
            template = template.replace(word, choices);
        }
        Self { template: chosen(template, &mut Random(number as u64)), family }
    }

    pub fn is_pinned(&self) -> bool {
        self.family.method.is_some()
    }

    pub fn questions(&self) -> impl Iterator<Item = Question> {
        /// A series that has not grown costly by then never will.
        const MAX_SIZES: usize = 40;
        let next = |&size: &u64| match self.family.growth {
            Growth::ByOne => Some(size + 1),
            Growth::ByHalf => Some(size + size / 2),
        };
        let sizes = std::iter::successors(Some(self.family.first_size), next).take(MAX_SIZES);
        sizes.map(|size| Question { arguments: with_size(&self.template, size), method: self.family.method })
    }
}

/// Makes each choice, the innermost first.
pub fn chosen(mut template: String, random: &mut Random) -> String {
    while let Some(start) = template.rfind('{') {
        let end = start + template[start..].find('}').expect("a choice is closed");
        let choices: Vec<&str> = template[start + 1..end].split('|').collect();
        let choice = choices[random.below(choices.len() as u64) as usize].to_owned();
        template.replace_range(start..=end, &choice);
    }
    template
}

fn with_size(template: &str, size: u64) -> String {
    let mut words: Vec<String> = Vec::new();
    for word in template.split_whitespace() {
        // In an army, N is a knight.
        let is_army = words.last().is_some_and(|option| option == "--army");
        words.push(if is_army { word.into() } else { word.replace('N', &size.to_string()) });
    }
    words.join(" ")
}
