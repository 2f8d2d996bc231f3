//! What the mission scores for one side, read from the scenario's own objectives, exits and formulas.

use adjutant_buildings::BuildingId;

use crate::people::Count;
use crate::script::query::Query;
use crate::{SideRef, UnitRef};

#[derive(Clone, Copy)]
pub(super) struct Stakes<'a> {
    pub side: SideRef<'a>,
}

impl Stakes<'_> {
    /// What the formulas would give it over its enemies, if the answers to some queries were `[before, after]`.
    fn formulas(self, change: &dyn Fn(&Query, i64) -> Option<[i64; 2]>) -> f64 {
        let game = self.side.game;
        let terms = game.setup.terms.iter().filter(|it| it.1.asks(&|query| change(query, 0).is_some()));
        let gains = terms.map(|(side, points)| {
            let [before, after] = [0, 1].map(|when| {
                let answer = |query: &Query| {
                    let now = query.points(game);
                    change(query, now).map_or(now, |it| it[when])
                };
                points.value(&answer).to_integer() as f64
            });
            if game.setup.are_enemies(*side, self.side.id) { before - after } else { after - before }
        });
        gains.sum()
    }

    /// The same, if some counts went up.
    fn more(self, by: &dyn Fn(&Query) -> u32) -> f64 {
        self.formulas(&|query, now| Some(i64::from(by(query))).filter(|&by| by > 0).map(|by| [now, now + by]))
    }

    pub fn objective(self, place: usize) -> f64 {
        let holds = |query: &Query, _| match *query {
            Query::Holds(side, it) if it == place => Some([0, (side == self.side.id).into()]),
            _ => None,
        };
        let denies = |query: &Query, _| match *query {
            Query::Holds(side, it) if it == place && side != self.side.id => Some([1, 0]),
            _ => None,
        };
        f64::from(self.side.game.setup.file.objectives[place].points)
            + self.formulas(&holds).max(self.formulas(&denies))
    }

    pub fn holds(self, objective: usize) -> bool {
        let game = self.side.game;
        game.state.holders[objective].is_some_and(|it| !game.setup.are_enemies(it, self.side.id))
    }

    /// Of having this unit in it, and not nobody.
    pub fn building(self, building: BuildingId, unit: UnitRef) -> f64 {
        self.formulas(&|query, _| {
            matches!(query, Query::Inside(id, who) if *id == building && who.has(unit)).then_some([0, 1])
        })
    }

    /// Of one unit's leaving the table, as this side's own or as its charge.
    pub fn leaving(self, unit: UnitRef) -> f64 {
        let (figures, is_a_prisoner) = (unit.living().max(1), unit.is_enemy_of(self.side.id));
        let each = match unit.civilian_spec() {
            Some(spec) => spec.rescue,
            None if is_a_prisoner => self.side.game.rules().prisoners.points_off,
            None => 0,
        };
        f64::from(each) * f64::from(figures)
            + self.more(&|query| match *query {
                Query::People(side, Count::Rescued) if side == self.side.id && unit.civilian => figures,
                Query::People(side, Count::PrisonersOff) if side == self.side.id && is_a_prisoner => figures,
                _ if query.counts("exited", unit) => figures,
                _ => query.counts("units_exited", unit).into(),
            })
    }

    /// The exit that scores most for a unit and whoever is with it, if any scores.
    pub fn best_exit(self, unit: UnitRef) -> Option<(u32, f64)> {
        let (exit, spec) = self.side.exits().max_by_key(|it| it.1.points)?;
        let party: f64 = unit.party().into_iter().chain([unit]).map(|it| self.leaving(it)).sum();
        Some((exit, f64::from(spec.points) + party)).filter(|it| it.1 > 0.0)
    }

    /// Of leading off civilians or prisoners who have no escort.
    pub fn fetching(self, charge: UnitRef) -> f64 {
        let is_free = charge.can_be_led()
            && charge.escort().is_none()
            && self.side.may_keep(charge, charge.custody.captor);
        if is_free && self.side.exits().next().is_some() { self.leaving(charge) } else { 0.0 }
    }

    /// Of taking a squad prisoner. Once it has some to lead off, more are worth only their points.
    pub fn capture(self, squad: UnitRef) -> f64 {
        let (rules, side) = (&self.side.game.rules().prisoners, self.side);
        if !rules.enabled || squad.desperate || squad.is_vehicle() {
            return 0.0;
        }
        let held = f64::from(rules.points) * f64::from(squad.living())
            + self.more(&|query| match *query {
                Query::People(by, Count::Prisoners) if by == side.id => squad.living(),
                _ => u32::from(query.counts("captured", squad)) * squad.living(),
            });
        let has_some = side.tally(Count::Prisoners) > side.tally(Count::PrisonersOff);
        if has_some || side.exits().next().is_none() { held } else { held.max(0.6 * self.leaving(squad)) }
    }

    /// Of getting one of a squad's wounded away, who might else be left behind.
    pub fn evacuation(self, squad: UnitRef) -> f64 {
        let rules = &self.side.game.rules().wounded;
        let left =
            f64::from(rules.per_left_behind) + self.more(&|query| query.counts("left_behind", squad).into());
        f64::from(rules.per_evacuated) + self.more(&|query| query.counts("evacuated", squad).into())
            - 0.4 * left
    }
}
