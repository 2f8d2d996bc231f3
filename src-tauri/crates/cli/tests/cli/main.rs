//! The command line, as a script would run it.

mod backups;
mod battles;
mod building;
mod duel;
mod faults;
mod full_hall;
mod hall;
mod odds;
mod ogre;
#[allow(dead_code)]
#[path = "../../../server/tests/server/phone.rs"]
mod phone;
mod release;
mod rosters;
mod rules;
mod scenarios;
mod serve;
mod server;
mod shell;
mod sight;
mod usage;
