//! A shot before its dice: the roll needed at each range, and the exact odds.

use serde::Serialize;
use ts_rs::TS;

use crate::firefight::command::Range;
use crate::firefight::morale::Term;
use crate::firefight::odds::{Odds, TargetSize};
use crate::firefight::shot::{Cause, Shot, Volley};
use crate::firefight::spec::WeaponIcon;
use crate::firefight::{Firefight, Health, Refusal, UnitId};
use crate::odds::mean;
use crate::words::signed;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Preview {
    pub cover: bool,
    /// What cover adds to the dice.
    pub cover_modifier: i32,
    /// Every range at which some die can hit.
    pub bands: Vec<Band>,
    /// At the range asked about, unless that is refused.
    pub shot: Option<ShotView>,
    /// Why the shot cannot be made at that range, or at any.
    pub refusal: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Band {
    pub steps: u32,
    /// Its far end: "12 in".
    pub distance: String,
    /// The roll needed by most of the dice that can hit: "6+".
    pub need: String,
    /// Some of the firer's dice cannot hit.
    pub partial: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ShotView {
    pub firer: UnitId,
    pub target: UnitId,
    pub steps: u32,
    pub distance: String,
    pub dice: u32,
    pub die: u32,
    pub modifiers: Vec<Term>,
    pub volleys: Vec<VolleyView>,
    pub odds: Odds,
    pub expected_hits: f64,
    pub expected_casualties: f64,
    /// The chance of at least one casualty.
    pub any_casualty: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct VolleyView {
    pub weapon: String,
    pub icon: WeaponIcon,
    pub figures: u32,
    pub dice: u32,
    /// The weapon's own modifier and notes: "+2", "ignores cover".
    pub note: String,
    /// "6+", or why these dice are not rolled.
    pub need: String,
    pub rolls: bool,
}

pub(super) fn need_label(need: i32) -> String {
    format!("{}+", need.max(1))
}

impl Firefight {
    pub(in crate::firefight) fn preview(
        &self,
        firer: UnitId,
        target: UnitId,
        cover: Option<bool>,
        range: Option<&Range>,
    ) -> Result<Preview, Refusal> {
        self.standing(firer)?;
        self.may_be_shot_by(target, self.side_of(firer))?;
        let cover = cover.unwrap_or(self.unit(target).cover);
        let at = |steps| {
            let shot = self.intended_shot(firer, target, steps, cover);
            self.can_hit(&shot).map(|()| shot)
        };
        let bands = (1..).map_while(|steps| at(steps).ok()).map(|shot| self.band(&shot)).collect();
        let (shot, refusal) = match range.map_or(Ok(1), |range| self.steps(range)).and_then(at) {
            Ok(shot) => (range.map(|_| self.shot_view(&shot)), None),
            Err(refusal) => (None, Some(refusal.to_string())),
        };
        Ok(Preview { cover, cover_modifier: self.rules().shooting.cover, bands, shot, refusal })
    }

    fn band(&self, shot: &Shot) -> Band {
        let live = || shot.volleys.iter().filter_map(|volley| Some((shot.live_need(volley)?, volley.dice)));
        let dice_needing =
            |need: &i32| live().filter(|(other, _)| other == need).map(|(_, dice)| dice).sum::<u32>();
        Band {
            steps: shot.range,
            distance: self.distance(shot.range),
            need: live().map(|(need, _)| need).max_by_key(dice_needing).map(need_label).unwrap_or_default(),
            partial: live().count() < shot.volleys.len(),
        }
    }

    pub(super) fn shot_view(&self, shot: &Shot) -> ShotView {
        let target = self.unit(shot.target);
        let size = TargetSize { fit: target.count(Health::Fit), wounded: target.count(Health::Wounded) };
        let needs: Vec<i32> = shot.live_dice().map(|(need, _)| need).collect();
        let odds = Odds::of(&needs, shot.die, &self.rules().damage, Some(size));
        ShotView {
            firer: shot.firer,
            target: shot.target,
            steps: shot.range,
            distance: self.distance(shot.range),
            dice: shot.dice(),
            die: shot.die,
            modifiers: self.shot_terms(shot),
            volleys: shot.volleys.iter().map(|volley| self.volley_view(shot, volley)).collect(),
            expected_hits: mean(&odds.hits),
            expected_casualties: mean(&odds.casualties),
            any_casualty: odds.casualties[1..].iter().sum(),
            odds,
        }
    }

    pub(super) fn shot_terms(&self, shot: &Shot) -> Vec<Term> {
        let label = |cause| match cause {
            Cause::Cover => "Cover",
            Cause::Pinned => "Pinned",
            Cause::Card(card) => &self.setup.card(card).name,
        };
        shot.modifiers.iter().map(|modifier| Term::new(label(modifier.cause), modifier.value)).collect()
    }

    fn volley_view(&self, shot: &Shot, volley: &Volley) -> VolleyView {
        let weapon = self.setup.weapon(volley.weapon);
        let notes = [
            (weapon.modifier != 0).then(|| signed(weapon.modifier)),
            (weapon.ignores_cover && shot.cover).then(|| "ignores cover".to_owned()),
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
                (None, None) => "too far".to_owned(),
            },
            rolls: shot.live_need(volley).is_some(),
        }
    }
}
