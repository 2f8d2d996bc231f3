//! Markers come and go: by hand, by a card, or by themselves.

use adjutant_engine::text::{self, Name};

use super::{Mark, Place};
use crate::setup::names::is_same_name;
use crate::spec::{MarkerSpec, System};
use crate::{Event, MarkerId, Refusal, Ruling, Umpire, UnitId, UnitRef, limits};

impl Umpire<'_> {
    pub(crate) fn mark_by_hand(&mut self, on: Place, marker: MarkerId, by: i32) -> Ruling {
        self.game.known_marker(marker)?;
        self.put_by_hand(on, marker, by, self.game.note_name(marker).cloned())
    }

    pub(crate) fn note(&mut self, on: Place, name: &str) -> Ruling {
        let (name, kinds) = (text::name(name)?, self.game.state.marks.kinds(&self.game.setup) as u16);
        match (0..kinds).map(MarkerId).find(|&it| is_same_name(self.game.marker_name(it), name)) {
            Some(marker) => self.mark_by_hand(on, marker, 1),
            None => self.put_by_hand(on, MarkerId(kinds), 1, Some(name.into())),
        }
    }

    /// Either player may mark anything, since the table shows it to both.
    fn put_by_hand(&mut self, on: Place, marker: MarkerId, by: i32, note: Option<Name>) -> Ruling {
        let game = &self.game;
        on.known(game).and(limits::MORE_MARKS.check(by))?;
        if !game.is_a_player(self.seat) {
            return self.seated_for(game.state.active);
        }
        let (count, most) = (game.state.marks.count(on, marker) as i32 + by, game.most_marks(marker));
        if !(0..=most as i32).contains(&count) {
            return Err(Refusal::MarkerCount { marker: game.marker_name(marker).to_owned(), count, most });
        }
        self.record(Event::Marked { on, marker, count: count as u32, by, by_hand: true, note })?;
        self.overwhelm(on, marker, by);
        Ok(())
    }

    /// As many as there are, or there is room for.
    pub(crate) fn mark(&mut self, on: Place, marker: MarkerId, more: i32) {
        let before = self.game.state.marks.count(on, marker);
        let count = before.saturating_add_signed(more).min(self.game.most_marks(marker));
        let by = count as i32 - before as i32;
        let is_renewed = more > 0 && self.game.setup.marker(marker).is_some_and(|it| it.lasts.is_some());
        if (by != 0 || is_renewed) && on.is_there(&self.game) {
            self.emit(Event::Marked { on, marker, count, by, by_hand: false, note: None });
            self.overwhelm(on, marker, by);
        }
    }

    fn overwhelm(&mut self, on: Place, marker: MarkerId, by: i32) {
        let (game, out_at) = (&self.game, self.game.setup.marker(marker).and_then(|it| it.out_at));
        if let Place::Unit(unit) = on
            && by > 0
            && game.unit(unit).in_play()
            && !game.unit(unit).is_blind()
            && out_at.is_some_and(|out_at| game.state.marks.count(on, marker) >= out_at)
        {
            self.emit(Event::Overwhelmed { unit, marker });
        }
    }

    pub(crate) fn gain_markers(&mut self, unit: UnitId, how_many: &dyn Fn(&MarkerSpec) -> u32) {
        if !self.game.unit(unit).civilian {
            self.mark_each(unit, &|spec| how_many(spec) as i32);
        }
    }

    pub(crate) fn lose_markers(&mut self, unit: UnitId, how_many: fn(&MarkerSpec) -> u32) {
        self.mark_each(unit, &|spec| -(how_many(spec) as i32));
    }

    fn mark_each(&mut self, unit: UnitId, more: &dyn Fn(&MarkerSpec) -> i32) {
        let changes: Vec<_> = self.game.setup.markers().map(|(id, spec)| (id, more(spec))).collect();
        changes.into_iter().for_each(|(marker, more)| self.mark(Place::Unit(unit), marker, more));
    }

    /// When a whole side acts, every unit counts as activated, entered or not.
    pub(crate) fn shed_markers_after_activation(&mut self) {
        let is_all = self.game.rules().activation.system == System::Side;
        let is_activated = |unit: &UnitRef| is_all || self.game.sequence().is_activated(*unit);
        let units: Vec<UnitId> = self.game.active().units().filter(is_activated).map(|it| it.id).collect();
        units.into_iter().for_each(|unit| self.lose_markers(unit, |it| it.lose_on_activation));
    }

    pub(crate) fn shed_markers_after_round(&mut self) {
        for Mark { on, marker, count, until } in self.game.state.marks.all.clone() {
            let lost = match until {
                Some(round) if round <= self.game.state.round => count,
                _ => self.game.setup.marker(marker).map_or(0, |it| it.lose_on_round),
            };
            self.mark(on, marker, -(lost as i32));
        }
    }
}
