//! What the player sees of the solo opponent's turn. It is read from the state, and so shows nothing of its secret.

use adjutant_buildings::Face;
use serde::Serialize;
use ts_rs::TS;

use super::Heading;
use super::enquiry::SoloEnquiry;
use crate::setup::Vehicle;
use crate::{Firefight, UnitId, UnitRef, sentences};

/// A question offers ranges up to this many steps beyond the longest range, or the top face of the die.
const BEYOND_ITS_REACH: u32 = 4;
/// With short steps it offers only about this many within range, and the end of each band.
const MOST_RANGES: u32 = 14;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SoloView {
    /// The latest order of this turn.
    pub order: Option<String>,
    /// The same, where it was given on the map.
    pub sketch: Option<super::tactics::Sketch>,
    /// A unit that was told to end in cover, which the table may not have.
    pub seeks_cover: Option<UnitId>,
    pub question: Option<SoloQuestion>,
    /// A question that `go` answers with no.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub enquiry: Option<SoloEnquiry>,
    /// The order leaves the table as it is, so there is no need to stop for it.
    pub idle: bool,
    /// The objective that the order makes for, and the label of a button that says it has been taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub goal: Option<(u32, String)>,
    /// It has answers that it would use without asking again.
    pub remembers: bool,
    /// The label of the button that makes it play on.
    pub next: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SoloQuestion {
    pub unit: UnitId,
    pub enemies: Vec<Candidate>,
    /// Steps, and their far end: "12 in".
    pub bands: Vec<(u32, String)>,
    /// It can harm an enemy's armour, and so wants to hear of that besides the nearest enemy.
    pub hunts_armour: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "SoloCandidate")]
pub struct Candidate {
    pub unit: UnitId,
    /// By the table's photo.
    pub measured: Option<String>,
    /// Its steps and their distance, if it was in the last answer or has fired at the unit since.
    pub last_seen_at: Option<(u32, String)>,
    /// The same from any earlier answer, after the unit's own moves since.
    pub likely_at: Option<(u32, String)>,
    /// Neither has moved since the last answer, so that still holds.
    pub unmoved: bool,
    /// For a unit in a building, the face that is taken to bear unless the answer says otherwise.
    pub face: Option<Face>,
}

impl Firefight {
    /// The enemy's unit of which it is asked what watchers it sees.
    pub(crate) fn watchers_question(&self) -> Option<UnitRef<'_>> {
        self.state.solo.is_asking_about_watchers.then(|| self.unit_under_watch())?
    }

    /// The unit whose question is waiting for an answer.
    pub(crate) fn solo_question(&self) -> Option<UnitRef<'_>> {
        self.watchers_question().or_else(|| self.own_question())
    }

    fn own_question(&self) -> Option<UnitRef<'_>> {
        let unit = self.unit(self.state.solo.asking?);
        let is_acting = unit.spec.side == self.state.acting_side()
            && unit.side().solo.is_some()
            && self.solo_map(unit.spec.side).is_none();
        let may_look = unit.may_spot().is_ok() || unit.is_blind() && unit.may_take_action().is_ok();
        let faces_a_blind = || self.units().any(|it| it.may_be_spotted_by(unit.spec.side).is_ok());
        let has_a_use_for_it = unit.may_fire().is_ok() || may_look && (unit.is_blind() || faces_a_blind());
        (is_acting && has_a_use_for_it && self.state.solo.enquiry.is_none()).then_some(unit)
    }
}

