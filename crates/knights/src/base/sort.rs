//! A sort for code that is not hot. The standard sorts are compiled anew for each type and closure, which takes several
//! kilobytes each time and adds up in the page. All callers of this one share a single copy.

use std::cmp::Ordering;

/// Sorts stably by a key, which is computed once for each item.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let mut sources = sorted_indices(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    // Follows each cycle of the permutation, and marks the places that are done as their own source.
    for start in 0..items.len() {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            items.swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[inline(never)]
fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..len).collect();
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for len in 0..60usize {
            let mut items: Vec<(usize, usize)> = (0..len).map(|index| (index * index * len % 11, index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_by_key(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
