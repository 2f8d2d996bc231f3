//! What is offered when the database fails.

use std::path::Path;

use adjutant_store::{Store, StoreError};
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Code, Failure, Reply, Result};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct BackupOffer {
    pub file: String,
    /// The request `recover` would start again from it. Otherwise it can be restored in another data folder.
    pub recoverable: bool,
}

impl Failure {
    /// With the last backup, if the database is what failed.
    pub fn offering(self, folder: &Path) -> Failure {
        let file =
            matches!(self.code, Code::Storage | Code::NotSaved).then(|| adjutant_store::last_backup(folder));
        let Some(file) = file.flatten().map(|it| it.display().to_string()) else { return self };
        let recoverable =
            Store::open(folder).and_then(|store| store.check()).is_err_and(|why| why.is_past_mending());
        Failure { backup: Some(Box::new(BackupOffer { file, recoverable })), ..self }
    }

    pub(crate) fn unusable(folder: &Path, why: &StoreError) -> Failure {
        Failure::new(Code::Storage, format!("Cannot open {}: {why}.", folder.display())).offering(folder)
    }
}

/// For a folder that no `App` has open.
pub fn recover(folder: &Path) -> Result<Reply> {
    let done = adjutant_store::recover(folder)
        .map_err(|why| Failure::new(Code::Refused, format!("Nothing was recovered: {why}.")))?;
    let [backup, set_aside] = [done.backup, done.set_aside].map(|it| it.display().to_string());
    let text = format!(
        "Adjutant has started again from {backup}. The database that could not be read is kept in {set_aside}."
    );
    Ok(Reply::Recovered { backup, set_aside, text })
}

impl App {
    pub(crate) fn recover(&mut self) -> Result<Reply> {
        let folder = self
            .folder
            .clone()
            .ok_or_else(|| Failure::new(Code::Refused, "There are no daily backups here."))?;
        // The file must be closed, and an empty stand-in must never be played on.
        self.open.forget();
        self.store = Store::closed()?;
        let recovered = recover(&folder);
        self.store = Store::open(&folder)?;
        recovered
    }
}
