//! How large a battle's table is, for a photo of it.

use adjutant_engine::length::{BadLength, Length};

use crate::{App, Code, Failure, Reply, Result};

impl App {
    /// The size to offer, or else the one that was `typed`, checked.
    pub(crate) fn table_size(&mut self, battle: i64, typed: Option<[String; 2]>) -> Result<Reply> {
        let read = |typed: &String| -> Result<Length> {
            typed.parse().map_err(|why: BadLength| Failure::new(Code::Refused, why.to_string()))
        };
        let size =
            typed.map(|[width, depth]| Ok::<_, Failure>([read(&width)?, read(&depth)?])).transpose()?;
        let battle = self.firefight(battle, "Only a firefight has a photo of its table.")?.now;
        Ok(Reply::TableSize(battle.table_size(size)))
    }
}
