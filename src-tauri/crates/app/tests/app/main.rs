//! The API, through the JSON that every host sends it.

mod backups;
mod battle_files;
mod buildings;
mod campaign_units;
mod campaigns;
mod client;
mod clock_changes;
mod data_folder;
mod edits;
mod formats;
mod hall;
mod history;
mod house_rules;
mod library;
mod new_game;
mod ogre;
mod own_scenarios;
mod photo_keeping;
mod ready_forces;
mod reports;
mod requests;
mod rosters;
mod secrets;
mod solo;
mod storage;
mod table_photo;
