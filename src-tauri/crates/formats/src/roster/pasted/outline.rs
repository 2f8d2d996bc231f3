//! Which lines belong together, and which are only headings. Lists mark that by indents, bullets or nothing at all.

use adjutant_engine::points::Points;

use super::line::{Line, Part};
use super::unit::Unit;
use crate::roster::words::{Body, Fit, Role};

/// The most units that a heading's points are checked against.
const MOST_BENEATH: usize = 100;
/// No one unit costs this much.
const ARMY_POINTS: f64 = 1000.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Unit,
    Heading,
    /// It is left out, but shown, since it might be a unit.
    Note,
}

impl Unit {
    /// Whether a line belongs to it, and does not start another. `has_squads` is of the whole list.
    pub(super) fn takes(&self, line: &Line, has_squads: bool) -> bool {
        let Some(part) = line.subject() else { return true };
        let is_apart = line.depth < self.head.depth || part.is_prose() || self.subject().is_prose();
        match part.body() {
            _ if line.has_range && line.points.is_none() => true,
            _ if is_apart || part.is_vehicle() => false,
            // A heading, after the rows of a table.
            _ if line.parts.len() == 1
                && part.count.is_none()
                && self.members.last().is_some_and(|last| last.is_row) =>
            {
                false
            }
            Some(Body::Team) => self.takes_team(line, part, has_squads),
            Some(_) => false,
            None if line.is_banner => false,
            // The guns of a battery each have a crew.
            None if part.is_crew_served()
                && self.subject().body() >= Some(Body::Platoon)
                && self.members.is_empty() =>
            {
                false
            }
            None if line.points.is_some() => line.depth > self.head.depth && self.takes_priced(line, part),
            None => line.depth > self.head.depth || self.takes_beside(line, part),
        }
    }

    fn takes_team(&self, line: &Line, team: &Part, has_squads: bool) -> bool {
        let (own, is_deeper) = (self.subject(), line.depth > self.head.depth);
        // "7x rifle team", in a game that counts bases.
        if team.count.is_some() && !has_squads && line.parts.iter().all(|part| part.role().is_none()) {
            return own.count.is_none() && own.body().map_or(is_deeper, |body| body != Body::Team);
        }
        // "2x M60 team (3 men each)".
        if team.count.is_some() && line.parts.len() > 1 {
            return false;
        }
        // A section's own LMG team and rifle team.
        let is_light = matches!(team.weapon_id(), Some("lmg" | "rifle" | "smg"));
        own.body() == Some(Body::Squad)
            && line.points.is_none()
            && (is_deeper || is_light && !self.members.is_empty() && !self.is_described())
    }

    /// A deeper line with points is a man or an option, unless this is only a heading.
    fn takes_priced(&self, line: &Line, part: &Part) -> bool {
        let own = self.subject();
        let is_squad = matches!(own.body(), Some(Body::Team | Body::FireTeam | Body::Squad));
        let is_unit = self.head.points.is_some() && !self.head.is_banner && own.body() < Some(Body::Platoon);
        // BattleScribe's bullet is a dot.
        let is_of_a_unit =
            part.count.is_some() || part.role().is_some() || part.is_weapon() || line.bullet == Some('.');
        is_squad || own.is_vehicle() || is_unit && (is_of_a_unit || !self.members.is_empty())
    }

    /// A line with no points, which is not indented.
    fn takes_beside(&self, line: &Line, part: &Part) -> bool {
        let (head, own, has_members) = (&self.head, self.subject(), !self.members.is_empty());
        let is_sibling = head.bullet.is_some() && line.bullet == head.bullet;
        let is_one_of_many = part.role().is_some_and(|role| role != Role::Soldier || part.count == Some(1));
        // A gun after a sniper team or a tank is not theirs.
        let is_armed_already = own.is_vehicle() && line.parts.iter().any(|it| it.role().is_some())
            || own.body() < Some(Body::Squad) && own.is_support() && own.weapon_id() != part.weapon_id();
        match line.parts.iter().filter(|it| it.level == 0).find_map(Part::role) {
            _ if part.is_weapon() && part.is_support() && is_armed_already => false,
            _ if line.follows_gap && (has_members || self.has_substance()) => false,
            _ if part.is_weapon() || part.is_carried => !is_sibling || part.count.is_some() || has_members,
            _ if part.count.is_some() && self.is_described() => {
                has_members || is_one_of_many || part.words.is_man()
            }
            // "1x NCO" and "9x rifleman" are one unit. "10x spearmen" and "10x archers" are two.
            _ if part.count.is_some() => {
                own.count.is_none()
                    || own.role() == Some(Role::Leader)
                    || head.points.is_some()
                    || is_one_of_many
            }
            Some(_) if is_sibling || self.is_described() || head.points.is_some() => false,
            Some(_) => {
                has_members || matches!(own.body(), Some(Body::FireTeam | Body::Headquarters | Body::Squad))
            }
            None => false,
        }
    }

