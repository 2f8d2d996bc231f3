//! A hall's lobby. Each team has a code for its table, and everybody's code gives only a projector.
//!
//! All are worked out from the invitation's own code, which in a hall is never shown.

use adjutant_engine::game::TeamCard;
use adjutant_engine::handouts::TableCard;
use adjutant_engine::ids::TeamId;
use adjutant_engine::seat::{Post, Posts, Role, Seat};
use adjutant_engine::seating::Entry;
use adjutant_store::{StoredGuest, StoredInvitation};
use sha2::{Digest, Sha256};

use super::guests::is_same;
use super::{CODE_LETTERS, SeatChoice, spelled};
use crate::{App, Reply, Result, forbidden, from_stored, refused};

fn derived(invitation: &StoredInvitation, purpose: &str) -> String {
    spelled(&Sha256::digest(format!("{} {purpose}", invitation.code))[..CODE_LETTERS])
}

fn team_code(invitation: &StoredInvitation, team: u16) -> String {
    derived(invitation, &format!("team {team}"))
}

pub(super) fn posts_of(guest: &StoredGuest) -> Option<Posts> {
    if let Ok(Seat::Teams(posts)) = from_stored(&guest.seat) { Some(posts) } else { None }
}

/// What comes of scanning a team's card.
pub(super) enum AtTable {
    AlreadySeated,
    Lobby(Box<Reply>),
    Sits(Seat),
}

impl App {
    pub(super) fn teams(&mut self, battle: i64) -> Result<Vec<TeamCard>> {
        Ok(self.reach(battle)?.1.teams())
    }

    pub(super) fn general_code(&mut self, invitation: &StoredInvitation) -> Result<String> {
        Ok(match self.seating(invitation.battle)?.entry {
            Entry::OneCode => invitation.code.clone(),
            Entry::TeamCards => derived(invitation, "screen"),
        })
    }

    pub(super) fn team_with_code(
        &mut self,
        invitation: &StoredInvitation,
        code: &str,
    ) -> Result<Option<TeamId>> {
        let mut teams = 0..self.teams(invitation.battle)?.len() as u16;
        Ok(teams.find(|&team| is_same(&team_code(invitation, team), code)).map(TeamId))
    }

    /// Empty unless phones can come to this battle now.
    pub(crate) fn table_cards(&mut self, battle: i64) -> Result<Vec<TableCard>> {
        let Some(invitation) = self.invitation_to(battle)? else { return Ok(Vec::new()) };
        let teams = self.teams(battle)?;
        let card = |(team, id)| {
            let link = self.link(&team_code(&invitation, id))?;
            Some(TableCard { team, url: link.url, qr: link.qr })
        };
        Ok(teams.into_iter().zip(0..).filter_map(card).collect())
    }

    /// A phone that scans a second card keeps the teams that it has.
    pub(super) fn at_table(
        &mut self,
        battle: i64,
        team: TeamId,
        (phone, guests): (Option<&StoredGuest>, &[StoredGuest]),
        wanted: Option<Seat>,
    ) -> Result<AtTable> {
        let teams = self.teams(battle)?;
        let (card, held) = (&teams[team.index()], phone.and_then(posts_of).unwrap_or_default());
        let other =
            held.all().filter_map(|post| teams.get(post.team.index())).find(|it| it.side != card.side);
        match (phone.map(|it| from_stored(&it.seat)).transpose()?, other) {
            (Some(Seat::Side(side)), _) if card.side == Some(side) => return Ok(AtTable::AlreadySeated),
            (Some(Seat::Umpire), _) => return Ok(AtTable::AlreadySeated),
            (Some(Seat::Side(_)), _) | (_, Some(_)) => {
                let why = format!(
                    "This phone plays for another side than {}. To change sides, leave that seat first.",
                    card.name
                );
                return Err(forbidden(why));
            }
            _ => {}
        }
        let posts = Role::ALL.map(|role| Post { team, role });
        let choice = |post: Post| {
            let others = guests.iter().filter_map(posts_of).filter(|it| it.has(team, post.role)).count();
            let seated = if others > 0 { format!(" · {others} seated") } else { String::new() };
            let (name, note) = (post.role.name().to_owned(), format!("{}{seated}", post.role.job()));
            SeatChoice { seat: post.into(), name, colour: Some(card.colour), free: true, note: Some(note) }
        };
        match wanted.map(|seat| posts.into_iter().find(|&post| seat == post.into())) {
            None if held.all().any(|post| post.team == team) => Ok(AtTable::AlreadySeated),
            None => Ok(AtTable::Lobby(Box::new(Reply::Lobby {
                name: card.name.clone(),
                seats: posts.map(choice).into(),
            }))),
            Some(Some(post)) if held.has(team, post.role) => Ok(AtTable::AlreadySeated),
            Some(Some(post)) => Ok(AtTable::Sits(Seat::Teams(held.with(post)))),
            Some(None) => Err(refused(format!("This code gives one role in {}.", card.name))),
        }
    }

    pub(super) fn known_posts(&mut self, battle: i64, posts: Posts) -> Result<()> {
        let teams = self.teams(battle)?;
        let sides: Option<Vec<_>> =
            posts.all().map(|post| Some(teams.get(post.team.index())?.side)).collect();
        match sides {
            None => Err(refused("This battle has no such team.")),
            Some(sides) if sides.iter().all(|side| *side == sides[0]) => Ok(()),
            Some(_) => Err(refused("One seat holds teams of only one side.")),
        }
    }
}
