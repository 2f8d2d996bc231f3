//! What a seat may take back by itself, and what it must ask for. None of this depends on another side's secrets.

use std::collections::BTreeSet;

use adjutant_engine::game::Game;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::seating::Undo;
use adjutant_engine::words::count;
use adjutant_store::Store;

use super::history::{OPENING, bad_line, crossed_by, nothing_to};
use super::{Journal, Retreat, side_of};
use crate::Result;

/// The action that a seat's undo takes back.
pub(super) struct Own {
    /// How many actions lie on top of it, and go with it.
    pub further: u32,
    /// Those of them that the seat knows of.
    since: u32,
    /// It was made from this seat, and not for it on a shared device.
    is_its_own: bool,
}

/// What is to be put to the others.
pub(crate) struct Question {
    /// As "undo …".
    pub text: String,
    /// The other sides whose own actions it would take back.
    pub at_cost_of: Vec<SideId>,
}

impl<G: Game> Journal<G> {
    /// A side's own last action. For a shared device or an umpire, the last that it knows of.
    pub(super) fn last_of(&self, store: &Store, seat: Seat) -> Result<Option<Own>> {
        let (mut head, mut further, mut since) = (self.last.head, 0, 0);
        while head > OPENING && seat != Seat::Screen {
            let action = self.logged(store, head)?;
            let (entry, is_seen) = (&action.entry, self.is_seen_by(&action, seat));
            let is_its_own = entry.side == side_of(seat);
            if G::SEATING.undo == Undo::UmpireOnly && (entry.side.is_some() || is_seen) {
                // A team's order must not be lost to an undo that was meant for something else.
                return Ok(entry.side.is_none().then_some(Own { further, since, is_its_own }));
            }
            if G::SEATING.undo == Undo::EachSide && (is_its_own || is_seen) {
                if is_its_own || entry.side.is_none() || side_of(seat).is_none() {
                    return Ok(Some(Own { further, since, is_its_own }));
                }
                since += 1;
            }
            (head, further) = (entry.before, further + 1);
        }
        Ok(None)
    }

    /// A side's phone asks the others instead.
    pub(super) fn undo_hides(&self, store: &Store, seat: Seat) -> Result<bool> {
        let own = if side_of(seat).is_none() && self.now.game.has_blinds() {
            self.last_of(store, seat)?
        } else {
            None
        };
        let actions =
            own.map_or(Ok(Vec::new()), |own| self.actions_back(store, self.last.head, own.further))?;
        Ok(actions.iter().flat_map(|action| &action.events).any(G::reveals))
    }

    /// Those of `seats` whose views may have changed since an entry. A new line of the log changes all.
    pub(super) fn touched_since(
        &self,
        store: &Store,
        seq: i64,
        mut seats: BTreeSet<Seat>,
    ) -> Result<BTreeSet<Seat>> {
        let since =
            (seq + 1..=self.last.seq).map(|seq| self.logged(store, seq)).collect::<Result<Vec<_>>>()?;
        if seq <= self.last.seq && since.iter().all(|it| !it.events.is_empty() && it.traits().unseen) {
            let events = || since.iter().flat_map(|action| &action.events);
            seats.retain(|&seat| events().any(|event| self.now.game.touches(event, seat)));
        }
        Ok(seats)
    }

    /// None if the seat needs nobody's yes.
    pub(super) fn question_for(
        &self,
        store: &Store,
        seat: Seat,
        retreat: Retreat,
    ) -> Result<Option<Question>> {
        let mut at_cost_of = Vec::new();
        let question = match retreat {
            Retreat::Undo => {
                let own = self.last_of(store, seat)?.ok_or_else(|| nothing_to("undo"))?;
                let actions = self.actions_back(store, self.last.head, own.further)?;
                let crossed = crossed_by(&actions);
                let seen =
                    actions.iter().filter(|action| !action.traits().unseen).map(|action| action.entry.side);
                at_cost_of.extend(seen.filter(|&side| side != side_of(seat)).flatten().map(SideId));
                let lines = self.describe(&actions[own.further as usize], Seat::Screen);
                let what = lines
                    .first()
                    .map_or(String::new(), |line| format!(" “{}”", line.text.trim_end_matches('.')));
                let since = if own.since > 0 {
                    format!(" and {} since", count(own.since, "action"))
                } else {
                    String::new()
                };
                let is_free = own.is_its_own && own.since == 0 && !crossed.roll && !crossed.secret;
                (!is_free).then(|| format!("undo{what}{since}{}", crossed.in_words()))
            }
            Retreat::Redo => {
                let undo = self.logged(store, self.last.redo.ok_or_else(|| nothing_to("redo"))?)?;
                (undo.entry.side != side_of(seat)).then(|| "redo what was undone".to_owned())
            }
            Retreat::Rewind { line } => {
                let head = self.head_at(store, line)?;
                if self.seen_by(store, seat, head)? == self.seen_by(store, seat, self.last.head)? {
                    return Err(bad_line(line, "is where the battle stands"));
                }
                Some(format!("rewind to line {line}{}", self.crossed_to(store, head)?.in_words()))
            }
        };
        Ok(question.filter(|_| side_of(seat).is_some()).map(|text| Question { text, at_cost_of }))
    }
}
