//! Rules on a command. The umpire works on a copy of the battle, so a refusal changes nothing.

use adjutant_buildings::Change;
use adjutant_engine::dice::{Dice, DiceMode};
use adjutant_engine::game::Game;
use adjutant_engine::seat::{Seat, SideId};

use crate::coach::Awaited;
use crate::rolls::Roll;
use crate::{Command, Correction, Event, Firefight, Refusal, Ruling, Setting, Settings, UnitId, UnitRef};

pub(crate) struct Umpire<'a> {
    pub game: Firefight,
    pub dice: &'a Dice,
    pub seat: Seat,
    pub events: Vec<Event>,
}

impl<'a> Umpire<'a> {
    pub fn new(game: &Firefight, dice: &'a Dice) -> Self {
        Umpire { game: game.clone(), dice, seat: Seat::Shared, events: Vec::new() }
    }

    pub fn open(mut self, mut settings: Settings) -> Result<Vec<Event>, Refusal> {
        if settings.coach && settings.solo.is_empty() {
            settings.solo = self.game.setup.file.players().iter().map(|side| side.solo).collect();
        }
        settings.buildings.into_iter().try_for_each(|model| self.change_village(Change::Add { model }))?;
        for side in self.game.setup.side_ids().filter(|_| settings.dice != DiceMode::App) {
            self.emit(Event::Set(Setting::Dice { side, mode: settings.dice }));
        }
        let temperaments = (0..=u8::MAX).map(SideId).zip(settings.solo);
        for (side, temperament) in temperaments.filter(|(_, temperament)| temperament.is_some()) {
            self.record(Event::Set(Setting::Solo { side, temperament }))?;
        }
        for side in self.game.setup.side_ids().filter(|_| !crate::is_default(&settings.difficulty)) {
            if self.game.side(side).solo.is_some() {
                self.emit(Event::Set(Setting::Difficulty { side, difficulty: settings.difficulty }));
            }
        }
        if let Some(draws) = settings.draws.filter(|&it| it != self.game.state.rota.draws) {
            self.emit(Event::Set(Setting::Draws { draws }));
        }
        self.shuffle_blinds();
        if let Some(plan) = settings.plan {
            self.play_on(*plan)?;
        } else if settings.map {
            self.switch_map(true);
        }
        if settings.coach {
            self.begin_coaching()?;
        }
        self.start_round(1);
        self.pass_turn_from(None);
        self.settle();
        self.keep_the_map_in_step(None);
        Ok(self.events)
    }

    pub fn rule_on(mut self, seat: Seat, command: Command) -> Result<Vec<Event>, Refusal> {
        self.rule(seat, command).map(|()| self.events)
    }

    /// The same, for a caller that keeps the umpire's battle.
    pub fn rule(&mut self, seat: Seat, mut command: Command) -> Ruling {
        command.shorten_points();
        self.seat = seat;
        if let Seat::Side(side) = seat {
            self.game.known_side(side)?;
        }
        // Anybody may correct the solo opponent's side, but not take it over.
        let is_a_handover = matches!(command, Command::Set { setting: Setting::Solo { .. } });
        let has_a_player = |side: &SideId| is_a_handover || self.game.side(*side).has_a_player();
        self.owner(&command)?.filter(has_a_player).map_or(Ok(()), |side| self.seated_for(side))?;
        let stock = self.real_stock();
        let before = self.game.map().map(|_| self.game.clone());
        let awaited = Awaited::of(&self.game);
        self.carry_out(command)?;
        self.settle();
        self.keep_the_map_in_step(before);
        self.restock(&stock);
        self.follow_the_lesson(awaited);
        Ok(())
    }

    /// The side that alone may make this change by hand. The moves of the game check their own seats.
    fn owner(&self, command: &Command) -> Result<Option<SideId>, Refusal> {
        match *command {
            Command::Casualty { unit, .. }
            | Command::TestMorale { unit, .. }
            | Command::ChangeSide { unit, .. } => {
                self.game.known_unit(unit).map(|()| Some(self.game.unit(unit).spec.side))
            }
            Command::AddUnit { side, .. } => self.game.known_side(side).map(|()| Some(side)),
            Command::Set { setting } => setting.owner(&self.game),
            Command::Correct { ref correction } => correction.owner(&self.game),
            _ => Ok(None),
        }
    }

    pub(crate) fn carry_out(&mut self, command: Command) -> Ruling {
        if let Some(blind) = self.given_away_by(&command) {
            return self.act_from_hiding(blind, command);
        }
        match command.actor().filter(|&it| self.game.unit_in_play(it).is_ok_and(UnitRef::must_test)) {
            Some(unit) => self.test_to_act(unit, 0, Some(command)),
            None => self.obey(command),
        }
    }

