//! What the umpire is told before ending the game.

use adjutant_engine::words::{self, count};
use serde::Serialize;
use ts_rs::TS;

use crate::Hall;
use crate::resolution::Resolved;
use crate::state::Phase;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallEnding")]
pub struct Ending {
    /// What would be lost, and who would win.
    pub warning: String,
    /// There is a preview, which `finish` can publish first.
    pub can_publish: bool,
}

impl Hall {
    /// None while the game cannot be ended.
    pub(super) fn ending(&self, preview: Option<&Resolved>) -> Option<Ending> {
        let state = &self.state;
        if matches!(state.flow.phase, Phase::Lobby | Phase::Choosing | Phase::Over) {
            return None;
        }
        let orders: usize = state.teams.iter().map(|team| team.orders.len()).sum();
        let lost = [(orders, "order"), (state.amendments.len(), "change")];
        let lost: Vec<_> =
            lost.iter().filter(|it| it.0 > 0).map(|&(n, what)| count(n as u64, what)).collect();
        let mut sentences = vec!["Every seat will see every secret.".to_owned()];
        if !lost.is_empty() {
            let (turn, lost) = (state.flow.turn, words::list(lost));
            sentences.push(format!("Turn {turn} is not published, so its {lost} would be lost."));
        }
        sentences.push(format!("As it stands: {}.", self.final_verdict(&state.board).headline));
        sentences.extend(
            preview.map(|it| {
                format!("With the turn published: {}.", self.final_verdict(&it.state.board).headline)
            }),
        );
        Some(Ending { warning: sentences.join(" "), can_publish: preview.is_some() })
    }
}
