//! Gives Tauri the same embedded UI that the server serves.

use std::borrow::Cow;

use tauri::Runtime;
use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};

pub struct Bundle;

impl<R: Runtime> tauri::Assets<R> for Bundle {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        adjutant_bundle::file(key.as_ref()).map(Cow::Borrowed)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(adjutant_bundle::files().map(|(path, contents)| (path.into(), contents.into())))
    }

    /// The page has no inline script or style to allow.
    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}
