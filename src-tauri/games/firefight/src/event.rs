//! What has happened. These are stored in battles: add to them, and never change what one means.

use adjutant_buildings::{BuildingId, FireCheck, VillageEvent};
use adjutant_engine::game::Traits;
use adjutant_engine::seat::SideId;
use adjutant_engine::text::Name;
use serde::{Deserialize, Serialize};

use crate::assault::Fight;
use crate::hidden::HiddenEvent;
use crate::layout::LayoutChange;
use crate::map::{How, MapEvent};
use crate::people::PeopleEvent;
use crate::rolls::test::Test;
use crate::rolls::{Purpose, Roll};
use crate::script::event::ScriptEvent;
use crate::shooting::shot::Shot;
use crate::solo::SoloEvent;
use crate::spec::Draws;
use crate::support::event::SupportEvent;
use crate::wounded::care::CareEvent;
use crate::{
    CardId, Correction, Damage, Drawn, Harm, Health, MarkerId, Morale, Outcome, Place, Setting, Shelter,
    UnitId, Verdict, is_default,
};

/// In a roll's event, `faces` is empty when only the total was entered.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Set(Setting),
    RoundStarted {
        round: u32,
    },
    TurnStarted {
        side: SideId,
    },
    /// It is `real` when the side draws a real card for the cycle.
    CycleStarted {
        side: SideId,
        real: bool,
    },
    CardPlayed {
        side: SideId,
        card: u32,
    },
    /// Where there are no hands, this opens a turn. It is for one `unit`, if that one's card came up.
    Activated {
        side: SideId,
        unit: Option<UnitId>,
        activations: u32,
        /// None where nothing is drawn.
        drawn: Option<Draws>,
    },
    EndCardDrawn {
        by: Draws,
    },
    /// The players are to put this many into their real bag or deck or, below 0, take them out.
    Restocked {
        kind: Drawn,
        by: i32,
    },
    TurnEnded {
        side: SideId,
    },

    /// It leaves its building or vehicle, unless it `stays`.
    Moved {
        unit: UnitId,
        cover: bool,
        pace: u32,
        stays: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        run: bool,
    },
    /// Makes the roll to hit due, if any die can hit.
    Fired {
        shot: Shot,
        ambush: bool,
        /// It is fired from watch.
        #[serde(default, skip_serializing_if = "is_default")]
        reaction: bool,
    },
    /// A card has changed the shot whose dice are due.
    ShotChanged {
        shot: Shot,
    },
    RallyTried {
        unit: UnitId,
    },
    Watched {
        unit: UnitId,
    },
    /// It spends its activation on a test to act.
    Tested {
        unit: UnitId,
    },

    Entered {
        unit: UnitId,
        shelter: Shelter,
    },
    /// The rules move it, and it spends no activation.
    Displaced {
        unit: UnitId,
        why: Displacement,
    },
    /// A `Village` event follows, and says which task.
    TaskStarted {
        unit: UnitId,
    },
    Village(VillageEvent),
    Support(SupportEvent),
    Assaulted(Fight),
    /// `losses` are the attacker's, then the defender's.
    AssaultEnded {
        attacker: UnitId,
        defender: UnitId,
        losses: [u32; 2],
    },
    BrokeIn {
        unit: UnitId,
        building: BuildingId,
    },
    /// No enemy is left in the building that it broke into.
    Took {
        unit: UnitId,
        building: BuildingId,
    },

    /// The first of these is next.
    RollsDue {
        rolls: Vec<Roll>,
    },
    RollDropped,
    /// The players have added `by` to the roll that is due, which is now this.
    RollChanged {
        roll: Roll,
        by: i32,
    },
    SavesRolled {
        unit: UnitId,
        faces: Vec<u32>,
        needs: Vec<i32>,
        saved: u32,
    },
    ActRolled {
        unit: UnitId,
        faces: Vec<u32>,
        target: u32,
        passed: bool,
        modifier: i32,
    },
    /// `needs` has the roll needed for each face.
    HitsRolled {
        firer: UnitId,
        faces: Vec<u32>,
        needs: Vec<i32>,
        hits: u32,
    },
    BlastRolled {
        target: UnitId,
        sides: u32,
        faces: Vec<u32>,
        hits: u32,
    },
    DamageRolled {
        by: SideId,
        faces: Vec<u32>,
        dead: u32,
        wounded: u32,
        /// What each die needed, as in `Roll::Damage`.
        #[serde(default, skip_serializing_if = "is_default")]
        needs: Vec<i32>,
        /// The figures have several wounds, so these are results and not yet casualties.
        #[serde(default, skip_serializing_if = "is_default")]
        are_wounds: bool,
    },
    /// Where several dice were rolled, they are in `faces`, and `face` is their sum.
    MoraleRolled {
        unit: UnitId,
        rally: bool,
        face: Option<u32>,
        target: u32,
        verdict: Verdict,
        morale: Morale,
        #[serde(default, skip_serializing_if = "is_default")]
        faces: Vec<u32>,
        /// What the players agreed on, which the target includes.
        #[serde(default, skip_serializing_if = "is_default")]
        modifier: i32,
    },

    /// `damage` is the vehicle's total, with this `harm` included.
    ArmourRolled {
        by: SideId,
        target: UnitId,
        faces: Vec<u32>,
        bonuses: Vec<i32>,
        harm: Harm,
        damage: Damage,
    },
    FireRolled(FireCheck),
    TestRolled {
        test: Test,
        face: Option<u32>,
        passed: bool,
    },
    BlowsRolled {
        unit: UnitId,
        faces: Vec<u32>,
        need: i32,
        hits: u32,
    },
    Surrendered {
        unit: UnitId,
    },
    People(PeopleEvent),

    /// Each figure whose health changes, by its place in the unit.
    Casualties {
        by: SideId,
        unit: UnitId,
        figures: Vec<(u32, Health)>,
        out: bool,
    },
    /// The `figure` that is next to fall has now `lost` this many wounds. There is none if it is 0.
    Hurt {
        by: SideId,
        unit: UnitId,
        lost: u32,
        figure: Option<u32>,
    },
    /// There are now `count` of the marker there, which is `by` more.
    Marked {
        on: Place,
        marker: MarkerId,
        count: u32,
        by: i32,
        by_hand: bool,
        /// Its name, if it is a note. The first use of a note makes it.
        note: Option<Name>,
    },
    /// It has so many of this marker that it is out.
    Overwhelmed {
        unit: UnitId,
        marker: MarkerId,
    },
    ResultMoved {
        unit: UnitId,
        from: u32,
        to: u32,
    },
    Wounded(CareEvent),
    Healed {
        unit: UnitId,
        figures: Vec<u32>,
    },
    Steadied {
        unit: UnitId,
        morale: Morale,
    },
    Arrived {
        unit: UnitId,
    },
    Script(ScriptEvent),
    Counted {
        counter: u32,
        value: i32,
    },
    Happened {
        event: u32,
    },

    SpecialDrawn {
        side: SideId,
        card: CardId,
    },
    SpecialRolled {
        side: SideId,
        card: CardId,
        face: u32,
    },
    /// A real card is named, and waits for its moment.
    SpecialDeclared {
        side: SideId,
        card: CardId,
    },
    SpecialLaid {
        side: SideId,
        card: CardId,
        unit: UnitId,
        open: bool,
    },
    SpecialArmed {
        side: SideId,
        card: CardId,
        open: bool,
    },
    /// It takes effect, and everybody sees it.
    SpecialUsed {
        side: SideId,
        card: CardId,
        units: Vec<UnitId>,
    },
    SpecialLost {
        side: SideId,
        card: CardId,
    },
    Recounted {
        side: SideId,
        activations: u32,
    },
    AmbushSprung {
        side: SideId,
    },
    FireHeld {
        side: SideId,
    },

    Held {
        objective: u32,
        side: Option<SideId>,
    },
    FinishAgreed {
        round: u32,
    },
    SideBroke {
        side: SideId,
    },
    Conceded {
        side: SideId,
    },
    Ended(Outcome),
    /// A correction has taken away the reason that it ended.
    Resumed,
    Corrected(Correction),
    Solo(SoloEvent),
    Layout(LayoutChange),
    Map(MapEvent),
    Hidden(HiddenEvent),
    Coach(crate::coach::CoachEvent),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Displacement {
    FellBack,
    Fire,
    NoRoom,
    /// Its vehicle is out, or its building has been taken off the table.
    ShelterGone,
}

