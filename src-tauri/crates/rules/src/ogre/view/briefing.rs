//! What players read and choose before a battle.

use serde::Serialize;
use ts_rs::TS;

use super::city::{CityView, HexView};
use crate::game::Game;
use crate::ogre::Ogre;
use crate::ogre::muster::{Purse, in_sixths};
use crate::ogre::refusal::Ruling;
use crate::ogre::spec::{Class, Force, ScenarioFile};
use crate::scenario::{self, Colour, Field};
use crate::seat::SideId;
use crate::words::{self, count};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreBriefing")]
pub struct Briefing {
    pub name: String,
    pub setting: String,
    pub story: String,
    pub set_up: Vec<String>,
    /// Each side's name, its colour and what it has.
    pub sides: Vec<(String, Colour, String)>,
    /// Each level of victory, and what it takes.
    pub ladder: Vec<(String, String)>,
    pub city: Option<CityView>,
    /// Every hex of the first map.
    pub map: Vec<HexView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Market {
    #[ts(type = "Record<string, number>")]
    pub force: Force,
    pub wares: Vec<Ware>,
    pub purses: Vec<Purse>,
    /// Why this force cannot be bought.
    pub refusal: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Ware {
    pub id: String,
    pub name: String,
    pub class: Class,
    pub figures: String,
    /// None if this side cannot buy it.
    pub price: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Forms {
    pub rules: Vec<Field>,
    pub board: Vec<Field>,
    pub side: Vec<Field>,
    pub unit: Vec<Field>,
    pub weapon: Vec<Field>,
    /// Names the scenario's type, for the generated TypeScript alone.
    #[ts(as = "Option<ScenarioFile>")]
    pub draft: (),
}

pub fn forms() -> Forms {
    let fields =
        |pointer: &str| scenario::fields(Ogre::schema().pointer(pointer).expect("the schema has it"));
    let mut side = fields("/properties/sides/items");
    side.retain(|field| !["id", "colour", "suggested"].contains(&field.key.as_str()));
    Forms {
        rules: fields("/properties/rules"),
        board: fields("/properties/board"),
        side,
        unit: fields("/properties/types/additionalProperties"),
        weapon: fields("/properties/weapons/additionalProperties"),
        draft: (),
    }
}

impl Ogre {
    pub(super) fn briefing(&self) -> Briefing {
        let file = &self.setup.file;
        let side = |id: SideId| {
            let spec = &file.sides[id.index()];
            let given = self.setup.given[id.index()].iter().filter(|entry| entry.count > 0);
            let extras = [(spec.mines, "mine"), (spec.cruise_missiles, "cruise missile")]
                .into_iter()
                .filter(|(number, _)| *number > 0);
            let has = given
                .map(|entry| self.setup.kind(entry.kind).counted(entry.count))
                .chain(extras.map(|(number, what)| count(number, what)))
                .chain((self.friendly_side() == Some(id)).then(|| "the city’s partisans".to_owned()))
                .chain((!spec.budget.is_empty()).then(|| format!("{} to spend", spec.budget.in_words())));
            let hidden = if spec.camouflage { " It starts camouflaged." } else { "" };
            (
                spec.name.clone(),
                self.setup.colour(id),
                format!("{}.{hidden}", words::capital(&words::list(has))),
            )
        };
        Briefing {
            name: file.name.clone(),
            setting: file.setting.clone(),
            story: file.briefing.clone(),
            set_up: file.set_up.clone(),
            sides: self.setup.side_ids().map(side).collect(),
            ladder: file.victory.iter().map(|level| (level.name.clone(), level.text.clone())).collect(),
            city: self.city_view(),
            map: self.blank_map(),
        }
    }

    pub(super) fn market(&self, side: SideId, force: Option<Force>) -> Ruling<Market> {
        self.known_side(side)?;
        let spec = &self.setup.file.sides[side.index()];
        let force = force.unwrap_or_else(|| spec.suggested.clone());
        let entries = self.entries(&force)?;
        let wares = self.setup.file.types.iter().map(|(id, kind)| Ware {
            id: id.clone(),
            name: kind.name.clone(),
            class: kind.class,
            figures: kind.figures(),
            price: spec.budget.sells(id, kind).then(|| match spec.budget.price(kind) {
                points if spec.budget.points > 0 => count(points, "point"),
                sixths if kind.is_infantry() && sixths % 2 == 0 => count(sixths / 2, "squad"),
                sixths => format!("{} AU", in_sixths(sixths)),
            }),
        });
        Ok(Market {
            wares: wares.collect(),
            purses: self.purses(&spec.budget, &entries),
            refusal: self.may_buy(side, &entries).err().map(|refusal| refusal.to_string()),
            force,
        })
    }
}
