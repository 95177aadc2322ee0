//! The reasoning behind an answer, with the problem's own numbers.

use dashu_int::{IBig, UBig};

use crate::{
    Answer, Counter, Natural, Problem,
    arithmetic::binomial,
    counter::working,
    lattice::Lattice,
    method::pairs,
    most::{self, pattern::Pattern},
    plan::Method,
    series,
};

/// One step of an explanation.
#[derive(Clone, Debug)]
pub struct Step {
    /// A few words.
    pub heading: String,
    /// A paragraph.
    pub text: String,
    /// Plain text of digits, words, spaces and `+ − × / ^ ! ( ) , = ≈ %`.
    pub equations: Vec<String>,
    /// A drawing to go between the text and the equations.
    pub figure: Option<Figure>,
}

/// A drawing that each front makes in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A 2 × 3 and a 3 × 2 block, each with its two attacks.
    Blocks,
}

fn step(heading: &str, text: impl Into<String>, equations: impl IntoIterator<Item = String>) -> Step {
    Step { heading: heading.into(), text: text.into(), equations: equations.into_iter().collect(), figure: None }
}

fn signed(value: &IBig) -> String {
    value.to_string().replace('-', "−")
}

/// The steps that lead to a count.
pub fn explain(problem: &Problem, answer: &Answer) -> Vec<Step> {
    let lattice = Lattice::new(&problem.board, &problem.piece);
    let mut steps = vec![squares(&lattice)];
    let sets = if problem.exact_number() == Some(&2u8.into()) {
        two_pieces(&lattice, &mut steps)
    } else {
        steps.extend(many_pieces(problem, answer, &lattice));
        answer.counts.last().cloned().unwrap_or_default()
    };
    if let Some((k, labellings)) = problem.exact_number().filter(|_| problem.labelled).zip(answer.labellings.as_ref()) {
        steps.push(if *k == 2u8.into() {
            let text = "With one black and one white, each pair of squares can be filled in two ways.";
            step("Tell the two apart", text, [format!("2 × {sets} = {}", &sets * 2u8)])
        } else {
            let text = format!("Each set of squares can be filled with {k} different pieces in {k}! ways.");
            let equation =
                problem.modulus.is_none().then(|| format!("{k}! × {sets} = {labellings} × {sets} = {}", answer.count));
            step("Tell the pieces apart", text, equation)
        });
    }
    if let Some(modulus) = &problem.modulus {
        let text = format!("Only the remainder after division by {modulus} is asked for.");
        steps.push(step("Take the remainder", text, [format!("remainder = {}", answer.count)]));
    }
    steps.extend(chance(answer));
    steps
}

fn squares(lattice: &Lattice) -> Step {
    let [rows, columns] = lattice.axes.each_ref().map(|axis| &axis.length);
    let mut text = String::from("The board has rows × columns squares.");
    let mut equations = vec![format!("{rows} × {columns} = {}", lattice.area())];
    let (free, holes) = (lattice.free_squares(), lattice.holes.len());
    if lattice.parity.is_some() {
        text += &format!(" Of those, {} have the chosen colour.", &free + holes);
    }
    if holes > 0 {
        text += " Blocked squares take no piece.";
        equations.push(format!("{} − {holes} = {free}", &free + holes));
    }
    step("Count the squares", text, equations)
}

/// Adds the steps for two pieces, and gives the count for identical ones.
fn two_pieces(lattice: &Lattice, steps: &mut Vec<Step>) -> UBig {
    let (squares, attacking) = (lattice.free_squares(), pairs::attacking(lattice));
    let all = if squares > UBig::ONE { binomial(&squares, 2, None) } else { UBig::ZERO };
    let others = UBig::try_from(squares.as_ibig() - 1).unwrap_or_default();
    let text = "Choose one square, then any other. That meets each pair twice, once in each order, so halve it.";
    steps.push(step("Count all pairs", text, [format!("{squares} × {others} / 2 = {all}")]));
    steps.push(if lattice.is_flat_and_full() && lattice.piece.name() == Some("knight") {
        knight_blocks(lattice, &attacking)
    } else {
        let text = "For each leap, count the free squares from which it lands on another free square. Two leaps onto one \
                    square count once. That meets each attacking pair from both ends, so halve it.";
        step("Count the attacking pairs", text, [format!("{} / 2 = {attacking}", &attacking * 2u8)])
    });
    let safe = &all - &attacking;
    steps.push(step("Subtract", "Every other pair is safe.", [format!("{all} − {attacking} = {safe}")]));
    safe
}

