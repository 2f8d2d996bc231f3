//! A write can say which revision it was made from, so that it never replaces work that it has not seen.

use adjutant_engine::fingerprint;
use adjutant_store::{Kept, Shelf};

use crate::{App, Code, Failure, Reply, Result, bad_request};

/// Battles and campaigns record a roster's, so it must stay as it is.
pub(super) fn revision(kept: &Kept) -> String {
    fingerprint(format!("{}\n{}", kept.name, kept.body), 12)
}

impl App {
    /// With no revision `seen`, it writes over whatever is there.
    pub(crate) fn unless_stale(
        &self,
        shelf: Shelf,
        id: Option<i64>,
        seen: Option<String>,
        write: impl FnOnce() -> Result<Reply>,
    ) -> Result<Reply> {
        let Some(seen) = seen else { return self.store.transaction(write) };
        let id = id.ok_or_else(|| bad_request("A revision needs the id of what is to be replaced."))?;
        self.store.transaction(|| {
            let (before, reply) = (self.kept(shelf, id)?, write()?);
            let happened = match () {
                () if before.deleted => "deleted",
                // A write that is sent again, because its reply was lost, changes nothing.
                () if revision(&before) == seen || self.kept(shelf, id)? == before => return Ok(reply),
                () => "changed",
            };
            Err(Failure::new(Code::Stale, format!("“{}” has been {happened} elsewhere.", before.name)))
        })
    }
}
