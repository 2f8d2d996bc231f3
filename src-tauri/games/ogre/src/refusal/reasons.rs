//! The reasons that a refusal can give, each with its words. The wire carries the words.

use serde::Serialize;

macro_rules! reasons {
    ($(#[$doc:meta])* $name:ident { $($reason:ident => $words:tt,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
        pub enum $name {
            $(#[serde(rename = $words)] #[error($words)] $reason,)*
        }

        impl $name {
            pub fn words(self) -> &'static str {
                match self { $(Self::$reason => $words,)* }
            }
        }
    };
}

reasons! {
    /// Why it is not the moment for a command.
    Timing {
        RollDue => "a roll is due",
        NoRollDue => "no roll is due",
        FacesNeeded => "this roll takes its faces",
        QuestionDue => "the scenario has a question",
        NoQuestion => "nothing has been asked",
        NotAChoice => "that is not one of the choices",
        PurchaseDue => "a force is to be bought",
        NothingWaiting => "nothing is waiting",
        NotBegun => "the battle has not begun",
        SetUpComesOnce => "the set-up comes once",
        OthersToAgree => "the others have yet to agree",
        AlreadyMustered => "that side has its force",
        GroupNotOnSale => "that group is not being bought",
        MinesAreLaidFirst => "mines are laid before the first turn",
        NotMovementPhase => "it is not a movement phase",
        NotFirePhase => "it is not the fire phase",
        RidersAreSeen => "riders that dismount come into the open",
        WalkersAreSeen => "infantry that arrives on foot is in the open",
        InOverrun => "an overrun is being fought",
        NoOverruns => "this battle has ramming in place of overruns",
        OtherSidesRound => "it is the other side’s round",
        MissileInAir => "a missile is in the air",
        NoMissileInAir => "no missile is in the air",
        MayBeIntercepted => "the other side may intercept it",
        BlastUnmeasured => "the blast has yet to be measured",
        NoBlast => "no missile has exploded",
        NoCity => "this battle has no city",
        PartisansFirst => "partisans may join first",
        PartisansTooLate => "partisans join an overrun only as it begins",
        NotCityHallsMoment => "that is for whoever runs City Hall, as its turn begins",
        CityHallIsSpent => "City Hall has done all that it can this turn",
        NoPanic => "there is no panic",
        HexIsCalm => "that hex is not in panic",
        NotTimeToDeclare => "that cannot be declared at this point",
        UnitNeeded => "that is declared for a unit",
        NotAllowed => "the scenario does not allow that",
        DerivedCounter => "that counter is worked out from others",
        SecretMark => "a secret mark is not changed by hand",
        NoPlayer => "that side has no player to concede",
    }
}

reasons! {
    /// What keeps a unit from moving, firing, ramming or obeying another order.
    Cannot {
        Disabled => "it is disabled",
        Stuck => "it is stuck",
        OffMap => "it is off the map",
        Forbidden => "the scenario forbids it",
        Hidden => "it is hidden",
        FaceUp => "it is face up",
        Unrevealed => "it must be revealed first",
        Riding => "it is riding",
        Held => "the scenario holds it where it is",
        NoMovement => "it has no movement",
        NoSecondMove => "it has no second move",
        Dismounted => "it has dismounted this turn",
        Halted => "it has been stopped this turn",
        StoppedByTerrain => "the terrain has stopped it",
        ExitClosed => "the scenario does not let it leave yet",
        CityHall => "it stands where the city has it",
        Dealt => "it stays where it was dealt",
        NotItsSite => "that is not one of its sites",
        EnemyCarrier => "that is an enemy",
        Enemy => "it is an enemy",
        NotOnFoot => "only infantry on foot can mount",
        NoRoom => "there is no room",
        Moved => "mounting takes its whole move",
        OneIsOffMap => "one of them is off the map",
        DifferentHexes => "they are in different hexes",
        NotRiding => "it is not riding",
        Mounted => "it has mounted this turn",
        NotATruck => "these squads ride only on a truck",
        RidersWouldShow => "it is face up, so its riders would be seen",
        NotInfantry => "it is not infantry",
        OneSquad => "it is one squad",
        Fired => "it has fired this turn",
        UnlikeSquads => "only like squads can join",
        TooManySquads => "that would be too many squads",
        NotTogether => "they are not together",
        MarkedDifferently => "the scenario has marked them differently",
        NoAttack => "that has no attack",
        OverrunOnly => "it fights only in an overrun",
        Submerged => "it is under water",
        Wading => "it is in the water",
        TooDamaged => "it is too badly damaged",
        NotInOverrun => "it is not in the overrun",
        Rammed => "it has rammed in this round",
        FiredOutOfTurn => "it fired in the enemy’s turn",
        Pacifying => "it is pacifying",
        Spent => "that has fired already, or is gone",
        TooFewReady => "it has not that many ready",
        NamedTwice => "it is named twice",
        FiresAlone => "it cannot combine its fire with others",
        TargetSubmerged => "the target is under water",
        OnlySoftTargets => "antipersonnel guns hurt only infantry and what has no defence",
        OnlyInfantry => "it can hurt only infantry",
        AlreadyRaked => "it has fired antipersonnel guns at them already",
        TowerIsBlind => "a tower cannot see into that terrain",
        NoCruiseMissile => "it has no cruise missile",
        NoInterceptor => "that cannot intercept it",
        HadItsTry => "that has had its try",
        NotFacing => "they are not facing each other",
        NotFirstRound => "that is only at the end of its first round",
        Immobile => "it cannot move",
        OnlyInOverruns => "this battle has overruns, and rams only within them",
        InfantryRammer => "infantry never rams",
        OwnSide => "that is on its own side",
        TargetRiding => "riders share their vehicle’s fate",
        InfantryTarget => "infantry is never rammed",
        OnlyOgresAndBuildings => "it can ram only an Ogre or a building",
        TooLight => "it is too light to do any harm",
        NoRamsLeft => "it has rammed all that it may this turn",
        NotCivilAffairs => "only a Civil Affairs Team pacifies",
        NoPanic => "its hex is not in panic",
        AlreadyPacifying => "it is pacifying already",
    }
}

reasons! {
    /// Why something cannot be attacked.
    BadTarget {
        NoAttacker => "nobody is attacking",
        OwnSide => "it is on your own side",
        OffMap => "it is off the map",
        Forbidden => "the scenario forbids it",
        NotUnderFire => "the guns fire only at the side that has just moved",
        NotTogether => "by their hex numbers, those units are not together",
        BadGroup => "only a few squads on foot defend together",
        NoStunning => "there is no firing for spillover alone here",
        NoSpillover => "spillover does nothing to it",
        NotAnOgre => "only an Ogre’s weapons are targets",
        WeaponGone => "it has none of those left",
        NoTreads => "it has no treads left",
        CombinedOnTreads => "treads are attacked by one unit at a time",
        NoTerrainDamage => "terrain cannot be damaged in this battle",
        NoTownOrForest => "that hex is no town or forest",
        InOverrun => "an overrun is being fought",
        NotInOverrun => "it is no enemy in this overrun",
        BuildingsLast => "a building comes after the units, and for a few rounds only",
        OneSidedOverrun => "an overrun needs units of two sides",
        MixedDefenders => "the defenders must be of one enemy side",
        MineNeedsMover => "a mine is for an enemy that is moving",
        AmbushNeedsMover => "an ambush is for an enemy that is moving, once its move is entered",
        OutsideCity => "partisans fight only in the city’s town hexes",
        CannotGoBack => "it has been stopped where its move ended, so undo that first",
    }
}

reasons! {
    /// What a command needs and does not have.
    Lack {
        MineToLay => "There is no mine left to lay",
        MineToLift => "There is no mine there",
        MineToSpring => "No mine there would go off under it",
        CruiseMissile => "There is no cruise missile left off the map",
        Cells => "There are not that many cells",
        Squads => "There are no such squads",
        HexOrVehicle => "Give them a hex, or else a vehicle",
        Vehicle => "These squads must ride",
        UnitsToAdd => "There is nothing to add",
    }
}

reasons! {
    /// A number that has bounds.
    Amount {
        Face => "The face",
        Total => "The total",
        Turn => "The turn",
        Strength => "Its strength",
        Left => "The number left",
        Cells => "The number of cells",
        Squads => "The number of squads",
        Counters => "The number of counters",
        Features => "The number of features",
    }
}
