//! The scenario's own part of a view: its counters, what can be declared, and each side's notes and secrets.

use std::collections::BTreeSet;

use adjutant_engine::script::figure;
use serde::Serialize;
use ts_rs::TS;

use super::{Secrets, Viewer, real};
use crate::city::view::HexView;
use crate::prelude::*;
use crate::sentences::rolls::hex_warning;
use crate::spec::{Mark, Trigger};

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
    /// Whose counter it is, if each side has its own.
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

impl Viewer<'_> {
    pub fn mission(self) -> Mission {
        let (game, setup) = (self.game, &self.game.setup);
        let views = |hexes: &BTreeSet<Hex>| hexes.iter().map(|&hex| HexView::of(game, hex)).collect();
        let marks = setup.file.marks.iter().filter(|(_, mark)| mark.known_to.is_none() && !mark.quiet);
        Mission {
            gauges: self.gauges(),
            hex_warning: hex_warning(setup),
            declarations: self.declarations(),
            zones: setup.drawn_zones().map(|(zone, hexes)| (zone.name.clone(), views(hexes))).collect(),
            marks: marks.map(|(id, mark)| (id.clone(), mark.name.clone())).collect(),
        }
    }

    fn gauges(self) -> Vec<Gauge> {
        let mut gauges = Vec::new();
        for (place, (id, counter)) in self.game.setup.file.counters.iter().enumerate() {
            for side in self.game.players().take(if counter.each { usize::MAX } else { 1 }) {
                let (scene, keeper) = (Scene::of(side), side.keeper(&counter.known_to));
                if keeper.is_none_or(|it| it.shows_secrets_to(self.seat)) && scene.allows(&counter.shown) {
                    let (value, of) = (side.counter(place), counter.of.as_ref().map(|of| scene.value(of)));
                    gauges.push(Gauge {
                        counter: id.clone(),
                        name: counter.name.clone(),
                        side: counter.each.then_some(side.id),
                        value: figure(value),
                        of: of.map(|of| (figure(of), (real(value) / real(of).max(1.0)).clamp(0.0, 1.0))),
                        whole: counter.is.is_none().then(|| value.floor().to_integer() as i32),
                    });
                }
            }
        }
        gauges
    }

    pub fn declarations(self) -> Vec<Declaration> {
        let (Viewer { game, seat }, mut declarations) = (self, Vec::new());
        for (place, it) in game.setup.file.triggers_on(Moment::Declared) {
            for side in game.players().filter(|side| seat.acts_for(side.id) && side.may_declare_now(it)) {
                let can_run = |this| game.scene(&Cast { this, ..Cast::of(side.id) }).can_run(place);
                let is_offered = |unit: &UnitRef| can_run(Some(unit.id)) && unit.is_plain_to(seat, it);
                let units = it.units.as_ref().map(|_| ids(game.in_play().filter(is_offered)));
                if units.as_ref().map_or_else(|| can_run(None), |units| !units.is_empty()) {
                    let Trigger { id: trigger, name, text, ends_battle, .. } = it.clone();
                    declarations.push(Declaration { side: side.id, trigger, name, text, units, ends_battle });
                }
            }
        }
        declarations
    }
}

impl Reserve {
    pub(super) fn all_of(side: SideRef) -> Vec<Reserve> {
        let early = side.early_groups().filter(|_| side.game.flow().is_setting_up());
        let bought = |id| side.reserves.contains_key(id);
        early
            .map(|(id, it)| Reserve { group: id.clone(), name: it.name.clone(), bought: bought(id) })
            .collect()
    }
}

impl Secrets {
    pub(super) fn of(side: SideRef) -> Secrets {
        let (setup, mut notes) = (&side.game.setup, Vec::new());
        for unit in side.game.units() {
            let is_kept =
                |mark: &Mark| unit.owner().keeper(&mark.known_to).is_some_and(|it| it.id == side.id);
            notes.extend(unit.marks().filter(|(_, it)| is_kept(it)).map(|(_, it)| unit.marked(it, side.id)));
        }
        notes.extend(side.notes.iter().filter(|it| it.secret).map(|it| it.text.clone()));
        let reserve = |(id, group)| Some(setup.reserve(group, &setup.entries(side.reserves.get(id)?).ok()?));
        notes.extend(setup.file.groups.iter().filter_map(reserve));
        let concealed = side.concealed.iter().map(|squads| ConcealedView::of(side, squads)).collect();
        let cells = side.has_partisans().then_some(side.cells);
        Secrets { cells, mines_to_lay: side.mines_to_lay(), notes, concealed }
    }
}

impl ConcealedView {
    fn of(side: SideRef, squads: &Concealed) -> ConcealedView {
        let (game, is_setting_up) = (side.game, side.game.flow().is_setting_up());
        let can_move = is_setting_up || squads.aboard.is_none() && side.may_move().is_ok();
        let can_carry =
            |it: &UnitRef| it.kind().carries > 0 && squads.aboard != Some(it.id) && it.can_hide(squads);
        ConcealedView {
            text: squads.for_owner(game),
            squads: squads.squads,
            most: squads.squads.min(game.setup.largest_counter(squads.kind)),
            placed: squads.is_placed(),
            can_walk: can_move && !side.must_stow(squads) && (is_setting_up || squads.is_placed()),
            carriers: ids(side.force().filter(|it| can_move && can_carry(it))),
            can_uncover: !is_setting_up && squads.aboard.is_none_or(|id| game.unit(id).is_in_play()),
        }
    }
}
