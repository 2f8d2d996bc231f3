use rusqlite::ErrorCode;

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
    Folder(#[from] std::io::Error),
    #[error("there is no daily backup that this Adjutant can open")]
    NoBackup,
    #[error("the database is sound, and `restore` adds a backup to it")]
    Sound,
    #[error("the database failed: {0}")]
    Other(rusqlite::Error),
}

impl StoreError {
    /// Trying again will not help, however much room is made and whatever is closed.
    pub fn is_past_mending(&self) -> bool {
        matches!(self, StoreError::Damaged | StoreError::Newer { .. })
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => StoreError::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => StoreError::Locked,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) => StoreError::ReadOnly,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => StoreError::Damaged,
            _ => StoreError::Other(error),
        }
    }
}
