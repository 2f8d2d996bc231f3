//! A roster that carries on from battle to battle.
//!
//! A campaign stores the roster that it began with and what each battle did to it. How it stands now is worked
//! out from those, so any battle can be taken back out.

mod engagement;
mod matching;
pub(crate) mod recovery;
mod view;

use std::collections::BTreeSet;

use adjutant_engine::limits::LATEST;
use adjutant_engine::words::excerpt;
use serde::{Deserialize, Serialize};

use crate::forces::roster::Roster;
use crate::spec::{CampaignRules, Edition, Ladder, MOST_REPLACEMENTS, Origin, UnitSpec};

pub use engagement::{Engagement, Fought, LastBattle};
pub use matching::{Matching, Places};
pub use view::CampaignView;

const MOST_BATTLES: usize = 500;

/// This is a stored format, so a new field needs a default.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    founding: Roster,
    /// Its battles and its rests, in order.
    battles: Vec<Engagement>,
    /// An id that every copy of it shares, whatever its name. The first release gave none.
    #[serde(default)]
    mark: Option<String>,
    /// If it was marked late: its name until then, by which its unmarked copies are known.
    #[serde(default)]
    unmarked_name: Option<String>,
    /// Which roster it began with.
    #[serde(default)]
    roster: Option<Edition>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename_all = "snake_case")]
pub enum Refusal {
    #[error("A campaign needs a roster with some units.")]
    NoUnits,
    #[error("A battle counts only once it is over.")]
    NotOver,
    #[error("This battle counts already. Take it out first, to count it again.")]
    Counted,
    #[error("This battle does not count in this campaign.")]
    NotCounted,
    #[error("That side has none of this campaign’s units.")]
    Strangers,
    #[error("That side has {units} units, and {given} are matched.")]
    WrongCount { units: usize, given: usize },
    #[error("This campaign has no unit {place}.")]
    NoSuchUnit { place: u32 },
    #[error("{unit} is matched with two of the battle’s units. Choose one.")]
    MatchedTwice { unit: String },
    #[error("Everybody is fit, so there is no need to rest.")]
    AllFit,
    #[error("A campaign can have at most {MOST_BATTLES} battles.")]
    TooLong,
    #[error("One of its battles names a quality that its rules do not have.")]
    BadQualities,
    #[error("A battle can bring at most {MOST_REPLACEMENTS} replacements.")]
    TooManyReplacements,
    #[error("“{battle}” has an impossible date.")]
    ImpossibleDate { battle: String },
    #[error("{faults}")]
    BadRoster { faults: String },
}

impl adjutant_engine::game::Refusal for Refusal {}

/// Their names, with "(2)" after a twin's. Stored campaigns depend on exactly this numbering.
fn numbered(units: &[UnitSpec]) -> impl Iterator<Item = String> {
    let mut names = BTreeSet::new();
    units.iter().map(move |unit| {
        let name = unit.name.trim();
        let others = (2..).map(|number| format!("{} ({number})", excerpt(name)));
        [name.to_owned()].into_iter().chain(others).find(|it| names.insert(it.clone())).unwrap_or_default()
    })
}

impl Campaign {
    pub fn found(mut founding: Roster, roster: Edition, mark: String) -> Result<Campaign, Refusal> {
        if founding.units.is_empty() {
            return Err(Refusal::NoUnits);
        }
        let names: Vec<String> = numbered(&founding.units).collect();
        founding.units.iter_mut().zip(names).for_each(|(unit, name)| unit.name = name);
        Ok(Campaign {
            founding,
            battles: Vec::new(),
            mark: Some(mark),
            unmarked_name: None,
            roster: Some(roster),
        })
    }

    /// Whether one from a file is within the limits, so that working it out is safe.
    pub fn check(&self) -> Result<(), Refusal> {
        self.founding.check().map_err(|faults| Refusal::BadRoster { faults: faults.to_string() })?;
        if self.battles.len() > MOST_BATTLES {
            return Err(Refusal::TooLong);
        }
        if self.battles.iter().any(|it| it.rules.replacements > MOST_REPLACEMENTS) {
            return Err(Refusal::TooManyReplacements);
        }
        if !self.battles.iter().filter_map(|it| it.ladder.as_ref()).all(Ladder::is_sound) {
            return Err(Refusal::BadQualities);
        }
        match self.battles.iter().find(|it| it.at.is_some_and(|at| !(0..=LATEST).contains(&at))) {
            Some(battle) => Err(Refusal::ImpossibleDate { battle: excerpt(&battle.name) }),
            None => Ok(()),
        }
    }

