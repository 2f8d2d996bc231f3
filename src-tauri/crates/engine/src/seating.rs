//! How a game seats its players. Each game gives a `Seating`, and the app keeps to it.

use crate::seat::Seat;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seating {
    /// Where the host's device sits when phones are first invited. Unless it is `Shared`, no device can be.
    pub host: Seat,
    pub entry: Entry,
    pub undo: Undo,
    /// Every view carries the latest page of the log. Many seats cannot afford that.
    pub log_in_views: bool,
    /// What players call the screen that everybody can see.
    pub screen: &'static str,
}

/// How a phone comes by its seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// Everybody scans one code, and takes a free side.
    OneCode,
    /// Each team has a printed card. Everybody's code gives only a screen.
    TeamCards,
}

/// Who can take an action back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Undo {
    /// Each side its own, and more with the others' leave.
    EachSide,
    /// Teams act at once, so only the umpire goes back, and never over a team's action.
    UmpireOnly,
}

impl Seating {
    /// A few sides that take turns round one table.
    pub const TABLE: Seating = Seating {
        host: Seat::Shared,
        entry: Entry::OneCode,
        undo: Undo::EachSide,
        log_in_views: true,
        screen: "Table screen",
    };

    pub fn may_go_back(self, seat: Seat) -> bool {
        match seat {
            Seat::Shared | Seat::Umpire => true,
            Seat::Side(_) => self.undo == Undo::EachSide,
            Seat::Screen | Seat::Teams(_) => false,
        }
    }
}
