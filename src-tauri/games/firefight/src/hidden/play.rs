//! The umpire's part in hiding: what reveals a blind, and what a blind does in secret.

use adjutant_buildings::BuildingId;
use adjutant_engine::seat::SideId;

use super::{Content, HiddenEvent, Why};
use crate::map::MapDeed;
use crate::rolls::Purpose;
use crate::{BuildingRef, Command, Correction, Event, Refusal, Ruling, Shelter, Umpire, UnitId, UnitRef};

impl Command {
    /// The unit that cannot do this and stay hidden.
    pub(crate) fn gives_away(&self) -> Option<UnitId> {
        match *self {
            Command::Fire { firer: unit, .. }
            | Command::Assault { unit, .. }
            | Command::StartTask { unit, .. }
            | Command::Spot { unit, .. }
            | Command::Call { unit, .. }
            | Command::Land { unit }
            | Command::Map { does: MapDeed::Move { unit, land: true, .. } }
            | Command::Wounded { unit, .. }
            | Command::Enter { unit, shelter: Shelter::Vehicle(_) } => Some(unit),
            Command::People { does } => does.actor(),
            _ => None,
        }
    }
}

impl UnitRef<'_> {
    /// At any moment, and after the end, unless that takes a roll.
    pub(super) fn may_reveal(self) -> Ruling {
        match self.under().map(|it| &it.content) {
            Some(Content::Unknown(_) | Content::Rolling(_)) => self.game.state.no_roll_due(),
            _ => Ok(()),
        }
    }
}

impl<'a> BuildingRef<'a> {
    fn blinds(self) -> impl Iterator<Item = UnitRef<'a>> {
        let all = self.game.state.blinds.under.iter().filter(move |(_, under)| under.inside == Some(self.id));
        all.map(move |(&id, _)| self.game.unit(id)).filter(|blind| blind.in_play())
    }
}

