//! Victory points as they stand, and who would win.

use serde::Serialize;
use ts_rs::TS;

use super::Ogre;
use super::spec::Sort;
use super::state::{Fate, Outcome};
use crate::ids::UnitId;
use crate::seat::SideId;
use crate::words;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreScoreLine")]
pub struct ScoreLine {
    pub name: String,
    pub points: i64,
}

impl Ogre {
    /// What its enemy scores for it.
    fn yield_of(&self, id: UnitId) -> i64 {
        let (unit, kind, rules) = (self.unit(id), self.kind(id), &self.rules().scoring);
        let (points, lost) = (i64::from(kind.points), i64::from(unit.full - unit.strength));
        let captured = if unit.fate == Some(Fate::Captured) { i64::from(rules.captured) } else { 0 };
        match unit.fate {
            Some(Fate::Removed) => 0,
            Some(Fate::Destroyed) if kind.is_infantry() => points * i64::from(unit.full),
            _ if kind.is_infantry() => points * (lost + captured * i64::from(unit.strength)),
            Some(Fate::Destroyed) => points,
            Some(Fate::Captured) => points * captured,
            Some(Fate::Escaped) if rules.escaped_yield_nothing => 0,
            _ if kind.is_ogre() => {
                let free = |fired: u8| if rules.fired_missiles_count { 0 } else { fired };
                let weapons = self.mounts(id).iter().zip(&unit.arms).map(|(mount, arm)| {
                    i64::from(mount.count.saturating_sub(arm.left).saturating_sub(free(arm.used)))
                        * i64::from(mount.weapon.points)
                });
                let stores =
                    kind.stores.saturating_sub(unit.stores).saturating_sub(free(unit.missiles_fired));
                let damage = weapons.sum::<i64>()
                    + i64::from(stores) * i64::from(rules.internal_missile)
                    + lost * i64::from(rules.tread);
                if rules.damage_is_capped { damage.min(points) } else { damage }
            }
            _ => 0,
        }
    }

    pub(super) fn score_lines(&self, side: SideId) -> Vec<ScoreLine> {
        let (file, is_duel) = (&self.setup.file, self.state.sides.len() == 2);
        let mut lines: Vec<ScoreLine> = Vec::new();
        let mut add = |name: String, points: i64| match lines.iter_mut().find(|line| line.name == name) {
            _ if points == 0 => {}
            Some(line) => line.points = line.points.saturating_add(points),
            None => lines.push(ScoreLine { name, points }),
        };
        let scores =
            |&id: &UnitId| self.unit(id).side != side && (is_duel || self.unit(id).harmed_by == Some(side));
        for id in self.unit_ids().filter(scores) {
            let is_damage =
                self.kind(id).is_ogre() && matches!(self.unit(id).fate, None | Some(Fate::Escaped));
            add(
                format!("{}{}", if is_damage { "Damage to " } else { "" }, self.kind(id).name),
                self.yield_of(id),
            );
        }
        let each = file
            .weapons
            .values()
            .find(|weapon| weapon.sort == Sort::Cruise)
            .map_or(0, |weapon| weapon.points);
        for other in self.setup.side_ids().filter(|&other| other != side) {
            add(
                "Cruise missiles fired".to_owned(),
                i64::from(self.state.sides[other.index()].launched) * i64::from(each),
            );
        }
        for (term, (_, points)) in
            file.score.iter().zip(&self.setup.score).filter(|(_, (scorer, _))| *scorer == side)
        {
            add(term.name.clone(), self.value(points).floor().to_integer());
        }
        add("By hand".to_owned(), self.state.sides[side.index()].bonus.into());
        lines
    }

    pub(super) fn score(&self, side: SideId) -> i64 {
        self.score_lines(side).iter().fold(0, |sum, line| line.points.saturating_add(sum))
    }

    /// A hidden unit counts whatever it is.
    pub(super) fn can_fight(&self, side: SideId) -> bool {
        self.force(side).any(|id| self.unit(id).hidden || !self.kind(id).is_building())
    }

    pub(super) fn won_by(&self, winners: Vec<SideId>, reason: String) -> Outcome {
        let headline = match winners[..] {
            [winner] => format!("{} wins", self.side_name(winner)),
            _ if winners.is_empty() || winners.len() == self.state.sides.len() => "A draw".to_owned(),
            _ => {
                format!("{} share the victory", words::list(winners.iter().map(|&side| self.side_name(side))))
            }
        };
        Outcome {
            winners: if winners.len() == self.state.sides.len() { Vec::new() } else { winners },
            headline,
            reason,
        }
    }

    /// By the ladder, or else by the score.
    pub(super) fn verdict(&self, reason: &str) -> Outcome {
        let mut levels = self.setup.file.victory.iter().zip(&self.setup.ladder);
        match levels.find(|(_, (_, when))| self.holds(when)) {
            Some((level, (winner, _))) => Outcome {
                winners: winner.iter().copied().collect(),
                headline: level.name.clone(),
                reason: format!("{reason} {}", level.text).trim().to_owned(),
            },
            None => {
                let best = self.setup.side_ids().map(|side| self.score(side)).max();
                self.won_by(
                    self.setup.side_ids().filter(|&side| Some(self.score(side)) == best).collect(),
                    reason.to_owned(),
                )
            }
        }
    }
}
