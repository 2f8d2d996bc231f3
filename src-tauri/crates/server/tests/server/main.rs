mod crowd;
mod guards;
mod ogre_scenario_secrecy;
mod ogre_secrecy;
mod seats;
mod secrecy;
mod table;
mod undo;
