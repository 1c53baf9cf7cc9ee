//! Names that must differ.

/// `name` or else the first of `name 2`, `name 3` and so on that `is_free`.
pub fn first_free(name: &str, mut is_free: impl FnMut(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name} {number}"));
    let mut names = std::iter::once(name.to_owned()).chain(numbered);
    names
        .find(|name| is_free(name))
        .expect("numbers have no end")
}
