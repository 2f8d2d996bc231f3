//! Victory points as they stand, and who would win.

use adjutant_engine::scenario::expression::Fraction;
use adjutant_engine::scenario::{Level, ScoreTerm};

use crate::prelude::*;
use crate::sentences::battle::{level_headline, victory_headline};
use crate::state::Outcome;

/// Rounded down, and kept within a million.
pub fn sixths(value: Fraction) -> i32 {
    let sixths = (i128::from(*value.numer()) * 6).div_euclid((*value.denom()).into());
    sixths.clamp(-6_000_000, 6_000_000) as i32
}

impl UnitRef<'_> {
    /// What its enemy scores for it.
    pub fn points_yielded(self) -> i64 {
        let (kind, rules) = (self.kind(), &self.game.rules().scoring);
        let (points, lost) = (i64::from(kind.points), i64::from(self.full - self.strength));
        let captured = if self.fate == Some(Fate::Captured) { i64::from(rules.captured) } else { 0 };
        match self.fate {
            Some(Fate::Removed) => 0,
            Some(Fate::Destroyed) if kind.is_infantry() => points * i64::from(self.full),
            _ if kind.is_infantry() => points * (lost + captured * i64::from(self.strength)),
            Some(Fate::Destroyed) => points,
            Some(Fate::Captured) => points * captured,
            Some(Fate::Escaped) if rules.escaped_yield_nothing => 0,
            _ if kind.is_ogre() => {
                let spared = |fired: u8| if rules.fired_missiles_count { 0 } else { fired };
                let gone = |full: u8, left, fired| {
                    i64::from(full.saturating_sub(left).saturating_sub(spared(fired)))
                };
                let weapon = |gun: GunRef| {
                    gone(gun.mount.count, gun.arm().left, gun.arm().used) * i64::from(gun.points)
                };
                let damage = self.guns().map(weapon).sum::<i64>()
                    + gone(kind.stores, self.stores, self.missiles_fired) * i64::from(rules.internal_missile)
                    + lost * i64::from(rules.tread);
                if rules.damage_is_capped { damage.min(points) } else { damage }
            }
            _ => 0,
        }
    }
}

/// What a side has scored points for.
pub(crate) enum Merit<'a> {
    Unit(&'a UnitType),
    Damage(&'a UnitType),
    EnemyMissiles,
    Term(&'a ScoreTerm),
    ByHand,
}

impl<'a> SideRef<'a> {
    /// The standard points, for what the side has destroyed.
    fn kills(self) -> Vec<(Merit<'a>, i64)> {
        let (game, is_duel) = (self.game, self.game.state.sides.len() == 2);
        let victims =
            game.units().filter(|it| it.side != self.id && (is_duel || it.harmed_by == Some(self.id)));
        let is_damage = |it: UnitRef| it.kind().is_ogre() && it.is_alive();
        let merit =
            |it: UnitRef<'a>| if is_damage(it) { Merit::Damage(it.kind()) } else { Merit::Unit(it.kind()) };
        let missile = game.setup.file.weapons.values().find(|weapon| weapon.sort == Sort::Cruise);
        let launched: i64 =
            game.all_sides().filter(|it| it.id != self.id).map(|it| i64::from(it.launched)).sum();
        let missiles = (Merit::EnemyMissiles, launched * missile.map_or(0, |it| it.points.into()));
        victims.map(|unit| (merit(unit), unit.points_yielded())).chain([missiles]).collect()
    }

    /// Whether a score's term or a level of victory names it, by its id or as one of the players.
    fn is_named_by(self, id: &str) -> bool {
        self.game.setup.file.side_id(id).map_or(self.spec.role == Role::Player, |side| side == self.id)
    }

    fn terms(self) -> impl Iterator<Item = &'a ScoreTerm> {
        self.game.setup.file.score.iter().filter(move |term| self.is_named_by(&term.side))
    }

    /// Each with its points, in sixths.
    pub fn merits(self) -> impl Iterator<Item = (Merit<'a>, i64)> {
        let kills = if self.game.rules().special.own_score_only { Vec::new() } else { self.kills() };
        let whole = |(merit, points): (Merit<'a>, i64)| (merit, points * 6);
        let terms =
            self.terms().map(move |it| (Merit::Term(it), sixths(Scene::of(self).value(&it.points)).into()));
        kills.into_iter().map(whole).chain(terms).chain([whole((Merit::ByHand, self.bonus.into()))])
    }

    pub fn score(self) -> Fraction {
        Fraction::new(self.merits().map(|(_, sixths)| sixths).sum(), 6)
    }

    pub fn is_scored(self) -> bool {
        !self.game.rules().special.own_score_only || self.terms().next().is_some()
    }
}

/// By the score, and then by the tie-break.
pub(crate) fn leaders(game: &Ogre) -> Vec<SideId> {
    let tie_break = |side| game.setup.file.tie_break.as_ref().map(|it| Scene::of(side).value(it));
    let players = game.players().filter(|side| !side.has_conceded);
    let standings: Vec<_> = players.map(|side| (side.id, (side.score(), tie_break(side)))).collect();
    let best = standings.iter().map(|(_, standing)| standing).max();
    standings.iter().filter(|(_, standing)| Some(standing) == best).map(|(side, _)| *side).collect()
}

impl Outcome {
    /// It is a draw if every player wins.
    pub(crate) fn won_by(game: &Ogre, mut winners: Vec<SideId>, reason: String) -> Outcome {
        if winners.len() > 1 && winners.len() == game.players().count() {
            winners.clear();
        }
        Outcome { headline: victory_headline(game, &winners), winners, reason }
    }

    /// By the first level of victory that is reached, or else by the score.
    pub(crate) fn judged(game: &Ogre, reason: &str) -> Outcome {
        let reached = |level: &Level| {
            let may_win = |side: &SideRef| match &level.winner {
                Some(id) => side.is_named_by(id) && !side.has_conceded,
                None => side.id == SideId(0),
            };
            let sides = game.all_sides().filter(may_win).filter(|&side| Scene::of(side).holds(&level.when));
            let sides: Vec<SideId> = sides.map(|side| side.id).collect();
            (!sides.is_empty()).then(|| Outcome {
                headline: level_headline(game, level, &sides),
                winners: if level.winner.is_some() { sides } else { Vec::new() },
                reason: format!("{reason} {}", level.text).trim().to_owned(),
            })
        };
        let by_ladder = game.setup.file.victory.iter().find_map(reached);
        by_ladder.unwrap_or_else(|| Outcome::won_by(game, leaders(game), reason.to_owned()))
    }
}
