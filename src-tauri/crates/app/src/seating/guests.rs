//! A guest's way in, and the only part of the API that it reaches.

use std::collections::BTreeSet;

use adjutant_engine::seat::Seat;
use adjutant_engine::text;
use adjutant_store::StoredGuest;
use serde::Deserialize;
use ts_rs::TS;

use super::hall::AtTable;
use super::invitation::MOST_GUESTS;
use super::{Caller, new_guest};
use crate::{App, Failure, Reply, Request, Result, bad_request, forbidden, from_stored, refused};

/// Enough to be unguessable, since with the invitation's code it gets a token back.
const DEVICE_LENGTH: std::ops::RangeInclusive<usize> = 16..=100;

/// What a phone says until it is seated.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[ts(optional_fields)]
pub enum Greeting {
    /// With the invitation's code and no seat, it asks which seats there are.
    Join {
        code: String,
        /// Random, and the same each time, so that asking twice takes one seat.
        device: String,
        seat: Option<Seat>,
        /// For the host's list: "iPhone".
        name: Option<String>,
        /// After the first view, it is to be sent only what has changed.
        patches: Option<bool>,
    },
    Hello {
        token: String,
        patches: Option<bool>,
    },
}

impl Greeting {
    pub fn asks_for_patches(&self) -> bool {
        matches!(
            self,
            Greeting::Join { patches: Some(true), .. } | Greeting::Hello { patches: Some(true), .. }
        )
    }
}

/// Made only by a greeting that has shown its right to a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Guest {
    id: i64,
    battle: i64,
    seat: Seat,
}

impl Guest {
    pub fn id(self) -> i64 {
        self.id
    }

    /// Guests with the same seat have the same view.
    pub fn seat(self) -> Seat {
        self.seat
    }

    fn caller(self) -> Caller {
        Caller { seat: self.seat, seated: true }
    }
}

/// It takes as long wherever the first difference is.
pub(super) fn is_same(secret: &str, given: &str) -> bool {
    secret.len() == given.len() && secret.bytes().zip(given.bytes()).fold(0, |any, (a, b)| any | (a ^ b)) == 0
}

/// A device plays from one seat, and a new one takes its place. A screen or an umpire is only the link that gave
/// it, so one browser can have those beside a player's seat, and neither shows or unseats the other.
fn holder(device: &str, code: &str, seat: Seat) -> String {
    if matches!(seat, Seat::Side(_) | Seat::Teams(_)) {
        device.to_owned()
    } else {
        format!("{device} {code}")
    }
}

fn ended() -> Failure {
    forbidden("This seat has been freed, or the invitation has ended. Scan the host’s code again.")
}

impl App {
    /// The reply, and the guest if it is now seated. `ration` can refuse a new seat to a code that has shown itself good.
    pub fn greet(
        &mut self,
        greeting: Greeting,
        ration: impl FnOnce() -> Result<()>,
    ) -> Result<(Reply, Option<Guest>)> {
        self.guarded(true, |app| {
            let battle = app.store.invitation()?.ok_or_else(ended)?.battle;
            let stored = match greeting {
                Greeting::Hello { token, .. } => {
                    app.store.guests()?.into_iter().find(|it| is_same(&it.token, &token)).ok_or_else(ended)?
                }
                Greeting::Join { code, device, seat, name, .. } => {
                    match app.join(&code.trim().to_lowercase(), device, seat, name, ration)? {
                        Ok(stored) => stored,
                        Err(lobby) => return Ok((lobby, None)),
                    }
                }
            };
            let guest = Guest { id: stored.id, battle, seat: from_stored(&stored.seat)? };
            Ok((Reply::Seated { token: stored.token }, Some(guest)))
        })
    }

