//! What scripts add to a battle's events, and what is remembered of them.

use std::collections::BTreeSet;

use adjutant_buildings::BuildingId;
use adjutant_engine::script::List;
use adjutant_engine::seat::{Seat, SideId};
use serde::{Deserialize, Serialize};

use super::pause::Pause;
use super::recruits;
use crate::rolls::Roll;
use crate::spec::UnitSpec;
use crate::{Event, Firefight, Place, Refusal, Ruling, Setup, State, Thing, UnitId, limits};

const MOST_SECRETS: usize = 60;

/// A scenario's own words are stored as they were told, with their formulas worked out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScriptEvent {
    /// It is to be run after all that is due.
    Queued(Box<Pause>),
    Rolled {
        side: SideId,
        sides: u32,
        faces: Vec<u32>,
        text: String,
        secret: bool,
    },
    Chose {
        side: SideId,
        text: String,
        secret: bool,
    },
    RowCameUp {
        side: SideId,
        table: u8,
        row: u8,
        text: String,
        #[serde(default, skip_serializing_if = "crate::is_default")]
        secret: bool,
    },
    /// The condition of an event that repeats whenever it turns true is false again.
    Lapsed {
        event: u8,
    },
    /// An event that is stopped never happens again.
    Stopped {
        source: List,
        why: Excess,
    },
    /// Nobody comes there.
    Closed {
        place: u8,
    },
    Raised(Recruit),
    Struck {
        building: BuildingId,
        hits: u32,
    },
    ChangedSide {
        unit: UnitId,
        side: SideId,
    },
    /// The battle's end follows.
    Decided {
        source: List,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Recruit {
    /// The id that it gets.
    pub unit: UnitId,
    pub side: SideId,
    /// None for a dummy.
    pub spec: Option<Box<UnitSpec>>,
    pub place: Option<u8>,
    pub building: Option<BuildingId>,
    pub cover: bool,
    pub by_hand: bool,
}

/// The limit that a script went past.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Excess {
    Effects,
    Repeats,
    Units,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scripts {
    /// One for each of the scenario's events.
    pub events: Vec<Record>,
    /// Each table and row that has come up.
    pub drawn: BTreeSet<(u8, u8)>,
    /// The latest rows of secret tables, and whose they are.
    pub secrets: Vec<(SideId, String)>,
    pub raised: u32,
    pub decided_by: Option<List>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub times: u32,
    pub in_round: Run,
    pub in_turn: Run,
    /// Its condition has held ever since it last happened.
    pub still_holds: bool,
    pub is_stopped: bool,
}

/// How often something happened in the latest round or turn in which it did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    period: u32,
    times: u32,
}

impl Scripts {
    pub(crate) fn new(setup: &Setup) -> Scripts {
        Scripts { events: vec![Record::default(); setup.conditions.len()], ..Scripts::default() }
    }
}

impl Run {
    pub fn times_in(self, period: u32) -> u32 {
        if period == self.period { self.times } else { 0 }
    }

    fn count(&mut self, period: u32) {
        *self = Run { period, times: self.times_in(period) + 1 };
    }
}

impl State {
    pub(crate) fn count_happening(&mut self, event: u32) {
        let record = &mut self.scripts.events[event as usize];
        (record.times, record.still_holds) = (record.times + 1, true);
        record.in_round.count(self.round);
        record.in_turn.count(self.turn);
    }

    pub(crate) fn apply_script(&mut self, event: &ScriptEvent) {
        use ScriptEvent as S;
        let scripts = &mut self.scripts;
        match *event {
            S::Queued(ref pause) => self.due.insert(0, Roll::Script(pause.clone())),
            S::Rolled { .. } | S::Chose { .. } => self.finish_roll(),
            S::RowCameUp { side, table, row, ref text, secret } => {
                scripts.drawn.insert((table, row));
                scripts.secrets.extend(secret.then(|| (side, text.clone())));
                scripts.secrets.drain(..scripts.secrets.len().saturating_sub(MOST_SECRETS));
            }
            S::Lapsed { event } => scripts.events[usize::from(event)].still_holds = false,
            S::Stopped { source: List::Trigger(event), .. } => {
                scripts.events[usize::from(event)].is_stopped = true
            }
            S::Raised(ref recruit) => scripts.raised += u32::from(!recruit.by_hand),
            S::ChangedSide { unit, .. } => {
                let unit = self.unit_mut(unit);
                (unit.acted, unit.watching, unit.intruder) = (Default::default(), false, false);
                (unit.custody.captor, unit.custody.escort) = (None, None);
            }
            S::Decided { source } => scripts.decided_by = Some(source),
            S::Stopped { .. } | S::Closed { .. } | S::Struck { .. } => {}
        }
    }
}

impl From<ScriptEvent> for Event {
    fn from(event: ScriptEvent) -> Event {
        Event::Script(event)
    }
}

impl Firefight {
    /// None unless the scenario has a secret table.
    pub(crate) fn secret_results(&self, seat: Seat) -> Option<Vec<(SideId, String)>> {
        let known =
            self.state.scripts.secrets.iter().filter(|it| seat.sees_secrets_of(it.0) && !it.1.is_empty());
        self.setup.file.tables.values().any(|table| table.secret).then(|| known.cloned().collect())
    }

    pub(super) fn known_list(&self, list: List) -> Ruling {
        self.setup.file.name_of(list).map(drop).ok_or(Refusal::NoSuchScript)
    }

    pub(super) fn known_place(&self, place: u8) -> Ruling {
        Thing::Place.known(place, self.setup.file.places.len())
    }
}

impl ScriptEvent {
    pub(crate) fn is_secret(&self) -> bool {
        use ScriptEvent as S;
        matches!(*self, S::Rolled { secret, .. } | S::Chose { secret, .. } | S::RowCameUp { secret, .. } if secret)
    }

    /// `answers` checks that these are the faces of the roll that is due.
    pub(crate) fn vet(&self, game: &Firefight, answers: &dyn Fn(&[u32]) -> Ruling) -> Ruling {
        use ScriptEvent as S;
        match *self {
            S::Queued(ref pause) => pause.vet(game),
            S::Rolled { side, sides, ref faces, .. } => {
                game.known_side(side).and(limits::SCRIPT_DIE.check(sides)).and(answers(faces))
            }
            S::Chose { side, .. } => game.known_side(side).and(answers(&[])),
            S::RowCameUp { side, table, .. } => {
                game.known_side(side).and(game.known_list(List::Table(table)))
            }
            S::Lapsed { event } => game.known_list(List::Trigger(event)),
            S::Stopped { source, .. } | S::Decided { source } => game.known_list(source),
            S::Closed { place } => game.known_place(place),
            S::Struck { building, .. } => Place::Building(building).known(game),
            S::Raised(ref recruit) => recruits::vet(game, recruit),
            S::ChangedSide { unit, side } => {
                game.known_side(side).and(game.known_unit(unit))?;
                let unit = game.unit(unit);
                unit.require_revealed().and(unit.require_soldiers())?;
                unit.require(unit.spec.side != side, |unit| Refusal::AlreadyOnThatSide { unit })
            }
        }
    }
}
