//! Counts that are interpolated from small boards, against direct ones on both sides of where that begins.

use knights::Counter;

use crate::asking::{pinned, problem, unless_refused};

/// Asserts that the planner, and each method that interpolates, agree with a count that uses no polynomial.
///
/// A board with a blocked square is never interpolated. So the direct count adds the placements that leave a corner
/// empty to those that have a piece of some kind on it.
fn assert_interpolates(boards: impl Iterator<Item = String>, options: &str, kinds: &[&str]) {
    let mut counters =
        ["ferrers", "line-pairs", "line-sums", "search", "backtrack"].map(|method| pinned(method, 0.002));
    let (mut planner, mut direct) = (Counter::new(), Counter::new());
    for board in boards {
        let text = format!("{board} {options}");
        let corner = problem(&text).board().square("1:1").unwrap();
        let corner = if problem(&text).board().is_free(&corner) { "1:1" } else { "1:2" };
        let parts = kinds.iter().map(|kind| format!("place={kind}@{corner}")).chain([format!("block={corner}")]);
        let count = |part| direct.count(&problem(&format!("{text} {part}"))).unwrap().count().to_u128().unwrap();
        let expected = Some(parts.map(count).sum());
        assert_eq!(planner.count(&problem(&text)).unwrap().count().to_u128(), expected, "{text}");
        for answer in counters.iter_mut().filter_map(|counter| unless_refused(counter.count(&problem(&text)))) {
            assert_eq!(answer.count().to_u128(), expected, "{text}");
        }
    }
}

#[test]
fn square_boards() {
    // The last side lies past the boards that fix the polynomial, for every remainder.
    for (options, kinds, last) in [
        ("k=1 piece=queen only=dark", &["queen"][..], 12),
        ("k=2 piece=queen", &["queen"], 12),
        ("k=2 piece=amazon only=light", &["amazon"], 18),
        ("k=2 piece=nightrider", &["nightrider"], 18),
        ("k=2 piece=ride:2,3+1,5", &["ride:2,3+1,5"], 28),
        ("k=2 piece=ride:0,2+ride:0,3", &["ride:0,2+ride:0,3"], 44),
        ("k=2 piece=ride:1,3 only=dark", &["ride:1,3"], 44),
        ("k=3 piece=queen", &["queen"], 20),
        ("k=3 piece=rook wrap=both only=dark", &["rook"], 20),
        ("k=3 piece=bishop", &["bishop"], 20),
        ("k=3 piece=bishop only=light", &["bishop"], 20),
        ("k=4 piece=bishop only=dark", &["bishop"], 24),
        ("army=Q,N", &["queen", "knight"], 12),
        ("army=R,B only=dark", &["rook", "bishop"], 16),
        ("army=2K,N", &["king", "knight"], 15),
        ("army=K,N wrap=cylinder only=dark", &["king", "knight"], 20),
    ] {
        assert_interpolates((2..=last).map(|side| side.to_string()), options, kinds);
    }
}

#[test]
fn strips() {
    for (options, kinds, across, last) in [
        ("k=3 piece=queen", &["queen"][..], 4, 16),
        ("k=4 piece=queen only=dark", &["queen"], 5, 28),
        ("k=3 piece=bishop", &["bishop"], 2, 12),
        ("k=3 piece=nightrider", &["nightrider"], 4, 22),
        ("k=3 piece=empress only=light", &["empress"], 3, 18),
        ("k=2 piece=ride:2,3+0,5", &["ride:2,3+0,5"], 5, 14),
        ("army=2R,K", &["rook", "king"], 3, 12),
        ("army=Q,B,N", &["queen", "bishop", "knight"], 4, 16),
        ("army=2K,N wrap=both", &["king", "knight"], 3, 16),
        ("army=K,2N wrap=both only=dark", &["king", "knight"], 3, 22),
    ] {
        let boards = (2..=last).flat_map(|along| [format!("{across}x{along}"), format!("{along}x{across}")]);
        assert_interpolates(boards, options, kinds);
    }
}

/// Blocking a corner would break the symmetry, so here the direct count is the length of the list.
#[test]
fn classes() {
    for (options, rows, last) in [
        ("k=1", None, 16),
        ("k=2", None, 22),
        ("k=1 only=light", None, 26),
        ("k=3 piece=king only=dark", Some(3), 30),
        ("k=2 piece=queen", None, 18),
        ("k=3", Some(2), 24),
        ("k=3 piece=queen", Some(3), 22),
        ("k=2 piece=bishop only=light", Some(4), 22),
        ("army=R,K", Some(3), 16),
    ] {
        let mut counters = [Counter::new(), pinned("search", 0.1), pinned("backtrack", 0.01)];
        for side in last - 4..=last {
            let text = format!("{}x{side} {options} up-to=symmetry", rows.unwrap_or(side));
            let listed = Counter::new().placements(&problem(&text)).unwrap().count();
            let answers = counters.iter_mut().filter_map(|counter| unless_refused(counter.count(&problem(&text))));
            let answers: Vec<_> = answers.map(|answer| answer.count().to_usize().unwrap()).collect();
            assert!(
                answers.len() >= 2 && answers.iter().all(|&answer| answer == listed),
                "{text}: {answers:?}, {listed}"
            );
        }
    }
}
