//! Why a request came to nothing.

use std::fmt::Display;

use adjutant_engine::game::Refusal;
use adjutant_engine::scenario::{Fault, Faults, Located};
use adjutant_engine::text::BadName;
use adjutant_firefight::forces::roster::BadRoster;
use adjutant_formats::converter::Unconverted;
use adjutant_formats::memory::{has_room_for, megabytes};
use adjutant_store::StoreError;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Serialize, TS, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub code: Code,
    /// For people.
    pub message: String,
    /// The rule that refused a command, and its numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "{ rule: string }")]
    pub refusal: Option<Box<Value>>,
    /// Every fault of a scenario.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub faults: Option<Vec<Located>>,
    /// For the host alone, when the database has failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub backup: Option<Box<crate::BackupOffer>>,
    /// The fault is in what is stored, so trying again will not help.
    #[serde(skip)]
    pub(crate) is_damage: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    /// Not a request that this API has.
    BadRequest,
    BadFile,
    NotFound,
    /// Understood, but not allowed now.
    Refused,
    /// Not from this seat, or with this token.
    Forbidden,
    /// A guest is sending more than a player could.
    TooFast,
    /// It answers a step that the battle has left behind.
    Stale,
    /// A change could not be stored, and so did not happen.
    NotSaved,
    /// The database could not be read.
    Storage,
    Internal,
}

pub(crate) fn bad_request(why: impl Display) -> Failure {
    Failure::new(Code::BadRequest, why.to_string())
}

pub(crate) fn not_found(why: impl Display) -> Failure {
    Failure::new(Code::NotFound, why.to_string())
}

pub(crate) fn refused(why: impl Display) -> Failure {
    Failure::new(Code::Refused, why.to_string())
}

pub(crate) fn forbidden(why: impl Display) -> Failure {
    Failure::new(Code::Forbidden, why.to_string())
}

impl Failure {
    pub fn new(code: Code, message: impl Into<String>) -> Failure {
        Failure { code, message: message.into(), refusal: None, faults: None, backup: None, is_damage: false }
    }

    pub(crate) fn by_rule(refusal: impl Refusal) -> Failure {
        let detail = serde_json::to_value(&refusal).ok().map(Box::new);
        Failure { refusal: detail, ..refused(refusal) }
    }

    pub fn internal() -> Failure {
        Failure::new(Code::Internal, "Adjutant met a fault of its own. All that it had shown is saved.")
    }

    pub(crate) fn stale() -> Failure {
        Failure::new(Code::Stale, "Not done: the battle has moved on since that was shown.")
    }

    pub(crate) fn damaged(why: impl Display) -> Failure {
        Failure {
            is_damage: true,
            ..Failure::new(Code::Storage, format!("The stored data is damaged: {why}."))
        }
    }

    pub fn too_large(what: &str, size: usize, advice: &str) -> Failure {
        let message = format!(
            "{what} is {}, which is too large for the memory that is free. {advice}",
            megabytes(size)
        );
        refused(message.trim_end())
    }

    /// For work that takes so many `times` the size of a thing.
    pub fn unless_room(what: &str, size: usize, times: usize, advice: &str) -> Result<(), Failure> {
        if has_room_for(size.saturating_mul(times)) {
            Ok(())
        } else {
            Err(Failure::too_large(what, size, advice))
        }
    }

    /// `blame` words the failure where the fault is in what was given.
    pub(crate) fn unconverted(why: Unconverted, blame: impl FnOnce(String) -> Failure) -> Failure {
        match why {
            Unconverted::Unfit(why) => blame(why),
            Unconverted::Failed(why) => Failure::new(Code::Internal, why),
        }
    }

    pub(crate) fn unsaved(self) -> Failure {
        match self.code {
            Code::Storage => {
                Failure { code: Code::NotSaved, message: format!("Not saved. {}", self.message), ..self }
            }
            _ => self,
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        let mut message = format!("{error}.");
        message[..1].make_ascii_uppercase();
        Failure { is_damage: error.is_past_mending(), ..Failure::new(Code::Storage, message) }
    }
}

impl From<Faults> for Failure {
    fn from(faults: Faults) -> Failure {
        let message = format!("This scenario cannot be used:\n{faults}");
        Failure { faults: Some(faults.0), ..Failure::new(Code::BadFile, message) }
    }
}

impl From<Vec<Fault>> for Failure {
    fn from(faults: Vec<Fault>) -> Failure {
        Faults::from(faults).into()
    }
}

impl From<BadRoster> for Failure {
    fn from(faults: BadRoster) -> Failure {
        refused(faults)
    }
}

impl From<BadName> for Failure {
    fn from(fault: BadName) -> Failure {
        refused(fault)
    }
}
