//! A roster that carries on from battle to battle.
//!
//! A campaign stores the roster that it began with and what each battle did to it. How it stands now is worked
//! out from those, so any battle can be taken back out.

mod engagement;
mod recovery;
mod view;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use engagement::Engagement;
pub use view::CampaignView;

use super::roster::Roster;
use super::spec::MOST_REPLACEMENTS;
use crate::words::excerpt;

const MOST_BATTLES: usize = 500;

/// This is a stored format, so a new field needs a default.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    founding: Roster,
    battles: Vec<Engagement>,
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
    #[error("That side has none of this campaign’s units. They are known by their names.")]
    Strangers,
    #[error("A campaign can have at most {MOST_BATTLES} battles.")]
    TooLong,
}

impl crate::game::Refusal for Refusal {}

impl Campaign {
    pub fn found(mut roster: Roster) -> Result<Campaign, Refusal> {
        // A unit is known again by its name.
        let mut names = BTreeSet::new();
        for unit in &mut roster.units {
            let name = unit.name.trim().to_owned();
            let numbered = (2..).map(|number| format!("{} ({number})", excerpt(&name)));
            unit.name = [name.clone()]
                .into_iter()
                .chain(numbered)
                .find(|it| names.insert(it.clone()))
                .unwrap_or_default();
        }
        if roster.units.is_empty() {
            Err(Refusal::NoUnits)
        } else {
            Ok(Campaign { founding: roster, battles: Vec::new() })
        }
    }

    /// Whether one from a file is within the limits, so that working it out is safe.
    pub fn is_sound(&self) -> bool {
        self.founding.check().is_ok()
            && self.battles.len() <= MOST_BATTLES
            && self.battles.iter().all(|it| it.rules.replacements <= MOST_REPLACEMENTS)
    }

    /// It is that campaign, perhaps with more battles.
    pub fn goes_on_from(&self, earlier: &Campaign) -> bool {
        self.founding == earlier.founding && self.battles.starts_with(&earlier.battles)
    }

    pub fn battles(&self) -> usize {
        self.battles.len()
    }

    /// `mark` is what every copy of a battle shares.
    pub fn counts(&self, mark: &str) -> bool {
        self.battles.iter().any(|it| it.mark == mark)
    }

    pub fn count(&mut self, battle: Engagement) -> Result<(), Refusal> {
        match () {
            () if self.counts(&battle.mark) => Err(Refusal::Counted),
            () if self.battles.len() >= MOST_BATTLES => Err(Refusal::TooLong),
            () => {
                self.battles.push(battle);
                Ok(())
            }
        }
    }

    pub fn take_out(&mut self, mark: &str) -> Result<(), Refusal> {
        let place = self.battles.iter().position(|it| it.mark == mark).ok_or(Refusal::NotCounted)?;
        self.battles.remove(place);
        Ok(())
    }

    /// Those who are fit for the next battle.
    pub fn roster(&self) -> Roster {
        let units = self.companies().into_iter().filter_map(|it| it.fielded()).collect();
        Roster { units, weapons: self.founding.weapons.clone() }
    }
}
