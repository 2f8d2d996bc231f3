//! The command line, as a script would run it.

mod backups;
mod battles;
mod building;
mod odds;
mod ogre;
mod rosters;
mod scenarios;
mod serve;
mod shell;
mod usage;
