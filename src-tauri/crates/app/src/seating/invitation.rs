//! What the host does: invites, sits down, gives out and frees seats, and revokes.

use std::net::IpAddr;

use adjutant_engine::seat::Seat;
use adjutant_store::StoredInvitation;

use super::{Network, new_code, new_guest, stored_seat};
use crate::journal::{Change, Record};
use crate::{App, Reply, Result, from_stored, not_found, refused};

pub(super) const MOST_GUESTS: usize = 1200;
/// A host that starts within this long of the last move opens its door again by itself. One that
/// starts later may be on a stranger's network.
const FRESH_MS: i64 = 12 * 60 * 60 * 1000;

impl App {
    fn network(&mut self) -> Result<&mut (dyn Network + 'static)> {
        self.network
            .as_deref_mut()
            .ok_or_else(|| refused("Phones can be invited only from the window or from `serve`."))
    }

    pub(super) fn standing_invitation(&self) -> Result<StoredInvitation> {
        self.store.invitation()?.ok_or_else(|| refused("No phones are invited."))
    }

    /// Asked again for the same battle, it keeps the code and the guests, and only moves or reopens the door.
    pub(crate) fn invite(&mut self, battle: i64, address: Option<IpAddr>) -> Result<Reply> {
        if self.listing(battle)?.deleted || self.reach(battle)?.1.sides().is_empty() {
            return Err(refused("This battle has no seats for phones."));
        }
        let standing = self.invitation_to(battle)?;
        let network = self.network()?;
        network.refresh();
        let known: Vec<IpAddr> = network.addresses().iter().map(|it| it.address).collect();
        let before = standing.as_ref().and_then(|it| it.address.parse().ok()).filter(|it| known.contains(it));
        let address = address
            .or(before)
            .or(known.first().copied())
            .ok_or_else(|| refused("This machine has no network."))?;
        let port = (network.listen(address, standing.as_ref().map(|it| it.port)))
            .or_else(|_| network.listen(address, None))
            .map_err(|why| refused(format!("Phones cannot be invited at {address}: {why}.")))?;
        let (address, at) = (address.to_string(), self.now());
        let first_seat = self.seating(battle)?.host;
        if standing.is_none() {
            self.petition = None;
        }
        let stored = self.store.transaction(|| -> Result<()> {
            let (code, host_seat) = match standing {
                Some(it) => (it.code, it.host_seat),
                None => self.drop_invitation().and(new_code()).map(|code| (code, stored_seat(first_seat)))?,
            };
            Ok(self.store.set_invitation(&StoredInvitation { battle, code, address, port, host_seat, at })?)
        });
        stored.inspect_err(|_| self.network.iter_mut().for_each(|network| network.close()))?;
        self.invitation()
    }

    /// A browser keeps its seat under the host's address, so after a move every phone has to scan again. A side or
    /// the umpire gets a code for one phone. Everybody's code, or a team's card, lets the others back in.
    pub(crate) fn move_invitation(&mut self, address: IpAddr) -> Result<Reply> {
        self.invite(self.standing_invitation()?.battle, Some(address))?;
        self.store.transaction(|| -> Result<()> {
            for guest in self.store.guests()?.into_iter().filter(|guest| guest.device.is_some()) {
                self.store.drop_guest(guest.id)?;
                if let seat @ (Seat::Side(_) | Seat::Umpire) = from_stored(&guest.seat)? {
                    self.store.set_guest(&new_guest(seat, new_code()?)?)?;
                }
            }
            Ok(())
        })?;
        self.invitation()
    }

    /// Opens the door for an invitation that was left standing, and shuts it when there is none. The host
    /// calls this from time to time, since its Wi-Fi may come up after it does.
    pub fn tend_door(&mut self) -> Result<()> {
        let Some(invitation) = self.store.invitation()? else { return self.network().map(Network::close) };
        let (battle, now) = (self.listing(invitation.battle)?, self.now());
        // Even once the battle is over: its phones are reading the result, or a hall's debrief.
        let is_wanted = now - battle.at.max(invitation.at) < FRESH_MS;
        let network = self.network()?;
        network.refresh();
        if let (true, None, Ok(address)) = (is_wanted, network.listening(), invitation.address.parse()) {
            // The overview shows that it is shut, and the host can choose another address.
            let _ = network.listen(address, Some(invitation.port));
        }
        self.recall_petition()
    }

