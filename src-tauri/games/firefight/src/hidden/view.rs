//! What a seat knows of its own blinds. It is added to a view that has been made without it.

use std::collections::BTreeSet;
use std::sync::Arc;

use adjutant_engine::seat::{Seat, SideId};
use serde::Serialize;
use ts_rs::TS;

use super::{Content, Under, Veil};
use crate::sentences::hidden::forces;
use crate::spec::WeaponIcon;
use crate::view::{Options, UnitView, View, WeaponView};
use crate::{Firefight, Refusal, Shelter, UnitId, UnitRef, WeaponId};

/// What a seat knows of a unit that is, or was only, a blind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Hiding {
    /// It is not for this seat to know.
    Blind,
    /// The rest of the view is of the unit that is under it.
    Unit,
    Dummy,
    /// To everybody, until its table is rolled.
    Unknown,
    /// A dummy that has been revealed.
    Removed,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct HiddenView {
    /// The squads aboard this seat's hidden vehicles, each after its blind.
    pub riders: Vec<(UnitId, String)>,
    /// This seat's own.
    pub reserves: Vec<SecretReserve>,
    /// What the first shot from hiding adds to the dice.
    pub first_shot: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SecretReserve {
    pub side: SideId,
    /// For the command `bring_on`.
    pub reserve: u16,
    /// "Able, 8 figures".
    pub text: String,
}

impl Hiding {
    /// As everybody knows it.
    pub(crate) fn of(unit: UnitRef) -> Option<Hiding> {
        unit.veil.map(|veil| if veil == Veil::Blind { Hiding::Blind } else { Hiding::Removed })
    }
}

impl Firefight {
    /// Until it begins, a battle's secrets are no more than its scenario's, which anybody at the device can open.
    pub(crate) fn to_unpack(&self, id: SideId) -> Result<Vec<String>, Refusal> {
        self.known_side(id)?;
        let (side, covert) = (self.side(id), &self.setup.side(id).covert);
        side.require(self.state.round == 0, |side| Refusal::NotYourSeat { side })?;
        let text =
            |under: &Under, end| format!("{}{end}.", forces(under.units().map(|it| (&it.name, &**it))));
        let (real, others): (Vec<_>, Vec<_>) =
            covert.blinds.iter().map(|it| &it.1).partition(|it| it.units().next().is_some());
        let dummies = others.iter().filter(|it| it.content == Content::Dummy).count();
        let spare = [("Dummies", dummies), ("Unknown to everybody", others.len() - dummies)];
        let spare = spare.into_iter().filter(|it| it.1 > 0).map(|(kind, count)| format!("{kind}: {count}."));
        let reserves = covert.reserves.values().map(|it| text(it, ", in reserve"));
        Ok(real.into_iter().map(|it| text(it, "")).chain(reserves).chain(spare).collect())
    }

    /// Those that no unit of this battle has are left out, or left blank where a later one is needed.
    pub(crate) fn weapons_in_sight(&self) -> Arc<Vec<WeaponView>> {
        let (all, open) = (&self.fixtures.weapons, self.setup.open_weapons);
        if open == all.len() {
            return all.clone();
        }
        let carried = self.setup.units.iter().flat_map(|unit| unit.weapons());
        let known: BTreeSet<usize> = carried
            .flat_map(|it| self.setup.loads(it).chain([it]))
            .map(WeaponId::index)
            .chain(0..open)
            .collect();
        let blank = || WeaponView { name: String::new(), icon: WeaponIcon::default() };
        let shown = |id: usize| if known.contains(&id) { all[id].clone() } else { blank() };
        Arc::new((0..known.last().map_or(0, |last| last + 1)).map(shown).collect())
    }
}

impl View {
    pub(crate) fn with_own_blinds(mut self, game: &Firefight, seat: Seat) -> View {
        if !game.uses_hiding() {
            return self;
        }
        let (known, mut riders, mut reserves) = (game.as_known_to(seat, |_| true), Vec::new(), Vec::new());
        for side in game.all_sides().filter(|side| seat.sees_secrets_of(side.id)) {
            self.sides[side.id.index()].strength = side.true_strength();
            let reserve = |(reserve, under): (u16, &Under)| SecretReserve {
                side: side.id,
                reserve,
                text: forces(under.units().map(|unit| (&unit.name, &**unit))),
            };
            reserves.extend(side.secret_reserves().map(reserve));
            for (id, under) in side.units().filter_map(|unit| Some((unit.id, unit.under()?))) {
                let blind = &mut self.units[id.index()];
                *blind = under.shown(blind.clone(), known.unit(id));
                riders.extend(under.units().nth(1).map(|unit| (id, forces([(&unit.name, &**unit)]))));
            }
        }
        if self.units.iter().any(|unit| unit.hidden == Some(Hiding::Unit)) {
            self.weapons = known.weapons_in_sight();
            self.options.add_attacks(game, seat);
        }
        View {
            hidden: Some(HiddenView { riders, reserves, first_shot: game.rules().hidden.first_shot }),
            ..self
        }
    }
}

impl Under {
    /// `real` is the unit as it would be if it were revealed.
    fn shown(&self, blind: UnitView, real: UnitRef) -> UnitView {
        let inside = self.inside.map(Shelter::Building);
        match self.content {
            Content::Unknown(_) | Content::Rolling(_) => {
                UnitView { hidden: Some(Hiding::Unknown), inside, ..blind }
            }
            Content::Dummy => UnitView { hidden: Some(Hiding::Dummy), inside, ..blind },
            Content::Unit { .. } => {
                let UnitView { allowance, run, .. } = blind;
                UnitView { hidden: Some(Hiding::Unit), run, ..UnitView::new(real, allowance) }
            }
        }
    }
}

impl Options {
    /// Adds the orders that would reveal a seat's blinds. An umpire knows every side's, and may shoot at none, so
    /// the sides are taken one at a time.
    fn add_attacks(&mut self, game: &Firefight, seat: Seat) {
        for side in game.all_sides().filter(|it| seat.sees_secrets_of(it.id) && it.blinds().next().is_some())
        {
            let seat = Seat::Side(side.id);
            let known = Options::new(&game.as_known_to(seat, |_| true), seat);
            let lists = [
                (&mut self.firers, known.firers),
                (&mut self.assaulters, known.assaulters),
                (&mut self.spotters, known.spotters),
                (&mut self.reactors, known.reactors),
                (&mut self.targets, known.targets),
                (&mut self.assault_targets, known.assault_targets),
                (&mut self.reaction_targets, known.reaction_targets),
                (&mut self.spot_targets, known.spot_targets),
            ];
            for (ours, theirs) in lists {
                // Hidden passengers have no ids yet.
                ours.extend(theirs.into_iter().filter(|&unit| unit < game.next_unit_id()));
                ours.sort_unstable();
                ours.dedup();
            }
            if self.building_targets.is_empty() {
                self.building_targets = known.building_targets;
            }
        }
    }
}
