//! Why a command was not carried out.

use adjutant_buildings::{BadBuilding, Face};
use adjutant_engine::dice::BadDice;
use adjutant_engine::length::BadLength;
use adjutant_engine::limits::OutOfBounds;
use adjutant_engine::text::{BadName, Name};
use adjutant_engine::words::{count, says};
use serde::{Serialize, Serializer};

use crate::spec::Timing;

pub(crate) type Ruling = Result<(), Refusal>;

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename_all = "snake_case")]
pub enum Refusal {
    #[error("This battle has no {} {id}.", .what.word())]
    Unknown { what: Thing, id: u32 },
    #[error(transparent)]
    OutOfBounds(#[from] OutOfBounds),
    #[error("{fault}")]
    BadLength {
        #[from]
        fault: BadLength,
    },
    #[error("{fault}")]
    BadDice {
        #[from]
        fault: BadDice,
    },
    #[error("{fault}")]
    People {
        #[from]
        fault: crate::people::BadErrand,
    },
    #[error("{fault}")]
    BadName {
        #[from]
        fault: BadName,
    },
    #[error("{fault}")]
    Building {
        #[from]
        fault: BadBuilding,
    },
    #[error("{fault}")]
    Support {
        #[from]
        fault: crate::support::BadSupport,
    },
    #[error("The map is off.")]
    NoMap,
    #[error("No unit is waiting for a place on the map.")]
    AllPlaced,
    #[error("A coach needs a scenario that has lessons, and a side that the app does not command.")]
    NothingToCoach,
    #[error("That lesson is not the one that is due.")]
    LessonNotDue,
    #[error("This plan cannot be used: {fault}.")]
    BadPlan { fault: String },
    #[error("Only {side} can do that.")]
    NotYourSeat { side: Name },
    #[error("The battle is over. Undo to play on.")]
    BattleOver,

    #[error("It is {active}’s turn.")]
    NotYourTurn { active: Name },
    #[error("{side} must play an activation card first.")]
    NoCardPlayed { side: Name },
    #[error("{}", says(.side, &format!("has already played the {} this turn.", .card)))]
    CardAlreadyPlayed { side: Name, card: u32 },
    #[error("{}", says(.side, &format!("holds no {}.", .card)))]
    CardNotInHand { side: Name, card: u32 },
    #[error("{}", says(.side, "is out of the battle."))]
    SideIsOut { side: Name },
    #[error("This card allows {}, and none is left.", count(*.activations, "activation"))]
    NoActivationsLeft { activations: u32 },

    #[error("This battle is played without a hand of cards.")]
    NoHands,
    #[error("In this battle units act by a hand of cards.")]
    HasHands,
    #[error("A draw is due. Enter it first.")]
    DrawDue,
    #[error("No draw is due.")]
    NoDrawDue,
    #[error("That is not among those left to draw. Put it aside, and draw again.")]
    NotLeftToDraw,
    #[error("The card that came up is that of {unit}.")]
    AnothersCard { unit: Name },
    #[error("No activation is left in this turn. End it first.")]
    TurnUsedUp,
    #[error("{}", says(.unit, "has had a go in this round."))]
    HadItsGo { unit: Name },
    #[error("{}", says(.unit, "has failed the test to act."))]
    Balked { unit: Name },
    #[error("{}", says(.unit, "needs no test to act."))]
    NoTestNeeded { unit: Name },
    #[error("{}", says(.unit, "has gone on watch, in place of acting."))]
    OnWatch { unit: Name },
    #[error("In this battle nobody goes on watch.")]
    NoWatch,
    #[error("{}", says(.unit, "has acted, and a watch takes the whole activation."))]
    TooLateToWatch { unit: Name },
    #[error("{}", says(.unit, "is not steady, and cannot go on watch."))]
    TooShakyToWatch { unit: Name },
    #[error("A shot from watch is at the side whose turn it is: {active}.")]
    NotActing { active: Name },
    #[error("In this battle nobody runs.")]
    NoRunning,
    #[error("{}", says(.unit, "has acted, and in this battle a unit moves before it fires."))]
    MoveBeforeFiring { unit: Name },
    #[error("With {marker}, no shot reaches beyond {distance}.")]
    Unseen { marker: String, distance: String },
    #[error("This roll takes no modifier.")]
    Unmodifiable,
    #[error("That would make {count} of {marker} there, and there can be 0 to {most}.")]
    MarkerCount { marker: String, count: i32, most: u32 },

    #[error("{}", says(.unit, "is out of the battle."))]
    UnitIsOut { unit: Name },
    #[error("{}", says(.unit, "is not on the table yet."))]
    InReserve { unit: Name },
    #[error("{}", says(.unit, "has already fired this turn, or acted in place of firing."))]
    AlreadyFired { unit: Name },
    #[error("{}", says(.unit, "has moved, and a unit fires or rallies before it moves."))]
    FireBeforeMoving { unit: Name },
    #[error("{}", says(.unit, "has already moved this turn."))]
    AlreadyMoved { unit: Name },
    #[error("{}", says(.unit, "has acted, and in this battle a unit moves or fires, not both."))]
    MoveOrFire { unit: Name },
    #[error("{}", says(.unit, "is broken, and can only fall back or rally."))]
    Broken { unit: Name },
    #[error("{}", says(.unit, "is steady and has no need to rally."))]
    AlreadySteady { unit: Name },
    #[error("This battle is played without morale.")]
    NoMorale,

    #[error("{}", says(.unit, "is not an enemy."))]
    NotAnEnemy { unit: Name },
    #[error("No die can hit: it needs {need} on a D{die}.")]
    CannotHit { need: i32, die: u32 },
    #[error("No weapon of {unit} reaches a range of {range}.")]
    OutOfRange { unit: Name, range: u32 },
    #[error("{}", says(.unit, "has no fit figure with a weapon."))]
    Unarmed { unit: Name },

    #[error("No weapon of {unit} can harm {target}.")]
    CannotHarm { unit: Name, target: String },
    #[error("No weapon of {unit} can be loaded with that.")]
    NoSuchLoad { unit: Name },

    #[error("{}", says(.unit, "is a vehicle. That is for squads."))]
    IsAVehicle { unit: Name },
    #[error("{}", says(.unit, "is not a vehicle of this squad’s own side."))]
    NotOurVehicle { unit: Name },
    #[error("{}", says(.unit, "is shaken, and cannot fire in the next activation."))]
    Shaken { unit: Name },
    #[error("{}", says(.unit, "is immobilised."))]
    Immobilised { unit: Name },
    #[error("{}", says(.unit, "is inside a vehicle."))]
    Carried { unit: Name },
    #[error("{}", says(.vehicle, &format!("is carrying {} already.", .unit)))]
    VehicleFull { vehicle: Name, unit: Name },
    #[error("{building} holds {capacity} figures. {inside} are inside, and {unit} would add {figures}.")]
    OverCapacity { building: String, capacity: u32, inside: u32, unit: Name, figures: u32 },
    #[error("The enemy holds {building}. It takes an assault to get in.")]
    EnemyInside { building: String },
    #[error("{}", says(.unit, &format!("is in {}, and has no other cover. Put it outside first.", .shelter)))]
    CoverIndoors { unit: Name, shelter: String },
    #[error("{}", says(.unit, "is in there already."))]
    AlreadyInside { unit: Name },
    #[error("{building} is occupied. Fire at a unit inside it.")]
    Occupied { building: String },
    #[error("Both sides are inside {building}, so nobody shoots in or out.")]
    Contested { building: String },
    #[error("{unit} must be inside {building} for that.")]
    NotInside { unit: Name, building: String },
    #[error("{}", says(.unit, "is at that task already."))]
    AlreadyWorking { unit: Name },
    #[error("The {} of {building} has room for {} in a turn, and {fired} have fired from it.", .face.word(), count(*.firers, "firer"))]
    FaceFull { building: String, face: Face, firers: u32, fired: u32 },
    #[error("Only different figures that are fit, armed and free can be picked to fire from a building.")]
    BadFirers,
    #[error("No attacker can get at those faces of {building}.")]
    NoWayIn { building: String },

    #[error("{unit} is hidden. It must be spotted or revealed first.")]
    Hidden { unit: Name },
    #[error("{unit} is a dummy.")]
    Dummy { unit: Name },
    #[error("{}", says(.unit, "is not hidden."))]
    NotHidden { unit: Name },
    #[error("It is too far to spot: that needs {need} on a D{die}.")]
    TooFarToSpot { need: i32, die: u32 },
    #[error("{}", says(.side, "still has hidden units, which a roster would show. Wait for the end of the battle."))]
    StillHidden { side: Name },

    #[error("A roll is due. Enter it first.")]
    RollDue,
    #[error("No roll is due.")]
    NoRollDue,
    #[error("This roll takes faces{}.", <&str>::from(*.total))]
    WrongKindOfResult { total: TotalKind },
    #[error("{dead} dead and {wounded} wounded is more than the {}.", count(*.hits, "hit"))]
    TooManyLosses { dead: u32, wounded: u32, hits: u32 },
    #[error("No roll gives that result against a target of {target}.")]
    ImpossibleVerdict { target: u32 },
    #[error("No roll of these dice gives that result.")]
    ImpossibleResult,
    #[error("{}", says(.unit, "has no figure left to fall."))]
    NobodyLeft { unit: Name },
    #[error("Those two figures are in the same state, so there is no result to move.")]
    NothingToMove,

    #[error("{}", says(.side, "has sprung an ambush, and must fire or hold fire first."))]
    AmbushWaiting { side: Name },
    #[error("No ambush is waiting.")]
    NoAmbush,
    #[error("{}", says(.side, "has no special command to play in this cycle."))]
    NoSpecial { side: Name },
    #[error("{}", says(.side, "does not hold that card."))]
    NotThatCard { side: Name },
    #[error("{side}’s special command cannot be played like that. Only its owner can see why.")]
    FaceDown { side: Name },
    #[error("The scenario has asked a question. Choose one of its answers.")]
    ChoiceDue,
    #[error("This battle has no such event, card or table.")]
    NoSuchScript,
    #[error("That unit cannot be added: {fault}.")]
    BadUnit { fault: String },
    #[error("{}", says(.unit, "is on that side already."))]
    AlreadyOnThatSide { unit: Name },
    #[error("Say which real card is being played.")]
    Undeclared,
    #[error("{card} cannot be played now. {}", .when.advice())]
    NotItsMoment {
        card: String,
        #[serde(serialize_with = "as_advice")]
        when: Timing,
    },
    #[error("{card} cannot be played on {unit}. {}", .when.advice())]
    NotItsTarget {
        card: String,
        unit: Name,
        #[serde(serialize_with = "as_advice")]
        when: Timing,
    },
    #[error("{card} needs {}.", if *.most == 0 { "no unit".to_owned() } else if *.most == 1 { "one unit".to_owned() } else { format!("1 to {} different units", .most) })]
    WrongNumberOfTargets { card: String, most: u32 },
    #[error("{}", says(.unit, "has no fit medic."))]
    NoMedic { unit: Name },
    #[error("{}", says(.unit, "has no wounded within reach."))]
    NoWounded { unit: Name },
    #[error("That figure of {unit} is not wounded.")]
    NotWounded { unit: Name },
    #[error("{}", says(.unit, "is not a friend."))]
    NotAFriend { unit: Name },
    #[error("Under these rules the wounded stay with their squad.")]
    NoEvacuation,
    #[error("In this battle it takes a vehicle or a helicopter to evacuate the wounded.")]
    NoEvacuationByEdge,
    #[error("The battle already ends with round {round}.")]
    AlreadyFinishing { round: u32 },
    #[error("It is {side}’s move, and the app does not command {side}.")]
    NotSolo { side: Name },
    #[error("Say first which enemies the unit can see.")]
    AnswerDue,
    #[error("The app has asked nothing.")]
    NoQuestion,
    #[error("That is not among the answers to: {question}")]
    NotAnAnswer { question: String },
    #[error("Give the range to {unit}, or place both units on the table’s photo.")]
    RangeNeeded { unit: Name },
    #[error("This battle has no photo of the table.")]
    NoPhoto,
}

impl adjutant_engine::game::Refusal for Refusal {}

/// What an id is the id of.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Side,
    Unit,
    Vehicle,
    Figure,
    Exit,
    Weapon,
    Asset,
    Card,
    Objective,
    Counter,
    Event,
    Marker,
    Place,
    Choice,
}

