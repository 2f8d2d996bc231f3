//! Infantry that has no counter until it is found, fires or is given away.

use adjutant_engine::ids::UnitId;
use adjutant_engine::log::LineKind;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::table::Hex;

use super::muster::Entry;
use crate::Refusal;
use crate::refusal::{Cannot, Lack, Ruling, Timing, none_left, not_now, within};
use crate::state::{Concealed, Fate, Phase};
use crate::umpire::Umpire;

impl Umpire<'_> {
    fn concealed(&self, side: SideId, place: u8) -> Ruling<Concealed> {
        self.game.seated(self.seat, side)?;
        let squads = self.game.state.sides[side.index()].concealed.get(usize::from(place));
        let is_there = |it: &&Concealed| it.aboard.is_none_or(|id| self.game.unit(id).is_in_play());
        squads.filter(is_there).copied().ok_or(Refusal::NoneLeft { why: Lack::Squads })
    }

    pub(crate) fn conceal(
        &mut self,
        side: SideId,
        place: u8,
        squads: u8,
        hex: Option<&str>,
        on: Option<UnitId>,
    ) -> Ruling {
        let (game, was) = (&self.game, self.concealed(side, place)?);
        let hex = hex.map(|hex| game.setup.hex(hex)).transpose()?;
        within("The number of squads", squads, 1, was.squads.min(game.largest_counter(was.kind)))?;
        none_left(hex.is_some() == on.is_some(), Lack::HexOrVehicle)?;
        none_left(was.stowed && on.is_none(), Lack::Vehicle)?;
        if game.flow().phase != Phase::SetUp {
            game.is_moving_time().and(game.has_the_turn(side))?;
            not_now(&[
                (was.aboard.is_some(), Timing::RidersAreSeen),
                (!was.is_placed() && hex.is_some(), Timing::WalkersAreSeen),
            ])?;
        }
        if let Some(id) = on {
            game.commands(Seat::Side(side), id)?;
            let others = (0..).zip(&game.state.sides[side.index()].concealed);
            let unseen =
                others.filter(|(at, it)| *at != place && it.aboard == on).map(|(_, it)| u32::from(it.squads));
            let load = unseen.sum::<u32>() + game.squads(&game.riders(id)) + u32::from(squads);
            game.unable(
                id,
                &[
                    (game.unit(id).side != side, Cannot::Enemy),
                    (
                        !game.can_hide(&was, id),
                        if was.stowed { Cannot::NotATruck } else { Cannot::RidersWouldShow },
                    ),
                    (load > game.kind(id).carries.into() || was.aboard == on, Cannot::NoRoom),
                ],
            )?;
        }
        let now = Concealed { squads, hex, aboard: on, ..was };
        let all = &mut self.side(side).concealed;
        all[usize::from(place)].squads -= squads;
        all.push(now);
        all.retain(|it| it.squads > 0);
        self.whisper(side, format!("{}.", self.game.concealed_in_words(&now)));
        if self.game.flow().phase != Phase::SetUp {
            let (game, sight) = (self.game.clone(), self.game.rules().special.concealed_seen_at.into());
            let is_seen = |hex| {
                let mut enemies = game.in_play().map(|id| game.unit(id)).filter(|unit| unit.side != side);
                enemies.any(|enemy| game.distance(hex, enemy.hex).is_some_and(|hexes| hexes <= sight))
            };
            self.flush_out(|owner, squads| owner == side && *squads == now && is_seen(squads.hex));
        }
        Ok(())
    }

    pub(crate) fn uncover(&mut self, side: SideId, place: u8) -> Ruling {
        let squads = self.concealed(side, place)?;
        self.side(side).concealed.remove(place.into());
        self.come_out(side, squads);
        Ok(())
    }

    /// Any side's that pass the test.
    pub(crate) fn flush_out(&mut self, is_found: impl Fn(SideId, &Concealed) -> bool) {
        for side in self.game.setup.side_ids() {
            let found: Vec<Concealed> =
                self.side(side).concealed.extract_if(.., |it| is_found(side, it)).collect();
            found.into_iter().for_each(|squads| self.come_out(side, squads));
        }
    }

    /// All but the finder's own, so near to a hex.
    pub(crate) fn flush_near(&mut self, hex: Option<Hex>, hexes: u32, finder: Option<SideId>) {
        let setup = self.game.setup.clone();
        let is_near = |there: Option<Hex>| {
            hex.zip(there).is_some_and(|(a, b)| setup.file.board.distance(a, b) <= hexes)
        };
        self.flush_out(|side, it| Some(side) != finder && is_near(it.hex));
    }

    /// Riders have whatever fate their vehicle has had.
    fn come_out(&mut self, side: SideId, squads: Concealed) {
        let mut units =
            self.counters(side, &[Entry { hex: squads.hex, ..Entry::of(squads.kind, squads.squads.into()) }]);
        let carrier = squads.aboard.map(|id| self.game.unit(id).clone());
        for (unit, carrier) in units.iter_mut().zip(carrier.iter().cycle()) {
            (unit.aboard, unit.hex, unit.ground, unit.fate) =
                (squads.aboard, carrier.hex, carrier.ground, carrier.fate);
            unit.harmed_by = carrier.harmed_by.filter(|_| carrier.fate == Some(Fate::Destroyed));
        }
        let (first, what) = (self.game.state.units.len(), self.game.concealed_in_public(&squads));
        if self.enlist(units).is_ok() {
            let name = self.game.name(UnitId(first as u16));
            let fate = carrier
                .and_then(|it| it.fate)
                .map_or(String::new(), |it| format!(", {}", it.name().to_lowercase()));
            self.tell(LineKind::Outcome, side, format!("{name} is revealed: {what}{fate}.")).secret = true;
            if fate.is_empty() {
                self.handle("Set out", UnitId(first as u16), &format!("({what})"));
            }
        }
    }
}
