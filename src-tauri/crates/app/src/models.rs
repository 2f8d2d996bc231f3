//! The player's own collection of model buildings.

use adjutant_rules::buildings::Model;
use adjutant_rules::games::GameKind;
use adjutant_store::Shelf;

use crate::{App, Code, Failure, KeptModel, Reply, Result, raw};

impl App {
    pub(crate) fn models(&self) -> Result<Reply> {
        let (mut models, mut deleted) = (Vec::new(), Vec::new());
        for kept in self.store.kept(Shelf::Models)? {
            let model = serde_json::from_str(&kept.body).map_err(Failure::damaged)?;
            if kept.deleted { &mut deleted } else { &mut models }.push(KeptModel { id: kept.id, model });
        }
        Ok(Reply::Models { models, deleted })
    }

    /// A model is kept as it comes off the shelf, unprepared, and only once.
    pub(crate) fn save_model(&self, model: Model) -> Result<Reply> {
        model.check().map_err(|fault| Failure::new(Code::Refused, fault.to_string()))?;
        let body = raw(&Model { prepared: false, ..model.clone() });
        if !self.store.kept(Shelf::Models)?.iter().any(|kept| !kept.deleted && kept.body == body.get()) {
            self.store.keep(Shelf::Models, model.name.trim(), GameKind::Buildings.id(), body.get())?;
        }
        self.models()
    }

    pub(crate) fn set_model_deleted(&self, id: i64, deleted: bool) -> Result<Reply> {
        if self.store.set_deleted(Shelf::Models, id, deleted)? {
            self.models()
        } else {
            Err(Failure::new(Code::NotFound, format!("There is no model {id}.")))
        }
    }
}
