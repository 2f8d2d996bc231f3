//! The API, through the JSON that every host sends it.

mod battle_files;
mod buildings;
mod client;
mod formats;
mod history;
mod library;
mod requests;
mod secrets;
mod storage;
