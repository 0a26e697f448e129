//! The complete `jfront` command with two additional keywords, `attempt` and `property`.

mod attempt;
mod property;

use std::process::ExitCode;

use jfront::extend::{KeywordError, KeywordTable};

fn main() -> Result<ExitCode, KeywordError> {
    let keywords = KeywordTable::new().with(attempt::Attempt::new())?.with(property::Property)?;
    Ok(jfront_cli::main_with(keywords))
}
