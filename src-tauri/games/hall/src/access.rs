//! What a seat may know, and what it may do for a team.

use adjutant_engine::seat::{Role, Seat};

use crate::ids::{SideId, TeamId};
use crate::sentences::{Officer, Refusal, Ruling};
use crate::state::Audience;
use crate::{Bounds, Phase, Setup};

#[derive(Clone, Copy)]
pub struct Access<'a> {
    pub setup: &'a Setup,
    pub seat: Seat,
    pub phase: Phase,
}

impl Access<'_> {
    /// A hall has no device that everybody shares, so the host's is the umpire's.
    pub fn is_umpire(self) -> bool {
        matches!(self.seat, Seat::Umpire | Seat::Shared)
    }

    /// A side's seat commands all its teams.
    fn has_post(self, team: TeamId, role: Role) -> bool {
        match self.seat {
            Seat::Teams(posts) => posts.has(team, role),
            Seat::Side(side) => self.setup.camp_of(team) == Some(side),
            _ => false,
        }
    }

    /// The umpire sits in every team.
    pub fn sits_in(self, team: TeamId) -> bool {
        self.is_umpire() || Role::ALL.into_iter().any(|role| self.has_post(team, role))
    }

    pub fn acts_as(self, team: TeamId, role: Role) -> bool {
        self.is_umpire() || self.has_post(team, role) || self.has_post(team, Role::Commander)
    }

    pub fn may_act_as(self, team: TeamId, role: Role) -> Ruling {
        Bounds(self.setup).team(team)?;
        let who = match role {
            _ if self.acts_as(team, role) => return Ok(()),
            Role::Commander => Officer::Commander,
            Role::Support => Officer::Support,
            Role::Operations => Officer::Operations,
        };
        Err(Refusal::NotYourSeat { team: self.setup.team(team).name.clone(), who })
    }

    /// The umpire can still write for a team once the clock has closed its orders.
    pub fn can_give_orders(self) -> bool {
        matches!(self.phase, Phase::Plan | Phase::Orders) || self.phase == Phase::Control && self.is_umpire()
    }

    pub fn hears(self, audience: Audience) -> bool {
        let is_on = |side: SideId, team| self.setup.camp_of(team) == Some(side) && self.sits_in(team);
        match audience {
            Audience::All => true,
            Audience::Side(side) => self.setup.teams().any(|team| is_on(side, team)),
            Audience::Team(team) => self.setup.line_of_command(team).any(|team| self.sits_in(team)),
            Audience::Nobody => self.is_umpire(),
        }
    }

    /// Its members and superiors see a team's record, and a team that it deals with sees those dealings.
    pub fn sees_some_of(self, team: TeamId) -> bool {
        self.hears(Audience::Team(team)) || self.setup.links(team).iter().any(|&other| self.sits_in(other))
    }

    /// What it hears, and everything once the game is over.
    pub fn knows(self, audience: Audience) -> bool {
        self.phase == Phase::Over || self.hears(audience)
    }
}
