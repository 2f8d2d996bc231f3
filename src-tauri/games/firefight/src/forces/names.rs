//! Names to suggest for figures.

use std::sync::LazyLock;

use adjutant_engine::scenario::{bundled, typed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The names that suit one setting.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct NameList {
    pub setting: String,
    /// It goes before a leader's name.
    pub rank: String,
    pub names: Vec<String>,
}

pub static NAME_LISTS: LazyLock<Vec<NameList>> = LazyLock::new(|| {
    typed(&bundled(include_str!("../../../../../assets/firefight/names.toml"))["lists"])
        .expect("the lists of names are sound")
});
