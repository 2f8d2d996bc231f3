//! How each temperament weighs things. The numbers were found by bot games.

use crate::solo::Temperament;

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// What harm to its own units counts for, beside harm to the enemy's.
    pub caution: f64,
    /// The share of that which it gives up when it is losing and time is short.
    pub rashness: f64,
    /// A unit's own danger counts this much, besides what it adds to its side's.
    pub self_regard: f64,
    /// What a shot in its next turn counts for, beside one now.
    pub foresight: f64,
    /// The worth of being in cover with no enemy in sight.
    pub comfort: f64,
    /// How many times that again it gets from each pip that a house’s walls take off a shot.
    pub garrison: f64,
    /// How far a unit waits for its friends before it attacks.
    pub cohesion: f64,
    /// How much harder a losing side then attacks with its highest card.
    pub surge: f64,
    /// The worth of a step towards the enemy: when it leads, when it does not, and more as time runs out.
    pub drive: [f64; 3],
    /// How much it wants to get to the mission's goals.
    pub duty: f64,
    /// The share of an objective's points that taking it is worth, early in the battle.
    pub grasp: f64,
    /// What its losses in an assault count for.
    pub fear: f64,
    /// Added to the worth of any assault.
    pub dash: f64,
    /// How much more a target is worth for the harm that it is about to do.
    pub spite: f64,
    /// A move must gain this much, so that nobody shuffles about.
    pub inertia: f64,
    /// What it expects of an activation later in the cycle.
    pub thrift: f64,
}

const STEADY: Style = Style {
    caution: 0.9,
    rashness: 0.45,
    self_regard: 0.3,
    foresight: 0.45,
    comfort: 0.45,
    garrison: 0.65,
    cohesion: 0.8,
    surge: 0.7,
    drive: [0.03, 0.25, 0.8],
    duty: 0.6,
    grasp: 0.35,
    fear: 1.0,
    dash: 0.0,
    spite: 0.5,
    inertia: 0.1,
    thrift: 1.0,
};

impl Temperament {
    pub(super) fn style(self) -> Style {
        match self {
            Temperament::Cautious => Style { caution: 1.25, comfort: 0.6, fear: 1.6, dash: -1.0, ..STEADY },
            Temperament::Steady => STEADY,
            Temperament::Bold => {
                Style { caution: 0.75, drive: [0.3, 0.4, 0.6], fear: 0.6, dash: 4.0, ..STEADY }
            }
        }
    }
}
