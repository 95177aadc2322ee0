//! The names of a method, and the counting code that it shares with others. Verification relies on that list alone.

/// A method's names and description.
#[derive(Debug)]
pub(crate) struct MethodInfo {
    /// The name by which tests select the method and checkpoint folders record it.
    pub name: &'static str,
    /// A few words for a sentence such as "… and … agree".
    pub description: &'static str,
    /// All the counting code that it has in common with any other method. Every method uses big integers, and the
    /// list of a piece's steps.
    pub shares: &'static [Shared],
    /// How it works, as a step of an explanation.
    pub heading: &'static str,
    pub account: &'static str,
}

/// Counting code that several methods use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shared {
    AttackGraph,
    Constraints,
    DualBound,
    FerrersBoards,
    Interpolation,
    Lines,
    Matching,
    /// The code of a [`Grid`](crate::geometry::grid::Grid). The attack graph and the lines are built with it.
    Moves,
    Ordering,
    Patterns,
    Propagation,
    RuleSweep,
    RowAttacks,
    Series,
    Shortening,
    Sweep,
    Walks,
}

impl Shared {
    pub fn description(self) -> &'static str {
        match self {
            Self::AttackGraph => "the attack graph",
            Self::Constraints => "the list of constraints",
            Self::DualBound => "the dual bound",
            Self::Propagation => "the propagation of constraints",
            Self::RuleSweep => "the compiled sweep through the constraints",
            Self::FerrersBoards => "the list of the board's lines",
            Self::Interpolation => "the interpolation through small boards",
            Self::Lines => "the division of the board into lines",
            Self::Matching => "the matching algorithm",
            Self::Moves => "the code that follows a piece's moves",
            Self::Ordering => "the order of the squares",
            Self::Patterns => "the known maximum placements",
            Self::RowAttacks => "the table of attacks from row to row",
            Self::Series => "the conversion of the series to counts",
            Self::Shortening => "the shortening of a long board",
            Self::Sweep => "the compiled sweep",
            Self::Walks => "the recursion of walks",
        }
    }

    fn includes_moves(self) -> bool {
        matches!(self, Self::Moves | Self::AttackGraph | Self::Constraints | Self::Lines)
    }

    /// Whether this code does the counting itself, so that a second method which shared it would verify almost nothing.
    pub fn is_the_core(self) -> bool {
        matches!(self, Self::Sweep | Self::RuleSweep | Self::Walks | Self::Matching)
    }
}

/// The kind of reasoning behind a result. Explanations depend on this, and not on a method's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// The result was computed as the method's description says.
    Computation,
    /// More pieces are asked for than are known to fit, so the count is 0.
    TooManyPieces,
    /// No attack is possible, so every choice of squares counts.
    NoAttacks,
    /// A pattern is known to be maximum.
    Pattern,
    /// The most pieces are the free squares less a maximum matching.
    Matching,
    /// Rooks choose rows and columns, on the whole board or on each of the two that one colour falls into.
    RookLines,
}

/// A method as one plan uses it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    pub method: &'static MethodInfo,
    pub argument: Argument,
    /// Shared code that extends its counts from small boards to the board in question, such as interpolation.
    pub extension: &'static [Shared],
    /// If given, it finds its counts only modulo this prime. That can verify an answer, but never be one.
    pub prime: Option<u64>,
}

impl Route {
    pub fn direct(method: &'static MethodInfo) -> Self {
        Self { method, argument: Argument::Computation, extension: &[], prime: None }
    }

    fn shared_code(self) -> impl Iterator<Item = Shared> {
        self.method.shares.iter().chain(self.extension).copied()
    }

    pub fn uses(self, part: Shared) -> bool {
        self.shared_code().any(|own| own == part)
    }

    fn follows_moves(self) -> bool {
        self.shared_code().any(Shared::includes_moves)
    }

    /// The code that two routes share, without repeats.
    pub fn shared_with(self, other: Self) -> impl Iterator<Item = Shared> {
        let mut shared: Vec<Shared> = self.shared_code().filter(|&part| other.uses(part)).collect();
        if self.follows_moves() && other.follows_moves() && !shared.iter().any(|part| part.includes_moves()) {
            shared.push(Shared::Moves);
        }
        shared.into_iter()
    }

    /// Whether this route is independent enough to verify `other`.
    pub fn can_verify(self, other: Self) -> bool {
        self.method.name != other.method.name && !self.shared_with(other).any(Shared::is_the_core)
    }
}
