//! `cargo xtask round-trip`: runs the checker in `xtask/round-trip` on each corpus.

use std::process::Command;

use anyhow::ensure;

use crate::corpus::CorpusArgs;
use crate::{cargo, process};

pub(crate) fn check_round_trips(args: &CorpusArgs) -> anyhow::Result<()> {
    let checker = cargo::build_binary("jfront-round-trip", "quick")?;
    let mut all_passed = true;
    for corpus in args.load_corpora()? {
        println!("{}", corpus.root.display());
        all_passed &= Command::new(&checker).stdin(process::create_stdin_file(&corpus.files)?).status()?.success();
    }
    ensure!(all_passed, "a round trip failed");
    Ok(())
}
