//! Loads arbitrary text as a `.jext` file, and parses the Java sample after the last `~` with that extension.
//! Desugaring must preserve the line count of the sample.

#![no_main]

use jfront::Source;
use jfront::extend::{Extension, desugar};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (jext_text, sample) = text.rsplit_once('~').unwrap_or((text, ""));
    match Extension::load(jext_text) {
        Err(error) => {
            assert!(jext_text.get(error.diagnostic().span.range()).is_some(), "{error} is not on character boundaries");
        }
        Ok(extension) => {
            let parsed = extension.trace_sample(sample).0;
            let line_count = desugar(&parsed).map(|desugared| Source::from(desugared.text()).lines().line_count());
            assert_eq!(line_count, (!parsed.has_errors()).then(|| parsed.source().lines().line_count()));
        }
    }
});
