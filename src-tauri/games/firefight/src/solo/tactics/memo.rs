//! Results that are worth keeping from one order to the next. Each follows from its key and the ground alone, so a
//! battle that has just been opened gets the same orders as one that has been played all along.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use adjutant_engine::table::Point;

use super::ground::Spot;

/// A newer number takes the place of an older one.
const CELLS: usize = 1 << 14;
const MOST_LISTS: usize = 4000;

/// A digest of all that a result depends on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(pub u64);

impl Key {
    #[inline]
    pub fn and(self, more: u64) -> Key {
        let mixed = (self.0.rotate_left(23) ^ more).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Key(mixed ^ mixed >> 32)
    }

    pub fn of_point([x, y]: Point) -> Key {
        Key(1).and(x.to_bits()).and(y.to_bits())
    }
}

#[derive(Debug, Default)]
pub(crate) struct Memo {
    numbers: Vec<Cell<(Key, f64)>>,
    spots: RefCell<BTreeMap<Key, Arc<[Spot]>>>,
}

impl Memo {
    pub(super) fn ready(mut self) -> Memo {
        self.numbers.resize(CELLS, Cell::default());
        if self.spots.get_mut().len() > MOST_LISTS {
            self.spots.get_mut().clear();
        }
        self
    }

    #[inline]
    pub(super) fn number(&self, key: Key, work_out: impl FnOnce() -> f64) -> f64 {
        let cell = &self.numbers[key.0 as usize % CELLS];
        if cell.get().0 != key {
            cell.set((key, work_out()));
        }
        cell.get().1
    }

    pub(super) fn spots(&self, key: Key, work_out: &dyn Fn() -> Vec<Spot>) -> Arc<[Spot]> {
        self.spots.borrow_mut().entry(key).or_insert_with(|| work_out().into()).clone()
    }
}