impl SoloView {
    /// None unless play is waiting for the solo opponent.
    pub(crate) fn new(game: &Firefight) -> Option<SoloView> {
        let (side, memory) = (game.side(game.state.acting_side()), &game.state.solo);
        if side.solo.is_none() && game.watchers_question().is_none() || game.state.no_roll_due().is_err() {
            return None;
        }
        let is_own = |unit: UnitId| game.unit(unit).spec.side == side.id;
        let order = memory.order.as_ref().filter(|it| is_own(it.unit));
        let is_outside = |&unit: &UnitId| game.unit(unit).in_play() && game.unit(unit).inside.is_none();
        let goal = order.and_then(|order| {
            let Heading::Objective(place) = order.course?.heading else { return None };
            let is_open =
                *game.state.holders.get(place as usize)? != Some(side.id) && is_outside(&order.unit);
            is_open
                .then(|| (place, sentences::solo::reached(&game.setup.file.objectives[place as usize].name)))
        });
        Some(SoloView {
            enquiry: game.solo_enquiry().map(|it| it.view(game)),
            idle: order.is_some_and(|it| {
                it.course.is_none() && it.sketch.is_none() && !game.unit(it.unit).acted.any()
            }),
            goal,
            order: order.map(|it| it.text.clone()),
            sketch: order.and_then(|it| it.sketch.clone()),
            seeks_cover: order.filter(|it| it.course.is_some()).map(|it| it.unit).filter(is_outside),
            question: game.solo_question().map(SoloQuestion::new),
            remembers: memory.outlooks.iter().any(|(&unit, it)| is_own(unit) && it.is_fresh),
            next: sentences::solo::next_step(side).to_owned(),
        })
    }
}

impl SoloQuestion {
    fn new(unit: UnitRef) -> SoloQuestion {
        let (game, is_of_watchers) = (unit.game, unit.game.watchers_question().is_some());
        let band = |steps| (steps, game.scale().distance(steps));
        let outlook =
            game.state.solo.outlooks.get(&unit.id).filter(|_| !is_of_watchers).cloned().unwrap_or_default();
        let last = |enemy: UnitRef| outlook.seen.iter().find(|it| it.unit == enemy.id);
        let candidate = |enemy: UnitRef| Candidate {
            unit: enemy.id,
            measured: game.measure(unit.id, enemy.id.into()).map(|it| it.distance),
            last_seen_at: last(enemy).map(|it| band(it.steps)),
            likely_at: outlook.known.get(&enemy.id).map(|it| band(it.steps)),
            unmoved: outlook.unmoved.contains(&enemy.id),
            face: unit.told_face(enemy.id).filter(|_| !is_of_watchers),
        };
        let (enemies, firers): (Vec<UnitRef>, _) = match is_of_watchers {
            true => (game.solo_watchers().collect(), game.solo_watchers().collect()),
            false => (game.units().collect(), vec![unit]),
        };
        let enemies = enemies.into_iter().filter(|it| it.may_be_seen_by(unit.spec.side).is_ok());
        let can_harm = |enemy: UnitRef| {
            let pierces = |armour: &Vehicle| {
                unit.ready_weapons().any(|it| armour.bonus_of(game.setup.weapon(it.1).penetration).is_some())
            };
            enemy.spec.vehicle.as_ref().is_some_and(pierces)
        };
        SoloQuestion {
            unit: unit.id,
            hunts_armour: !is_of_watchers && enemies.clone().any(can_harm),
            enemies: enemies.map(candidate).collect(),
            bands: ranges_to_offer(game, &firers).map(band).collect(),
        }
    }
}

fn ranges_to_offer(game: &Firefight, firers: &[UnitRef]) -> impl Iterator<Item = u32> + use<> {
    let (rules, chain) = (game.rules(), game.chain());
    let weapons = || firers.iter().flat_map(|it| it.ready_weapons()).map(|(_, it)| game.setup.weapon(it));
    let (die, bonus) = (rules.shooting.die, weapons().map(|it| it.modifier).max().unwrap_or_default());
    // Where the shot changes, if not at every step.
    let mut edges = Vec::new();
    if chain.has_a_longest_range() || !chain.counts_steps() {
        edges.extend(weapons().filter_map(|it| chain.reach(it)));
        edges.extend(rules.shooting.need.bands.iter().map(|it| rules.range.whole_steps(it.up_to)));
    }
    let (farthest, stride) = match edges.iter().max() {
        Some(&reach) => (reach + BEYOND_ITS_REACH, reach.div_ceil(MOST_RANGES).max(1)),
        None => ((die + BEYOND_ITS_REACH).max(die.saturating_add_signed(bonus)), 1),
    };
    (1..=farthest).filter(move |it| it.is_multiple_of(stride) || edges.contains(it) || *it == farthest)
}
