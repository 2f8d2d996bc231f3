//! The reasons that a test can expect of a refusal, whatever names its sentence has in it.

use adjutant_ogre::Refusal;
pub use adjutant_ogre::forces::muster::Currency;
pub use adjutant_ogre::refusal::{BadForce, BadTarget, Cannot, Lack, Obstacle, Timing, Unready};

pub use Why::*;

pub trait Reason: std::fmt::Debug {
    fn explains(&self, refusal: &Refusal) -> bool;
}

/// Each of these makes a whole refusal.
macro_rules! whole {
    ($($reason:ty),*) => {$(
        impl Reason for $reason {
            fn explains(&self, refusal: &Refusal) -> bool {
                let expected: Refusal = self.clone().into();
                expected == *refusal
            }
        }
    )*};
}

whole!(Refusal, Timing, BadForce, BadTarget, Lack);

impl Reason for Cannot {
    fn explains(&self, refusal: &Refusal) -> bool {
        match refusal {
            Refusal::CannotMove { why, .. }
            | Refusal::CannotFire { why, .. }
            | Refusal::CannotRam { why, .. }
            | Refusal::Unable { why, .. } => why == self,
            _ => false,
        }
    }
}

impl Reason for Obstacle {
    fn explains(&self, refusal: &Refusal) -> bool {
        matches!(refusal, Refusal::Impassable { terrain, .. } if terrain == self)
    }
}

impl Reason for Unready {
    fn explains(&self, refusal: &Refusal) -> bool {
        matches!(refusal, Refusal::NotReady { what, .. } if what == self)
    }
}

/// A refusal less the names in it.
#[derive(Debug, Clone, Copy)]
pub enum Why {
    NotForSale,
    /// Of one type of unit.
    TheMostIs(u16),
    /// In whole armour units, points or units.
    TheBudgetIs(u16),
    OverBudget,
    NoSuchHex,
    OutOfRange {
        range: u8,
        distance: u32,
    },
}

impl Reason for Why {
    fn explains(&self, refusal: &Refusal) -> bool {
        let purchase = if let Refusal::BadForce { why } = refusal { Some(why) } else { None };
        match (*self, purchase, refusal) {
            (NotForSale, Some(BadForce::NotForSale { .. }), _)
            | (OverBudget, Some(BadForce::OverBudget { .. }), _)
            | (NoSuchHex, _, Refusal::BadHex { .. }) => true,
            (TheMostIs(expected), Some(&BadForce::TooMany { most, .. }), _) => most == expected,
            (TheBudgetIs(expected), Some(&BadForce::OverBudget { currency, budget, .. }), _) => {
                budget == u32::from(expected) * if currency == Currency::ArmourUnits { SIXTHS } else { 1 }
            }
            (
                OutOfRange { range, distance },
                _,
                &Refusal::OutOfRange { range: reach, distance: away, .. },
            ) => (range, distance) == (reach, away),
            _ => false,
        }
    }
}

/// Of an armour unit, in which its prices are counted.
pub const SIXTHS: u32 = 6;

pub fn too_much_armour(spent: u32, budget: u32) -> BadForce {
    BadForce::OverBudget { currency: Currency::ArmourUnits, spent: spent * SIXTHS, budget: budget * SIXTHS }
}

pub fn too_many_points(spent: u32, budget: u32) -> BadForce {
    BadForce::OverBudget { currency: Currency::Points, spent, budget }
}

/// For a test of the sentence itself.
#[derive(Debug)]
pub struct Saying(pub &'static str);

impl Reason for Saying {
    fn explains(&self, refusal: &Refusal) -> bool {
        refusal.to_string().contains(self.0)
    }
}
