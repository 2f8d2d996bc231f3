//! The log, the account of a turn and the verdict. All are stored as they were worded.

use adjutant_engine::log::LineKind;
use adjutant_engine::words::{count, list, sentence, signed};

use super::{Narrator, condition};
use crate::ids::{FiresId, SIDES, SideId, SiteId, TeamId, UnitId, enemy_of};
use crate::spec::{Row, SiteState};
use crate::state::{Outcome, Verdict};
use crate::{Amendment, Board, Correction, Deed, Hex, Order, Stock};

/// What an outcome is headed with.
pub enum Headline<'a> {
    Order(&'a Order),
    TeamsOrder(TeamId, &'a Order),
    NoAttack { target: UnitId, hex: Hex },
    Combat { attackers: Vec<UnitId>, target: UnitId, hex: Hex, row: &'a Row },
    StopsShort { unit: UnitId, at: Hex, of: Hex },
    DoesNotReach(UnitId, Hex, Hitch),
    Retreat(UnitId, Option<Hex>),
    FollowUp(UnitId, Option<Hex>),
    Support([u8; 2]),
}

/// A note under a headline, or on an order.
pub enum Happened<'a> {
    Reconnoitres(UnitId),
    ShortOf(&'a Stock),
    Closed(Hex, SideId),
    TargetGone,
    NoAttackToSupport,
    Tested { unit: UnitId, face: u8, need: u8 },
    Attacks(&'a Order),
    DoesNotAttack(UnitId, Hitch),
    Defends(UnitId, &'a Stock),
    Supports(&'a Order),
    DoesNotFire(FiresId, Hitch),
    Scores { attack: i32, defence: i32 },
    Overruled(&'a Row),
    Wounded { unit: UnitId, loss: u8, left: u8 },
    Restored(UnitId, u8),
    Spared(SiteId),
    Harmed(SiteId, SiteState),
    Repaired(SiteId, SiteState),
    Taken(SiteId, SideId),
    NotDone(Hitch),
    Swayed(SideId, i32, Cause),
    Corrected(&'a Correction),
}

reasons! {
    /// Why an order that was taken comes to nothing.
    Hitch {
        Removed => ("it has been removed"),
        Retreated => ("it has retreated"),
        TargetGone => ("its target has gone"),
        StoppedBy { card: String } => ("it is stopped by {card}"),
        Refuses => ("it refuses"),
        WayBlocked => ("its way is blocked"),
        NoRoom => ("it is blocked or full"),
        AirfieldDestroyed => ("the airfield is destroyed"),
        NoShip => ("no ship was free"),
        NoAircraft => ("no aircraft was free"),
        SiteHit => ("it was hit this turn"),
        SiteRepaired => ("it has had its repair for this turn"),
    }

    /// What moves a political track.
    Cause {
        Result => ("for the result"),
        Damage => ("for the damage"),
        Repair => ("for the repair"),
        Operation => ("from the operation"),
    }
}

/// Times are in milliseconds.
pub enum News<'a> {
    LobbyOpen,
    TurnBegins(u8),
    OrdersCloseIn(u32),
    OrdersClosed,
    ClockStarted(u32),
    ClockPaused(u32),
    ClockSet(u32),
    TimeUp,
    Deed { team: TeamId, by_umpire: bool, deed: &'a Deed, orders: usize },
    Announced(&'a str),
    TakenDown(&'a str),
    Corrected(&'a Correction),
    Amended(&'a Amendment),
    Unamended(&'a Amendment),
    Published(u8),
    Outcome(&'a Outcome),
    NoAnswer(UnitId),
    Verdict(&'a Verdict),
}

fn minutes(milliseconds: u32) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Narrator<'_> {
    pub fn headline(self, headline: Headline) -> String {
        use Headline::*;
        let label = |unit| self.setup.label(unit);
        match headline {
            Order(order) => self.order(order),
            TeamsOrder(team, order) => format!("{} · {}", self.setup.team(team).name, self.order(order)),
            NoAttack { target, hex } => format!("The attack on {} in {hex} comes to nothing", label(target)),
            Combat { attackers, target, hex, row } => {
                let verb = if attackers.len() == 1 { "attacks" } else { "attack" };
                let who = list(attackers.into_iter().map(label));
                format!("{who} {verb} {} in {hex}: {}", label(target), row.name)
            }
            StopsShort { unit, at, of } => format!("{} stops at {at}, short of {of}", label(unit)),
            DoesNotReach(unit, to, why) => {
                format!("{} does not reach {to}: {why}", label(unit))
            }
            Retreat(unit, Some(to)) => format!("{} retreats to {to}", label(unit)),
            Retreat(unit, None) => format!("{} has nowhere to retreat", label(unit)),
            FollowUp(unit, Some(to)) => format!("{} follows up into {to}", label(unit)),
            FollowUp(unit, None) => format!("{} does not follow up", label(unit)),
            Support(tracks) => format!("Support: {}", SIDES.map(|side| self.track(side, tracks)).join(", ")),
        }
    }

    /// "RED 9 (−1)", with how far it has moved in the turn.
    fn track(self, side: SideId, tracks: [u8; 2]) -> String {
        let (name, track) = (&self.setup.side(side).name, tracks[side.index()]);
        match i32::from(track) - i32::from(self.state.board.support[side.index()]) {
            0 => format!("{name} {track}"),
            moved => format!("{name} {track} ({})", signed(moved)),
        }
    }

    pub fn happened(self, happened: Happened) -> String {
        use Happened::*;
        let (setup, label) = (self.setup, |unit| self.setup.label(unit));
        match happened {
            Reconnoitres(unit) => format!("Reconnoitres {}", label(unit)),
            ShortOf(stock) => format!("It was short of {}.", self.stock(stock)),
            Closed(hex, to) => format!("{hex} is closed to {} for this turn.", setup.side(to).name),
            TargetGone => "The target was gone.".to_owned(),
            NoAttackToSupport => "There was no attack for it to support.".to_owned(),
            Tested { unit, face, need } => {
                format!("{} rolls {face} for reliability, and needs {need} or less.", label(unit))
            }
            Attacks(order) => sentence(&self.order(order)),
            DoesNotAttack(unit, why) => format!("{} does not attack: {why}.", label(unit)),
            Defends(unit, with) => format!("{} defends, with {}.", label(unit), self.stock(with)),
            Supports(order) => format!("In support: {}.", self.order(order)),
            DoesNotFire(id, why) => format!("{} does not fire: {why}.", setup.fires(id).name),
            Scores { attack, defence } => format!("The scores are {attack} against {defence}."),
            Overruled(usual) => format!("The umpire changed it from {}.", usual.name),
            Wounded { unit, left: 0, .. } => format!("{} is destroyed.", label(unit)),
            Wounded { unit, loss, left } => format!("{} loses {loss} Strength, and has {left}.", label(unit)),
            Restored(unit, strength) => format!("{} has Strength {strength}.", label(unit)),
            Spared(site) => format!("{} is spared.", setup.site(site).name),
            Harmed(site, state) => format!("{} is {}.", setup.site(site).name, condition(state)),
            Repaired(site, state) => format!("{} is now {}.", setup.site(site).name, condition(state)),
            Taken(site, by) => format!("{} now holds {}.", setup.side(by).name, setup.site(site).name),
            NotDone(why) => format!("It is not done: {why}."),
            Swayed(side, by, why) => format!("{} support {} {why}.", setup.side(side).name, signed(by)),
            Corrected(correction) => format!("By the umpire: {}", self.correction(correction)),
        }
    }

    /// If the game ended with this board.
    pub fn verdict(self, board: &Board) -> Verdict {
        let (name, winner) = (|side| &self.setup.side(side).name, board.winner(self.setup));
        let score = |side: SideId| {
            let (score, sites) = (board.score(self.setup, side), count(board.sites_scored(side), "site"));
            format!("{} scores {score}, for support {} and {sites}.", name(side), board.support[side.index()])
        };
        let why = match (board.has_collapse(), winner) {
            (true, None) => "Both sides have lost all political support.".to_owned(),
            (true, Some(it)) => {
                format!("{} has lost all political support.", name(enemy_of(it)))
            }
            (false, _) => SIDES.map(score).join(" "),
        };
        let headline = winner.map_or("A draw".to_owned(), |side| format!("{} wins", name(side)));
        Verdict { winner, headline, why }
    }

    pub fn line(self, news: News) -> (LineKind, String) {
        use LineKind::{Action, Card, Correction, Heading, Note, Outcome};
        match news {
            News::LobbyOpen => (Heading, "The lobby is open".to_owned()),
            News::TurnBegins(turn) => (Heading, format!("Turn {turn}")),
            News::OrdersCloseIn(time) => (Note, format!("Orders close in {}.", minutes(time))),
            News::OrdersClosed => (Note, "Orders are closed.".to_owned()),
            News::ClockStarted(left) => (Note, format!("The clock is started at {}.", minutes(left))),
            News::ClockPaused(left) => (Note, format!("The clock is paused at {}.", minutes(left))),
            News::ClockSet(left) => (Note, format!("The clock is set to {}.", minutes(left))),
            News::TimeUp => (Note, "The turn’s time is up.".to_owned()),
            News::Deed { team, by_umpire, deed, orders } => {
                let by = if by_umpire { ", through the umpire," } else { "" };
                (Action, format!("{}{by} {}.", self.setup.team(team).name, self.deed(deed, orders)))
            }
            News::Announced(text) => (Card, format!("Announced: {text}")),
            News::TakenDown(text) => (Note, format!("Taken down: {text}")),
            News::Corrected(it) => (Correction, self.happened(Happened::Corrected(it))),
            News::Amended(it) => (Correction, format!("In the preview: {}", self.amendment(it))),
            News::Unamended(it) => (Correction, format!("Taken out of the preview: {}", self.amendment(it))),
            News::Published(turn) => (Note, format!("Turn {turn} is published.")),
            News::Outcome(outcome) => (Outcome, sentence(&outcome.headline)),
            News::NoAnswer(unit) => (Note, format!("{} did not answer in time.", self.setup.label(unit))),
            News::Verdict(verdict) => (Heading, verdict.headline.clone()),
        }
    }

    /// `orders` is how many the team then has.
    fn deed(self, deed: &Deed, orders: usize) -> String {
        let name = |team: &TeamId| &self.setup.team(*team).name;
        match deed {
            Deed::Pass { to, stock } => format!("passes {} to {}", self.stock(stock), name(to)),
            Deed::Ask { of, stock } => format!("asks {} for {}", name(of), self.stock(stock)),
            Deed::Draft { order } => format!("drafts: {}", self.order(order)),
            Deed::Withdraw { order, .. } => format!("withdraws: {}", self.order(order)),
            Deed::Lock { .. } => format!("locks {}", count(orders as u64, "order")),
            Deed::Unlock => "unlocks its orders".to_owned(),
            Deed::Reconnoitre { unit } => format!("reconnoitres {}", self.setup.label(*unit)),
        }
    }
}