impl Event {
    pub fn traits(&self) -> Traits {
        use Event::*;
        if let Hidden(event) = self {
            return event.traits();
        }
        let unseen = matches!(self, SpecialLaid { open: false, .. } | SpecialArmed { open: false, .. });
        let shows_a_card = matches!(self, SpecialUsed { .. } | SpecialLost { .. });
        let deals_a_card = matches!(
            self,
            SpecialDrawn { .. } | SpecialRolled { .. } | Corrected(Correction::Special { .. })
        );
        let is_drawn =
            matches!(self, Activated { drawn: Some(Draws::App), .. } | EndCardDrawn { by: Draws::App });
        Traits {
            roll: is_drawn || self.rolled_for().is_some(),
            secret: matches!(self, Support(it) if it.has_a_secret())
                || unseen
                || matches!(self, Script(event) if event.is_secret())
                || shows_a_card
                || deals_a_card,
            unseen,
        }
    }

    /// What its dice were rolled for, if it has any. A rally counts as a morale test.
    fn rolled_for(&self) -> Option<Purpose> {
        Some(match self {
            Event::HitsRolled { .. } => Purpose::Hits,
            Event::BlastRolled { .. } => Purpose::Blast,
            Event::DamageRolled { .. } => Purpose::Damage,
            Event::MoraleRolled { .. } => Purpose::Morale,
            Event::ArmourRolled { .. } => Purpose::Armour,
            Event::FireRolled(_) => Purpose::Fire,
            Event::TestRolled { test, .. } => test.key().0,
            Event::Support(event) => event.rolled_for()?,
            Event::SavesRolled { .. } => Purpose::Save,
            Event::ActRolled { .. } => Purpose::Act,
            Event::BlowsRolled { .. } => Purpose::Blows,
            Event::Script(ScriptEvent::Rolled { .. }) => Purpose::Script,
            Event::SpecialRolled { .. } => Purpose::Special,
            _ => return None,
        })
    }

