//! Guesses what a misspelt word was meant to be.

/// The candidate nearest to `word`, if a slip of the fingers could explain the difference.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    // No keyword is this long, and the distance is quadratic in the length.
    if word.len() > 64 {
        return None;
    }
    let word = word.to_lowercase();
    candidates
        .into_iter()
        .map(|candidate| (strsim::osa_distance(&word, candidate), candidate))
        .filter(|&(slips, candidate)| {
            slips <= (candidate.len() / 3).max(1)
                || (word.len() >= 3 && candidate.starts_with(&word))
        })
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, candidate)| candidate)
}

/// `text` in lower case, without the accents of Latin letters or any that stand apart.
pub(crate) fn folded(text: &str) -> String {
    const ACCENTED: &str = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿ";
    const PLAIN: &[u8] = b"aaaaaaceeeeiiiinooooouuuuyy";
    let plain = |letter: char| match ACCENTED.chars().position(|accented| accented == letter) {
        Some(index) => PLAIN[index].into(),
        None => letter,
    };
    let letters = text.chars().flat_map(char::to_lowercase);
    letters
        .filter(|letter| !('\u{300}'..='\u{36f}').contains(letter))
        .map(plain)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn finds_slips_and_beginnings_but_not_other_words() {
        let names = ["classic", "ccc-2003", "empty"];
        assert_eq!(nearest("Clasic", names), Some("classic"));
        assert_eq!(nearest("emtpy", names), Some("empty"));
        assert_eq!(nearest("ccc", names), Some("ccc-2003"));
        assert_eq!(nearest("garden", names), None);
    }
}
