//! Pictures to show in the squares.

use std::collections::{BTreeMap, BTreeSet};

use super::Error;
use crate::Game;
use crate::formatting::folded;

/// The most that the pictures of one printout may come to, for the sake of memory and printers.
pub const MOST_MB: u64 = 400;

/// Pictures by the label that each illustrates, in any letter case.
#[derive(Clone, Debug, Default)]
pub struct Images(BTreeMap<String, String>);

impl Images {
    /// Shows a picture in every square with this `label`. Each such square holds a copy, so a
    /// large picture should be scaled down first.
    ///
    /// # Errors
    ///
    /// Unless `data_url` is the base64 data URL of a PNG or JPEG.
    pub fn insert(&mut self, label: &str, data_url: String) -> Result<(), Error> {
        let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
        match data_url.split_once(";base64,") {
            Some(("data:image/png" | "data:image/jpeg", data)) if data.bytes().all(is_base64) => {
                self.0.insert(key(label), data_url);
                Ok(())
            }
            _ => Err(Error::NotAPicture(label.to_owned())),
        }
    }

    pub(super) fn check_size(&self, games: &[Game], sheets_each: u32) -> Result<(), Error> {
        let labels = games.iter().flat_map(|game| game.board().labels().values());
        let sizes = labels.filter_map(|label| Some(self.get(label)?.len() as u64));
        match (sizes.sum::<u64>() * u64::from(sheets_each)) >> 20 {
            ..=MOST_MB => Ok(()),
            size => Err(Error::PicturesTooLarge(size)),
        }
    }

    pub(super) fn get(&self, label: &str) -> Option<&str> {
        self.0.get(&key(label)).map(String::as_str)
    }
}

fn key(label: &str) -> String {
    label.trim().to_lowercase()
}

/// For each of `labels`, the index of the file among `names` that is its picture.
///
/// Letter case never matters. Nor do accents, hyphens and underscores, unless the file is named
/// after another label exactly. Give both in Unicode's form NFD, and the names with no ending.
///
/// ```
/// let found = ladders::draw::match_pictures(&["ice cream", "papa", "papa\u{301}"], &["Papa", "ice_cream"]);
/// assert_eq!(found, [Some(1), Some(0), None]);
/// ```
pub fn match_pictures(labels: &[impl AsRef<str>], names: &[impl AsRef<str>]) -> Vec<Option<usize>> {
    let loose_key =
        |name: &str| folded(name).replace(|c: char| c.is_whitespace() || "-_‐–".contains(c), "");
    let taken = BTreeSet::from_iter(labels.iter().map(|label| key(label.as_ref())));
    let (mut exact, mut loose) = (BTreeMap::new(), BTreeMap::new());
    for (index, name) in names.iter().map(AsRef::as_ref).enumerate() {
        exact.entry(key(name)).or_insert(index);
        if !taken.contains(&key(name)) {
            loose.entry(loose_key(name)).or_insert(index);
        }
    }
    let find = |label: &str| {
        exact
            .get(&key(label))
            .or_else(|| loose.get(&loose_key(label)))
    };
    labels
        .iter()
        .map(|label| find(label.as_ref()).copied())
        .collect()
}