    /// The unit that is no longer where it was.
    pub fn mover(&self) -> Option<UnitId> {
        use Event::*;
        match *self {
            Moved { unit, .. }
            | Entered { unit, .. }
            | Displaced { unit, .. }
            | BrokeIn { unit, .. }
            | Arrived { unit }
            | Hidden(HiddenEvent::Approached { unit, .. })
            | Support(SupportEvent::Flew { unit, .. } | SupportEvent::SetDown { unit })
            | Assaulted(Fight { activated: unit, .. })
            | Corrected(Correction::Inside { unit, .. } | Correction::OnTable { unit, .. })
            | Map(MapEvent::Placed { unit, how: How::ByHand, .. })
            | Layout(LayoutChange::Place { unit, .. }) => Some(unit),
            People(event) => event.mover(),
            _ => None,
        }
    }

    /// Whether this is the answer to `roll`.
    pub fn answers(&self, roll: &Roll) -> bool {
        match (self, roll) {
            (Event::RollDropped, _) | (Event::ShotChanged { .. }, Roll::Hits(_)) => true,
            (Event::Script(ScriptEvent::Chose { .. }), Roll::Script(_)) => true,
            (Event::RollChanged { roll: changed, .. }, _) => changed.key() == roll.key(),
            (_, Roll::Morale { .. }) => self.rolled_for() == Some(Purpose::Morale),
            _ => self.rolled_for() == Some(roll.key().0),
        }
    }
}
