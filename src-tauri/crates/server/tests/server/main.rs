mod crowd;
mod guards;
mod seats;
mod secrecy;
mod table;
mod undo;
