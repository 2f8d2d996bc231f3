//! What players read and choose before a battle.

use adjutant_engine::game::Game;
use adjutant_engine::scenario::{self, Colour, Field, Input, VariantView};
use adjutant_engine::words::{self, count};
use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::city::CityRef;
use crate::city::view::CityView;
use crate::forces::muster::{Spending, in_sixths};
use crate::prelude::*;
use crate::spec::{Budget, Group, Zone};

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
    /// The variants that can still be chosen.
    pub variants: Vec<VariantView>,
    /// The name and text of each variant that was chosen.
    pub played_with: Vec<[String; 2]>,
    /// Each side's name, its colour and what it has.
    pub sides: Vec<(String, Colour, String)>,
    /// Each level of victory, and what it takes.
    pub ladder: Vec<(String, String)>,
    pub city: Option<CityView>,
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

/// What a force takes of one part of a budget.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Purse {
    pub name: &'static str,
    pub spent: String,
    pub of: String,
    /// 1 is all of it.
    pub share: f64,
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
    #[ts(as = "Option<crate::spec::ScenarioFile>")]
    pub draft: (),
}

pub fn forms() -> Forms {
    let fields = |pointer: &str| {
        let mut fields = scenario::fields(Ogre::schema().pointer(pointer).expect("the schema has it"));
        fields.retain(|field| !matches!(field.input, Input::List { .. }));
        fields
    };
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

impl Purse {
    fn of(Spending { currency, spent, of }: Spending) -> Purse {
        let share = f64::from(spent) / f64::from(of.max(1));
        Purse { name: currency.name(), spent: currency.amount(spent), of: currency.amount(of), share }
    }
}

fn budget_in_words(budget: &Budget) -> String {
    let parts = [(budget.armour, "armour unit"), (budget.squads, "squad"), (budget.count, "unit")];
    match budget.points {
        0 => words::list(parts.into_iter().filter(|(n, _)| *n > 0).map(|(n, what)| count(n, what))),
        points => format!("{points} points"),
    }
}

fn side_in_words(side: SideRef) -> String {
    let (setup, spec) = (&side.game.setup, side.spec);
    let given = setup.given[side.id.index()].iter().filter(|entry| entry.count > 0);
    let mut has: Vec<String> = given.map(|entry| setup.kind(entry.kind).counted(entry.count)).collect();
    has.extend((spec.mines > 0).then(|| count(spec.mines, "mine")));
    has.extend((spec.cruise_missiles > 0).then(|| count(spec.cruise_missiles, "cruise missile")));
    has.extend(side.has_partisans().then(|| "the city’s partisans".to_owned()));
    has.extend((!spec.budget.is_empty()).then(|| format!("{} to spend", budget_in_words(&spec.budget))));
    let groups = setup.file.groups.values().filter(|group| group.side.as_ref() == Some(&spec.id));
    let groups: Vec<&str> = groups.map(|group| group.name.as_str()).collect();
    let sentences = [
        (!has.is_empty()).then(|| words::capital(&words::list(has))),
        spec.camouflage.then(|| "It starts face down".to_owned()),
        (!groups.is_empty()).then(|| format!("Its forces include: {}", groups.join("; "))),
    ];
    sentences.iter().flatten().map(|it| words::sentence(it)).collect::<Vec<_>>().join(" ")
}

impl Briefing {
    pub(super) fn of(game: &Ogre) -> Briefing {
        let file = &game.setup.file;
        let zone = |zone: &Zone| {
            let hexes =
                if zone.hexes.is_empty() { String::new() } else { format!("{}.", zone.hexes.join(", ")) };
            (zone.name.clone(), format!("{hexes} {}", zone.text).trim().to_owned())
        };
        let rules = file.triggers.iter().filter(|it| !it.text.is_empty());
        Briefing {
            name: file.name.clone(),
            setting: file.setting.clone(),
            story: file.briefing.clone(),
            credit: file.credit.clone(),
            set_up: file.set_up.clone(),
            zones: file.zones.values().map(zone).collect(),
            sides: game
                .all_sides()
                .map(|it| (it.name(), game.setup.colour(it.id), side_in_words(it)))
                .collect(),
            rules: rules.map(|it| (it.name.clone(), it.text.clone(), it.on == Moment::Declared)).collect(),
            rulings: file.rulings.clone(),
            variants: file.variants.iter().map(VariantView::new).collect(),
            played_with: file.played_with.clone(),
            ladder: file.victory.iter().map(|level| (level.name.clone(), level.text.clone())).collect(),
            city: game.city().map(CityRef::view),
        }
    }
}

impl Viewer<'_> {
    /// With no force, it starts from what the side has bought already, if the seat may know that.
    pub fn market(self, side: SideRef, id: Option<&str>, force: Option<Force>) -> Ruling<Market> {
        let (setup, mut shop) = (&self.game.setup, side.shop(id)?);
        shop.tokens = shop.tokens.filter(|_| side.obeys(self.seat));
        let group = id.map(|id| &setup.file.groups[id]);
        // Funds may come from a secret counter.
        if group.is_some_and(|group| group.funds.is_some()) {
            side.seated(self.seat)?;
        }
        let bought = id.and_then(|id| side.reserves.get(id)).filter(|_| side.shows_secrets_to(self.seat));
        let suggested = Some(shop.suggested).filter(|it| shop.can_afford(it).is_ok());
        let force = force.unwrap_or_else(|| bought.or(suggested).cloned().unwrap_or_default());
        let (entries, budget) = (setup.entries(&force)?, &shop.budget);
        let wares = setup.file.types.iter().map(|(id, kind)| Ware {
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
            purses: shop.spending(&entries).into_iter().map(Purse::of).collect(),
            tokens: shop.tokens_with(&entries).map(Purse::of),
            secret: group.map_or(side.spec.is_secret(), Group::is_secret),
            refusal: shop.may_buy(&force).err().map(|refusal| refusal.to_string()),
            force,
        })
    }
}
