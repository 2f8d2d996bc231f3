//! Why a command was not carried out. None of these may depend on a secret that the seat is not shown.

use adjutant_engine::limits::OutOfBounds;
use adjutant_engine::words::{choice, count};
use serde::Serialize;

use super::hexes;
use crate::Hex;

pub(crate) type Ruling<T = ()> = Result<T, Refusal>;

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename_all = "snake_case")]
pub enum Refusal {
    #[error("This game has no {what} {id}.")]
    Unknown { what: &'static str, id: usize },
    #[error(transparent)]
    OutOfBounds(#[from] OutOfBounds),
    #[error("Only the umpire can do that.")]
    UmpireOnly,
    #[error("That is for the {who} of {team}.")]
    NotYourSeat { team: String, who: Officer },
    #[error("Too late: this missed the clock, and turn {turn} is closed.")]
    MissedTheClock { turn: u8 },
    #[error("Not now: {why}.")]
    NotNow { why: Timing },
    #[error("{team} has locked its orders. Its commander can unlock them.")]
    Locked { team: String },
    #[error("Not done: the orders of {team} have changed since they were shown. Check them, and try again.")]
    Stale { team: String },
    #[error("{why}")]
    Illegal { why: Illegal },
    #[error("{team} is short of {short}.")]
    Unaffordable { team: String, short: String },
    #[error("{from} has no link with {to}: stocks pass one link of the chain at a time.")]
    NoLink { from: String, to: String },
}

impl adjutant_engine::game::Refusal for Refusal {}

reasons! {
    /// Who may do a job.
    Officer {
        Commander => ("commander"),
        Support => ("commander or the support officer"),
        Operations => ("commander or the operations officer"),
    }

    /// Why it is not the moment for a command.
    Timing {
        TurnNotBegun => ("that turn has not begun"),
        NoClock => ("there is no clock until the first turn"),
        NoOrdersOpen => ("no orders are open"),
        CannotReopen => ("orders can be reopened only between their close and the publishing"),
        NoPreview => ("a turn is changed after its orders close and before it is published"),
        NothingToPublish => ("there is no resolved turn to publish"),
        Unpublished => ("this turn has yet to be published"),
        ChoicesFirst => ("the turn is being published. Answer its choices first"),
        NoChoice => ("that choice has been made, or its time ran out"),
        NotAnnounced => ("that announcement is not up"),
        CannotEnd => ("a game ends after it begins, and not while a turn is being published"),
        NotOver => ("the debrief comes when the game is over"),
        Over => ("the game is over. Undo to play on"),
    }

    /// A unit is named by what is on its counter.
    Illegal {
        Removed { unit: String } => ("{unit} has been removed."),
        NotYourUnit { unit: String, owner: String } => ("{unit} takes its orders from {owner}."),
        NotYourFires { owner: String } => ("That is for {owner} to order."),
        OwnSide { unit: String } => ("{unit} is on your own side."),

        OffTheMap(Hex) => ("{0} is off the map."),
        Sea(Hex) => ("{0} is sea."),
        NotLand(Hex) => ("{0} is not land on this map."),
        EnemyHolds(Hex) => ("The enemy holds {0}."),
        ThereAlready => ("It is there already. A unit with no order holds."),
        TooFar { to: Hex, distance: u32, most: u8 } =>
            ("{to} is {distance} hexes away, and a move is {} at most.", hexes(*.most)),
        NoWay(Hex) => ("There is no way to {0}: a unit halts as soon as it is beside an enemy."),
        FlownFromLand => ("Only a unit that is afloat can be flown in."),
        NotCoast(Hex) => ("{0} is not on the coast."),
        NoAirfield(Hex) => ("There is no airfield in {0}."),
        AirfieldDestroyed => ("That airfield is destroyed."),
        NoTransport { side: String } => ("{side} has no such transport."),
        NotAmong { open: Vec<Hex> } => ("It can go to {}.", choice(.open.iter().map(Hex::to_string))),

        TargetAfloat { unit: String } => ("{unit} is afloat, and out of reach."),
        NotBeside { unit: String, target: String } =>
            ("{unit} is not beside {target}, and cannot both move and fight in a turn."),
        NoAmmo => ("An attack needs at least 1 Ammo."),
        TooMuchAmmo { unit: String, combat: u8 } =>
            ("{unit} can use at most {combat} Ammo, which is its Combat."),
        DefenderAfloat => ("A unit that is afloat cannot be attacked."),
        EmptyDefence => ("A unit defends anyway. Commit Ammo or a card to help it."),
        Afloat { unit: String } => ("{unit} must be ashore for that."),
        OutOfReach { work: Work, to: Hex, distance: u32, most: u8 } =>
            ("{work} reaches {}, and {to} is {distance} away.", hexes(*.most)),

        NoRebuilding { side: String } => ("{side} cannot rebuild. A unit with no order holds."),
        NoRepairs { team: String } => ("{team} cannot repair."),
        NoEngineers { unit: String } => ("{unit} has no engineers."),
        Intact { site: String } => ("{site} is intact."),
        NoInformation { team: String } => ("{team} cannot run information operations."),
        NoReconnaissance { team: String } => ("{team} has no reconnaissance."),
        SecondReconnaissance => ("There is one reconnaissance in a turn."),
        NothingToPass => ("Choose something to pass."),
        TurnHasPassed { last: u8, turn: u8 } =>
            ("Turn {last} has passed. The last turn can be {turn} or later."),

        MobOnOwnUnits { card: String, side: String, hex: Hex, units: u32 } =>
            ("{card} needs a hex with no {side} unit, and {hex} has {}.", count(*.units, "unit")),
        BombTooFar { card: String, side: String, most: u8 } =>
            ("{card} strikes within {} of a {side} unit.", hexes(*.most)),
        NeedsLand { card: String } => ("{card} is played on a hex of land."),
        NeedsEnemy { card: String } => ("{card} is played on an enemy unit."),
        NeedsFriend { card: String, side: String } => ("{card} is played on a {side} unit."),
        NeedsOrder { card: String } => ("{card} goes with an order of your own."),
        WrongOrder { card: String } => ("{card} cannot go with this order."),
        PlayedTwice { card: String } => ("Only one {card} counts in a combat."),
        NeedsAttacker { card: String } => ("In defence, {card} must name one attacker."),
        NeedsNoAttacker { card: String } => ("{card} names no attacker here."),
    }

    /// What a unit can do at a distance.
    Work {
        Artillery => ("Artillery"),
        Repair => ("A repair"),
    }
}

pub(crate) fn not_now<T>(why: Timing) -> Ruling<T> {
    Err(Refusal::NotNow { why })
}

pub(crate) fn illegal<T>(why: Illegal) -> Ruling<T> {
    Err(Refusal::Illegal { why })
}
