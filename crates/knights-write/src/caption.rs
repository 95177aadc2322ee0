//! One line that says what was counted. It names whatever a user may have assumed otherwise.

use knights::{
    Cover, Goal, Natural, Number, Piece, Problem, Rule, Shape, UpTo, Wrap,
    internal::{abridged, counted, symmetries},
};

/// Which answer a caption is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The placements of the problem's number of pieces.
    Count,
    /// The placements of each number of pieces.
    Distribution,
    /// The most or the fewest pieces, or the best sum of weights.
    Optimum(Goal),
}

/// Describes a question, such as `2 queens on 8×8, none attacking another`. For a family of boards, `size` is a text
/// such as `n×n`.
pub fn caption(problem: &Problem, subject: Subject, size: Option<&str>) -> String {
    let mut clauses = vec![format!("{} on {}", pieces(problem, subject), board(problem, size))];
    clauses.extend(blocked(problem));
    clauses.extend(quotas(problem));
    clauses.extend(rule(problem, subject));
    if !problem.placed().is_empty() {
        clauses.push(format!("including {} already placed", problem.placed().len()));
    }
    if let Some(up_to) = problem.get_up_to() {
        clauses.push(if size.is_some() { format!("up to {up_to}") } else { up_to_symmetries(problem, up_to) });
    }
    if let Some(modulus) = problem.modulus() {
        clauses.push(format!("modulo {}", abridged(modulus)));
    }
    clauses.join(", ")
}

/// The size of a family of boards, such as `n×n`. `variable` stands for the columns if the rows are fixed.
pub fn size_of_family(shape: &Shape, variable: char) -> String {
    match shape {
        Shape::Square => "n×n".into(),
        Shape::Rows(rows) => format!("{}×{variable}", abridged(rows)),
        _ => "r×c".into(),
    }
}

fn pieces(problem: &Problem, subject: Subject) -> String {
    let label = if problem.is_labelled() { "labelled " } else { "" };
    let so_many = |piece: &Piece, number: &Natural| {
        format!("{} {label}{}", abridged(number), noun(problem, piece, !number.equals(1)))
    };
    if let Some(army) = problem.get_army() {
        return listed(army.kinds().iter().map(|(piece, number)| so_many(piece, number)).collect());
    }
    let many = format!("{label}{}", noun(problem, problem.get_piece(), true));
    let number = match problem.get_number() {
        Number::Exactly(number) if number.equals(2) && problem.is_labelled() => {
            format!("a black and a white {}", noun(problem, problem.get_piece(), false))
        }
        Number::Exactly(number) => so_many(problem.get_piece(), number),
        Number::Max => format!("as many {many} as fit"),
        Number::Min => format!("as few {many} as possible"),
        // The quotas determine the number.
        _ if problem.has_quotas() => many.clone(),
        _ => format!("any number of {many}"),
    };
    match (subject, problem.get_weights()) {
        (Subject::Count, _) => number,
        (Subject::Distribution, _) => format!("each number of {many}"),
        (Subject::Optimum(Goal::Max), None) => format!("the most {many}"),
        (Subject::Optimum(Goal::Min), None) => format!("the fewest {many}"),
        (Subject::Optimum(Goal::Max), Some(_)) => format!("the largest sum of weights under {number}"),
        (Subject::Optimum(Goal::Min), Some(_)) => format!("the smallest sum of weights under {number}"),
    }
}

fn noun(problem: &Problem, piece: &Piece, is_plural: bool) -> String {
    let name = match piece.name() {
        _ if problem.get_stars().is_some() => "star".into(),
        Some(name) => name.into(),
        None => format!("({}) piece", piece.spelling()),
    };
    match (is_plural, name.ends_with('s')) {
        (false, _) => name,
        (true, false) => name + "s",
        (true, true) => name + "es",
    }
}

fn board(problem: &Problem, size: Option<&str>) -> String {
    let board = problem.board();
    let size = size.map_or_else(|| format!("{}×{}", abridged(board.rows()), abridged(board.columns())), String::from);
    let surface = match board.wrapping() {
        Wrap::LeftRight => format!("the {size} cylinder joined left to right"),
        Wrap::TopBottom => format!("the {size} cylinder joined top to bottom"),
        Wrap::Both => format!("the {size} torus"),
        _ => size,
    };
    match board.only_colour() {
        Some(colour) => format!("the {colour} squares of {surface}"),
        None => surface,
    }
}

fn blocked(problem: &Problem) -> Option<String> {
    let blocked = problem.board().blocked().count();
    if blocked == 0 {
        return None;
    }
    let has_rider = !problem.kinds().iter().all(Piece::is_leaper);
    Some(match (has_rider, problem.board().has_walls()) {
        (false, _) => format!("with {}", counted(blocked, "blocked square")),
        (true, false) => format!("with {} that attacks pass over", counted(blocked, "blocked square")),
        (true, true) => format!("with {} that attacks stop at", counted(blocked, "wall")),
    })
}

/// One clause for each different quota, such as `1 in each row and column`.
fn quotas(problem: &Problem) -> Vec<String> {
    let quotas =
        [(problem.get_per_row(), "row"), (problem.get_per_column(), "column"), (problem.get_per_region(), "region")];
    let given: Vec<(u64, &str)> = quotas.into_iter().filter_map(|(quota, group)| Some((quota?, group))).collect();
    let clause = |equal: &[(u64, &str)]| {
        format!("{} in each {}", equal[0].0, listed(equal.iter().map(|&(_, group)| group.into()).collect()))
    };
    given.chunk_by(|first, second| first.0 == second.0).map(clause).collect()
}

/// The clause for the rule. `None` for fewer than two pieces that only must not attack each other.
fn rule(problem: &Problem, subject: Subject) -> Option<String> {
    let squares = match problem.get_cover() {
        None => "every free square",
        Some(Cover::All) => "every square",
        Some(_) => "the chosen squares",
    };
    let is_alone = matches!(problem.get_number(), Number::Exactly(number) if *number < 2.into());
    Some(match problem.get_rule() {
        Rule::Maximal => format!("none attacking another, with {squares} occupied or attacked"),
        Rule::Dominating => format!("with {squares} occupied or attacked"),
        Rule::TotalDominating => format!("with {squares} attacked, even if occupied"),
        _ if problem.get_stars().is_some() => "no two touching".into(),
        _ if is_alone && subject == Subject::Count => return None,
        _ => "none attacking another".into(),
    })
}

/// The clause for the number of symmetries, which holes and placed pieces can reduce.
fn up_to_symmetries(problem: &Problem, up_to: UpTo) -> String {
    match symmetries(problem) {
        1 => format!("up to {up_to} (only the identity applies)"),
        number if up_to == UpTo::Rotation => format!("up to {number} rotations"),
        number => format!("up to {number} symmetries"),
    }
}

/// Joins items as `a, b and c`.
fn listed(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
