//! The record of a traced run: a JSON file whose values are already text.

mod record;
mod views;

pub use record::start_recording;
pub use views::show;

use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const EXTENSION: &str = "trace";

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    /// Of all the calls that were made.
    total: u64,
    /// The latest, oldest first.
    calls: Vec<Call>,
    /// What led to the last exception, innermost first.
    failure: Vec<Link>,
}

#[derive(Serialize, Deserialize)]
struct Call {
    function: String,
    defined_at: String,
    /// In a chain, the place within this call where it made the next. Otherwise where it was made itself.
    place: String,
    arguments: Vec<String>,
    /// None if it never returned.
    result: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Link {
    call: Call,
    /// How many calls are left out after this one.
    skipped: u64,
}
