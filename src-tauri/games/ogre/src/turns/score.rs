//! Victory points as they stand, and who would win.

use adjutant_engine::ids::UnitId;
use adjutant_engine::scenario::Level;
use adjutant_engine::scenario::expression::Fraction;
use adjutant_engine::seat::SideId;
use adjutant_engine::words;
use indexmap::IndexMap;

use crate::Ogre;
use crate::script::progress::Cast;
use crate::setup::EACH;
use crate::spec::Sort;
use crate::state::{Fate, Outcome};

/// Rounded down, and kept within a million.
pub fn sixths(value: Fraction) -> i32 {
    let sixths = (i128::from(*value.numer()) * 6).div_euclid((*value.denom()).into());
    sixths.clamp(-6_000_000, 6_000_000) as i32
}

impl Ogre {
    /// What its enemy scores for it.
    pub(crate) fn yield_of(&self, id: UnitId) -> i64 {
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

    /// The standard points for what the side has destroyed.
    fn kills(&self, side: SideId) -> Vec<(String, i64)> {
        let is_duel = self.state.sides.len() == 2;
        let scores =
            |&id: &UnitId| self.unit(id).side != side && (is_duel || self.unit(id).harmed_by == Some(side));
        let line = |(id, points): (UnitId, i64)| {
            let is_damage =
                self.kind(id).is_ogre() && matches!(self.unit(id).fate, None | Some(Fate::Escaped));
            (format!("{}{}", if is_damage { "Damage to " } else { "" }, self.kind(id).name), points)
        };
        let missile = self.setup.file.weapons.values().find(|weapon| weapon.sort == Sort::Cruise);
        let others = self.setup.side_ids().filter(|&other| other != side);
        let launched: i64 = others.map(|other| i64::from(self.state.sides[other.index()].launched)).sum();
        let missiles =
            ("Cruise missiles fired".to_owned(), launched * missile.map_or(0, |it| it.points.into()));
        let yields = self.unit_ids().filter(scores).map(|id| (id, self.yield_of(id)));
        yields.filter(|(_, points)| *points != 0).map(line).chain([missiles]).collect()
    }

    /// Each is exact to a sixth.
    pub(crate) fn score_lines(&self, side: SideId) -> Vec<(String, Fraction)> {
        let (file, cast) = (&self.setup.file, Cast::of(side));
        let kills = if file.rules.special.own_score_only { Vec::new() } else { self.kills(side) };
        let terms = file.score.iter().filter(|term| self.stands_for(&term.side).contains(&side));
        let all = (kills.into_iter().map(|(name, points)| (name, points * 6)))
            .chain(terms.map(|term| (term.name.clone(), sixths(self.value(&term.points, &cast)).into())))
            .chain([("By hand".to_owned(), i64::from(self.state.sides[side.index()].bonus) * 6)]);
        let mut lines = IndexMap::<String, i64>::new();
        all.filter(|(_, sixths)| *sixths != 0)
            .for_each(|(name, sixths)| *lines.entry(name).or_default() += sixths);
        lines.into_iter().map(|(name, sixths)| (name, Fraction::new(sixths, 6))).collect()
    }

    pub(crate) fn score(&self, side: SideId) -> Fraction {
        self.score_lines(side).into_iter().map(|(_, points)| points).sum()
    }

    pub(crate) fn is_scored(&self, side: SideId) -> bool {
        let file = &self.setup.file;
        !file.rules.special.own_score_only
            || file.score.iter().any(|term| self.stands_for(&term.side).contains(&side))
    }

    /// The side with this id, or each player's.
    fn stands_for(&self, id: &str) -> Vec<SideId> {
        self.setup.file.side_id(id).map_or_else(|_| self.setup.players().collect(), |side| vec![side])
    }

    /// By the score, and then by the tie-break.
    pub(crate) fn leaders(&self) -> Vec<SideId> {
        let tie_break = |side| self.setup.file.tie_break.as_ref().map(|it| self.value(it, &Cast::of(side)));
        let standings: Vec<_> = self
            .setup
            .players()
            .filter(|&side| !self.has_conceded(side))
            .map(|side| (side, (self.score(side), tie_break(side))))
            .collect();
        let best = standings.iter().map(|(_, standing)| standing).max();
        standings.iter().filter(|(_, standing)| Some(standing) == best).map(|(side, _)| *side).collect()
    }

    /// A hidden unit counts whatever it is.
    pub(crate) fn can_fight(&self, side: SideId) -> bool {
        self.force(side).any(|id| self.unit(id).hidden || !self.kind(id).is_building())
    }

    pub(crate) fn won_by(&self, winners: Vec<SideId>, reason: String) -> Outcome {
        let is_all = winners.len() > 1 && winners.len() == self.setup.players().count();
        let headline = match winners[..] {
            [winner] => self.side_says(winner, "wins"),
            _ if winners.is_empty() || is_all => "A draw".to_owned(),
            _ => {
                format!("{} share the victory", words::list(winners.iter().map(|&side| self.side_name(side))))
            }
        };
        Outcome { winners: if is_all { Vec::new() } else { winners }, headline, reason }
    }

    /// By the ladder, or else by the score.
    pub(crate) fn verdict(&self, reason: &str) -> Outcome {
        let reached = |level: &Level| {
            let mut winners = level.winner.as_ref().map_or(vec![SideId(0)], |id| self.stands_for(id));
            winners.retain(|&side| level.winner.is_none() || !self.has_conceded(side));
            winners.retain(|&side| self.holds(&level.when, &Cast::of(side)));
            let names = words::list(winners.iter().map(|&side| self.side_name(side)));
            (!winners.is_empty()).then(|| Outcome {
                winners: if level.winner.is_some() { winners } else { Vec::new() },
                headline: match level.winner.as_deref() {
                    Some(EACH) => format!("{} for {names}", level.name),
                    _ => level.name.clone(),
                },
                reason: format!("{reason} {}", level.text).trim().to_owned(),
            })
        };
        let by_ladder = self.setup.file.victory.iter().find_map(reached);
        by_ladder.unwrap_or_else(|| self.won_by(self.leaders(), reason.to_owned()))
    }
}
