//! What players read and choose before a battle.

use adjutant_engine::game::Game;
use adjutant_engine::scenario::{self, Colour, Field, Variant};
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::words::{self, count};
use serde::Serialize;
use ts_rs::TS;

use crate::Ogre;
use crate::city::view::CityView;
use crate::forces::muster::{Purse, Spending, in_sixths};
use crate::refusal::Ruling;
use crate::spec::{Class, Force, Moment, ScenarioFile, Zone};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreBriefing")]
pub struct Briefing {
    pub name: String,
    pub setting: String,
    pub story: String,
    pub credit: String,
    pub set_up: Vec<String>,
    /// Each one's name, and where it is.
    pub zones: Vec<(String, String)>,
    /// Each special rule's name and text, and whether players declare it.
    pub rules: Vec<(String, String, bool)>,
    pub rulings: Vec<String>,
    /// Those that can still be chosen.
    pub variants: Vec<VariantView>,
    /// The name and text of each that was.
    pub played_with: Vec<[String; 2]>,
    /// Each side's name, its colour and what it has.
    pub sides: Vec<(String, Colour, String)>,
    /// Each level of victory, and what it takes.
    pub ladder: Vec<(String, String)>,
    pub city: Option<CityView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct VariantView {
    pub id: String,
    pub name: String,
    pub text: String,
    /// Only one of a set is played.
    pub set: Option<String>,
    /// It is what is played if none of its set is chosen.
    pub is_usual: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Market {
    #[ts(type = "Record<string, number>")]
    pub force: Force,
    pub wares: Vec<Ware>,
    pub purses: Vec<Purse>,
    /// If the scenario limits them, over all that the side buys.
    pub tokens: Option<Purse>,
    /// The other sides must not see what is bought.
    pub secret: bool,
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
    side.retain(|field| {
        !["id", "colour", "suggested", "role", "like", "exit", "exit_when", "tokens"]
            .contains(&field.key.as_str())
    });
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
    fn side_in_words(&self, id: SideId) -> String {
        let (file, spec) = (&self.setup.file, &self.setup.file.sides[id.index()]);
        let given = self.setup.given[id.index()].iter().filter(|entry| entry.count > 0);
        let extras = [(spec.mines, "mine"), (spec.cruise_missiles, "cruise missile")]
            .into_iter()
            .filter(|(number, _)| *number > 0);
        let has = given
            .map(|entry| self.setup.kind(entry.kind).counted(entry.count))
            .chain(extras.map(|(number, what)| count(number, what)))
            .chain((self.friendly_side() == Some(id)).then(|| "the city’s partisans".to_owned()))
            .chain((!spec.budget.is_empty()).then(|| format!("{} to spend", spec.budget.in_words())));
        let groups = file.groups.values().filter(|group| group.side.as_ref() == Some(&spec.id));
        let groups: Vec<&str> = groups.map(|group| group.name.as_str()).collect();
        let sentences = [
            words::capital(&words::list(has)),
            if spec.camouflage { "It starts face down".to_owned() } else { String::new() },
            if groups.is_empty() {
                String::new()
            } else {
                format!("Its forces include: {}", groups.join("; "))
            },
        ];
        sentences
            .iter()
            .filter(|it| !it.is_empty())
            .map(|it| words::sentence(it))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(crate) fn briefing(&self) -> Briefing {
        let file = &self.setup.file;
        let zone = |zone: &Zone| {
            let hexes =
                if zone.hexes.is_empty() { String::new() } else { format!("{}.", zone.hexes.join(", ")) };
            (zone.name.clone(), format!("{hexes} {}", zone.text).trim().to_owned())
        };
        let rules = file.triggers.iter().filter(|it| !it.text.is_empty());
        let variant = |(id, it): (&String, &Variant)| VariantView {
            id: id.clone(),
            name: it.name.clone(),
            text: it.text.clone(),
            set: it.set.clone(),
            is_usual: it.set.is_some() && it.changes.is_empty(),
        };
        Briefing {
            name: file.name.clone(),
            setting: file.setting.clone(),
            story: file.briefing.clone(),
            credit: file.credit.clone(),
            set_up: file.set_up.clone(),
            zones: file.zones.values().map(zone).collect(),
            sides: self
                .setup
                .side_ids()
                .map(|id| (self.side_name(id), self.setup.colour(id), self.side_in_words(id)))
                .collect(),
            rules: rules.map(|it| (it.name.clone(), it.text.clone(), it.on == Moment::Declared)).collect(),
            rulings: file.rulings.clone(),
            variants: file.variants.iter().map(variant).collect(),
            played_with: file.played_with.clone(),
            ladder: file.victory.iter().map(|level| (level.name.clone(), level.text.clone())).collect(),
            city: self.city_view(),
        }
    }

    /// With no force, it starts from what the side has bought already, if the seat may know that.
    pub(crate) fn market(
        &self,
        seat: Seat,
        side: SideId,
        group: Option<&str>,
        force: Option<Force>,
    ) -> Ruling<Market> {
        let mut shop = self.shop(side, group)?;
        shop.tokens = shop.tokens.filter(|_| self.acts_for(seat, side));
        let funds = group.and_then(|id| self.setup.file.groups[id].funds.as_ref());
        if funds.is_some() {
            // They may come from a secret counter.
            self.seated(seat, side)?;
        }
        let reserves = &self.state.sides[side.index()].reserves;
        let bought = group.and_then(|id| reserves.get(id)).filter(|_| self.shows_secrets(side, seat));
        let suggested = Some(shop.suggested)
            .filter(|it| self.entries(it).and_then(|it| self.can_afford(&shop, &it)).is_ok());
        let force = force.unwrap_or_else(|| bought.or(suggested).cloned().unwrap_or_default());
        let (entries, budget, spec) =
            (self.entries(&force)?, &shop.budget, &self.setup.file.sides[side.index()]);
        let wares = self.setup.file.types.iter().map(|(id, kind)| Ware {
            id: id.clone(),
            name: kind.name.clone(),
            class: kind.class,
            figures: kind.figures([kind.moves, kind.second_move], None),
            price: budget.sells(id, kind).then(|| match budget.price(kind) {
                _ if budget.count > 0 => "1 unit".to_owned(),
                points if budget.points > 0 => count(points, "point"),
                sixths if kind.is_infantry() && sixths % 2 == 0 => count(sixths / 2, "squad"),
                sixths => format!("{} AU", in_sixths(sixths)),
            }),
        });
        Ok(Market {
            wares: wares.collect(),
            purses: self.purses(&shop, &entries).into_iter().map(Spending::shown).collect(),
            tokens: self.token_purse(&shop, &entries).map(Spending::shown),
            secret: match group.map(|id| &self.setup.file.groups[id]) {
                Some(group) => group.early || group.face.is_some() || group.infantry.is_unseen(),
                None => spec.camouflage || spec.infantry.is_unseen(),
            },
            refusal: self.may_buy(&shop, &entries).err().map(|refusal| refusal.to_string()),
            force,
        })
    }
}
