//! The offsets that a ride can cover are a subgroup of the plane: the sums of its step, and of a whole side along each
//! axis that wraps. Two squares are on one line exactly when they are in one coset.

use dashu_int::{
    IBig, UBig,
    ops::{Abs, DivEuclid, DivRemEuclid, ExtendedGcd, RemEuclid, UnsignedAbs},
};

use super::floor_sum::floor_sums;
use crate::{geometry::lattice::Offset, problem::square::Point};

/// The sums of multiples of (`down`, `slant`) and (0, `across`). This is Hermite's normal form, so equal subgroups are
/// equal values: `down` and `across` are not negative, and `slant` is the least residue modulo `across`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Subgroup {
    down: IBig,
    slant: IBig,
    across: IBig,
}

/// The greatest common divisor g of two numbers, with g = `first`·a + `second`·b. That of two zeros is zero.
struct Bezout {
    gcd: IBig,
    first: IBig,
    second: IBig,
}

fn bezout(a: &IBig, b: &IBig) -> Bezout {
    if a.is_zero() || b.is_zero() {
        return Bezout { gcd: (a + b).abs(), first: a.signum(), second: b.signum() };
    }
    let (gcd, first, second) = a.gcd_ext(b);
    Bezout { gcd: gcd.into(), first, second }
}

fn lcm(a: &IBig, b: &IBig) -> IBig {
    if a.is_zero() || b.is_zero() { IBig::ZERO } else { a / bezout(a, b).gcd * b }
}

/// The least residue; modulo zero, the number itself.
fn residue(number: IBig, modulus: &IBig) -> IBig {
    if modulus.is_zero() { number } else { number.rem_euclid(modulus).into() }
}

impl Subgroup {
    pub fn generated_by(offsets: impl IntoIterator<Item = Offset>) -> Self {
        offsets.into_iter().fold(Self::default(), Self::with)
    }

    fn with(self, [down, right]: Offset) -> Self {
        if down.is_zero() {
            let across = bezout(&self.across, &right).gcd;
            return Self { down: self.down, slant: residue(self.slant, &across), across };
        }
        let Bezout { gcd, first, second } = bezout(&self.down, &down);
        // The combination of the two slanted offsets that stays in its row.
        let within_a_row = down / &gcd * &self.slant - &self.down / &gcd * &right;
        let across = bezout(&self.across, &within_a_row).gcd;
        Self { down: gcd, slant: residue(first * self.slant + second * right, &across), across }
    }

    /// The offsets that are in both.
    pub fn intersection(&self, other: &Self) -> Self {
        let within_a_row = Self { across: lcm(&self.across, &other.across), ..Self::default() };
        let down = lcm(&self.down, &other.down);
        if down.is_zero() {
            return within_a_row;
        }
        // In the rows that both subgroups reach, their columns drift apart by `gap` for each such row. They meet where
        // steps across can cancel the drift.
        let own_slant = &down / &self.down * &self.slant;
        let gap = &down / &other.down * &other.slant - &own_slant;
        if gap.is_zero() {
            return within_a_row.with([down, own_slant]);
        }
        let Bezout { gcd, first, .. } = bezout(&self.across, &other.across);
        if gcd.is_zero() {
            return within_a_row;
        }
        let rows = &gcd / bezout(&gcd, &gap).gcd;
        let made_up = &rows * gap / gcd * first * &self.across;
        within_a_row.with([&rows * down, rows * own_slant + made_up])
    }

    /// The canonical representative of an offset's coset: its member in the first row, from 0, that has one.
    fn reduced(&self, [row, column]: Offset) -> Offset {
        if self.down.is_zero() {
            return [row, residue(column, &self.across)];
        }
        let (steps, row) = row.div_rem_euclid(&self.down);
        [row.into(), residue(column - steps * &self.slant, &self.across)]
    }

    pub fn contains(&self, offset: &Offset) -> bool {
        self.reduced(offset.clone()) == [IBig::ZERO; 2]
    }

    pub fn coset_of(&self, point: Point) -> Coset {
        Coset(self.reduced(point.map(IBig::from)))
    }

    /// How many rows a coset meets, out of `rows` rows that start with one that it meets.
    fn rows_met(&self, rows: IBig) -> IBig {
        if self.down.is_zero() { IBig::ONE } else { (rows - 1) / &self.down + 1 }
    }

