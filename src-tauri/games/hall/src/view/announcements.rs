//! The announcements that are up, as one seat hears them.

use adjutant_engine::seat::{Seat, SideId};
use serde::Serialize;
use ts_rs::TS;

use crate::Hall;
use crate::state::Audience;

const SHOWN: usize = 5;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "Announcement")]
pub struct AnnouncementView {
    /// From 0, among those to the same audience, so that no gap betrays one to the other side.
    pub number: usize,
    pub turn: u8,
    pub text: String,
    /// Only this side is told.
    pub side: Option<SideId>,
}

impl Hall {
    /// The latest first.
    pub(super) fn announcements_for(&self, seat: Seat) -> Vec<AnnouncementView> {
        let all = &self.state.announcements;
        let heard = all.iter().enumerate().rev().filter(|(_, it)| {
            !it.taken_down && self.knows(seat, it.side.map_or(Audience::All, Audience::Side))
        });
        let shown = heard.take(SHOWN).map(|(place, it)| AnnouncementView {
            number: all[..place].iter().filter(|earlier| earlier.side == it.side).count(),
            turn: it.turn,
            text: it.text.clone(),
            side: it.side,
        });
        shown.collect()
    }
}
