use std::io::ErrorKind;
use std::path::PathBuf;

use rusqlite::{Error, ErrorCode, ffi};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full")]
    Full,
    #[error("another program has locked the database")]
    Locked,
    #[error("the data folder is read-only, or is not yours to write to")]
    ReadOnly,
    #[error("the database is damaged, or is not Adjutant’s")]
    Damaged,
    #[error("the database is from a newer Adjutant (format {found}; this one reads up to {known})")]
    Newer { found: u32, known: u32 },
    #[error("the data folder cannot be used: {0}")]
    Folder(std::io::Error),
    #[error("the database is empty or gone, though it has backups (to start with nothing, move those away)")]
    Lost,
    #[error("another Adjutant has the database open, and must be closed first")]
    InUse,
    #[error(
        "the database was replaced while Adjutant had it open{}. Start Adjutant again to use the one that is there now",
        set_aside.as_ref().map(|it| format!(". What could be saved of the old one is in {}", it.display())).unwrap_or_default()
    )]
    Replaced { set_aside: Option<PathBuf> },
    #[error("there is not enough memory")]
    Memory,
    #[error("the database failed: {0}")]
    Other(Error),
}

impl StoreError {
    /// Trying again will not help, however much room is made and whatever is closed.
    pub fn is_past_mending(&self) -> bool {
        matches!(self, StoreError::Damaged | StoreError::Lost | StoreError::Newer { .. })
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StoreError::Full,
            _ => StoreError::Folder(error),
        }
    }
}

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        let is_unreadable = matches!(
            error,
            Error::FromSqlConversionFailure(..)
                | Error::IntegralValueOutOfRange(..)
                | Error::InvalidColumnType(..)
                | Error::Utf8Error(..)
        );
        let index_cannot_grow =
            error.sqlite_error().is_some_and(|it| it.extended_code.get() == ffi::SQLITE_IOERR_SHMSIZE);
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => StoreError::Full,
            Some(ErrorCode::OutOfMemory) => StoreError::Memory,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => StoreError::Locked,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => StoreError::ReadOnly,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => StoreError::Damaged,
            _ if index_cannot_grow => StoreError::Full,
            _ if is_unreadable => StoreError::Damaged,
            _ => StoreError::Other(error),
        }
    }
}
