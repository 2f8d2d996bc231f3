//! What can be seen from where, and whether it is in cover.

use serde::Serialize;
use ts_rs::TS;

use super::battlefield::BEHIND;
use super::rules::{Covers, Height};
use super::shape::{Ray, Stretch, TOUCHING, nearest_on};
use super::{Battlefield, Piece, Point, Screen, apart};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Sight {
    Clear,
    Cover,
    Blocked,
}

impl Piece {
    /// How far along a ray it starts to hide things, and at which edge of that stretch.
    pub(super) fn hides_from(&self, stretch: &Stretch) -> Option<(f64, usize)> {
        match self.rule.sight {
            Screen::Blocked => Some((stretch.enters, 0)),
            Screen::Into if stretch.enters > TOUCHING => Some((stretch.leaves, 1)),
            _ => None,
        }
    }

    fn blocks(&self, ray: Ray) -> bool {
        let hides = |stretch| self.hides_from(stretch).is_some_and(|(far, _)| far < ray.length - TOUCHING);
        self.rule.sight != Screen::Clear && self.shape.stretches(ray).iter().any(hides)
    }

    /// The ray crosses it, and ends in it or just behind.
    fn shields(&self, ray: Ray) -> bool {
        let end = ray.at(ray.length);
        let is_near =
            |it: &Stretch| it.leaves >= ray.length || apart(nearest_on(it.edges[1], end), end) <= BEHIND;
        self.rule.cover == Covers::Behind
            && self.shape.stretches(ray).iter().any(|it| it.enters > TOUCHING && is_near(it))
    }
}

impl Battlefield {
    pub fn sight(&self, from: Point, to: Point) -> Sight {
        if !self.sees(from, to) {
            Sight::Blocked
        } else if self.covers(from, to) {
            Sight::Cover
        } else {
            Sight::Clear
        }
    }

    /// It is the same both ways: whoever looks down from a hill can be seen on it.
    pub fn sees(&self, from: Point, to: Point) -> bool {
        let (from, to) = (self.exact(from), self.exact(to));
        let is_smothered = |it: &Piece| it.rule.sight == Screen::Blocked && (it.has(from) || it.has(to));
        let is_high = self.is_high(from) || self.is_high(to);
        let screens = || self.pieces.iter().filter(|it| !is_high || it.rule.height != Height::Low);
        !self.pieces.iter().any(is_smothered)
            && Ray::pair(from, to).into_iter().any(|ray| !screens().any(|it| it.blocks(ray)))
    }

    /// Whether a target has cover from this side, seen or not.
    pub fn covers(&self, from: Point, target: Point) -> bool {
        let (from, target) = (self.exact(from), self.exact(target));
        let is_high = self.is_high(from);
        let fences = || self.pieces.iter().filter(|it| !is_high || it.rule.height != Height::Low);
        self.pieces.iter().any(|it| it.rule.cover == Covers::Inside && it.has(target))
            || Ray::pair(from, target).into_iter().all(|ray| fences().any(|it| it.shields(ray)))
    }
}
