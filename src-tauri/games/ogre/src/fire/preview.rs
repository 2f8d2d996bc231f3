//! An attack or a ram before it is made: the column, and the exact chances.

use serde::Serialize;
use ts_rs::TS;

use super::results_table::{Faces, chance};
use super::strikes::Factor;
use crate::command::Attack;
use crate::movement::ram::Ram;
use crate::prelude::*;
use crate::sentences::rolls::hex_warning;
use crate::view::Viewer;

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(rename = "OgrePreview")]
pub struct Preview {
    /// "4 against 3".
    pub sums: String,
    /// The target first, then its riders and any spillover. Empty if the target is hidden.
    pub odds: Vec<Odds>,
    pub notes: Vec<String>,
    /// The attack can be made, but the player may not want it as it is.
    pub warning: Option<String>,
    pub refusal: Option<String>,
    /// By the hex numbers. `in_range` overrules it.
    pub out_of_range: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreOdds")]
pub struct Odds {
    pub victim: String,
    /// "2-1", or "5+".
    pub column: String,
    /// What each face does, 1 first.
    #[ts(as = "Vec<Hit>")]
    pub faces: Faces,
    pub chances: Vec<Chance>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "OgreChance")]
pub struct Chance {
    pub hit: Hit,
    pub meaning: String,
    pub chance: f64,
}

impl Blow {
    /// Results that come to the same thing, as a D and an X can, are shown as one.
    fn chances(&self, game: &Ogre) -> Vec<Chance> {
        let mut hits = vec![Hit::NoEffect, Hit::Disabled, Hit::Destroyed];
        hits.retain(|hit| self.faces.contains(hit));
        let harm = |hit: &Hit| self.victim.harm(game, *hit);
        let shown = |same: &[Hit]| Chance {
            hit: if same[0] == Hit::NoEffect { same[0] } else { same[same.len() - 1] },
            meaning: harm(&same[0]).words(game),
            chance: same.iter().map(|&hit| chance(&self.faces, hit)).sum(),
        };
        hits.chunk_by(|one, other| harm(one) == harm(other)).map(shown).collect()
    }
}

impl Strike {
    /// The target's, and then its riders'.
    pub(crate) fn odds(&self, game: &Ogre) -> Vec<Odds> {
        let riding = |blow: &Blow| format!("{}, riding", blow.victim.name(game));
        let odds = |(place, blow): (usize, &Blow)| Odds {
            victim: if place == 0 { self.title.clone() } else { riding(blow) },
            column: blow.odds.clone(),
            faces: blow.faces,
            chances: blow.chances(game),
        };
        self.blows.iter().enumerate().map(odds).collect()
    }
}

impl Preview {
    fn of_hidden_unit() -> Preview {
        let note = "It is hidden, so the odds are unknown. This reveals it.";
        Preview { notes: vec![note.to_owned()], ..Preview::default() }
    }

    fn refused(refusal: Refusal) -> Preview {
        Preview { refusal: Some(refusal.to_string()), ..Preview::default() }
    }

    /// Works on a copy of the battle, since an attack can bring news of the terrain.
    fn of_attack(mut game: Ogre, seat: Seat, attack: &Attack) -> Ruling<Preview> {
        let side = attack.in_battle(&game).may_declare(seat)?;
        attack.note_terrain(&mut game)?;
        let (attack, mut preview) = (attack.in_battle(&game), Preview::of_hidden_unit());
        if !attack.is_on_hidden_unit() {
            attack.may_hurt()?;
            let plan = attack.plan(side)?;
            let is_unnumbered = |place: &Place| place.hex.is_none() && place.ground.terrain == Terrain::Town;
            let mut blows = plan.strikes.iter().flat_map(|strike| &strike.blows);
            let needs_a_hex =
                blows.any(|it| matches!(&it.victim, Victim::Terrain(place) if is_unnumbered(place)));
            preview.warning = hex_warning(&game.setup).filter(|_| needs_a_hex);
            preview.sums = plan.sums.words();
            preview.odds = plan.strikes.iter().flat_map(|strike| strike.odds(&game)).collect();
            preview.notes = plan.factors.into_iter().map(Factor::words).collect();
        }
        let too_far = attack.check_range().err();
        preview.out_of_range = too_far.is_some();
        Ok(Preview { refusal: too_far.filter(|_| !attack.in_range).map(|it| it.to_string()), ..preview })
    }

    fn of_ram(ram: Ram) -> Ruling<Preview> {
        if ram.target.hidden {
            return Ok(Preview::of_hidden_unit());
        }
        let (mut preview, name, point) = (Preview::default(), ram.target.name(), ram.target.point_name());
        for task in ram.plan()?.tasks {
            match task {
                Task::Strike(strike) => preview.odds.extend(strike.odds(ram.target.game)),
                Task::Loss { dice, .. } => preview.notes.push(format!("{name} loses {dice}D6 {point}s.")),
                _ => {}
            }
        }
        Ok(preview)
    }
}

impl<'a> Viewer<'a> {
    /// A shared device must not be shown a hidden unit's odds.
    fn attacker(self, id: UnitId) -> Ruling<UnitRef<'a>> {
        let unit = self.game.commanded(self.seat, id)?;
        unit.unable(&[(unit.is_hidden_from(self.seat), Cannot::Unrevealed)]).map(|()| unit)
    }

    pub fn preview_attack(self, attack: &Attack) -> Ruling<Preview> {
        attack.guns.iter().try_for_each(|gun| self.attacker(gun.unit).map(drop))?;
        Ok(Preview::of_attack(self.game.clone(), self.seat, attack).unwrap_or_else(Preview::refused))
    }

    pub fn preview_ram(self, id: UnitId, target: UnitId) -> Ruling<Preview> {
        Ok(self.attacker(id)?.ram_on(target).and_then(Preview::of_ram).unwrap_or_else(Preview::refused))
    }
}
