//! What the players see of a battle: counters, odds, scores and the log.

use adjutant_ogre::fire::results_table::Faces;
pub use adjutant_ogre::fire::results_table::Hit::{Destroyed as X, Disabled as D, NoEffect as NE};
use adjutant_ogre::view::{Odds, Preview, Record, SideView, Stage, UnitView, View, Waiting};

use crate::board::*;
pub use Now::*;
pub use Status::*;

/// A seat, or a side, which stands for its player's seat.
pub trait Seated: Copy {
    fn seat(self) -> Seat;
}

impl Seated for Seat {
    fn seat(self) -> Seat {
        self
    }
}

impl Seated for SideId {
    fn seat(self) -> Seat {
        Seat::Side(self)
    }
}

/// A unit's fate if it has one, or else its condition.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Status {
    Fit,
    Disabled,
    Bogged,
    Stuck,
    Destroyed,
    Escaped,
    Captured,
    Removed,
}

/// Who is to do what.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Now {
    Moving(SideId),
    Firing(SideId),
    FiringInOverrun { side: SideId, round: u32 },
    MeasuringBlast,
    Otherwise,
}

/// A column of the combat results table, with what each face does.
#[derive(Debug, Clone, PartialEq)]
pub struct Column {
    pub name: String,
    pub faces: Faces,
}

pub fn column(name: &str, faces: Faces) -> Column {
    Column { name: name.to_owned(), faces }
}

impl From<Odds> for Column {
    fn from(odds: Odds) -> Column {
        Column { name: odds.column, faces: odds.faces }
    }
}

impl Board {
    pub fn seen_by(&self, seat: impl Seated) -> View {
        self.game.view(seat.seat())
    }

    pub fn view(&self) -> View {
        self.seen_by(Seat::Umpire)
    }

    pub fn stage(&self) -> Stage {
        self.view().stage
    }

    pub fn now(&self) -> Now {
        let View { stage: Stage { waiting, side, .. }, phase, .. } = self.view();
        match (waiting, &self.game.state().flow.overrun) {
            (Waiting::Moves, None) if phase == adjutant_ogre::Phase::Movement => Moving(side),
            (Waiting::Attacks, None) => Firing(side),
            (Waiting::Attacks, Some(overrun)) => FiringInOverrun { side, round: overrun.round },
            (Waiting::Blast, _) => MeasuringBlast,
            _ => Otherwise,
        }
    }

    pub fn side(&self, side: SideId) -> SideView {
        self.side_seen_by(Seat::Umpire, side)
    }

    pub fn side_seen_by(&self, seat: impl Seated, side: SideId) -> SideView {
        self.seen_by(seat).sides.swap_remove(side.index())
    }

    #[track_caller]
    pub fn score(&self, side: SideId) -> i64 {
        self.side(side).score.as_i64().expect("the score is whole")
    }

    pub fn is_over(&self) -> bool {
        self.view().result.is_some()
    }

    /// The level of victory, as the scenario names it.
    #[track_caller]
    pub fn result(&self) -> String {
        self.view().result.expect("the battle is over").headline
    }

    #[track_caller]
    pub fn winners(&self) -> Vec<SideId> {
        self.view().result.expect("the battle is over").winners
    }

    /// The side's counters that are numbered from 1 up.
    pub fn numbered<const N: usize>(&self, side: SideId) -> [UnitId; N] {
        let units = self.view().units;
        std::array::from_fn(|place| {
            units.iter().find(|it| it.side == side && usize::from(it.number) == place + 1).unwrap().id
        })
    }

    /// A side's units in play whose true names start so.
    pub fn units(&self, side: SideId, name: &str) -> Vec<UnitId> {
        let is_it = |it: &UnitView| it.side == side && it.fate.is_none() && it.name.starts_with(name);
        self.view().units.into_iter().filter(is_it).map(|it| it.id).collect()
    }

    /// The first of those.
    #[track_caller]
    pub fn find(&self, side: SideId, name: &str) -> UnitId {
        *self.units(side, name).first().unwrap_or_else(|| panic!("{side:?} has no {name}"))
    }

    /// All that a side has in play.
    pub fn army(&self, side: SideId) -> Vec<UnitId> {
        self.units(side, "")
    }

    pub fn unit(&self, unit: UnitId) -> UnitView {
        self.unit_seen_by(Seat::Umpire, unit)
    }

    pub fn unit_seen_by(&self, seat: impl Seated, unit: UnitId) -> UnitView {
        self.seen_by(seat).units.swap_remove(unit.index())
    }

    pub fn status(&self, unit: UnitId) -> Status {
        let unit = self.unit(unit);
        match (unit.fate, unit.condition) {
            (Some(Fate::Destroyed), _) => Destroyed,
            (Some(Fate::Escaped), _) => Escaped,
            (Some(Fate::Captured), _) => Captured,
            (Some(Fate::Removed), _) => Removed,
            (None, Condition::Fit) => Fit,
            (None, Condition::Disabled) => Disabled,
            (None, Condition::Bogged) => Bogged,
            (None, Condition::Stuck) => Stuck,
        }
    }

    pub fn record(&self, unit: UnitId) -> Record {
        self.unit(unit).record.expect("the umpire sees every record")
    }

    /// Squads, treads or structure points.
    pub fn strength(&self, unit: UnitId) -> u8 {
        self.record(unit).strength
    }

    /// How many are left of each of its weapons.
    pub fn arms(&self, unit: UnitId) -> Vec<u8> {
        self.record(unit).arms.iter().map(|arm| arm.left).collect()
    }

    #[track_caller]
    pub fn ask(&self, question: Question) -> Answer {
        self.game.ask(Seat::Umpire, question).unwrap()
    }

    #[track_caller]
    pub fn preview(&self, mut attack: Command) -> Preview {
        match self.ask(Question::Attack { attack: attack.attack().clone() }) {
            Answer::Attack(preview) => preview,
            other => panic!("{other:?}"),
        }
    }

    /// The target's, and then those of whatever else the attack may harm.
    #[track_caller]
    pub fn columns(&self, attack: Command) -> Vec<Column> {
        self.preview(attack).odds.into_iter().map(Column::from).collect()
    }

    /// Of an attack that is allowed.
    #[track_caller]
    pub fn column(&self, attack: Command) -> Column {
        let mut preview = self.preview(attack);
        assert_eq!(preview.refusal, None);
        preview.odds.remove(0).into()
    }

    #[track_caller]
    pub fn column_due(&self) -> Column {
        self.stage().roll.and_then(|roll| roll.odds).expect("an attack is to be rolled").into()
    }

    pub fn log(&self, seat: impl Seated) -> String {
        let lines = self.events.iter().filter_map(|event| self.game.describe(event, seat.seat()));
        lines.map(|line| line.text + " ").collect()
    }

    pub fn told(&self, text: &str) -> bool {
        self.log(Seat::Umpire).contains(text)
    }

    /// The view and the log as they go to that seat, to search for what must not be there.
    pub fn all_sent_to(&self, seat: impl Seated) -> String {
        format!("{} {}", serde_json::to_string(&self.seen_by(seat)).unwrap(), self.log(seat))
    }
}
