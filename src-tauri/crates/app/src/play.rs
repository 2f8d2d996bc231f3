//! What is asked from a seat at one battle. The host's device and a guest's both come through here.

use adjutant_engine::seat::Seat;
use adjutant_store::Heartbeat;
use serde_json::Value;

use crate::battles::missing;
use crate::journal::{Change, Retreat, Stamp};
use crate::seating::Caller;
use crate::{App, Failure, Reply, ReportFormat, Request, Result, bad_request, forbidden};

const LONGEST_COMMAND_ID: usize = 100;

pub(crate) enum Play {
    View,
    Ask(Value),
    Log {
        before: Option<i64>,
    },
    /// With a format, as a file.
    Report(Option<ReportFormat>),
    Change {
        id: Option<String>,
        deed: Deed,
    },
}

pub(crate) enum Deed {
    Act { step: Option<u32>, command: Value },
    Retreat { after: Option<i64>, retreat: Retreat },
    Consent { number: u32, yes: bool },
}

impl Request {
    /// Its battle, its seat and what it asks, if it is one that is made from a seat.
    pub(crate) fn at_the_table(self) -> Option<(i64, Seat, Play)> {
        let back = |id, after, retreat| Play::Change { id, deed: Deed::Retreat { after, retreat } };
        Some(match self {
            Request::View { battle, seat } => (battle, seat, Play::View),
            Request::Ask { battle, seat, question } => (battle, seat, Play::Ask(question)),
            Request::Log { battle, seat, before } => (battle, seat, Play::Log { before }),
            Request::Report { battle, seat } => (battle, seat, Play::Report(None)),
            Request::ExportReport { battle, seat, format } => {
                (battle, seat, Play::Report(Some(format.unwrap_or_default())))
            }
            Request::Act { battle, seat, id, step, command } => {
                (battle, seat, Play::Change { id, deed: Deed::Act { step, command } })
            }
            Request::Undo { battle, seat, id, after } => (battle, seat, back(id, after, Retreat::Undo)),
            Request::Redo { battle, seat, id, after } => (battle, seat, back(id, after, Retreat::Redo)),
            Request::Rewind { battle, seat, id, after, line } => {
                (battle, seat, back(id, after, Retreat::Rewind { line }))
            }
            Request::Consent { battle, seat, id, number, yes } => {
                (battle, seat, Play::Change { id, deed: Deed::Consent { number, yes } })
            }
            _ => return None,
        })
    }
}

impl App {
    /// None where the answer is the caller's view.
    pub(crate) fn play(
        &mut self,
        battle: i64,
        caller: Caller,
        guest: Option<i64>,
        play: Play,
    ) -> Result<Option<Reply>> {
        Ok(match play {
            Play::View => {
                // With no host to tend it, looking is what makes a clock run out. A full disk must not stop that look.
                if self.network.is_none() {
                    drop(self.guarded(true, |app| app.keep_time(battle)));
                }
                self.reach(battle).map(|_| None)?
            }
            Play::Ask(question) => {
                Some(Reply::Answer { answer: self.reach(battle)?.1.ask(caller.seat, &question)? })
            }
            Play::Log { before } => {
                let (store, open) = self.reach(battle)?;
                Some(Reply::Log { entries: open.log(store, caller.seat, before)? })
            }
            Play::Report(None) => Some(Reply::Report { report: self.report(battle, caller.seat)? }),
            Play::Report(Some(format)) => {
                let export = self.report_file(battle, caller.seat, format)?;
                Some(Reply::File(self.whole(export)?))
            }
            Play::Change { id, deed } => {
                self.keep_time(battle)?;
                if id.as_ref().is_some_and(|id| id.len() > LONGEST_COMMAND_ID) {
                    return Err(bad_request(format!("An id can have at most {LONGEST_COMMAND_ID} bytes.")));
                }
                // Each guest has ids of its own, so that none can use up or find out another's.
                let id = id.map(|id| guest.map_or(id.clone(), |guest| format!("guest {guest}: {id}")));
                self.change(battle, caller, id.as_deref(), deed)?;
                None
            }
        })
    }

    fn change(
        &mut self,
        battle: i64,
        Caller { seat, seated }: Caller,
        id: Option<&str>,
        deed: Deed,
    ) -> Result<()> {
        if seat == Seat::Screen {
            return Err(forbidden("A table screen only shows the battle."));
        }
        // `record` knows a command that is sent again. These may be refused or asked for before they get that far.
        if !matches!(deed, Deed::Act { .. }) {
            if !self.seating(battle)?.may_go_back(seat) {
                return Err(forbidden("In a hall only the umpire goes back. Change the order instead."));
            }
            if id.map_or(Ok(false), |id| self.store.has_command(battle, id))? {
                return Ok(());
            }
        }
        let stamp = self.stamp(id, if seated { seat } else { Seat::Shared });
        match deed {
            Deed::Act { step, command } => self.record(battle, stamp, Change::Act { seat, step, command }),
            Deed::Retreat { after: Some(after), .. } if after != self.reach(battle)?.1.line() => {
                Err(Failure::stale())
            }
            Deed::Retreat { retreat, .. } if seated => self.retreat(battle, seat, id, retreat),
            Deed::Retreat { retreat, .. } => self.record(battle, stamp, Change::Retreat(retreat)),
            Deed::Consent { number, yes } => self.consent(battle, seat, id, number, yes),
        }
    }

    pub(crate) fn stamp<'a>(&self, id: Option<&'a str>, seat: Seat) -> Stamp<'a> {
        Stamp { at: self.now(), id, seat }
    }

    /// For what no seat has asked for.
    pub(crate) fn own_stamp(&self) -> Stamp<'static> {
        self.stamp(None, Seat::Shared)
    }

    /// Decides under the write lock, so that the decision is about the battle as it is stored.
    pub(crate) fn record(&mut self, battle: i64, stamp: Stamp, change: Change) -> Result<()> {
        let App { store, games, open, .. } = self;
        store.transaction(|| match stamp.id {
            Some(resent) if store.has_command(battle, resent)? => Ok(()),
            _ => {
                let open = open.reach(games, store, battle)?;
                open.change(store, stamp, change)?;
                let heartbeat = open.deadline().map(|_| Heartbeat { battle, at: stamp.at });
                Ok(heartbeat.map_or(Ok(()), |it| store.set_heartbeat(it))?)
            }
        })
    }

    pub(crate) fn view(&mut self, id: i64, Caller { seat, seated }: Caller) -> Result<Reply> {
        let name = self.store.battle_name(id)?.ok_or_else(|| missing(id))?;
        let (store, battle) = self.reach(id)?;
        let mut view = battle.view(store, name, seat, seated)?;
        view.asking = self.petition.as_ref().and_then(|petition| petition.shown_to(id, view.line, seat));
        Ok(Reply::Battle(Box::new(view)))
    }
}
