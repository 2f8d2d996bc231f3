//! What players can tell the tracker, and what follows from it.

use adjutant_engine::dice::{self, BadDice, Dice, DiceMode, RollKey};
use adjutant_engine::game::Game;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Event, Figures, Tracker};
use crate::fault::Limit;
use crate::{BadBuilding, BuildingId, Change, FIRE_DIE, FireCheck, VillageEvent, Work};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "TrackerCommand")]
pub enum Command {
    Building {
        change: Change,
    },
    /// Artillery hits. `heavy` is a gun of 8 lb or more.
    Hit {
        building: BuildingId,
        hits: u32,
        heavy: bool,
        shell: bool,
    },
    Roll {
        result: FireResult,
    },
    /// Arson or loopholing.
    Start {
        building: BuildingId,
        work: Work,
    },
    Count {
        figures: Figures,
    },
    /// One round, unless `minutes` says otherwise.
    Advance {
        #[ts(optional)]
        minutes: Option<u32>,
    },
    /// Corrects the time shown, and moves no clock.
    SetTime {
        minutes: u32,
    },
    Dice {
        mode: DiceMode,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FireResult {
    App,
    /// The next check's D100.
    Faces(Vec<u32>),
    Typed(String),
    /// Whether any of the checks caught.
    Caught(bool),
}

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename_all = "snake_case")]
pub enum Refusal {
    #[error("{fault}")]
    Building {
        #[from]
        fault: BadBuilding,
    },
    #[error("{fault}")]
    BadDice {
        #[from]
        fault: BadDice,
    },
    #[error("{building} holds {capacity} figures, not {inside}.")]
    OverCapacity { building: String, capacity: u32, inside: u32 },
    #[error("Only arson and loopholing are started. A fire is lit, and its fighters are counted.")]
    NotATask,
    #[error("A fire check is due. Enter it first.")]
    RollDue,
    #[error("No fire check is due.")]
    NoRollDue,
}

impl adjutant_engine::game::Refusal for Refusal {}

/// Rules on a command in a copy of the tracker, so that a refusal changes nothing.
struct Umpire<'a> {
    game: Tracker,
    dice: &'a Dice,
    events: Vec<Event>,
}

impl Tracker {
    pub(super) fn rule_on(&self, command: Command, dice: &Dice) -> Result<Vec<Event>, Refusal> {
        let mut umpire = Umpire { game: self.clone(), dice, events: Vec::new() };
        umpire.carry_out(command)?;
        if umpire.game.state.dice == DiceMode::App && umpire.game.state.checks.is_some() {
            umpire.roll(FireResult::App)?;
        }
        umpire.end_clocks();
        Ok(umpire.events)
    }

    fn has_room(&self, Figures { building, inside, .. }: Figures) -> Result<(), Refusal> {
        let village = &self.state.village;
        let capacity = village.capacity(building, &self.rules);
        if inside > capacity && !self.rules.simple && !village[building].removed {
            return Err(Refusal::OverCapacity { building: village.name(building), capacity, inside });
        }
        Ok(())
    }

    /// Each hit's chance of starting a fire. It is empty for a building that cannot catch.
    pub(super) fn checks_for(&self, building: BuildingId, hits: u32, shell: bool) -> Vec<u32> {
        let village = &self.state.village;
        let percent = village[building].construction(&self.rules).fire_percent(shell);
        let can_catch = village[building].is_standing() && village.can_catch(building, &self.rules);
        if can_catch && percent > 0 { vec![percent; hits as usize] } else { Vec::new() }
    }
}