impl Thing {
    /// Refuses an id past the end of a list.
    pub(crate) fn known(self, id: impl Into<u32>, count: usize) -> Ruling {
        let id = id.into();
        if (id as usize) < count { Ok(()) } else { Err(Refusal::Unknown { what: self, id }) }
    }

    fn word(self) -> &'static str {
        [
            "side",
            "unit",
            "vehicle",
            "figure",
            "exit",
            "weapon",
            "asset",
            "card",
            "objective",
            "counter",
            "event",
            "marker",
            "place",
            "choice",
        ][self as usize]
    }
}

/// What can be entered for a roll in place of its faces.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(into = "&'static str")]
pub enum TotalKind {
    Hits,
    HitsEach,
    Losses,
    Harm,
    Caught,
    Verdict,
    Passes,
    PassesEach,
    Sum,
    None,
}

/// The wire carries these words too, as it did when released.
impl From<TotalKind> for &'static str {
    fn from(kind: TotalKind) -> &'static str {
        match kind {
            TotalKind::Hits => ", or the number of hits",
            TotalKind::HitsEach => ", or the number of hits of each kind",
            TotalKind::Losses => ", or the numbers of dead and wounded",
            TotalKind::Harm => ", or the harm done",
            TotalKind::Caught => ", or whether the fire caught",
            TotalKind::Verdict => ", or whether the test was passed",
            TotalKind::Passes => ", or the number that passed, as hits",
            TotalKind::PassesEach => ", or the number of each kind that passed, as hits of each kind",
            TotalKind::Sum => ", or their total, as hits",
            TotalKind::None => "",
        }
    }
}

/// The wire carries the sentence, as it did when released.
fn as_advice<S: Serializer>(timing: &Timing, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(timing.advice())
}
