//! What a battle can print.

use adjutant_formats::print::{self, Paper, PrintError};
use base64::Engine;

use crate::{App, Code, Failure, Reply, Result};

impl App {
    pub(crate) fn print_buildings(&mut self, battle: i64, paper: Paper) -> Result<Reply> {
        let pdf = print::buildings(&self.reach(battle)?.1.buildings(), paper).map_err(|why| {
            let code = if matches!(why, PrintError::Failed(_)) { Code::Internal } else { Code::Refused };
            Failure::new(code, why.to_string())
        })?;
        Ok(Reply::Pdf {
            name: "buildings.pdf".to_owned(),
            base64: base64::prelude::BASE64_STANDARD.encode(pdf),
        })
    }
}
