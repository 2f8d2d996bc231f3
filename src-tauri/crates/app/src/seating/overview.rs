//! What the host is shown of its invitation, and what a phone is shown before it sits down.

use std::net::IpAddr;

use adjutant_engine::scenario::Colour;
use adjutant_engine::seat::{Seat, SideId};
use adjutant_engine::seating::{Entry, Seating};
use adjutant_engine::words::{self, count};
use adjutant_formats::qr;
use adjutant_store::{StoredGuest, StoredInvitation};
use serde::Serialize;
use ts_rs::TS;

use super::hall::posts_of;
use super::{Address, stored_seat};
use crate::{App, Failure, Reply, Result, from_stored};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Invitation {
    pub battle: i64,
    pub name: String,
    pub address: IpAddr,
    pub addresses: Vec<Address>,
    /// Null while the door is shut: the invitation is old, or its address has gone.
    pub link: Option<Link>,
    pub host_seat: Seat,
    pub seats: Vec<SeatChoice>,
    pub guests: Vec<GuestSummary>,
    /// What would be lost if it ended, if anything.
    pub at_stake: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Link {
    pub url: String,
    /// A string for each row, with `#` for a dark module.
    pub qr: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SeatChoice {
    pub seat: Seat,
    pub name: String,
    pub colour: Option<Colour>,
    /// The invitation's own code is enough to take it.
    pub free: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub note: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct GuestSummary {
    pub id: i64,
    pub seat: Seat,
    pub name: String,
    pub connected: bool,
    /// Its own code, until a phone has used it.
    pub link: Option<Link>,
}

/// Anybody with the code can add one, so they must not be able to crowd out the players.
const FREE_SCREENS: usize = 20;

impl App {
    pub(super) fn seat_choices(&mut self, invitation: &StoredInvitation) -> Result<Vec<SeatChoice>> {
        let guests = self.store.guests()?;
        let held: Vec<&String> =
            guests.iter().map(|guest| &guest.seat).chain([&invitation.host_seat]).collect();
        let holders = |seat| held.iter().filter(|it| ***it == stored_seat(seat)).count();
        let Seating { entry, screen, .. } = self.seating(invitation.battle)?;
        let side = |((name, colour), id)| {
            let seat = Seat::Side(SideId(id));
            let free = entry == Entry::OneCode && holders(seat) == 0;
            SeatChoice { seat, name, colour: Some(colour), free, note: None }
        };
        let other = |seat, name: &str, free, note| SeatChoice {
            seat,
            name: name.to_owned(),
            colour: None,
            free,
            note,
        };
        let advice =
            (entry == Entry::TeamCards).then(|| "To play, scan the card on your team’s table.".to_owned());
        let umpire = other(Seat::Umpire, "Umpire", false, None);
        let screen = other(Seat::Screen, screen, holders(Seat::Screen) < FREE_SCREENS, advice);
        let sides = self.reach(invitation.battle)?.1.sides();
        Ok(sides.into_iter().zip(0..).map(side).chain([umpire, screen]).collect())
    }

    /// For the host. A side's seat in a hall is seldom taken, as its players sit at its teams' tables.
    fn seats_with_teams(&mut self, invitation: &StoredInvitation) -> Result<Vec<SeatChoice>> {
        let (teams, guests) = (self.teams(invitation.battle)?, self.store.guests()?);
        let side_of = |guest| teams.get(posts_of(guest)?.all().next()?.team.index())?.side;
        let sides: Vec<Seat> = guests.iter().filter_map(side_of).map(Seat::Side).collect();
        let noted = |choice: SeatChoice| {
            let phones = sides.iter().filter(|&&it| it == choice.seat).count() as u64;
            let note = (phones > 0).then(|| format!("{} in its teams", count(phones, "phone")));
            SeatChoice { note, ..choice }
        };
        Ok(self.seat_choices(invitation)?.into_iter().map(noted).collect())
    }

    fn at_stake(&mut self, battle: i64, guests: &[StoredGuest]) -> Result<Option<String>> {
        let seated = guests.iter().filter(|it| it.device.is_some()).count() as u64;
        let seats = (seated > 0).then(|| format!("unseats {}", count(seated, "device")));
        let codes = match self.seating(battle)?.entry {
            Entry::TeamCards => Some("voids the printed table cards"),
            Entry::OneCode => (!guests.is_empty()).then_some("voids their codes"),
        };
        let losses: Vec<&str> = seats.as_deref().into_iter().chain(codes).collect();
        let name = self.listing(battle)?.name;
        Ok((!losses.is_empty())
            .then(|| format!("Ending the invitation to “{name}” {}.", words::list(losses))))
    }

    /// None while the door is shut. After the #, a code is in no request and no log.
    pub(super) fn link(&self, code: &str) -> Option<Link> {
        let url = format!("http://{}/#{code}", self.network.as_deref()?.listening()?);
        Some(Link { qr: qr::rows(&url), url })
    }

    pub fn invitation(&mut self) -> Result<Reply> {
        let Some(stored) = self.store.invitation()? else {
            return Ok(Reply::Invitation { invitation: None });
        };
        let (seats, code) = (self.seats_with_teams(&stored)?, self.general_code(&stored)?);
        let kept = self.store.guests()?;
        let at_stake = self.at_stake(stored.battle, &kept)?;
        let network = self.network.as_deref();
        let mut guests = Vec::new();
        for guest in kept {
            guests.push(GuestSummary {
                id: guest.id,
                seat: from_stored(&guest.seat)?,
                connected: network.is_some_and(|network| network.is_connected(guest.id)),
                link: guest.device.is_none().then(|| self.link(&guest.code)).flatten(),
                name: guest.name,
            });
        }
        let invitation = Invitation {
            battle: stored.battle,
            name: self.listing(stored.battle)?.name,
            address: stored.address.parse().map_err(Failure::damaged)?,
            addresses: network.map(|network| network.addresses()).unwrap_or_default(),
            link: self.link(&code),
            host_seat: from_stored(&stored.host_seat)?,
            seats,
            guests,
            at_stake,
        };
        Ok(Reply::Invitation { invitation: Some(Box::new(invitation)) })
    }

    /// Differs whenever the host's device has something new to show, and at no other time.
    pub fn host_news(&mut self) -> Result<String> {
        let Some(invitation) = self.store.invitation()? else { return Ok(String::new()) };
        let network = self.network.as_deref();
        let connected = |id| network.is_some_and(|network| network.is_connected(id));
        let guests: Vec<_> =
            self.store.guests()?.iter().map(|it| (it.id, it.device.is_some(), connected(it.id))).collect();
        let door = network.map(|network| (network.listening(), network.addresses()));
        let view = self.view(invitation.battle, self.host_as(invitation.battle, Seat::Shared)?)?;
        Ok(format!("{door:?}{guests:?}{}", view.to_json()))
    }
}
