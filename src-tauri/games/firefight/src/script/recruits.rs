//! Units that join in mid-battle, or change sides.

use adjutant_engine::game::Game;
use adjutant_engine::limits::MOST_UNITS;
use adjutant_engine::scenario::{check_and_mend, unknown};
use adjutant_engine::seat::SideId;
use adjutant_engine::words::slug;
use serde_json::json;

use super::MOST_RAISED;
use super::event::{Excess, Recruit, ScriptEvent};
use super::query::{building_named, side_named};
use super::steps::{Halt, Taken, Taking};
use crate::event::Displacement;
use crate::forces::armoury::ARMOURY;
use crate::rolls::Purpose;
use crate::setup::{Unit, check};
use crate::spec::{FigureSpec, How, MOST_FIGURES, Raise, UnitSpec};
use crate::{Event, Firefight, Place, Refusal, Ruling, Shelter, Umpire, UnitId, limits};

impl UnitSpec {
    /// Figures are cut from the end of its list, and more are plain ones with the weapon of the last. A vehicle stays as it is.
    pub(crate) fn of_size(mut self, mut size: u32) -> UnitSpec {
        for group in &mut self.figures {
            group.count = group.count.min(size);
            size -= group.count;
        }
        self.figures.retain(|group| group.count > 0);
        let more = self.figures.last().filter(|_| size > 0).map(|last| FigureSpec::new(size, &last.weapon));
        self.figures.extend(more);
        self
    }
}

impl Recruit {
    fn of(side: SideId, spec: Option<UnitSpec>) -> Recruit {
        let (unit, cover) = (UnitId(0), spec.as_ref().is_some_and(|it| it.cover));
        Recruit { unit, side, spec: spec.map(Box::new), place: None, building: None, cover, by_hand: false }
    }
}

pub(super) fn vet(game: &Firefight, recruit: &Recruit) -> Ruling {
    game.known_side(recruit.side)?;
    let next = game.setup.units.len();
    limits::UNITS
        .check(next + 1)
        .and(limits::UNITS.between(next as i32, next as u32).check(recruit.unit.0))?;
    recruit.place.map_or(Ok(()), |place| game.known_place(place))?;
    recruit.building.map_or(Ok(()), |building| Place::Building(building).known(game))?;
    let Some(spec) = &recruit.spec else { return Ok(()) };
    if spec.vehicle.is_some() && recruit.building.is_some() {
        return Err(Refusal::IsAVehicle { unit: spec.name.as_str().into() });
    }
    vet_spec(game, spec, recruit.side)
}

pub(crate) fn vet_spec(game: &Firefight, spec: &UnitSpec, side: SideId) -> Ruling {
    let schema = &Firefight::schema()["properties"]["templates"]["additionalProperties"];
    let mut faults = check_and_mend(&mut json!(spec), schema);
    if faults.is_empty() {
        faults = check::recruit(&game.setup.file, spec, side).1;
    }
    faults.first().map_or(Ok(()), |fault| Err(Refusal::BadUnit { fault: fault.message.clone() }))
}

impl Firefight {
    /// Called before any event is applied to the state.
    pub(crate) fn follow_recruits(&mut self, event: &Event) {
        match *event {
            Event::Script(ScriptEvent::Raised(Recruit { side, ref spec, building, cover, .. })) => match spec
            {
                Some(spec) => {
                    let unit = check::recruit(&self.setup.file, spec, side).0;
                    self.enlist(Unit { inside: building.map(Shelter::Building), cover, ..unit }, spec.colour);
                }
                None => _ = self.enlist_dummy(side, building, cover),
            },
            Event::Script(ScriptEvent::ChangedSide { unit, side }) => {
                self.put_unit(
                    unit,
                    Unit { side, number: self.next_number(side), ..self.setup.unit(unit).clone() },
                );
            }
            _ => {}
        }
    }

    fn template(&self, id: &str) -> Option<UnitSpec> {
        let mut spec = self.setup.file.templates.get(id)?.clone();
        spec.tags.push(slug(id));
        Some(spec)
    }

    /// What a player can start from, in adding a unit by hand. A hidden template is the scenario's secret.
    pub(crate) fn recruits(&self) -> Vec<UnitSpec> {
        let file = &self.setup.file;
        let own = file.templates.keys().filter_map(|id| self.template(id)).filter(|it| !it.hidden);
        let is_sound = |spec: &UnitSpec| check::recruit(file, spec, SideId(0)).1.is_empty();
        own.chain(ARMOURY.templates.iter().cloned()).filter(is_sound).collect()
    }
}

