//! One sort for most lists. Each key and closure of its own would add a copy of the algorithm to the
//! web page.

/// A stable sort, in the order of [`f64::total_cmp`].
pub(crate) fn sort_by_number<T, N: Into<f64>>(items: &mut [T], number: impl Fn(&T) -> N) {
    items.sort_by_cached_key(|item| {
        let bits = number(item).into().to_bits() as i64;
        if bits < 0 { bits ^ i64::MAX } else { bits }
    });
}
