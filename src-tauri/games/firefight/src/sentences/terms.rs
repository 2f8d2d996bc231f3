//! Names for states, and labels for the parts of a sum.

use adjutant_engine::words::{capital, count, fraction, signed};
use serde::Serialize;
use ts_rs::TS;

use crate::assault::Fight;
use crate::morale::Factor;
use crate::score::Source;
use crate::shooting::preview::VolleyView;
use crate::shooting::shot::{Cause, Shot, Volley};
use crate::solo::Temperament;
use crate::{Firefight, Harm, Health, Morale, Setup, Shelter};

/// One part of a sum that is shown to the players.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Term {
    pub label: String,
    pub value: i32,
}

impl Term {
    /// Walls are left out when only heavy guns fire, since they ignore them.
    pub(crate) fn all_of_shot(setup: &Setup, shot: &Shot) -> Vec<Term> {
        let label = |cause| match cause {
            Cause::Cover => "Cover",
            Cause::Walls => "Walls",
            Cause::FiringOut => "Firing out",
            Cause::Pinned => "Pinned",
            Cause::Card(card) => &setup.card(card).name,
        };
        let only_heavy = shot.dice() > 0 && shot.live_volleys().all(|volley| volley.impact.heavy);
        let felt = shot.modifiers.iter().filter(|modifier| !(only_heavy && modifier.cause == Cause::Walls));
        felt.map(|modifier| Term { label: label(modifier.cause).to_owned(), value: modifier.value }).collect()
    }

    pub(crate) fn of_morale(game: &Firefight, (factor, value): (Factor, i32)) -> Term {
        let label = match factor {
            Factor::Quality(quality) => capital(quality.word()),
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
            Source::ByHand => "Added by hand".to_owned(),
        };
        Term { label, value }
    }
}

pub(crate) fn need_label(need: i32) -> String {
    format!("{}+", need.max(1))
}

pub(crate) fn volley(setup: &Setup, shot: &Shot, volley: &Volley) -> VolleyView {
    let weapon = setup.weapon(volley.weapon);
    let notes = [
        (weapon.modifier != 0).then(|| signed(weapon.modifier)),
        (weapon.ignores_cover && shot.cover).then(|| "ignores cover".to_owned()),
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
            (Some(need), _) => need_label(need),
            (None, Some(need)) => format!("needs {need}"),
            (None, None) => if weapon.reaches(shot.range) { "no effect" } else { "too far" }.to_owned(),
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
