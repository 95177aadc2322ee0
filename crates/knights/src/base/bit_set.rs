//! Sets of small numbers, with a bit for each.

const WORD_BITS: usize = u64::BITS as usize;

/// A set of the numbers below a bound that is fixed when it is made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    /// An empty set, with room for the numbers below `bound`.
    pub fn new(bound: usize) -> Self {
        Self { words: vec![0; bound.div_ceil(WORD_BITS)] }
    }

    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        (self.words[number / WORD_BITS] >> (number % WORD_BITS)) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, number: usize) {
        self.words[number / WORD_BITS] |= 1 << (number % WORD_BITS);
    }

    /// Counts the members, which takes a pass over the set.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.words.iter().enumerate().flat_map(|(index, &word)| ones(word).map(move |bit| index * WORD_BITS + bit))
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
        let index = number / WORD_BITS;
        let lower_bits = self.set.words[index] & ((1 << (number % WORD_BITS)) - 1);
        Some((self.members_before[index] + lower_bits.count_ones()) as usize)
    }

    /// The member of this rank, which must be below [`Self::len`].
    pub fn member(&self, rank: usize) -> usize {
        assert!(rank < self.len, "rank {rank} is past the set's {} members", self.len);
        let index = self.members_before.partition_point(|&before| before as usize <= rank) - 1;
        let rank_in_word = rank - self.members_before[index] as usize;
        let bit = ones(self.set.words[index]).nth(rank_in_word).expect("the word holds that rank");
        index * WORD_BITS + bit
    }
}
