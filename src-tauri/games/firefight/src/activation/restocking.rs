//! A real bag or deck must be kept as the app has it, when a unit goes out or arrives in mid-round.

use crate::spec::Draws;
use crate::{Correction, Drawn, Event, Umpire};

impl Umpire<'_> {
    /// What the players should have left to draw. Nothing, if the app draws.
    pub(crate) fn real_stock(&self) -> Vec<Drawn> {
        if self.game.state.rota.draws == Draws::Real {
            self.game.sequence().left_to_draw()
        } else {
            Vec::new()
        }
    }

    /// Tells how the stock differs from that `before` the command, apart from what the players drew. A new
    /// round fills it afresh, and a correction of the draws only brings the app into line, so neither needs telling.
    pub(crate) fn restock(&mut self, before: &[Drawn]) {
        use Correction as C;
        let is_known = |event: &Event| {
            matches!(
                event,
                Event::RoundStarted { .. }
                    | Event::Corrected(
                        C::Turn { .. } | C::Spent { .. } | C::ActivationsSpent { .. } | C::EndCards { .. }
                    )
            )
        };
        if before.is_empty() || self.events.iter().any(is_known) {
            return;
        }
        let mut after = self.real_stock();
        if after.is_empty() {
            return;
        }
        after.extend(self.events.iter().filter_map(|event| match *event {
            Event::Activated { side, unit, drawn: Some(Draws::Real), .. } => {
                Some(unit.map_or(Drawn::Side(side), Drawn::Unit))
            }
            Event::EndCardDrawn { by: Draws::Real } => Some(Drawn::End),
            _ => None,
        }));
        let count = |stock: &[Drawn], kind| stock.iter().filter(|&&it| it == kind).count() as i32;
        let mut kinds = [before, &after].concat();
        kinds.sort_unstable();
        kinds.dedup();
        for kind in kinds {
            let by = count(&after, kind) - count(before, kind);
            if by != 0 {
                self.emit(Event::Restocked { kind, by });
            }
        }
    }
}
