//! The player's own collection of model buildings.

use adjutant_buildings::Model;
use adjutant_buildings::tracker::Tracker;
use adjutant_engine::game::Game;
use adjutant_store::{Kept, Shelf};

use crate::{App, KeptModel, Reply, Result, from_stored, raw, refused};

impl App {
    pub(crate) fn models(&self) -> Result<Reply> {
        let read = |kept: &Kept| Ok(KeptModel { id: kept.id, model: from_stored(&kept.body)? });
        let [models, deleted] = self.shelf(Shelf::Models, read)?;
        Ok(Reply::Models { models, deleted })
    }

    pub(crate) fn collection(&self) -> Result<Vec<Model>> {
        let [models, _] = self.shelf(Shelf::Models, |kept| from_stored(&kept.body))?;
        Ok(models)
    }

    /// A model is kept as it comes off the shelf, unprepared, and only once.
    pub(crate) fn save_model(&self, model: Model) -> Result<Reply> {
        model.check().map_err(refused)?;
        let body = raw(&Model { prepared: false, ..model.clone() });
        if !self.store.kept(Shelf::Models)?.iter().any(|kept| !kept.deleted && kept.body == body.get()) {
            self.store.keep(Shelf::Models, model.name.trim(), Tracker::ID, body.get())?;
        }
        self.models()
    }
}
