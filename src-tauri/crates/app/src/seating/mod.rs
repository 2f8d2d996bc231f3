//! One battle on many devices: the host's invitation, its guests, and what each seat may do.

mod consent;
mod guests;
mod hall;
mod invitation;
mod network;
mod overview;
mod touched;

use adjutant_engine::seat::Seat;
use adjutant_store::{StoredGuest, StoredInvitation};

use crate::{App, Result, forbidden, from_stored, random};

pub use consent::Asking;
pub(crate) use consent::Petition;
pub use guests::{Greeting, Guest};
pub use network::{Address, Network};
pub use overview::{Invitation, Link, SeatChoice};
pub use touched::Moment;

/// Who a request is from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Caller {
    pub seat: Seat,
    /// With no invitation one device serves everybody, and a seat only says whose secrets to show.
    pub seated: bool,
}

fn stored_seat(seat: Seat) -> String {
    crate::raw(&seat).get().to_owned()
}

/// Short enough to type on a television. It can be guessed only over the network.
const CODE_LETTERS: usize = 13;

/// Five bits to a letter, with none that looks like another.
fn spelled(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| char::from(b"abcdefghijkmnpqrstuvwxyz23456789"[usize::from(byte % 32)])).collect()
}

fn new_code() -> Result<String> {
    Ok(spelled(&random::<CODE_LETTERS>("code")?))
}

fn new_guest(seat: Seat, code: String) -> Result<StoredGuest> {
    let token = spelled(&random::<32>("code")?);
    Ok(StoredGuest { seat: stored_seat(seat), code, token, ..StoredGuest::default() })
}

impl App {
    fn invitation_to(&self, battle: i64) -> Result<Option<StoredInvitation>> {
        Ok(self.store.invitation()?.filter(|invitation| invitation.battle == battle))
    }

    fn is_held_by_a_guest(&self, seat: Seat) -> Result<bool> {
        let seat = stored_seat(seat);
        Ok(self.store.guests()?.iter().any(|guest| guest.seat == seat))
    }

    /// The host's own device is bound by the seat that it has taken, and cannot look at a phone's secrets.
    pub(crate) fn host_as(&self, battle: i64, asked: Seat) -> Result<Caller> {
        let Some(invitation) = self.invitation_to(battle)? else {
            return Ok(Caller { seat: asked, seated: false });
        };
        let seat = match (from_stored(&invitation.host_seat)?, asked) {
            (own, _) if asked == own || asked == Seat::Shared => own,
            (Seat::Umpire, _) | (_, Seat::Screen) => asked,
            (Seat::Shared, Seat::Side(_)) if !self.is_held_by_a_guest(asked)? => asked,
            (Seat::Shared, Seat::Side(_)) => {
                return Err(forbidden("That side’s secrets are on its own phone."));
            }
            _ => return Err(forbidden("This device does not sit in that seat.")),
        };
        Ok(Caller { seat, seated: true })
    }

    /// For what follows from every side's secrets, and is not logged.
    pub(crate) fn host_sees_all(&self, battle: i64) -> Result<()> {
        self.host_as(battle, Seat::Umpire).map(drop)
    }
}