    /// The squares of a board that are in the coset of one of them.
    pub fn squares_in(&self, Coset([row, column]): &Coset, sides: [&UBig; 2]) -> UBig {
        let rows = self.rows_met(sides[0].as_ibig() - row);
        let last_column = sides[1].as_ibig() - 1;
        if self.across.is_zero() {
            return self.squares_on_a_line(rows, column, last_column).unsigned_abs();
        }
        let (in_each_row, rest) = sides[1].as_ibig().div_rem_euclid(&self.across);
        if rest.is_zero() {
            return (rows * in_each_row).unsigned_abs();
        }
        let up_to = |end: IBig| floor_sums(&rows, &-&self.slant, &(end - column), &self.across)[0][1].clone();
        (up_to(last_column) - up_to(IBig::NEG_ONE)).unsigned_abs()
    }

    /// The m below `rows` for which `column` + m·slant is from 0 to `last_column`. There must be one.
    fn squares_on_a_line(&self, rows: IBig, column: &IBig, last_column: IBig) -> IBig {
        if self.slant.is_zero() {
            return rows;
        }
        let from_edge = if self.slant > IBig::ZERO { column.clone() } else { &last_column - column };
        let slant = (&self.slant).abs();
        let first = (-(&from_edge).div_euclid(&slant)).max(IBig::ZERO);
        let last = (last_column - from_edge).div_euclid(slant).min(rows - 1);
        last - first + 1
    }

    /// The only offset that generates it, if one does.
    pub fn single_step(&self) -> Option<Offset> {
        if self.across.is_zero() {
            Some([self.down.clone(), self.slant.clone()])
        } else if self.down.is_zero() {
            Some([IBig::ZERO, self.across.clone()])
        } else {
            None
        }
    }

    /// The pairs of squares of a board that are in one coset. It must have no [single step](Self::single_step).
    pub fn pairs(&self, sides: [&UBig; 2]) -> UBig {
        let [rows, columns] = sides.map(UBig::as_ibig);
        // Two rows that are m steps apart have as many pairs with the upper square first as with the lower.
        let downwards = self.ordered_pairs_within(&self.rows_met(rows.clone()), rows, columns);
        let within_rows = self.ordered_pairs_within(&IBig::ONE, rows, columns);
        ((2u8 * downwards - within_rows - rows * columns) >> 1).unsigned_abs()
    }

    /// The ordered pairs of squares in one coset, equal ones too, whose second is m < `steps` steps below the first.
    ///
    /// An offset of x columns fits in (c − x)₊ − 2(−x)₊ + (−c − x)₊ ways. Over all x of a residue t modulo e, each term
    /// (y − x)₊ sums to (f + 1)(y − t) − e·f(f + 1)/2 with f = ⌊(y − t)/e⌋, apart from what cancels among the three.
    fn ordered_pairs_within(&self, steps: &IBig, rows: &IBig, columns: &IBig) -> IBig {
        let twice_the_sum = |y: &IBig| {
            let sums = floor_sums(steps, &-&self.slant, y, &self.across);
            // An offset of m steps fits in r − m·down rows.
            let weighted = |p: usize, q: usize| rows * &sums[p][q] - &self.down * &sums[p + 1][q];
            2u8 * y * (weighted(0, 1) + weighted(0, 0))
                - 2u8 * &self.slant * (weighted(1, 1) + weighted(1, 0))
                - &self.across * (weighted(0, 2) + weighted(0, 1))
        };
        (twice_the_sum(columns) - 2u8 * twice_the_sum(&IBig::ZERO) + twice_the_sum(&-columns)) >> 1
    }
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Coset(Offset);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    #[test]
    fn intersections_cosets_and_pairs_are_as_square_by_square() {
        let mut random = Random::new(1);
        for _ in 0..400 {
            let [first, second] = [(); 2].map(|()| {
                let offsets = 1 + random.below(2);
                Subgroup::generated_by((0..offsets).map(|_| [(); 2].map(|()| IBig::from(random.below(9)) - 4)))
            });
            let both = first.intersection(&second);
            let [rows, columns] = [(); 2].map(|()| 1 + random.below(9) as i64);
            let sides = [rows, columns].map(|side| UBig::from(side as u64));
            let mut ordered_pairs = 0;
            for from in 0..rows * columns {
                let offset = |to: i64| [to / columns - from / columns, to % columns - from % columns].map(IBig::from);
                let is_in_both = |offset: &Offset| first.contains(offset) && second.contains(offset);
                let in_coset = (0..rows * columns).map(offset).filter(is_in_both).count();
                let coset = both.coset_of([from / columns, from % columns].map(|part| UBig::from(part as u64)));
                assert_eq!(both.squares_in(&coset, sides.each_ref()), in_coset.into(), "{first:?} {second:?}");
                ordered_pairs += in_coset - 1;
            }
            if both.single_step().is_none() {
                assert_eq!(both.pairs(sides.each_ref()), (ordered_pairs / 2).into(), "{both:?}");
            }
        }
    }
}
