mod army_forge;
mod battlescribe;
mod files;
mod limits;
mod photos;
mod round_trips;
mod sheets;
mod table_photos;
