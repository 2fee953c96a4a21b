//! The words for a stored fact that does not fit its scenario.

use super::Id;

pub type Fit = Result<(), String>;

pub fn found(is_found: bool, kind: &str, id: &Id) -> Fit {
    if is_found { Ok(()) } else { Err(format!("the scenario has no {kind} \"{id}\"")) }
}

pub fn within(number: usize, least: usize, most: usize) -> Fit {
    if (least..=most).contains(&number) {
        Ok(())
    } else {
        Err(format!("{number} is not from {least} to {most}"))
    }
}
