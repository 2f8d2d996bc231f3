//! The scenario's own part of a view: its counters, what can be declared, and each side's notes and secrets.

use adjutant_engine::ids::UnitId;
use adjutant_engine::script::figure;
use adjutant_engine::seat::{Seat, SideId};
use serde::Serialize;
use ts_rs::TS;

use crate::Ogre;
use crate::city::view::HexView;
use crate::script::progress::Cast;
use crate::spec::Moment;
use crate::state::{Concealed, Phase};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Mission {
    pub gauges: Vec<Gauge>,
    /// What this seat can declare now.
    pub declarations: Vec<Declaration>,
    /// The zones that are drawn, by name.
    pub zones: Vec<(String, Vec<HexView>)>,
    /// The id and name of each mark that can be set by hand.
    pub marks: Vec<(String, String)>,
    /// What comes of wrecking a town that is given no hex number, if that matters.
    pub hex_warning: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Gauge {
    pub counter: String,
    pub name: String,
    /// Whose, if each side has its own.
    pub side: Option<SideId>,
    pub value: String,
    /// What a clock runs to, and how much of that it has run.
    pub of: Option<(String, f64)>,
    /// Rounded down, if it can be set by hand.
    pub whole: Option<i32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Declaration {
    pub side: SideId,
    pub trigger: String,
    pub name: String,
    pub text: String,
    /// One of these must be named. None if it takes no unit.
    pub units: Option<Vec<UnitId>>,
    pub ends_battle: bool,
}

/// A group that is bought before the first turn.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Reserve {
    pub group: String,
    pub name: String,
    pub bought: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ConcealedView {
    /// "3 squads of Infantry in 0304".
    pub text: String,
    pub squads: u8,
    /// The most that one hex or vehicle is given at a time.
    pub most: u8,
    pub placed: bool,
    /// It can be given a hex now.
    pub can_walk: bool,
    /// The vehicles that it can be put on now.
    pub carriers: Vec<UnitId>,
    pub can_uncover: bool,
}

impl Ogre {
    pub(crate) fn mission(&self, seat: Seat) -> Mission {
        let file = &self.setup.file;
        let zones = file.zones.values().zip(&self.setup.zones).filter(|(zone, _)| zone.drawn);
        let marks = file.marks.iter().filter(|(_, mark)| mark.known_to.is_none() && !mark.quiet);
        Mission {
            gauges: self.gauges(seat),
            hex_warning: self.hex_warning(),
            declarations: self.declarations(seat),
            zones: zones
                .map(|(zone, hexes)| (zone.name.clone(), hexes.iter().map(|&it| self.hex_view(it)).collect()))
                .collect(),
            marks: marks.map(|(id, mark)| (id.clone(), mark.name.clone())).collect(),
        }
    }

    fn gauges(&self, seat: Seat) -> Vec<Gauge> {
        let mut gauges = Vec::new();
        for (place, (id, counter)) in self.setup.file.counters.iter().enumerate() {
            for side in self.setup.players().take(if counter.each { usize::MAX } else { 1 }) {
                let (cast, keeper) = (Cast::of(side), self.keeper(&counter.known_to, side));
                if keeper.is_none_or(|it| self.shows_secrets(it, seat)) && self.allows(&counter.shown, &cast)
                {
                    let value = self.counter(place, side);
                    let of = counter.of.as_ref().map(|of| self.value(of, &cast));
                    gauges.push(Gauge {
                        counter: id.clone(),
                        name: counter.name.clone(),
                        side: counter.each.then_some(side),
                        value: figure(value),
                        of: of.map(|of| {
                            (
                                figure(of),
                                (crate::view::real(value) / crate::view::real(of).max(1.0)).clamp(0.0, 1.0),
                            )
                        }),
                        whole: counter.is.is_none().then(|| value.floor().to_integer() as i32),
                    });
                }
            }
        }
        gauges
    }

    pub(crate) fn declarations(&self, seat: Seat) -> Vec<Declaration> {
        let mut declarations = Vec::new();
        for (place, trigger) in self.triggers_on(Moment::Declared) {
            for side in
                self.setup.players().filter(|&side| seat.acts_for(side) && self.is_time_for(trigger, side))
            {
                let can_run = |this| self.can_run(place, &Cast { this, ..Cast::of(side) });
                let is_offered = |&id: &UnitId| can_run(Some(id)) && self.is_plain_to(trigger, id, seat);
                let units =
                    trigger.units.as_ref().map(|_| self.in_play().filter(is_offered).collect::<Vec<_>>());
                if units.as_ref().map_or_else(|| can_run(None), |units| !units.is_empty()) {
                    let (name, text, ends_battle) =
                        (trigger.name.clone(), trigger.text.clone(), trigger.ends_battle);
                    declarations.push(Declaration {
                        side,
                        trigger: trigger.id.clone(),
                        name,
                        text,
                        units,
                        ends_battle,
                    });
                }
            }
        }
        declarations
    }

    pub(crate) fn reserves(&self, side: SideId) -> Vec<Reserve> {
        let early = self.early_groups(side).filter(|_| self.flow().phase == Phase::SetUp);
        let reserve = |id: &String| Reserve {
            group: id.clone(),
            name: self.setup.file.groups[id].name.clone(),
            bought: self.state.sides[side.index()].reserves.contains_key(id),
        };
        early.map(reserve).collect()
    }

    /// By the scenario alone, so that the answer is no secret.
    pub(crate) fn keeps_secrets(&self, side: SideId) -> bool {
        let file = &self.setup.file;
        let (spec, is_ours) =
            (&file.sides[side.index()], |known_to| self.keeper(known_to, side) == Some(side));
        let mut groups =
            file.groups.values().enumerate().filter(|(place, _)| self.owner(*place, side) == side);

        self.friendly_side() == Some(side)
            || spec.mines > 0
            || spec.dummies > 0
            || spec.camouflage
            || spec.infantry.is_unseen()
            || groups.any(|(_, group)| group.early || group.face.is_some() || group.infantry.is_unseen())
            || file.marks.values().any(|mark| is_ours(&mark.known_to))
            || file.counters.values().any(|counter| is_ours(&counter.known_to))
            || file.tables.values().any(|table| table.secret)
    }

    /// Its secret marks, choices and reserves.
    pub(crate) fn secret_notes(&self, side: SideId) -> Vec<String> {
        let (file, state) = (&self.setup.file, &self.state.sides[side.index()]);
        let marks = self.unit_ids().flat_map(|id| {
            let ours = self
                .marks(id)
                .filter(move |(_, it)| self.keeper(&it.known_to, self.unit(id).side) == Some(side));
            ours.map(move |(_, mark)| format!("{}: {}.", mark.name, self.identity(id, side)))
        });
        let reserves = file.groups.iter().filter_map(|(id, group)| {
            Some(format!("{}: {}.", group.name, self.in_words(&self.entries(state.reserves.get(id)?).ok()?)))
        });
        marks
            .chain(state.notes.iter().filter(|it| it.secret).map(|it| it.text.clone()))
            .chain(reserves)
            .collect()
    }

    pub(crate) fn concealed_view(&self, side: SideId, squads: &Concealed) -> ConcealedView {
        let is_setting_up = self.flow().phase == Phase::SetUp;
        let can_move = is_setting_up
            || squads.aboard.is_none() && self.is_moving_time().and(self.has_the_turn(side)).is_ok();
        let can_carry = |&id: &UnitId| {
            can_move && self.kind(id).carries > 0 && squads.aboard != Some(id) && self.can_hide(squads, id)
        };
        ConcealedView {
            text: self.concealed_in_words(squads),
            squads: squads.squads,
            most: squads.squads.min(self.largest_counter(squads.kind)),
            placed: squads.is_placed(),
            can_walk: can_move && !squads.stowed && (is_setting_up || squads.is_placed()),
            carriers: self.force(side).filter(can_carry).collect(),
            can_uncover: !is_setting_up && squads.aboard.is_none_or(|id| self.unit(id).is_in_play()),
        }
    }
}