fn knight_blocks(lattice: &Lattice, attacking: &UBig) -> Step {
    let mut text = String::from(
        "Two knights attack each other exactly when they stand in opposite corners of a 2 × 3 or a 3 × 2 block, and \
         each block has two such pairs. A block h squares high fits in rows − h + 1 positions down the board, and \
         likewise across.",
    );
    let [rows, columns] = lattice.axes.each_ref().map(|axis| &axis.length);
    let fitting = |side: &UBig, size: u8| UBig::try_from(side.as_ibig() + 1 - size).unwrap_or_default();
    let blocks = [[2, 3], [3, 2]].map(|[height, width]| [fitting(rows, height), fitting(columns, width)]);
    let [wide, tall] = blocks.each_ref().map(|[down, across]| down * across);
    if attacking.is_zero() {
        text += " This board is too thin for either block, so it has no attacks at all: where a block does not fit, its \
                 positions count as 0, never as a negative number.";
    } else if wide.is_zero() || tall.is_zero() {
        text += " On this board one of the two blocks does not fit, so its positions count as 0.";
    }
    let equations = [
        format!("wide blocks = {} × {} = {wide}", blocks[0][0], blocks[0][1]),
        format!("tall blocks = {} × {} = {tall}", blocks[1][0], blocks[1][1]),
        format!("2 × ({wide} + {tall}) = {attacking}"),
    ];
    Step { figure: Some(Figure::Blocks), ..step("Count the attacking pairs", text, equations) }
}

fn many_pieces(problem: &Problem, answer: &Answer, lattice: &Lattice) -> Vec<Step> {
    /// More lines than this would bury the idea.
    const SHOWN: usize = 16;
    let (counts, squares) = (&answer.counts, &answer.squares);
    let Some(last) = counts.last() else { return Vec::new() };
    // A residue on the right would make these equations false.
    let exact = |equation: String| problem.modulus.is_none().then_some(equation);
    let by_number = || {
        let lines = counts.iter().enumerate().skip(counts.len().saturating_sub(SHOWN));
        lines.filter_map(|(n, count)| exact(format!("z({n}) = {count}")))
    };
    match (answer.method, problem.exact_number()) {
        (Method::Bound, _) => {
            let text = format!("No more than {} pieces fit on this board.", most::upper_bound(lattice));
            vec![step("Too many pieces", text, ["placements = 0".into()])]
        }
        (Method::Binomial, k) => {
            let equation = k.map_or(format!("2^{squares} = {last}"), |k| format!("C({squares}, {k}) = {last}"));
            vec![step(
                "Choose the squares",
                "No attack is possible here, so every choice of squares is safe.",
                exact(equation),
            )]
        }
        (Method::Boxes | Method::Walks, _) => {
            let terms =
                (1..).zip(series::from_counts(counts)).filter_map(|(n, g)| exact(format!("g({n}) = {}", signed(&g))));
            let text = "Then n × z(n) = g(1) × z(n − 1) + g(2) × z(n − 2) + … + g(n) × z(0) gives each count z(n) from those \
                        before it.";
            vec![
                Step { equations: terms.collect(), ..method(answer.method) },
                step("Build up the counts", text, by_number()),
            ]
        }
        (_, Some(_)) => {
            let text = "The sweep keeps the ways apart by their number of pieces n. Adding up all states at the end gives \
                        the counts z(n). A very long board is swept at two short lengths, because from there on each \
                        further row adds the same clusters of attacking squares.";
            vec![method(answer.method), step("Read off the counts", text, by_number())]
        }
        (_, None) => {
            let text = "Adding up all states at the end gives every placement, the empty one included. On a very long \
                        board, the linear recurrence that the rows obey jumps to the end.";
            vec![method(answer.method), step("Add up", text, exact(format!("placements = {last}")))]
        }
    }
}