impl Umpire<'_> {
    fn emit_hidden(&mut self, event: HiddenEvent) {
        self.emit(Event::Hidden(event));
    }

    pub(crate) fn shuffle_blinds(&mut self) {
        for side in self.game.setup.side_ids() {
            let mut order: Vec<u16> = (0..self.game.setup.side(side).covert.blinds.len() as u16).collect();
            self.dice.stream(self.key(Purpose::Shuffle, side.0.into()), 0).shuffle(&mut order);
            if !order.is_empty() {
                self.emit_hidden(HiddenEvent::Shuffled { side, order });
            }
        }
    }

    /// Nothing, unless it is a blind.
    pub(crate) fn reveal(&mut self, unit: UnitId, why: Why) {
        let blind = self.game.unit(unit);
        match blind.under().map(|under| &under.content) {
            None | Some(Content::Rolling(_)) => {}
            Some(&Content::Unknown(table)) => self.turn_over(unit, table, why),
            Some(_) => self.emit_hidden(blind.revealing(why)),
        }
    }

    pub(crate) fn reveal_by_choice(&mut self, unit: UnitId) -> Ruling {
        self.seated_for_blind(unit)?;
        self.game.unit(unit).may_reveal()?;
        self.reveal(unit, Why::Chosen);
        Ok(())
    }

    /// Anybody may handle the solo opponent's blinds.
    fn seated_for_blind(&self, unit: UnitId) -> Ruling {
        let side = self.game.blind(unit)?.side();
        if side.solo.is_some() { Ok(()) } else { self.seated_for(side.id) }
    }

    /// The blind that this order would reveal, if the seat may give it orders.
    pub(crate) fn given_away_by(&self, command: &Command) -> Option<UnitId> {
        let blind = self.game.blind(command.gives_away()?).ok()?;
        self.seat.acts_for(blind.spec.side).then_some(blind.id)
    }

    pub(crate) fn act_from_hiding(&mut self, unit: UnitId, command: Command) -> Ruling {
        let blind = self.game.unit(unit);
        let (hidden, is_owner) =
            (Refusal::Hidden { unit: blind.name() }, self.seat.sees_secrets_of(blind.spec.side));
        match blind.under().map(|under| &under.content) {
            Some(Content::Unit { .. }) => {
                self.reveal(unit, Why::Chosen);
                // On a shared device any other refusal would tell what it is.
                self.carry_out(command).map_err(|refusal| if is_owner { refusal } else { hidden })
            }
            Some(Content::Dummy) if is_owner => Err(Refusal::Dummy { unit: blind.name() }),
            _ => Err(hidden),
        }
    }

    /// An entry that the rules allow, as far as anybody can see. False if no blind has a part in it.
    pub(crate) fn enter_among_blinds(&mut self, id: UnitId, shelter: Shelter) -> bool {
        let Shelter::Building(building) = shelter else { return false };
        let unit = self.game.unit(id);
        let enemies = self.game.building(building).blinds().filter(|it| it.is_enemy_of(unit.spec.side));
        let garrison: Vec<UnitId> = enemies.map(|it| it.id).collect();
        if garrison.is_empty() {
            if !unit.is_blind() {
                return false;
            }
            if !unit.acted.moved {
                self.record_move(id, Some(true), unit.pace);
            }
            self.emit_hidden(HiddenEvent::Sheltered { unit: id, building: Some(building) });
            return true;
        }
        self.emit_hidden(HiddenEvent::Approached { unit: id, building });
        self.break_off_work(id, true);
        self.reveal(id, Why::Met);
        self.follow_through();
        // A dummy finds nothing out.
        if !self.game.unit(id).is_dummy() {
            garrison.into_iter().for_each(|blind| self.reveal(blind, Why::Met));
            self.follow_through();
        }
        // While real dice are due for an unknown blind it waits outside, and can be told to enter afterwards.
        shelter.admits(self.game.unit(id)).is_err()
    }

    /// None if it is no correction of a blind's, or one like any unit's.
    pub(crate) fn correct_blind(&mut self, correction: &Correction) -> Option<Ruling> {
        use Correction as C;
        let has_a_veil = |unit: UnitId| self.game.unit(unit).veil.is_some();
        match *correction {
            C::Inside { unit, shelter: shelter @ (None | Some(Shelter::Building(_))) }
                if self.game.unit(unit).is_blind() =>
            {
                let building = if let Some(Shelter::Building(id)) = shelter { Some(id) } else { None };
                let ruling = correction.check(&self.game);
                Some(ruling.map(|()| self.emit_hidden(HiddenEvent::Sheltered { unit, building })))
            }
            C::OnTable { unit, .. } if self.game.unit(unit).is_dummy() => {
                Some(self.game.unit(unit).require_revealed())
            }
            C::Inside { unit, .. }
            | C::Morale { unit, .. }
            | C::Surrounded { unit, .. }
            | C::Desperate { unit, .. }
            | C::Intruder { unit, .. }
            | C::UnitName { unit, .. }
                if has_a_veil(unit) =>
            {
                Some(self.game.unit(unit).require_revealed())
            }
            _ => None,
        }
    }

    /// Reveals the blinds in a building that has been hit, and gives those that are there.
    pub(crate) fn expose_garrison(&mut self, building: BuildingId) -> Vec<UnitId> {
        let mut blinds: Vec<UnitId> = self.game.building(building).blinds().map(|it| it.id).collect();
        blinds.iter().for_each(|&blind| self.reveal(blind, Why::Harmed));
        blinds.retain(|&unit| self.game.unit(unit).building() == Some(building));
        blinds
    }

    /// Reveals one blind that is about to be harmed, or that has an enemy in its building. True if it did something.
    pub(crate) fn tidy_blinds(&mut self) -> bool {
        if self.give_up_on_a_blind() {
            return true;
        }
        let game = &self.game;
        let victim = game.state.due.last().and_then(|roll| roll.victim()).map(|id| game.unit(id));
        if victim.is_some_and(UnitRef::is_dummy) {
            self.emit(Event::RollDropped);
            return true;
        }
        let exposed = game.state.blinds.under.iter().find_map(|(&id, under)| {
            let (blind, house) = (game.unit(id), game.building(under.inside?));
            let why = if house.is_burning() || house.gutted { Why::Harmed } else { Why::Met };
            let is_found = why == Why::Harmed || house.holds_enemies_of(blind.spec.side);
            (is_found && blind.in_play() && blind.turned_over().is_none() && !house.removed)
                .then_some((id, why))
        });
        let found = victim.filter(|it| it.is_blind()).map(|it| (it.id, Why::Harmed)).or(exposed);
        found.map(|(blind, why)| self.reveal(blind, why)).is_some()
    }

    /// They come on as blinds, in no order.
    pub(crate) fn bring_on_secret_reserves(&mut self, names: &[String]) {
        let mut reserves = self.game.secret_reserves_called(names);
        self.dice
            .stream(self.key(Purpose::Shuffle, self.game.next_unit_id().0.into()), 1)
            .shuffle(&mut reserves);
        reserves.into_iter().for_each(|(side, place)| _ = self.bring_on(side, place));
    }

    pub(crate) fn bring_on_by_hand(&mut self, side: SideId, place: u16) -> Ruling {
        self.game.known_side(side).and_then(|()| self.seated_for(side))?;
        self.bring_on(side, place)
    }

    fn bring_on(&mut self, side: SideId, place: u16) -> Ruling {
        let blind = self.game.next_unit_id();
        self.record(Event::Hidden(HiddenEvent::Readied { side, place }))?;
        self.arrive(blind);
        Ok(())
    }
}