    pub fn is_marked(&self) -> bool {
        self.mark.is_some()
    }

    /// The same for every copy of it, and through all its battles.
    pub fn seed(&self) -> Option<u64> {
        Some(self.mark.as_ref()?.bytes().fold(0, |seed: u64, it| seed.rotate_left(5) ^ u64::from(it)))
    }

    pub fn mark_late(&mut self, mark: String, name: &str) {
        (self.mark, self.unmarked_name) = (Some(mark), Some(name.to_owned()));
    }

    /// Whether the two, under these names, are copies of one campaign, however far each has gone.
    pub fn is(&self, name: &str, other: &Campaign, others_name: &str) -> bool {
        let [ours, theirs] = [(self, name), (other, others_name)]
            .map(|(it, name)| if it.is_marked() { it.unmarked_name.as_deref() } else { Some(name) });
        self.founding == other.founding
            && (self.is_marked() && self.mark == other.mark || ours.is_some() && ours == theirs)
    }

    /// Whether it has all the `earlier` one's battles, and perhaps more.
    pub fn goes_on_from(&self, earlier: &Campaign) -> bool {
        self.founding == earlier.founding && self.battles.starts_with(&earlier.battles)
    }

    /// Not counting its rests.
    pub fn battles(&self) -> usize {
        self.battles.iter().filter(|it| !it.rest).count()
    }

    /// The first release did not keep the battles' dates.
    pub fn lacks_dates(&self) -> bool {
        self.battles.iter().any(|it| it.at.is_none())
    }

    pub fn date(&mut self, mark: &str, at: i64) {
        self.battles.iter_mut().filter(|it| it.mark == mark).for_each(|it| it.at = Some(at));
    }

    /// The rules of its latest battle.
    fn rules(&self) -> CampaignRules {
        self.battles.iter().rfind(|it| !it.rest).map_or_else(CampaignRules::default, |it| it.rules)
    }

    /// The qualities of its latest battle.
    fn ladder(&self) -> Ladder {
        let latest = self.battles.iter().rfind(|it| !it.rest);
        latest.map_or_else(|| Ladder::standard([0; 3], &self.rules()), Engagement::ladder)
    }

    /// The time of one battle passes, with all that follows one. House rules that would still leave nobody
    /// fit give way to the standard ones, so that no campaign is stuck.
    pub fn rest(&mut self, at: i64) -> Result<(), Refusal> {
        if self.units().iter().all(recovery::Unit::is_whole) {
            return Err(Refusal::AllFit);
        }
        // The dice follow from the mark, so a rest that is taken out and taken again goes the same way.
        let after = self.battles.iter().rfind(|it| !it.rest).map_or("", |it| &it.mark);
        let mark = (1..).map(|number| format!("{after} rest {number}")).find(|mark| !self.counts(mark));
        self.count(Engagement {
            mark: mark.unwrap_or_default(),
            name: "Rest".to_owned(),
            won: None,
            rules: self.rules(),
            ladder: self.battles.last().and_then(|it| it.ladder.clone()),
            units: Vec::new(),
            at: Some(at),
            enemy: None,
            rest: true,
            recovery: None,
        })?;
        let is_stuck = self.roster().units.is_empty();
        if let Some(rest) = self.battles.last_mut().filter(|_| is_stuck) {
            rest.rules = CampaignRules::default();
        }
        Ok(())
    }

    /// `mark` is what every copy of a battle shares.
    pub fn counts(&self, mark: &str) -> bool {
        self.battles.iter().any(|it| it.mark == mark)
    }

    pub fn count(&mut self, battle: Engagement) -> Result<(), Refusal> {
        if self.counts(&battle.mark) {
            return Err(Refusal::Counted);
        }
        if self.battles.len() >= MOST_BATTLES {
            return Err(Refusal::TooLong);
        }
        self.battles.push(battle);
        Ok(())
    }

    pub fn take_out(&mut self, mark: &str) -> Result<(), Refusal> {
        let place = self.battles.iter().position(|it| it.mark == mark).ok_or(Refusal::NotCounted)?;
        self.battles.remove(place);
        Ok(())
    }

    /// Those who are fit for the next battle, each saying which of this campaign's units it is.
    pub fn roster(&self) -> Roster {
        let issued = |(unit, place): (recovery::Unit, u32)| {
            let origin = self.mark.clone().map(|mark| Origin::Campaign { mark, place });
            Some(UnitSpec { origin, ..unit.fielded()? })
        };
        let units = self.units().into_iter().zip(0..).filter_map(issued).collect();
        Roster { units, weapons: self.founding.weapons.clone() }
    }
}
