//! The few shapes that every query takes.

use rusqlite::types::FromSql;
use rusqlite::{OptionalExtension, Params, Row};

use crate::{Result, Store};

type Read<T> = fn(&Row) -> rusqlite::Result<T>;

impl Store {
    pub(crate) fn run(&self, sql: &str, params: impl Params) -> Result<()> {
        Ok(self.db.prepare_cached(sql)?.execute(params).map(drop)?)
    }

    pub(crate) fn row<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Option<T>> {
        Ok(self.db.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    pub(crate) fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        self.row(sql, params, |row| row.get(0))
    }

    pub(crate) fn rows<T, All: FromIterator<T>>(
        &self,
        sql: &str,
        params: impl Params,
        read: Read<T>,
    ) -> Result<All> {
        Ok(self.db.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
    }
}
