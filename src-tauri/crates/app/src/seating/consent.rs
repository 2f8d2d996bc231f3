//! An undo that needs another side's or the umpire's yes.

use adjutant_engine::seat::{Seat, SideId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::journal::{Change, Retreat};
use crate::{App, Code, Failure, Result, forbidden, from_stored, refused};

/// Stored as well as held, so that it still stands after a restart.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Petition {
    number: u32,
    battle: i64,
    /// It lapses when the log has moved past this line.
    line: i64,
    side: SideId,
    retreat: Retreat,
    /// Of the request that asked, so that a resend neither asks nor undoes again.
    command_id: Option<String>,
    text: String,
    /// If it takes back other sides' actions, a side that loses nothing cannot answer.
    at_cost_of: Vec<SideId>,
    state: Standing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Standing {
    Open,
    Declined,
    Withdrawn,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Asking {
    /// For the request `consent`.
    pub number: u32,
    pub text: String,
    /// This seat can say yes or no.
    pub answerable: bool,
    /// This seat asked, and can withdraw.
    pub own: bool,
    /// Only the side that asked is shown this.
    pub declined: bool,
}

impl Petition {
    fn is_answerable_by(&self, seat: Seat) -> bool {
        match seat {
            Seat::Side(side) => {
                side != self.side && (self.at_cost_of.is_empty() || self.at_cost_of.contains(&side))
            }
            _ => seat != Seat::Screen,
        }
    }

    pub fn shown_to(&self, battle: i64, line: i64, seat: Seat) -> Option<Asking> {
        let (own, declined) = (seat == Seat::Side(self.side), self.state == Standing::Declined);
        let stands =
            (self.battle, self.line) == (battle, line) && (self.state == Standing::Open || declined && own);
        stands.then(|| Asking {
            number: self.number,
            text: self.text.clone(),
            answerable: self.is_answerable_by(seat),
            own,
            declined,
        })
    }
}

impl App {
    fn keep_petition(&mut self, petition: Petition) -> Result<()> {
        self.store.set_petition(Some(crate::raw(&petition).get()))?;
        self.petition = Some(petition);
        Ok(())
    }

    /// The one that an earlier run left, if this one has had none.
    pub(super) fn recall_petition(&mut self) -> Result<()> {
        if self.petition.is_none() {
            self.petition = self.store.petition()?.as_deref().map(from_stored).transpose()?;
        }
        Ok(())
    }

    /// Does it, or puts it to the others.
    pub(crate) fn retreat(
        &mut self,
        battle: i64,
        seat: Seat,
        command_id: Option<&str>,
        retreat: Retreat,
    ) -> Result<()> {
        let asked_already = |it: &Petition| {
            it.battle == battle && command_id.is_some() && it.command_id.as_deref() == command_id
        };
        if self.petition.as_ref().is_some_and(asked_already) {
            return Ok(());
        }
        let (store, open) = self.reach(battle)?;
        let (Some(question), Seat::Side(side)) = (open.question_for(store, seat, retreat)?, seat) else {
            return self.record(battle, self.stamp(command_id, seat), Change::Retreat(retreat));
        };
        let (line, text) =
            (open.line(), format!("{} asks to {}.", open.sides()[side.index()].0, question.text));
        let is_in_the_way =
            |it: &Petition| it.side != side && it.shown_to(battle, line, Seat::Umpire).is_some();
        if self.petition.as_ref().is_some_and(is_in_the_way) {
            return Err(refused("Another side has asked first."));
        }
        let (number, command_id) =
            (self.petition.as_ref().map_or(1, |it| it.number.wrapping_add(1)), command_id.map(str::to_owned));
        let (at_cost_of, state) = (question.at_cost_of, Standing::Open);
        self.keep_petition(Petition {
            number,
            battle,
            line,
            side,
            retreat,
            command_id,
            text,
            at_cost_of,
            state,
        })
    }

    /// A no from the side that asked withdraws the question.
    pub(crate) fn consent(
        &mut self,
        battle: i64,
        seat: Seat,
        command_id: Option<&str>,
        number: u32,
        yes: bool,
    ) -> Result<()> {
        let line = self.reach(battle)?.1.line();
        let stands = |it: &Petition| it.number == number && it.shown_to(battle, line, seat).is_some();
        let Some(petition) = self.petition.clone().filter(stands) else {
            let is_a_resend = command_id.is_some() && self.last_consent.as_deref() == command_id;
            return if yes && !is_a_resend {
                Err(Failure::new(Code::Stale, "That is no longer being asked."))
            } else {
                Ok(())
            };
        };
        let state = match (yes, petition.is_answerable_by(seat)) {
            (true, true) => {
                let stamp = self.stamp(petition.command_id.as_deref(), Seat::Side(petition.side));
                self.record(battle, stamp, Change::Retreat(petition.retreat))?;
                self.last_consent = command_id.map(str::to_owned);
                // Its line has passed, so it has lapsed.
                return Ok(());
            }
            (false, true) => Standing::Declined,
            (false, false) if seat == Seat::Side(petition.side) => Standing::Withdrawn,
            (_, false) => return Err(forbidden("Another side or the umpire must answer that.")),
        };
        self.keep_petition(Petition { state, ..petition })
    }
}
