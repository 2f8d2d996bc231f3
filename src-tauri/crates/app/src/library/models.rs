//! The player's own collection of model buildings.

use adjutant_buildings::Model;
use adjutant_buildings::tracker::Tracker;
use adjutant_engine::game::Game;
use adjutant_store::{Kept, Shelf};

use crate::{App, Code, Failure, KeptModel, Reply, Result, raw};

impl App {
    pub(crate) fn models(&self) -> Result<Reply> {
        let read = |kept: &Kept| {
            Ok(KeptModel { id: kept.id, model: serde_json::from_str(&kept.body).map_err(Failure::damaged)? })
        };
        let [models, deleted] = self.shelf(Shelf::Models, read)?;
        Ok(Reply::Models { models, deleted })
    }

    /// A model is kept as it comes off the shelf, unprepared, and only once.
    pub(crate) fn save_model(&self, model: Model) -> Result<Reply> {
        model.check().map_err(|fault| Failure::new(Code::Refused, fault.to_string()))?;
        let body = raw(&Model { prepared: false, ..model.clone() });
        if !self.store.kept(Shelf::Models)?.iter().any(|kept| !kept.deleted && kept.body == body.get()) {
            self.store.keep(Shelf::Models, model.name.trim(), Tracker::ID, body.get())?;
        }
        self.models()
    }
}