    /// With its guests, and whatever one of them was asking.
    fn drop_invitation(&self) -> Result<()> {
        Ok(self.store.transaction(|| self.store.drop_invitation().and(self.store.set_petition(None)))?)
    }

    pub(crate) fn revoke_invitation(&mut self) -> Result<Reply> {
        // First, so that the door shuts even when nothing can be written.
        self.network.iter_mut().for_each(|network| network.close());
        self.drop_invitation()?;
        self.petition = None;
        self.invitation()
    }

    pub(crate) fn revoke_invitation_to(&mut self, battle: i64) -> Result<()> {
        self.invitation_to(battle)?.map_or(Ok(()), |_| self.revoke_invitation().map(drop))
    }

    fn known_seat(&mut self, battle: i64, seat: Seat) -> Result<()> {
        match seat {
            Seat::Side(side) if side.index() >= self.reach(battle)?.1.sides().len() => {
                Err(refused(format!("There is no side {}.", side.0)))
            }
            Seat::Teams(posts) => self.known_posts(battle, posts),
            Seat::Shared if self.seating(battle)?.host != Seat::Shared => {
                Err(refused("A hall has no shared device."))
            }
            _ => Ok(()),
        }
    }

    /// A seat that shows secrets is taken in plain sight, in the same transaction as `store`.
    pub(super) fn take_seat<T>(
        &mut self,
        battle: i64,
        seat: Seat,
        host: bool,
        store: impl FnOnce(&adjutant_store::Store) -> Result<T>,
    ) -> Result<T> {
        self.known_seat(battle, seat)?;
        let stamp = self.own_stamp();
        let App { store: kept, games, open, .. } = self;
        kept.transaction(|| {
            let stored = store(kept)?;
            if matches!(seat, Seat::Side(_) | Seat::Umpire) {
                open.reach(games, kept, battle)?.change(
                    kept,
                    stamp,
                    Change::Add(Record::Seated { seat, host }),
                )?;
            }
            Ok(stored)
        })
    }

    pub(crate) fn sit(&mut self, seat: Seat) -> Result<Reply> {
        let invitation = self.standing_invitation()?;
        if from_stored::<Seat>(&invitation.host_seat)? != seat {
            let invitation = StoredInvitation { host_seat: stored_seat(seat), ..invitation };
            self.take_seat(invitation.battle, seat, true, |store| Ok(store.set_invitation(&invitation)?))?;
        }
        self.invitation()
    }

    /// With a code of its own, for one phone. It is the only way into the umpire's seat, or a side that is taken.
    pub(crate) fn add_guest(&mut self, seat: Seat) -> Result<Reply> {
        self.known_seat(self.standing_invitation()?.battle, seat)?;
        match self.store.guests()?.len() {
            _ if seat == Seat::Shared => {
                return Err(refused("A phone takes one side, or the umpire’s seat, or is a screen."));
            }
            MOST_GUESTS.. => return Err(refused(format!("A battle can have at most {MOST_GUESTS} guests."))),
            _ => self.store.set_guest(&new_guest(seat, new_code()?)?)?,
        };
        self.invitation()
    }

    /// With `hand_over`, the seat is kept for whichever phone scans its new code.
    pub(crate) fn free_seat(&mut self, id: i64, hand_over: bool) -> Result<Reply> {
        let guest = self.store.guests()?.into_iter().find(|guest| guest.id == id);
        let guest = guest.ok_or_else(|| not_found(format!("There is no guest {id}.")))?;
        self.store.transaction(|| -> Result<()> {
            self.store.drop_guest(id)?;
            if hand_over {
                self.store.set_guest(&new_guest(from_stored(&guest.seat)?, new_code()?)?)?;
            }
            Ok(())
        })?;
        self.invitation()
    }
}
