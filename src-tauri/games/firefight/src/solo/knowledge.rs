//! All that the solo opponent can look at: its own seat's view and previews, the rules, and what is public.
//! The battle itself is private to this file, so that no decision can depend on another side's secret.

use adjutant_buildings::{BuildingId, Face};
use adjutant_engine::scenario::expression::Formula;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::table::Point;

use super::memory::Outlook;
use super::{Seen, Temperament};
use crate::hidden::spotting::Spotting;
use crate::script::query::{building_named, objective_named};
use crate::shooting::aiming::Aiming;
use crate::spec::{Card, HouseRules};
use crate::view::{AssaultPreview, FightView, ShotView, SpecialOffer, SpecialView, UnitView, View};
use crate::{Aim, CardId, Firefight, Scale, Task, UnitId, WeaponId};

pub(crate) struct Knowledge<'a> {
    game: &'a Firefight,
    pub view: View,
    pub side: SideId,
    pub temperament: Temperament,
}

impl<'a> Knowledge<'a> {
    pub fn new(game: &'a Firefight, side: SideId, temperament: Temperament) -> Knowledge<'a> {
        Knowledge { game, view: View::new(game, Seat::Side(side)), side, temperament }
    }

    pub fn rules(&self) -> &HouseRules {
        self.game.rules()
    }

    pub fn card(&self, card: CardId) -> &Card {
        self.game.setup.card(card)
    }

    /// The building that a card names, whatever it has been renamed since.
    pub fn scenario_building(&self, name: &str) -> Option<BuildingId> {
        building_named(&self.game.setup.file, name).ok()
    }

    pub fn scenario_objective(&self, id: &str) -> Option<u32> {
        objective_named(&self.game.setup.file, id).ok().map(|place| place as u32)
    }

    /// A formula reads only what is on the table for all to see.
    pub fn holds(&self, condition: &Formula) -> bool {
        self.game.value_of(condition, 0) != Default::default()
    }

    /// Who is near the objective that its card names, if it has been told in this turn.
    pub fn told_near(&self) -> Option<&[UnitId]> {
        self.game.state.solo.near.as_deref()
    }

    pub fn shelters(&self, unit: UnitId) -> impl Iterator<Item = BuildingId> {
        self.game.unit(unit).shelters()
    }

    pub fn can_be_lit(&self, building: BuildingId) -> bool {
        let house = self.game.building(building);
        house.has_walls() && house.can_catch() && !house.is_being_lit()
    }

    pub fn may_set_alight(&self, unit: UnitId, building: BuildingId) -> bool {
        Task::Arson.may_start(self.game.unit(unit), building).is_ok()
    }

    pub fn building_name(&self, building: BuildingId) -> String {
        self.game.building(building).name().to_string()
    }

    pub fn face_for(&self, firer: UnitId, target: UnitId) -> Option<Face> {
        self.game.unit(firer).told_face(target)
    }

    /// With the map.
    pub fn place(&self, unit: UnitId) -> Option<Point> {
        self.game.solo_map(self.side)?.last_place(self.game.unit(unit))
    }

    /// With the map: where smoke would blind the most guns, and that place in words.
    pub fn best_spot_for_smoke(&self, radius: f64) -> Option<(Point, String)> {
        let at = super::tactics::Board::new(self.game, self.side)?.best_spot_for_smoke(radius)?;
        Some((at, crate::sentences::places::place(self.game, at)))
    }

    /// Whether two units are so near each other, where a map or a photo can say.
    pub fn are_within(&self, one: UnitId, other: UnitId, steps: u32) -> bool {
        self.measure(one, other).is_some_and(|it| it <= steps)
    }

    /// The enemies that it sees on the map or, with none, that it last saw. Each is after its range.
    pub fn in_sight(&self, unit: UnitId) -> Vec<(u32, UnitId)> {
        let Some(map) = self.game.solo_map(self.side) else {
            return self.outlook(unit).seen.iter().map(|it| (it.steps, it.unit)).collect();
        };
        let enemies = self.units().filter(|it| self.is_an_enemy(it.side));
        let ranged = enemies.filter_map(|it| Some((map.steps(self.game.unit(unit), it.id.into())?, it.id)));
        ranged.filter(|it| self.can_see(unit, it.0) && map.sees(self.game.unit(unit), it.1.into())).collect()
    }

    pub fn unit(&self, unit: UnitId) -> &UnitView {
        &self.view.units[unit.index()]
    }

    /// Those on the table that are not out.
    pub fn units(&self) -> impl Iterator<Item = &UnitView> {
        self.view.units.iter().filter(|unit| unit.on_table && !unit.out)
    }

    pub fn own_units(&self) -> impl Iterator<Item = UnitId> {
        self.units().filter(|unit| unit.side == self.side).map(|unit| unit.id)
    }

    /// The special command that it holds.
    pub fn special(&self) -> Option<&SpecialOffer> {
        match &self.view.sides[self.side.index()].special {
            SpecialView::InHand { real: false, offers }
                if self.game.side(self.side).level().plays_specials() =>
            {
                offers.first()
            }
            _ => None,
        }
    }

    pub fn is_an_enemy(&self, side: SideId) -> bool {
        self.game.setup.are_enemies(self.side, side)
    }

    pub fn outlook(&self, unit: UnitId) -> Outlook {
        self.game.state.solo.outlooks.get(&unit).cloned().unwrap_or_default()
    }

    pub fn has_had_an_order(&self, unit: UnitId) -> bool {
        self.game.state.solo.ordered.contains(&unit)
    }

    pub fn has_orders_left(&self) -> bool {
        self.game.state.solo.has_orders_left(self.game.side(self.side))
    }

    /// The unit that has moved, and has its shot to come.
    pub fn halted(&self) -> Option<UnitId> {
        self.game.state.solo.halted(self.game.side(self.side))
    }

    pub fn has_given_an_order(&self) -> bool {
        self.own_units().any(|unit| self.has_had_an_order(unit))
    }

    /// None if it must ask again, as when an enemy that it saw has fallen and may have hidden another.
    pub fn sees(&self, unit: UnitId) -> Option<Vec<Seen>> {
        let Outlook { seen, is_fresh, .. } = self.outlook(unit);
        (is_fresh && seen.iter().all(|it| self.game.unit(it.unit).in_play())).then_some(seen)
    }

    /// Steps, by the map or the table's photo.
    pub fn measure(&self, from: UnitId, to: UnitId) -> Option<u32> {
        self.game.steps_between(from, to)
    }

    pub fn allowance(&self, unit: UnitId) -> u32 {
        self.game.unit(unit).allowance()
    }

    /// How far it may move or run, exactly.
    pub fn reach(&self, unit: UnitId, run: bool) -> f64 {
        self.game.unit(unit).reach(run)
    }

    /// The steps that a move is sure to cover.
    pub fn whole_steps(&self, unit: UnitId) -> u32 {
        self.reach(unit, false) as u32
    }

    pub fn scale(&self) -> Scale {
        self.game.scale()
    }

    /// As entered in its own latest turn.
    pub fn has_moved(&self, unit: UnitId) -> bool {
        self.game.unit(unit).acted.left_its_place()
    }

    pub fn loads(&self, firer: UnitId) -> Vec<WeaponId> {
        self.game.unit(firer).loads()
    }

    pub fn shot(&self, firer: UnitId, target: UnitId, steps: u32, aim: &Aim) -> Option<ShotView> {
        let aiming = Aiming::new(self.game.unit(firer), target.into(), None, aim).ok()?;
        Some(ShotView::new(self.game, &aiming.intended_shot(steps).ok()?))
    }

    /// Whether night or smoke lets it see so far.
    pub fn can_see(&self, unit: UnitId, steps: u32) -> bool {
        self.game.require_in_sight(self.game.unit(unit).markers(), steps).is_ok()
    }

    pub fn chance_to_spot(&self, unit: UnitId, blind: &Seen) -> f64 {
        Spotting::new(self.game.unit(unit), blind.unit, None).map_or(0.0, |it| it.chance_at(blind.steps))
    }

    pub fn would_surrender(&self, unit: UnitId) -> bool {
        self.game.unit(unit).would_surrender()
    }

    pub fn fight(&self, unit: UnitId, target: UnitId) -> Option<FightView> {
        AssaultPreview::new(self.game.unit_in_play(unit).ok()?, target, &[], 0).ok()?.fight
    }
}
