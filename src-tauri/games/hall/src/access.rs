//! What a seat may know, and what it may do for a team.

use adjutant_engine::ids::TeamId;
use adjutant_engine::seat::{Role, Seat, SideId};

use crate::Hall;
use crate::refusal::{Refusal, known};
use crate::state::{Audience, Phase};

/// A hall has no device that everybody shares, so the host's is the umpire's.
pub fn is_umpire(seat: Seat) -> bool {
    matches!(seat, Seat::Umpire | Seat::Shared)
}

impl Hall {
    /// A side's seat commands all its teams.
    fn has_post(&self, seat: Seat, team: TeamId, role: Role) -> bool {
        match seat {
            Seat::Teams(posts) => posts.has(team, role),
            Seat::Side(side) => self.setup.camp_of(team) == Some(side),
            _ => false,
        }
    }

    pub(crate) fn sits_in(&self, seat: Seat, team: TeamId) -> bool {
        Role::ALL.into_iter().any(|role| self.has_post(seat, team, role))
    }

    pub(crate) fn acts_as(&self, seat: Seat, team: TeamId, role: Role) -> bool {
        is_umpire(seat) || self.has_post(seat, team, role) || self.has_post(seat, team, Role::Commander)
    }

    pub(crate) fn may_act_as(&self, seat: Seat, team: TeamId, role: Role) -> Result<(), Refusal> {
        known("team", team.index(), self.state.teams.len())?;
        let who = match role {
            _ if self.acts_as(seat, team, role) => return Ok(()),
            Role::Commander => "commander",
            Role::Support => "commander or the support officer",
            Role::Operations => "commander or the operations officer",
        };
        Err(Refusal::NotYourSeat { team: self.setup.team(team).name.clone(), who })
    }

    pub(crate) fn oversees(&self, seat: Seat, team: TeamId) -> bool {
        is_umpire(seat) || self.setup.line_of_command(team).any(|team| self.sits_in(seat, team))
    }

    pub(crate) fn is_on(&self, seat: Seat, side: SideId) -> bool {
        is_umpire(seat)
            || self.setup.teams().any(|it| self.setup.camp_of(it) == Some(side) && self.sits_in(seat, it))
    }

    pub(crate) fn hears(&self, seat: Seat, audience: Audience) -> bool {
        match audience {
            Audience::All => true,
            Audience::Side(side) => self.is_on(seat, side),
            Audience::Team(team) => self.oversees(seat, team),
            Audience::Nobody => is_umpire(seat),
        }
    }

    /// As `hears`, but the debrief reveals everything.
    pub(crate) fn knows(&self, seat: Seat, audience: Audience) -> bool {
        self.state.flow.phase == Phase::Over || self.hears(seat, audience)
    }
}
