//! How good troops are: a rule set's qualities, and a unit's own stats.

use adjutant_engine::length::Distance;
use adjutant_engine::scenario::or;
use adjutant_engine::words::capital;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{CampaignRules, HouseRules, Quality, UnitSpec};

pub const MOST_WOUNDS: u32 = 50;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QualitySpec {
    /// A short word by which units name it.
    #[schemars(length(max = 40), extend("readOnly" = true))]
    pub id: String,
    #[schemars(title = "Name", extend("format" = "name"))]
    pub name: String,
    #[schemars(title = "To hit", range(min = 1, max = 21), extend("x-stat" = "hit"))]
    #[schemars(extend("x-when" = [{"key": "/shooting.need.from", "is": ["firer", "target"], "and": {"key": "/shooting.check", "is": [true]}}]))]
    #[schemars(extend("x-none" = "The usual number", "x-new" = 4))]
    pub hit: Option<i32>,
    #[schemars(title = "To save", range(min = 1, max = 21), extend("x-stat" = "save"))]
    #[schemars(extend("x-when" = [{"key": "/save.need.from", "is": ["firer", "target"], "and": {"key": "/save.check", "is": [true]}}]))]
    #[schemars(extend("x-none" = "The usual number", "x-new" = 4))]
    pub save: Option<i32>,
    #[schemars(title = "To kill", range(min = 1, max = 21), extend("x-stat" = "damage"))]
    #[schemars(extend("x-when" = [{"key": "/damage.need.from", "is": ["firer", "target"], "and": {"key": "/damage.table", "is": [false]}}]))]
    #[schemars(extend("x-none" = "The usual number", "x-new" = 4))]
    pub damage: Option<i32>,
    #[schemars(title = "Morale", range(min = 0, max = 100))]
    pub morale: i32,
    #[schemars(title = "Wounds of each figure", range(min = 1, max = MOST_WOUNDS))]
    #[schemars(extend("x-when" = [{"key": "/damage.wounds", "is": [true]}]))]
    #[schemars(extend("x-none" = "One", "x-new" = 2))]
    pub wounds: Option<u32>,
    /// In a campaign, from the quality before it.
    #[serde(default = "or::<3>")]
    #[schemars(title = "Experience to reach it", range(min = 1, max = 1000))]
    pub experience: u32,
}

/// What the troops of scenarios and rosters count as. Left out, each is its namesake, or else the first, the
/// middle or the last.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QualityFor {
    #[schemars(title = "Green troops count as", extend("x-refers" = "quality"))]
    #[schemars(extend("x-none" = "The nearest"))]
    pub green: Option<String>,
    #[schemars(title = "Regulars count as", extend("x-refers" = "quality"))]
    #[schemars(extend("x-none" = "The nearest"))]
    pub regular: Option<String>,
    #[schemars(title = "Veterans count as", extend("x-refers" = "quality"))]
    #[schemars(extend("x-none" = "The nearest"))]
    pub veteran: Option<String>,
}

/// Each that is given overrules the unit's quality, where the rules read it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "UnitStats")]
pub struct Stats {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "To hit", range(min = 1, max = 21), extend("x-stat" = "hit"))]
    #[schemars(extend("x-none" = "By its quality", "x-new" = 4))]
    pub hit: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "To save", range(min = 1, max = 21), extend("x-stat" = "save"))]
    #[schemars(extend("x-none" = "By its quality", "x-new" = 4))]
    pub save: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "To kill", range(min = 1, max = 21), extend("x-stat" = "damage"))]
    #[schemars(extend("x-none" = "By its quality", "x-new" = 4))]
    pub damage: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "Morale", range(min = 0, max = 100))]
    #[schemars(extend("x-none" = "By its quality", "x-new" = 8))]
    pub morale: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "Wounds of each figure", range(min = 1, max = MOST_WOUNDS))]
    #[schemars(extend("x-none" = "By its quality", "x-new" = 2))]
    pub wounds: Option<u32>,
    #[serde(rename = "move")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional = nullable)]
    #[schemars(title = "Move")]
    #[schemars(extend("x-none" = "As usual", "x-new" = 2))]
    pub movement: Option<Distance>,
}

/// The qualities in the order of promotion. A campaign stores the one that each battle was played under.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    pub rungs: Vec<QualitySpec>,
    /// The places of green, regular and veteran troops.
    standard: [usize; 3],
}

impl QualityFor {
    pub(crate) fn named(&self, quality: Quality) -> Option<&str> {
        [&self.green, &self.regular, &self.veteran][quality as usize].as_deref()
    }
}

impl HouseRules {
    pub fn ladder(&self) -> Ladder {
        let Some(last) = self.qualities.len().checked_sub(1) else {
            return Ladder::standard(
                [self.morale.green, self.morale.regular, self.morale.veteran],
                &self.campaign,
            );
        };
        let place = |quality: Quality| {
            let id = self.quality_for.named(quality).unwrap_or(quality.word());
            self.qualities.iter().position(|it| it.id == id).unwrap_or(last * quality as usize / 2)
        };
        Ladder { rungs: self.qualities.clone(), standard: Quality::ALL.map(place) }
    }
}

impl Ladder {
    pub(crate) fn standard(morale: [i32; 3], campaign: &CampaignRules) -> Ladder {
        let rung = |quality: Quality| QualitySpec {
            id: quality.word().to_owned(),
            name: capital(quality.word()),
            morale: morale[quality as usize],
            experience: [0, campaign.to_regular, campaign.to_veteran][quality as usize],
            ..QualitySpec::default()
        };
        Ladder { rungs: Quality::ALL.map(rung).into(), standard: [0, 1, 2] }
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.standard.iter().all(|&place| place < self.rungs.len())
    }

    pub fn place_for(&self, quality: Quality) -> usize {
        self.standard[quality as usize]
    }

    /// A roster goes from one rule set to another, so its own quality may be none of these.
    pub fn place_of(&self, unit: &UnitSpec) -> usize {
        let own = self.rungs.iter().position(|it| Some(&it.id) == unit.own_quality.as_ref());
        own.unwrap_or(self.place_for(unit.quality))
    }

    pub fn quality_of(&self, unit: &UnitSpec) -> &QualitySpec {
        &self.rungs[self.place_of(unit)]
    }

    pub(crate) fn stats_of(&self, unit: &UnitSpec) -> Stats {
        let (quality, own) = (self.quality_of(unit), unit.stats.unwrap_or_default());
        Stats {
            hit: own.hit.or(quality.hit),
            save: own.save.or(quality.save),
            damage: own.damage.or(quality.damage),
            morale: own.morale.or(Some(quality.morale)),
            wounds: own.wounds.or(quality.wounds),
            movement: own.movement,
        }
    }

    /// Its standard quality becomes the best that is no higher, for when it fights under other rules.
    pub(crate) fn put(&self, unit: &mut UnitSpec, place: usize) {
        let reached = Quality::ALL.into_iter().rev().filter(|&it| self.place_for(it) <= place);
        unit.quality = reached.max_by_key(|&it| self.place_for(it)).unwrap_or(Quality::Green);
        unit.own_quality = (self.place_for(unit.quality) != place).then(|| self.rungs[place].id.clone());
    }
}
