//! Why a stored set-up or event does not fit its scenario.

use std::fmt;

use super::Id;

pub type Validation = Result<(), ValidationError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ValidationError {
    UnknownId {
        kind: &'static str,
        id: Id,
    },
    OutOfRange {
        number: usize,
        least: usize,
        most: usize,
    },
    /// Breaks a rule of the game's own, which the phrase names.
    Impossible(String),
}

pub fn found(is_found: bool, kind: &'static str, id: &Id) -> Validation {
    if is_found { Ok(()) } else { Err(ValidationError::UnknownId { kind, id: id.clone() }) }
}

pub fn within(number: usize, least: usize, most: usize) -> Validation {
    if (least..=most).contains(&number) {
        Ok(())
    } else {
        Err(ValidationError::OutOfRange { number, least, most })
    }
}

impl fmt::Display for ValidationError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ValidationError::UnknownId { kind, id } => {
                write!(formatter, "the scenario has no {kind} \"{id}\"")
            }
            ValidationError::OutOfRange { number, least, most } => {
                write!(formatter, "{number} is not from {least} to {most}")
            }
            ValidationError::Impossible(phrase) => formatter.write_str(phrase),
        }
    }
}
