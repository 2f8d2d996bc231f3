//! What the umpire says and changes at any time.

use adjutant_engine::log::LineKind;
use adjutant_engine::seat::SideId;

use super::{Done, Umpire};
use crate::command::Correction;
use crate::refusal::{Refusal, known, within};
use crate::state::{Announcement, Audience, Note, Phase};

pub const LONGEST_ANNOUNCEMENT: usize = 300;

impl Umpire<'_> {
    pub(super) fn correct(&mut self, correction: &Correction) -> Done {
        if self.phase() == Phase::Choosing {
            return Err(Refusal::NotNow { why: "the turn is being published. Answer its choices first" });
        }
        self.game.may_correct(correction).and(self.game.is_in_time(correction))?;
        let Note { text, to } = self.game.correction_in_words(correction);
        self.game.clone().make_correction(correction, &mut self.game.state);
        self.tell(LineKind::Correction, None, to, format!("By the umpire: {text}"));
        Ok(())
    }

    pub(super) fn announce(&mut self, text: &str, side: Option<SideId>) -> Done {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        within("An announcement’s length", text.chars().count(), 1, LONGEST_ANNOUNCEMENT)?;
        known("side", side.map_or(0, SideId::index), 2)?;
        self.tell(
            LineKind::Card,
            side,
            side.map_or(Audience::All, Audience::Side),
            format!("Announced: {text}"),
        );
        let state = &mut self.game.state;
        state.announcements.push(Announcement { turn: state.flow.turn, text, side, taken_down: false });
        Ok(())
    }

    pub(super) fn take_down(&mut self, number: usize, side: Option<SideId>) -> Done {
        let mut theirs = self.game.state.announcements.iter_mut().filter(|it| it.side == side);
        let announcement = theirs.nth(number).filter(|it| !it.taken_down);
        let announcement = announcement.ok_or(Refusal::NotNow { why: "that announcement is not up" })?;
        announcement.taken_down = true;
        let text = format!("Taken down: {}", announcement.text);
        self.tell(LineKind::Note, side, side.map_or(Audience::All, Audience::Side), text);
        Ok(())
    }
}
