//! Brute force, straight from the definitions. It shares no code with the library.

#[derive(Clone, Debug)]
pub struct Case {
    pub rows: i64,
    pub columns: i64,
    pub leaps: Vec<(i64, i64)>,
    pub wrap: &'static str,
    pub only: Option<&'static str>,
    pub blocked: Vec<(i64, i64)>,
}

impl Case {
    /// The case in the words of `problem`.
    pub fn text(&self) -> String {
        let leaps: Vec<_> = self.leaps.iter().map(|(a, b)| format!("{a},{b}")).collect();
        let mut text = format!("{}x{} piece={} wrap={}", self.rows, self.columns, leaps.join("+"), self.wrap);
        if let Some(colour) = self.only {
            text += &format!(" only={colour}");
        }
        if !self.blocked.is_empty() {
            let squares: Vec<_> = self.blocked.iter().map(|(row, column)| format!("{row}:{column}")).collect();
            text += &format!(" block={}", squares.join(","));
        }
        text
    }

    /// In reading order, from 1.
    pub fn free_squares(&self) -> Vec<(i64, i64)> {
        let all = (1..=self.rows).flat_map(|row| (1..=self.columns).map(move |column| (row, column)));
        all.filter(|&(row, column)| {
            let rank = self.rows + 1 - row;
            let colour = if (rank + column) % 2 == 0 { "dark" } else { "light" };
            self.only.is_none_or(|only| only == colour) && !self.blocked.contains(&(row, column))
        })
        .collect()
    }

    pub fn attacks(&self, from: (i64, i64), to: (i64, i64)) -> bool {
        let apart = |a: i64, b: i64, step: i64, side: i64, wraps: bool| {
            [a - b - step, a - b + step].iter().any(|miss| if wraps { miss % side == 0 } else { *miss == 0 })
        };
        let mut steps = self.leaps.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        from != to
            && steps.any(|(down, across)| {
                apart(from.0, to.0, down, self.rows, ["top-bottom", "both"].contains(&self.wrap))
                    && apart(from.1, to.1, across, self.columns, ["left-right", "both"].contains(&self.wrap))
            })
    }

    /// Shows every placement to `visit`, in lexicographic order.
    pub fn placements(&self, visit: &mut impl FnMut(&[(i64, i64)])) {
        self.extend(&mut Vec::new(), &self.free_squares(), visit);
    }

    fn extend(&self, placed: &mut Vec<(i64, i64)>, safe: &[(i64, i64)], visit: &mut impl FnMut(&[(i64, i64)])) {
        visit(placed);
        for (index, &square) in safe.iter().enumerate() {
            let still_safe: Vec<_> =
                safe[index + 1..].iter().copied().filter(|&to| !self.attacks(square, to)).collect();
            placed.push(square);
            self.extend(placed, &still_safe, visit);
            placed.pop();
        }
    }

    pub fn distribution(&self) -> Vec<u64> {
        let mut counts = Vec::new();
        self.placements(&mut |placement| {
            counts.resize(counts.len().max(placement.len() + 1), 0);
            counts[placement.len()] += 1;
        });
        counts
    }
}
