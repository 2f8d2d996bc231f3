//! The map and a turn's outcomes, less what a seat may not know.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::board::Site;
use crate::ids::{SIDES, SideId};
use crate::resolution::{Lever, Resolved};
use crate::state::{Arrow, Audience, Given, Note, Outcome, OutcomeKind, Turn, Verdict};
use crate::{Board, Hex};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallBoard")]
pub struct BoardView {
    pub units: Vec<UnitView>,
    pub sites: Vec<Site>,
    pub support: [u8; 2],
    /// If the game ended now.
    pub score: [u32; 2],
    pub mobs: Vec<Hex>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallUnitView")]
pub struct UnitView {
    /// None if it is afloat or removed.
    pub hex: Option<Hex>,
    pub removed: bool,
    /// Only its own side knows.
    pub strength: Option<u8>,
    pub combat: u8,
    pub reliability: u8,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallTurn")]
pub struct TurnView {
    pub start: BoardView,
    pub orders: Vec<Given>,
    pub outcomes: Vec<OutcomeView>,
    /// In a preview, if the turn would end the game.
    pub verdict: Option<Verdict>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "HallOutcome")]
pub struct OutcomeView {
    pub kind: OutcomeKind,
    pub side: Option<SideId>,
    pub headline: String,
    pub notes: Vec<String>,
    pub arrows: Vec<Arrow>,
    pub board: BoardView,
    /// Only in a preview.
    pub levers: Vec<Lever>,
}

impl Viewer<'_> {
    pub(super) fn board(self, board: &Board) -> BoardView {
        let is_known = SIDES.map(|side| self.access.knows(Audience::Side(side)));
        let unit = |id| UnitView {
            hex: board.hex_of(id),
            removed: !board.is_in_play(id),
            strength: is_known[self.setup.allegiance(id).index()].then_some(board.unit(id).strength),
            combat: board.unit(id).combat,
            reliability: board.unit(id).reliability,
        };
        BoardView {
            units: self.setup.units().map(unit).collect(),
            sites: board.sites.clone(),
            support: board.support,
            score: SIDES.map(|side| board.score(self.setup, side)),
            mobs: board.mobs.iter().map(|(hex, _)| *hex).collect(),
        }
    }

    pub(super) fn turn(self, turn: &Turn) -> TurnView {
        let is_known = |note: &&Note| self.access.knows(note.to);
        let outcome = |it: &Outcome| OutcomeView {
            kind: it.kind,
            side: it.side,
            headline: it.headline.clone(),
            notes: it.notes.iter().filter(is_known).map(|note| note.text.clone()).collect(),
            arrows: it.arrows.clone(),
            board: self.board(&it.board),
            levers: Vec::new(),
        };
        let is_shown = |it: &&Given| !it.private || self.access.knows(Audience::Team(it.team));
        TurnView {
            start: self.board(&turn.start),
            orders: turn.orders.iter().filter(is_shown).cloned().collect(),
            outcomes: turn.outcomes.iter().map(outcome).collect(),
            verdict: None,
        }
    }

    pub(super) fn preview(self, Resolved { turn, state, levers, .. }: Resolved) -> TurnView {
        let mut preview = TurnView { verdict: state.flow.verdict, ..self.turn(&turn) };
        preview.outcomes.iter_mut().zip(levers).for_each(|(outcome, levers)| outcome.levers = levers);
        preview
    }
}