    /// With no test to act.
    pub(crate) fn obey(&mut self, command: Command) -> Ruling {
        match command {
            Command::Draw { drawn } => self.draw(drawn),
            Command::Watch { unit } => self.watch(unit),
            Command::TestToAct { unit, modifier } => self.test_to_act(unit, modifier, None),
            Command::Modify { by } => self.modify(by),
            Command::Mark { on, marker, by } => self.mark_by_hand(on, marker, by),
            Command::Note { on, name } => self.note(on, &name),
            Command::PlayCard { card } => self.play_card(card),
            Command::Fire { firer, target, range, cover, aim } => {
                self.fire(firer, target, &range, cover, &aim)
            }
            Command::Spot { unit, blind, range, cover } => self.spot(unit, blind, &range, cover),
            Command::Reveal { unit } => self.reveal_by_choice(unit),
            Command::BringOn { side, reserve } => self.bring_on_by_hand(side, reserve),
            Command::Enter { unit, shelter } => self.enter(unit, shelter),
            Command::Assault { unit, target, faces, modifier } => {
                self.assault(unit, target, &faces, modifier)
            }
            Command::StartTask { unit, building, task } => self.start_task(unit, building, task),
            Command::Call { unit, asset, target } => self.call_support(unit, asset, target),
            Command::Under { units, buildings } => self.under(&units, buildings),
            Command::Land { unit } => self.land(unit),
            Command::Building { change } => self.change_village(change),
            Command::Move { unit, cover, run } => self.move_unit(unit, cover, run),
            Command::Rally { unit, modifier } => self.rally(unit, modifier),
            Command::Wounded { unit, does } => self.care(unit, does),
            Command::EndTurn => self.end_turn(),
            Command::Roll { result } => self.take_result(result),
            Command::PlaySpecial { side, card, units } => self.play_special(side, card, units),
            Command::People { does } => self.people(does),
            Command::HoldFire => self.hold_fire(),
            Command::MoveResult { unit, from, to } => self.move_result(unit, from, to),
            Command::Casualty { unit, dead } => self.casualty_by_hand(unit, dead),
            Command::TestMorale { unit, modifier } => self.test_morale(unit, modifier),
            Command::Hold { objective, side } => self.record(Event::Held { objective, side }),
            Command::AddUnit { side, unit, size } => self.add_unit(side, *unit, size),
            Command::ChangeSide { unit, side } => self.change_side_by_hand(unit, side),
            Command::FinishAfterCycle => {
                self.record(Event::FinishAgreed { round: self.game.early_finish()? })
            }
            Command::Concede { side } => self.concede(side),
            Command::Set { setting } => self.record(Event::Set(setting)),
            Command::Solo { does } => self.solo(does),
            Command::Map { does } => self.on_the_map(does),
            Command::Coach { does } => self.tell_the_coach(does),
            Command::Layout { change } => self.record(Event::Layout(change)),
            Command::Correct { correction } => self.correct(correction),
        }
    }

    fn correct(&mut self, correction: Correction) -> Ruling {
        if let Some(ruling) = self.correct_blind(&correction) {
            return ruling;
        }
        // In stored battles this correction takes a squad outside. It must keep that meaning, so it is refused indoors.
        if let Correction::Cover { unit, .. } = correction
            && let unit = self.game.unit(unit)
            && let Some(shelter) = unit.inside.filter(|_| !unit.is_out())
        {
            return Err(Refusal::CoverIndoors { unit: unit.name(), shelter: shelter.name(&self.game) });
        }
        let turn = if let Correction::Turn { side } = correction { Some(side) } else { None };
        self.record(Event::Corrected(correction))?;
        if let Some(side) = turn.filter(|_| !self.game.sequence().has_hands()) {
            self.activate(side, None, None);
        }
        Ok(())
    }

    /// For a command that is simply its event, and needs no more checking than a stored one.
    pub(crate) fn record(&mut self, event: Event) -> Ruling {
        event.vet(&self.game).map(|()| self.emit(event))
    }

    pub(crate) fn emit(&mut self, event: Event) {
        self.game.apply(&event);
        self.events.push(event);
    }

    pub(crate) fn call_for(&mut self, roll: Roll) {
        self.emit(Event::RollsDue { rolls: vec![roll] });
    }

    pub(crate) fn seated_for(&self, side: SideId) -> Ruling {
        self.game.side(side).require(self.seat.acts_for(side), |side| Refusal::NotYourSeat { side })
    }

    /// For what the app does on a seat's behalf.
    pub(crate) fn as_seat(&mut self, seat: Seat, deed: impl FnOnce(&mut Self) -> Ruling) -> Ruling {
        let own = std::mem::replace(&mut self.seat, seat);
        let ruling = deed(self);
        self.seat = own;
        ruling
    }

    /// The unit, if the rules allow it an order and this seat may give it.
    pub(crate) fn own_unit(
        &self,
        id: UnitId,
        may: impl Fn(UnitRef) -> Ruling,
    ) -> Result<UnitRef<'_>, Refusal> {
        self.game.known_unit(id)?;
        let unit = self.game.unit(id);
        may(unit).and(self.seated_for(unit.spec.side)).map(|()| unit)
    }

    /// Does all that needs no player, so that no command or correction leaves play stuck.
    pub(crate) fn settle(&mut self) {
        self.review_result();
        if self.game.state.outcome.is_some() {
            return;
        }
        loop {
            self.follow_through();
            let so_far = self.events.len();
            self.go_on_if_due();
            if self.events.len() == so_far {
                return;
            }
        }
    }

    /// Clocks, the app's rolls and all that follows from them, up to the first roll made at the table.
    pub(crate) fn follow_through(&mut self) {
        while self.tidy_blinds()
            || self.tidy_village()
            || self.end_assault()
            || self.tidy_people()
            || self.roll_for_the_app()
            || self.bring_on_support()
            || self.watch_conditions()
            || self.follow_on_the_map()
            || self.follow_solo_order()
            || self.react_for_solo()
        {}
    }
}
