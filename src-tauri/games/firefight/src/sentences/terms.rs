//! Names for states, and labels for the parts of a sum.

use adjutant_engine::words::{count, fraction, signed};
use serde::Serialize;
use ts_rs::TS;

use crate::assault::Fight;
use crate::morale::Factor;
use crate::score::Source;
use crate::shooting::chain::{Chain, Link};
use crate::shooting::preview::VolleyView;
use crate::shooting::shot::{Cause, Modifier, Shot, Volley};
use crate::solo::Temperament;
use crate::spec::{MoraleRules, NeedFrom};
use crate::{Firefight, Harm, Health, Morale, Setup, Shelter, UnitRef};

/// One part of a sum that is shown to the players.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Term {
    pub label: String,
    pub value: i32,
}

/// One of a unit's numbers: "Save", "4+".
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "StatView")]
pub struct Stat {
    pub label: &'static str,
    pub value: String,
}

/// What a unit's own number for a test is called.
pub(super) fn stat_label(chain: Chain, link: Link) -> &'static str {
    match chain.test(link).1.from {
        NeedFrom::Firer => ["Hits on", "Saved on", "Kills on"][link as usize],
        _ => ["Hit on", "Save", "Killed on"][link as usize],
    }
}

pub(super) fn morale_label(rules: &MoraleRules, target: i32) -> String {
    if rules.over { need_label(target) } else { target.to_string() }
}

/// Those that a shot reads.
pub(super) fn shot_stats(unit: UnitRef) -> impl Iterator<Item = Stat> {
    let (chain, own) = (unit.game.chain(), unit.spec.stats);
    let of_test = move |link: Link| {
        let need = chain.test(link).1;
        let is_its_own = need.from == NeedFrom::Firer || link == Link::Hit || !unit.is_vehicle();
        let value = || need_label([own.hit, own.save, own.damage][link as usize].unwrap_or(need.number));
        is_its_own.then(|| Stat { label: stat_label(chain, link), value: value() })
    };
    let wounds =
        (unit.spec.wounds > 1).then(|| Stat { label: "Wounds", value: unit.spec.wounds.to_string() });
    Link::ALL.into_iter().filter(move |&link| chain.reads_units_for(link)).filter_map(of_test).chain(wounds)
}

/// Those that the rules read. Morale is among them only where it is not as standard.
pub(crate) fn stats(unit: UnitRef) -> Vec<Stat> {
    if unit.veil.is_some() {
        return Vec::new();
    }
    let (rules, own) = (unit.game.rules(), unit.spec.stats);
    let standard =
        [rules.morale.green, rules.morale.regular, rules.morale.veteran][unit.spec.quality as usize];
    let morale =
        own.morale.filter(|&it| (!rules.qualities.is_empty() || it != standard) && unit.has_morale());
    let morale = morale.map(|it| Stat { label: "Morale", value: morale_label(&rules.morale, it) });
    shot_stats(unit).chain(morale).collect()
}

impl Term {
    pub(crate) fn of_modifier(setup: &Setup, Modifier { cause, value }: Modifier) -> Term {
        let label = match cause {
            Cause::Cover => "Cover",
            Cause::Walls => "Walls",
            Cause::FiringOut => "Firing out",
            Cause::Pinned => "Pinned",
            Cause::Card(card) => &setup.card(card).name,
            Cause::Hiding => "From hiding",
            Cause::Moved => "Moved",
            Cause::Reaction => "From watch",
            Cause::Marker(marker) => setup.marker(marker).map_or("", |it| it.name.trim()),
            Cause::Difficulty => "Difficulty",
            Cause::Agreed => "Agreed",
        };
        Term { label: label.to_owned(), value }
    }

    /// Walls are left out when only heavy guns fire, since they ignore them.
    pub(crate) fn all_of_shot(setup: &Setup, shot: &Shot) -> Vec<Term> {
        let only_heavy = shot.dice() > 0 && shot.live_volleys().all(|volley| volley.impact.heavy);
        let felt = shot.modifiers.iter().filter(|modifier| !(only_heavy && modifier.cause == Cause::Walls));
        felt.map(|&modifier| Term::of_modifier(setup, modifier)).collect()
    }

    pub(crate) fn of_morale(game: &Firefight, (factor, value): (Factor, i32)) -> Term {
        let label = match factor {
            Factor::Quality(unit) => game.setup.unit(unit).quality_name.to_string(),
            Factor::Marker(marker) => game.marker_name(marker).to_owned(),
            Factor::Agreed => "Agreed".to_owned(),
            Factor::SharesLost(shares) => format!("{} lost", fraction(shares, game.rules().morale.shares)),
            Factor::LeaderDown => "Leader down".to_owned(),
            Factor::Surrounded => "Surrounded".to_owned(),
            Factor::Walls(building) => format!("In {}", game.state.village.name(building)),
            Factor::Cover => "In cover".to_owned(),
            Factor::Desperate => "Desperate".to_owned(),
            Factor::Outnumbered(odds) => format!("Outnumbered {odds} to 1"),
            Factor::Outnumbering(odds) => format!("Outnumbering {odds} to 1"),
        };
        Term { label, value }
    }