/// How a method works, without any numbers.
fn method(method: Method) -> Step {
    let (heading, text) = match method {
        Method::Bound | Method::Binomial => {
            ("Choose the squares", "No attack is possible, so every choice of squares is safe.")
        }
        Method::Pairs | Method::Squarewise => {
            ("Subtract the attacks", "Count all pairs of squares, less those a leap apart.")
        }
        Method::Boxes => (
            "Sum the clusters",
            "Let z(n) be the count for n pieces. The logarithmic derivative of z(0) + z(1) x + z(2) x² + … has \
             coefficients g(n) that depend only on clusters of up to n squares joined by attacks. Each cluster spans a \
             small box, so sweeps of small boards give what each size of box adds, and the board holds a known number \
             of each.",
        ),
        Method::Walks => (
            "Sum over the squares",
            "Let z(n) be the count for n pieces. The logarithmic derivative of z(0) + z(1) x + z(2) x² + … has \
             coefficients g(n) to which each square adds a term that depends only on what lies within n − 1 leaps. \
             Squares with the same surroundings add the same term, so each kind is worked out once.",
        ),
        Method::Strip | Method::Graph | Method::Profile => (
            "Sweep the board",
            "Visit the squares in order. All that matters about the pieces so far is which squares ahead they attack: \
             call that a state, and keep one result for each. A square stays empty, or takes a piece if it is not \
             attacked. On a board wrapped lengthwise, the sweep has to end in the state that it began with.",
        ),
        Method::Pattern => ("Use the known pattern", "A regular pattern is known to be the fullest on this board."),
        Method::Matching => (
            "Match the attacking squares",
            "The free squares fall into two sides with attacks only between them. Pair up as many attacking squares as \
             possible: each pair holds at most one piece, and by König's theorem one square of each pair and all \
             unpaired squares can be filled.",
        ),
    };
    step(heading, text, [])
}

/// How the counter's last result was found.
pub fn explain_method(counter: &Counter) -> Vec<Step> {
    working(counter).map(|working| method(working.method)).into_iter().collect()
}

/// How the counter's last formula was found.
pub fn explain_formula(counter: &Counter) -> Vec<Step> {
    let text = "The logarithmic derivative of the counts has coefficients g(n) that sum over clusters of up to n squares \
                joined by attacks. Once no cluster can span a side, or reach round a wrapped one, g(n) is linear in that \
                side. So the counts on the smallest such boards fix g(n) on all larger ones, and n × z(n) = g(1) × \
                z(n − 1) + … + g(n) × z(0) turns it into the polynomial.";
    [step("Start from small boards", text, [])].into_iter().chain(explain_method(counter)).collect()
}

/// The steps that lead to the most pieces that fit, which the counter has just found.
pub fn explain_max(problem: &Problem, max: &Natural, counter: &Counter) -> Vec<Step> {
    let Some(used) = working(counter).map(|working| working.method) else { return Vec::new() };
    let lattice = Lattice::new(&problem.board, &problem.piece);
    let free = lattice.free_squares();
    let mut reason = Step { equations: vec![format!("most = {max}")], ..method(used) };
    match (used, Pattern::fullest(&lattice)) {
        (Method::Matching, _) => {
            reason.equations = vec![format!("squares − pairs = {free} − {} = {max}", &free - &max.0)]
        }
        (Method::Pattern, Some(pattern)) => {
            reason.text = match pattern {
                Pattern::Everywhere => "No attack is possible here, so every free square takes a piece.",
                Pattern::OneColour => {
                    "Knights on one colour never attack each other, so half the squares, rounded up, can be filled. No \
                     more fit, because all squares but at most one can be paired up a knight's move apart."
                }
                Pattern::Blocks(_) => {
                    "On a board two squares wide the attacks form four separate paths. Taking every second square of \
                     each fills 2 × 2 blocks with gaps of the same size between them."
                }
                Pattern::Spaced => {
                    "A 2 × 2 block holds at most one king, and a king in every second row and column fills every block."
                }
            }
            .into();
        }
        _ => {}
    }
    vec![squares(&lattice), reason]
}

fn chance(answer: &Answer) -> Option<Step> {
    let ((numerator, denominator), total) = (answer.probability()?, answer.total()?);
    let mut equation = format!("{} / {total}", answer.count);
    if denominator != total {
        equation += &format!(" = {numerator}/{denominator}");
    }
    let text = "If the pieces are put on distinct squares at random, this is the chance that none attacks another.";
    Some(step(
        "The chance of a safe placement",
        text,
        [equation.replace(" / ", "/") + &percentage(&numerator.0, &denominator.0)],
    ))
}

/// Such as " ≈ 91.67%" or " = 50%".
fn percentage(numerator: &UBig, denominator: &UBig) -> String {
    let hundredths = u32::try_from((numerator * 20_000u32 + denominator) / (denominator * 2u8)).unwrap_or(0);
    let is_exact = numerator * 10_000u32 == denominator * hundredths;
    match hundredths {
        0 | 10_000 if !is_exact => format!(" ≈ {}%", hundredths / 100),
        _ if is_exact && hundredths % 100 == 0 => format!(" = {}%", hundredths / 100),
        _ => format!(" {} {}.{:02}%", if is_exact { '=' } else { '≈' }, hundredths / 100, hundredths % 100),
    }
}
