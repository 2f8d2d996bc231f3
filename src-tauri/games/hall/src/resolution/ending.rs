//! The turn's last step: the political tracks, the umpire's last word, and whether the game is over.

use adjutant_engine::seat::SideId;
use adjutant_engine::words::{count, signed};

use super::Resolution;
use crate::Hall;
use crate::board::Board;
use crate::command::Amendment;
use crate::setup::{SIDES, enemy_of};
use crate::state::{Note, OutcomeKind, Verdict};

impl Resolution<'_> {
    pub(super) fn end_turn(&mut self) {
        for (track, swing) in self.state.board.support.iter_mut().zip(self.swing) {
            *track = (i32::from(*track) + swing).clamp(0, self.setup.rules().support.most.into()) as u8;
        }
        // These are told along with the tracks, so that no extra outcome gives a secret change away.
        for amendment in &self.game.state.amendments {
            if let Amendment::Value { correction } = amendment {
                self.game.make_correction(correction, &mut self.state);
                let Note { text, to } = self.game.correction_in_words(correction);
                self.note(to, format!("By the umpire: {text}"));
            }
        }
        let tracks = SIDES.map(|side| {
            // Not the turn's swing: the track may have stopped at its end, or been set by the umpire.
            let track = self.board().support[side.index()];
            let moved = i32::from(track) - i32::from(self.game.state.board.support[side.index()]);
            let change = if moved == 0 { String::new() } else { format!(" ({})", signed(moved)) };
            format!("{} {track}{change}", self.setup.side(side).name)
        });
        self.conclude(OutcomeKind::Politics, None, format!("Support: {}", tracks.join(", ")));

        let (board, flow) = (&self.state.board, &self.state.flow);
        let on_points = (flow.turn >= flow.last_turn).then(|| self.game.verdict_on_points(board));
        self.state.flow.verdict = self.game.collapse(board).or(on_points);
    }
}

impl Hall {
    fn verdict(&self, winner: Option<SideId>, why: String) -> Verdict {
        let headline =
            winner.map_or("A draw".to_owned(), |side| format!("{} wins", self.setup.side(side).name));
        Verdict { winner, headline, why }
    }

    /// If the game ended with this board.
    pub(crate) fn final_verdict(&self, board: &Board) -> Verdict {
        self.collapse(board).unwrap_or_else(|| self.verdict_on_points(board))
    }

    fn collapse(&self, board: &Board) -> Option<Verdict> {
        let fallen = SIDES.into_iter().find(|side| board.support[side.index()] == 0)?;
        Some(match board.support {
            [0, 0] => self.verdict(None, "Both sides have lost all political support.".to_owned()),
            _ => self.verdict(
                Some(enemy_of(fallen)),
                format!("{} has lost all political support.", self.setup.side(fallen).name),
            ),
        })
    }

    fn verdict_on_points(&self, board: &Board) -> Verdict {
        let score = |side| board.score(&self.setup, side);
        let scores = SIDES.map(|side| {
            let (support, sites) = (board.support[side.index()], count(board.sites_scored(side), "site"));
            format!(
                "{} scores {}, for support {support} and {sites}.",
                self.setup.side(side).name,
                score(side)
            )
        });
        self.verdict(SIDES.into_iter().find(|&side| score(side) > score(enemy_of(side))), scores.join(" "))
    }
}