impl Umpire<'_> {
    pub(crate) fn add_unit(&mut self, side: SideId, spec: UnitSpec, size: Option<u32>) -> Ruling {
        self.game.state.not_over()?;
        size.map_or(Ok(()), |size| limits::FIGURES.check(size))?;
        let mut spec = size.into_iter().fold(spec, UnitSpec::of_size);
        // A weapon that only hidden units have is refused like one that nobody has.
        let setup = &self.game.setup;
        let open = || setup.file.weapons.keys().take(setup.open_weapons).map(String::as_str);
        if let Some(id) = spec.weapon_ids().find(|id| open().all(|known| known != id.as_str())) {
            return Err(Refusal::BadUnit { fault: unknown("weapon", id, open()) });
        }
        self.raise(Recruit { by_hand: true, ..Recruit::of(side, Some(spec)) }).map(drop)
    }

    fn raise(&mut self, recruit: Recruit) -> Result<UnitId, Refusal> {
        let (unit, side) = (self.game.next_unit_id(), recruit.side);
        self.record(ScriptEvent::Raised(Recruit { unit, ..recruit }).into())?;
        self.widen_open_turn(side);
        Ok(unit)
    }

    pub(crate) fn change_side_by_hand(&mut self, unit: UnitId, side: SideId) -> Ruling {
        Event::from(ScriptEvent::ChangedSide { unit, side })
            .vet(&self.game)
            .map(|()| self.change_side(unit, side))
    }

    /// It leaves its task, its vehicle, and a building that it shared with its old friends.
    pub(super) fn change_side(&mut self, unit: UnitId, side: SideId) {
        if self.record(ScriptEvent::ChangedSide { unit, side }.into()).is_err() {
            return;
        }
        self.break_off_work(unit, true);
        if self.game.unit(unit).house().is_some_and(|house| house.holds_enemies_of(side)) {
            self.emit(Event::Displaced { unit, why: Displacement::NoRoom });
        }
        self.widen_open_turn(side);
    }
}

impl Taking<'_, '_> {
    /// All its units have the one size, so that the number of rolls says nothing of how many are dummies.
    pub fn raise(&mut self, raise: &Raise) -> Taken {
        let setup = self.game().setup.clone();
        let (file, places) = (&setup.file, &setup.file.places);
        self.script.cast.new.clear();
        let (Some(mut spec), Ok(side)) =
            (self.game().template(&raise.template), side_named(file, &raise.side))
        else {
            return Ok(());
        };
        let named = raise.at.iter().filter_map(|id| places.get_full(id));
        let options = named.map(|(place, _, site)| (place as i32, site.name.trim().to_owned())).collect();
        let place = self.single_out("where", options, How::Random)?.pop();
        let (place, site) = place.and_then(|it| Some((it as u8, places.get_index(it as usize)?.1))).unzip();
        if let Some(place) =
            place.filter(|_| site.and_then(|it| it.closed.as_ref()).is_some_and(|it| self.holds(it)))
        {
            self.umpire.emit(ScriptEvent::Closed { place }.into());
            return Ok(());
        }
        let secret = spec.hidden;
        let mut roll = |what, amount: Option<_>| amount.map(|it| self.amount(what, it, secret)).transpose();
        let count = roll("units", raise.count)?.unwrap_or(1);
        let size = roll("figures", raise.size)?;
        let dummies = roll("dummies", raise.dummies)?.unwrap_or(0);
        let (count, all) = if size == Some(0) { (0, dummies) } else { (count, count + dummies) };
        let game = self.game();
        if game.state.scripts.raised + all > MOST_RAISED || game.setup.units.len() + all as usize > MOST_UNITS
        {
            return Err(Halt::Exceeds(Excess::Units));
        }
        spec = size.into_iter().fold(spec, |spec, size| spec.of_size(size.min(MOST_FIGURES)));
        let mut are_real: Vec<bool> = (0..all).map(|it| it < count).collect();
        let key = self.umpire.key(Purpose::Script, u32::MAX);
        self.umpire.dice.stream(key, game.setup.units.len() as u32).shuffle(&mut are_real);
        let cover = site.map_or(spec.cover, |it| it.cover || spec.cover);
        let building = site.and_then(|it| building_named(file, it.building.as_ref()?).ok());
        for is_real in are_real {
            let blind = self.script.cast.this.filter(|_| is_real && place.is_none());
            if let Some(blind) = blind.filter(|&it| self.umpire.raise_under(it, side, &spec)) {
                self.script.cast.new.push(blind);
                continue;
            }
            let house = building.map(|it| self.game().building(it)).filter(|_| spec.vehicle.is_none());
            let building = house
                .filter(|it| it.has_room_for(side, if secret { 0 } else { spec.size() }))
                .map(|it| it.id);
            let recruit =
                Recruit { place, building, cover, ..Recruit::of(side, is_real.then(|| spec.clone())) };
            let unit = self.umpire.raise(recruit);
            self.script.cast.new.extend(unit);
        }
        Ok(())
    }
}
