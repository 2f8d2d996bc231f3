//! Buildings, fire, assaults and vehicles.

mod artillery;
mod assaults;
mod by_hand;
mod clocks;
mod examples;
mod files;
mod measuring;
mod morale;
mod occupying;
mod odds;
pub mod street;
mod tracker;
mod vehicles;
