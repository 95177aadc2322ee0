//! Sets of small numbers, with a bit for each.

/// A set that never changes. It keeps only the words from its first member to its last, which on a large board are few.
#[derive(Clone, Debug)]
pub(crate) struct FixedSet {
    first_word: usize,
    words: Vec<u64>,
}

impl FixedSet {
    pub fn new(members: &[usize]) -> Self {
        let first_word = members.iter().min().map_or(0, |member| member / 64);
        let end_word = members.iter().max().map_or(0, |member| member / 64 + 1);
        let mut words = vec![0; end_word - first_word];
        for member in members {
            words[member / 64 - first_word] |= 1 << (member % 64);
        }
        Self { first_word, words }
    }
}

/// A set of the numbers below a bound that is fixed when it is made.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BitSet {
    words: Vec<u64>,
}

/// Copying into a set reuses its memory.
impl Clone for BitSet {
    fn clone(&self) -> Self {
        Self { words: self.words.clone() }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.words.clone_from(&source.words);
    }
}

impl BitSet {
    /// An empty set, with room for the numbers below `bound`.
    pub fn new(bound: usize) -> Self {
        Self { words: vec![0; bound.div_ceil(64)] }
    }

    pub fn full(bound: usize) -> Self {
        let mut set = Self::new(bound);
        for member in 0..bound {
            set.insert(member);
        }
        set
    }

    #[inline(always)]
    pub fn contains(&self, member: usize) -> bool {
        self.words[member / 64] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, member: usize) {
        self.words[member / 64] |= 1 << (member % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, member: usize) {
        self.words[member / 64] &= !(1 << (member % 64));
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// Ascending.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        SetBits { words: self.words.iter().copied(), word: 0, next_first: 0 }
    }

    /// The words that line up with another set's.
    #[inline(always)]
    fn beside(&self, other: &FixedSet) -> &[u64] {
        &self.words[other.first_word..]
    }

    /// The members that another set has too, ascending.
    #[inline(always)]
    pub fn common(&self, other: &FixedSet) -> impl Iterator<Item = usize> {
        let words = self.beside(other).iter().zip(&other.words).map(|(own, other)| own & other);
        SetBits { words, word: 0, next_first: 64 * other.first_word }
    }

    #[inline(always)]
    pub fn count_common(&self, other: &FixedSet) -> usize {
        self.beside(other).iter().zip(&other.words).map(|(own, other)| (own & other).count_ones() as usize).sum()
    }

    /// Whether a third set has a member that just one of these two has.
    #[inline(always)]
    pub fn differs_within(&self, other: &Self, within: &FixedSet) -> bool {
        let pairs = self.beside(within).iter().zip(other.beside(within));
        pairs.zip(&within.words).any(|((own, other), within)| (own ^ other) & within != 0)
    }

    #[inline(always)]
    pub fn remove_all(&mut self, other: &FixedSet) {
        for (own, other) in self.words[other.first_word..].iter_mut().zip(&other.words) {
            *own &= !other;
        }
    }

    #[inline(always)]
    pub fn subtract(&mut self, other: &Self) {
        for (own, other) in self.words.iter_mut().zip(&other.words) {
            *own &= !other;
        }
    }

    #[inline(always)]
    pub fn keep_common(&mut self, other: &FixedSet) {
        for (index, own) in self.words.iter_mut().enumerate() {
            *own &= other.words.get(index.wrapping_sub(other.first_word)).copied().unwrap_or(0);
        }
    }
}

struct SetBits<Words> {
    words: Words,
    /// What is left of the word under way, and the member that the next word's lowest bit stands for.
    word: u64,
    next_first: usize,
}

impl<Words: Iterator<Item = u64>> Iterator for SetBits<Words> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.word = self.words.next()?;
            self.next_first += 64;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(self.next_first - 64 + bit)
    }
}

/// The places of a word's ones, from the lowest up.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let lowest = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(lowest)
    })
}

/// A finished set of fewer than 2³² members, which are ranked from 0 in ascending order.
#[derive(Debug)]
pub(crate) struct RankedSet {
    set: BitSet,
    /// For each word, the members in the words before it.
    members_before: Vec<u32>,
    len: usize,
}

impl RankedSet {
    pub fn new(set: BitSet) -> Self {
        let mut members_before = Vec::with_capacity(set.words.len());
        let mut len = 0;
        for word in &set.words {
            members_before.push(len);
            len += word.count_ones();
        }
        Self { set, members_before, len: len as usize }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// How many members are smaller than `number`, if it is a member itself.
    #[inline]
    pub fn rank(&self, number: usize) -> Option<usize> {
        if !self.set.contains(number) {
            return None;
        }
        let index = number / 64;
        let lower_bits = self.set.words[index] & ((1 << (number % 64)) - 1);
        Some((self.members_before[index] + lower_bits.count_ones()) as usize)
    }

    /// The member of this rank, which must be below [`Self::len`].
    pub fn member(&self, rank: usize) -> usize {
        assert!(rank < self.len, "rank {rank} is past the set's {} members", self.len);
        let index = self.members_before.partition_point(|&before| before as usize <= rank) - 1;
        let rank_in_word = rank - self.members_before[index] as usize;
        let bit = ones(self.set.words[index]).nth(rank_in_word).expect("the word holds that rank");
        index * 64 + bit
    }
}