    pub(crate) fn of_score((source, value): (Source, i32)) -> Term {
        let label = match source {
            Source::Named(name) => name.to_owned(),
            Source::FiguresDown(figures) => format!("{} down", count(figures, "enemy figure")),
            Source::UnitsOut(units) => format!("{} out", count(units, "enemy unit")),
            Source::Wounded(fate, figures) => format!("{figures} wounded {}", fate.word()),
            Source::Civilians(name, what, figures) => super::people::tally(Some(&name), what, figures),
            Source::Prisoners(what, figures) => super::people::tally(None, what, figures),
            Source::Exited(exit, units) => format!("{exit}: {} off", count(units, "unit")),
            Source::ByHand => "Added by hand".to_owned(),
        };
        Term { label, value }
    }
}

pub(crate) fn need_label(need: i32) -> String {
    format!("{}+", need.max(1))
}

pub(crate) fn hit_label(shot: &Shot, need: i32) -> String {
    if shot.always_hits { "hits".to_owned() } else { need_label(need) }
}

pub(crate) fn volley(setup: &Setup, shot: &Shot, volley: &Volley) -> VolleyView {
    let (weapon, chain) = (setup.weapon(volley.weapon), Chain::of(setup.rules()));
    let is_saved = shot.target.is_some_and(|unit| setup.unit(unit).vehicle.is_none());
    let notes = [
        (weapon.modifier != 0 && !shot.always_hits).then(|| signed(weapon.modifier)),
        (weapon.ignores_cover && shot.cover).then(|| "ignores cover".to_owned()),
        (is_saved && chain.piercing(weapon) > 0)
            .then(|| format!("{} to save", signed(-chain.piercing(weapon)))),
        volley.impact.heavy.then(|| "heavy".to_owned()),
        (volley.impact.bonus != 0).then(|| format!("{} on armour", signed(volley.impact.bonus))),
    ];
    VolleyView {
        weapon: weapon.name.clone(),
        icon: weapon.icon,
        figures: volley.figures,
        dice: volley.dice,
        note: notes.into_iter().flatten().collect::<Vec<_>>().join(", "),
        need: match (shot.live_need(volley), volley.need) {
            (Some(need), _) => hit_label(shot, need),
            (None, Some(need)) => format!("needs {need}"),
            (None, None) => {
                if chain.reaches(weapon, shot.range) { "no effect" } else { "too far" }.to_owned()
            }
        },
        rolls: shot.live_need(volley).is_some(),
    }
}

/// How the dice of the attacker (0) or the defender (1) come about.
pub(crate) fn fighters(fight: &Fight, side: usize) -> String {
    match (side, fight.limit, fight.fit[side]) {
        (0, Some(limit), fit) if limit < fit => format!("{limit} of {fit} can get at them"),
        (1, _, fit) if fight.bonus > 0 => format!("{fit} fit, +{}%", fight.bonus),
        (.., fit) => format!("{fit} fit"),
    }
}

pub(super) fn cover(in_cover: bool) -> &'static str {
    if in_cover { "in cover" } else { "in the open" }
}

impl Health {
    pub(super) fn word(self) -> &'static str {
        ["fit", "wounded", "dead"][self as usize]
    }
}

impl Morale {
    pub(super) fn word(self) -> &'static str {
        ["steady", "pinned", "broken", "routed"][self as usize]
    }

    /// What it asks of a move.
    pub(crate) fn restriction(self) -> Option<&'static str> {
        [None, Some("may not advance"), Some("must fall back"), None][self as usize]
    }
}

impl Harm {
    pub(super) const WORDS: [&str; 5] =
        ["unharmed", "shaken", "immobilised", "shaken and immobilised", "destroyed"];

    pub(crate) fn word(self) -> &'static str {
        Harm::WORDS[self as usize]
    }
}

impl Temperament {
    pub(super) fn word(self) -> &'static str {
        ["cautious", "steady", "bold"][self as usize]
    }
}

impl Shelter {
    pub(crate) fn name(self, game: &Firefight) -> String {
        match self {
            Shelter::Building(building) => game.state.village.name(building),
            Shelter::Vehicle(vehicle) => game.unit_name(vehicle).into(),
        }
    }
}

impl Shot {
    pub(crate) fn target_name(&self, game: &Firefight) -> String {
        let building = || self.building.map(|building| game.state.village.name(building));
        self.target.map(|unit| game.unit_name(unit).into()).or_else(building).unwrap_or_default()
    }
}