    /// `rest` is all that follows it.
    pub(super) fn standing(&self, rest: &[Unit], is_first: bool) -> Standing {
        let (head, own) = (&self.head, self.subject());
        let is_bare = !self.has_substance();
        let plain = if own.is_prose() || is_bare && head.points.is_none() && !own.is_known() {
            Standing::Note
        } else {
            Standing::Unit
        };
        if head.is_framed && self.members.is_empty() {
            return Standing::Heading;
        }
        let Some(next) = rest.first().filter(|_| is_bare && !own.is_prose()) else { return plain };
        let is_over_smaller = own.body() >= Some(Body::Platoon) && next.subject().body() < own.body();
        match head.points {
            _ if is_over_smaller
                || next.head.depth > head.depth && !(head.points.is_some() && own.is_one_unit()) =>
            {
                Standing::Heading
            }
            Some(points) if head.is_banner && !next.head.is_banner && next.points() == Some(points) => {
                Standing::Heading
            }
            Some(points) if self.is_sum_of(points, rest, is_first) => Standing::Heading,
            Some(_) => plain,
            None if head.is_banner && (!own.is_one_unit() || !next.head.is_banner) => Standing::Heading,
            None if (1..next.head.hashes).contains(&head.hashes) => Standing::Heading,
            // A title.
            None if is_first
                && (!own.is_known() || next.head.follows_gap && own.text.split(' ').count() > 2) =>
            {
                Standing::Heading
            }
            None if own.is_category() && self.copies() == 1 || !own.is_known() => {
                let is_plainly_one = next.head.points.is_some() && own.is_known()
                    || !own.text.contains(char::is_lowercase)
                    || head.quality.is_some();
                if is_plainly_one && head.bullet.is_none() { Standing::Heading } else { Standing::Note }
            }
            // "Officer", above "First Lieutenant, 75 points".
            None if head.bullet.is_none() && next.head.points.is_some() && !own.text.contains(' ') => {
                Standing::Note
            }
            None => plain,
        }
    }

    fn is_sum_of(&self, points: Points, rest: &[Unit], is_first: bool) -> bool {
        let (points, costs) = (f64::from(points), rest.iter().take(MOST_BENEATH).filter_map(Unit::points));
        let add = |sum: &mut f64, cost| {
            *sum += cost;
            Some(*sum)
        };
        let sums: Vec<f64> =
            costs.map(f64::from).filter(|&cost| cost < ARMY_POINTS).scan(0.0, add).skip(1).collect();
        // A title can give the allowance, which is more.
        let is_title = is_first && sums.last().is_some_and(|&sum| sum <= points);
        !self.subject().is_one_unit() && (sums.contains(&points) || is_title || points >= ARMY_POINTS)
    }
}

impl Part {
    /// "Rifle squad", "Lieutenant" or "Sherman".
    fn is_one_unit(&self) -> bool {
        self.is_known() && !self.is_category()
    }

    /// "Infantry", "Transports", "HQ" or "2nd Platoon".
    fn is_category(&self) -> bool {
        let is_plural = self.text.ends_with(['s', 'S']);
        let is_kind_of_vehicle = self.words.vehicle().is_some_and(|(_, fit)| fit != Fit::Nearest);
        self.role() == Some(Role::Soldier) && self.words.is_man() && self.words.weapon().is_none()
            || is_plural && (is_kind_of_vehicle || self.body().is_some())
            || self.body().is_some_and(|body| body == Body::Headquarters || body >= Body::Platoon)
    }
}