    /// The guest, or else the seats to choose from.
    fn join(
        &mut self,
        code: &str,
        device: String,
        seat: Option<Seat>,
        name: Option<String>,
        ration: impl FnOnce() -> Result<()>,
    ) -> Result<std::result::Result<StoredGuest, Reply>> {
        if !DEVICE_LENGTH.contains(&device.len()) {
            return Err(bad_request("A device is 16 to 100 random characters."));
        }
        let (invitation, guests) = (self.standing_invitation()?, self.store.guests()?);
        let is_general = is_same(&self.general_code(&invitation)?, code);
        let table = self.team_with_code(&invitation, code)?;
        let held_by = |holder: &str| {
            guests.iter().find(|guest| guest.device.as_ref().is_some_and(|it| is_same(it, holder)))
        };
        let phone = held_by(&device);
        let by_this_link =
            phone.filter(|it| is_same(&it.code, code)).or(held_by(&holder(&device, code, Seat::Screen)));
        let awaited = guests.iter().find(|guest| guest.device.is_none() && is_same(&guest.code, code));
        let has_room = guests.len() < MOST_GUESTS;
        let mut guest = match (table, by_this_link, awaited) {
            (Some(team), ..) => {
                match (self.at_table(invitation.battle, team, (phone, &guests), seat)?, phone) {
                    (AtTable::Lobby(lobby), _) => return Ok(Err(*lobby)),
                    (AtTable::AlreadySeated, Some(seated)) => return Ok(Ok(seated.clone())),
                    (AtTable::Sits(seat), _) if has_room => new_guest(seat, code.to_owned())?,
                    _ => {
                        return Err(refused(format!("A hall has room for {MOST_GUESTS} phones.")));
                    }
                }
            }
            (_, Some(seated), _) => return Ok(Ok(seated.clone())),
            (.., Some(awaited)) => awaited.clone(),
            _ if !is_general => {
                return Err(forbidden(
                    "This code has been used, or its invitation has ended. Scan the host’s code again.",
                ));
            }
            _ => match (seat, self.seat_choices(&invitation)?) {
                (None, seats) => {
                    return Ok(Err(Reply::Lobby { name: self.listing(invitation.battle)?.name, seats }));
                }
                (Some(Seat::Side(_)), _) if phone.is_some() => {
                    return Err(refused("This phone has a seat already. Leave that one first."));
                }
                (Some(seat), seats) if has_room && seats.iter().any(|it| it.seat == seat && it.free) => {
                    new_guest(seat, code.to_owned())?
                }
                _ => {
                    return Err(refused(
                        "That seat is taken. The host can show you a code of your own for it.",
                    ));
                }
            },
        };
        ration()?;
        guest.name = name.as_deref().and_then(|name| text::name(name).ok()).unwrap_or("Phone").to_owned();
        let seat = from_stored(&guest.seat)?;
        guest.device = Some(holder(&device, code, seat));
        guest.id = self.take_seat(invitation.battle, seat, false, |store| Ok(store.set_guest(&guest)?))?;
        Ok(Ok(guest))
    }

    /// The ids of those that still have their seats.
    pub fn seated_guests(&self) -> Result<BTreeSet<i64>> {
        Ok(self.store.guest_ids()?)
    }

    pub fn guest_view(&mut self, guest: Guest) -> Result<Reply> {
        self.guarded(false, |app| app.view(guest.battle, guest.caller()))
    }

    /// The host's own requests, but only these, only about its battle and only from its seat.
    /// A change is answered with `done`: the new view comes as every other seat's does.
    pub fn handle_guest(&mut self, guest: Guest, request: Request) -> Result<Reply> {
        self.guarded(request.writes(), |app| {
            if !app.store.has_guest(guest.id)? {
                return Err(ended());
            }
            let out_of_reach = || forbidden("A guest reaches only its own seat in its own battle.");
            match request {
                Request::Leave => app.store.drop_guest(guest.id).map(|()| Reply::Done).map_err(Failure::from),
                Request::Photo { photo }
                    if app.reach(guest.battle)?.1.photos(guest.seat).contains(&photo) =>
                {
                    app.photo(&photo)
                }
                request => match request.at_the_table().ok_or_else(out_of_reach)? {
                    (battle, seat, _)
                        if battle != guest.battle || ![Seat::Shared, guest.seat].contains(&seat) =>
                    {
                        Err(out_of_reach())
                    }
                    (battle, _, play) => {
                        Ok(app.play(battle, guest.caller(), Some(guest.id), play)?.unwrap_or(Reply::Done))
                    }
                },
            }
        })
    }
}
