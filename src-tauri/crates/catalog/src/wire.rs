//! What each game puts on the wire. These exist for the generated TypeScript alone.

use ts_rs::TS;

use adjutant_buildings::tracker;
use adjutant_firefight as firefight;
use adjutant_hall as hall;
use adjutant_ogre as ogre;

#[derive(TS)]
#[ts(rename = "GameKind", rename_all = "snake_case")]
pub enum GameId {
    Firefight,
    Buildings,
    Ogre,
    Plenary,
}

#[derive(TS)]
#[ts(untagged)]
pub enum AnyCommand {
    Firefight(Box<firefight::Command>),
    Buildings(Box<tracker::Command>),
    Ogre(Box<ogre::Command>),
    Hall(Box<hall::Command>),
}

#[derive(TS)]
#[ts(untagged)]
pub enum AnyView {
    Firefight(Box<firefight::view::View>),
    Buildings(Box<tracker::View>),
    Ogre(Box<ogre::view::View>),
    Hall(Box<hall::view::View>),
}

#[derive(TS)]
#[ts(untagged)]
pub enum AnyQuestion {
    Firefight(Box<firefight::view::Question>),
    Buildings(Box<tracker::Question>),
    Ogre(Box<ogre::view::Question>),
    Hall(Box<hall::view::Question>),
}

#[derive(TS)]
#[ts(untagged)]
pub enum AnyAnswer {
    Firefight(Box<firefight::view::Answer>),
    Buildings(Box<tracker::Answer>),
    Ogre(Box<ogre::view::Answer>),
    Hall(Box<hall::view::Answer>),
}
