//! The bundled scenarios that teach the game, and whether the home screen should still lead with them.

use adjutant_store::BattleListing;

use crate::{App, Reply, Result, scenarios};

impl App {
    fn coached_battle(&self) -> Result<Option<BattleListing>> {
        Ok(self.store.coached_battle()?.map(|id| self.store.listing(id)).transpose()?.flatten())
    }

    pub(crate) fn lessons(&self) -> Result<Reply> {
        let begun = self.coached_battle()?;
        let leads = !self.store.are_lessons_dismissed()? && !begun.as_ref().is_some_and(|it| it.finished);
        let battle = begun.filter(|it| leads && !it.deleted).map(|it| it.id);
        Ok(Reply::Lessons { scenarios: scenarios::with_lessons(), leads, battle })
    }

    pub(crate) fn dismiss_lessons(&self) -> Result<Reply> {
        self.store.dismiss_lessons()?;
        self.lessons()
    }

    /// Playing them a second time does not bring the lessons back to the top.
    pub(crate) fn note_coached(&self, battle: i64) -> Result<()> {
        if self.coached_battle()?.is_some_and(|it| it.finished) {
            self.store.dismiss_lessons()?;
        }
        Ok(self.store.set_coached_battle(battle)?)
    }
}