impl Umpire<'_> {
    fn emit(&mut self, event: Event) {
        self.game.apply(&event);
        self.events.push(event);
    }

    /// A building that burns out drives out those inside.
    fn change_village(&mut self, event: VillageEvent) {
        let (Tracker { state, .. }, mut driven_out) = (&self.game, None);
        if let VillageEvent::Gutted { building, .. }
        | VillageEvent::ByHand { change: Change::Gutted { building, gutted: true }, .. } = event
        {
            let figures = state.figures.iter().find(|told| told.building == building).map(|told| told.inside);
            let is_empty = figures == Some(0) || state.village[building].gutted;
            driven_out = (!is_empty).then_some(Event::DrivenOut { building, figures });
        }
        self.emit(Event::Village(event));
        driven_out.into_iter().for_each(|event| self.emit(event));
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Refusal> {
        let (village, rules) = (&self.game.state.village, &self.game.rules);
        match command {
            Command::Hit { .. } | Command::Advance { .. } if self.game.state.checks.is_some() => {
                return Err(Refusal::RollDue);
            }
            Command::Building { change } => {
                village.check_change(&change)?;
                self.change_village(VillageEvent::ByHand { change, side: None });
                self.game.state.figures.iter().try_for_each(|&told| self.game.has_room(told))?;
            }
            Command::Hit { building, hits, heavy, shell } => self.hit(building, hits, heavy, shell)?,
            Command::Roll { result } => self.roll(result)?,
            Command::Start { work: Work::Burning | Work::FireFighting, .. } => return Err(Refusal::NotATask),
            Command::Start { building, work } => {
                village.allows(building, work, rules)?;
                let started = VillageEvent::Started { building, work, side: None, crew: None, figure: None };
                self.emit(Event::Village(started));
            }
            Command::Count { figures } => self.count(figures)?,
            Command::Advance { minutes } => self.advance(minutes.unwrap_or(rules.round_minutes))?,
            Command::SetTime { minutes } => self.emit(Event::TimeSet { minutes }),
            Command::Dice { mode } => self.emit(Event::Dice(mode)),
        }
        Ok(())
    }

    fn hit(&mut self, building: BuildingId, hits: u32, heavy: bool, shell: bool) -> Result<(), Refusal> {
        let village = &self.game.state.village;
        village.present(building)?;
        Limit::HITS.check(hits)?;
        let (battered, absorbed) =
            village.batter(building, if heavy && !self.game.rules.simple { hits } else { 0 });
        let checks = self.game.checks_for(building, hits, shell);
        self.emit(Event::Hit { building, hits, heavy, shell, through: hits - absorbed, checks });
        battered.into_iter().for_each(|event| self.emit(Event::Village(event)));
        Ok(())
    }

    fn roll(&mut self, result: FireResult) -> Result<(), Refusal> {
        let (building, checks) = self.game.state.checks.clone().ok_or(Refusal::NoRollDue)?;
        let of_faces = |faces: &[u32]| {
            dice::read_faces(faces, 1, FIRE_DIE).map(|face| FireCheck::of_faces(building, &checks, face))
        };
        let check = match result {
            FireResult::App => {
                let (turn, subject) = (self.game.state.shots, building.0.into());
                let key = RollKey { turn, subject, purpose: 0, occurrence: 0 };
                FireCheck::of_faces(building, &checks, (0..).map(|die| self.dice.face(key, die, FIRE_DIE)))
            }
            FireResult::Faces(faces) => of_faces(&faces)?,
            FireResult::Typed(text) => of_faces(&dice::parse_faces(&text)?)?,
            FireResult::Caught(caught) => FireCheck::of_outcome(building, caught),
        };
        let lit = check.caught && self.game.state.village.can_catch(building, &self.game.rules);
        self.emit(Event::FireChecked(check));
        if lit {
            self.emit(Event::Village(VillageEvent::Lit { building, side: None }));
        }
        Ok(())
    }

    fn count(&mut self, figures: Figures) -> Result<(), Refusal> {
        let building = self.game.state.village.present(figures.building)?;
        Limit::FIRE_FIGHTERS.check(figures.fire_fighters)?;
        if building.gutted && figures.inside > 0 {
            return Err(BadBuilding::Gutted(building.name()).into());
        }
        self.game.has_room(figures)?;
        self.emit(Event::Counted(figures));
        Ok(())
    }

    /// Time passes from one clock's end to the next, so that a fire lit on the way burns for the rest.
    fn advance(&mut self, mut left: u32) -> Result<(), Refusal> {
        Limit::MINUTES_PASSED.check(left)?;
        while left > 0 {
            let (village, rules) = (&self.game.state.village, &self.game.rules);
            let soonest = village.timers().map(|(id, clock)| village.minutes_left(id, clock, rules)).min();
            let minutes = soonest.unwrap_or(left).clamp(1, left);
            self.emit(Event::Village(VillageEvent::TimePassed { side: None, minutes }));
            self.end_clocks();
            left -= minutes;
        }
        Ok(())
    }

    fn end_clocks(&mut self) {
        while let Some(event) = self.game.state.village.next_ending(&self.game.rules, &self.game) {
            self.change_village(event);
        }
    }
}
