//! `jfront ext list` and `jfront ext check`.

use std::io;

use jfront::extend::{BUNDLED_EXTENSIONS, Extension, Keyword, KeywordTable, Position, desugar};
use jfront::{Escaped, Source, display_name};
use jfront_project::load_extension_file;

use crate::arguments::{ExtCheckOptions, ExtensionOptions, ExtensionPart};
use crate::console::Console;
use crate::error::CliError;
use crate::report::Report;

/// Prints the keywords that are enabled in the working directory, and then the bundled ones that are not.
pub(super) fn list_keywords(
    options: &ExtensionOptions,
    plugins: &KeywordTable,
    console: &mut Console,
) -> Result<(), CliError> {
    let settings = options.to_builder(plugins).build()?.get_settings(".")?;
    let keywords = settings.options.keywords();
    let enabled_rows = keywords.iter().map(|keyword| {
        let declares_keyword =
            |extension: &&Extension| extension.iter_keywords().any(|other| other.word() == keyword.word());
        let extension = settings.extensions.iter().find(declares_keyword);
        format_row(keyword, "on", extension.map_or("built in", |extension| display_name(extension.source())))
    });
    let disabled_rows =
        BUNDLED_EXTENSIONS.iter().filter(|(name, _)| keywords.get(name).is_none()).filter_map(|(name, _)| {
            let keyword = Extension::load_bundled(name)?.iter_keywords().next()?;
            Some(format_row(&keyword, "off", &format!("bundled; load it with --ext {name}")))
        });
    Ok(print_escaped(&enabled_rows.chain(disabled_rows).collect::<String>(), console)?)
}

fn format_row(keyword: &Keyword, state: &str, origin: &str) -> String {
    format!("{:<12} {:<11} {state:<4} {}\n", keyword.word(), get_position_name(keyword), Escaped(origin))
}

fn get_position_name(keyword: &Keyword) -> &'static str {
    match keyword.position() {
        Position::Statement => "statement",
        Position::Expression => "expression",
        Position::Member => "member",
    }
}

pub(super) fn check_extension(options: &ExtCheckOptions, console: &mut Console) -> Result<(), CliError> {
    let extension = load_extension_file(&options.file)?.ok_or(CliError::BuiltInExtension)?;
    options.show.iter().try_for_each(|&part| print_escaped(&describe_part(&extension, part), console))?;
    match &options.trace {
        Some(sample) => print_trace(&extension, sample, console),
        None if options.show.is_empty() => Ok(print_escaped(&summarize_extension(&extension), console)?),
        None => Ok(()),
    }
}

fn summarize_extension(extension: &Extension) -> String {
    let describe_keyword = |keyword| format!("{} `{}`", get_position_name(&keyword), keyword.word());
    let keywords: Vec<_> = extension.iter_keywords().map(describe_keyword).collect();
    format!("{} has no errors, and declares {}\n", Escaped(display_name(extension.source())), keywords.join(", "))
}

fn describe_part(extension: &Extension, part: ExtensionPart) -> String {
    match part {
        ExtensionPart::Source => extension.source().text().to_owned(),
        ExtensionPart::Tokens => extension.describe_tokens(),
        ExtensionPart::Classes => extension.describe_classes(),
        ExtensionPart::Dfa => extension.describe_dfa(),
        ExtensionPart::States => extension.describe_states(),
    }
}

fn print_trace(extension: &Extension, sample: &str, console: &mut Console) -> Result<(), CliError> {
    let (parsed, trace) = extension.trace_sample(Source::named("<sample>", sample));
    let has_use = !trace.is_empty();
    print_escaped(&trace, console)?;
    if has_use && let Some(desugared) = desugar(&parsed) {
        print_escaped(&format!("\n{}\n", desugared.text()), console)?;
    }
    console.print_report(Report::render_diagnostics(parsed.diagnostics(), parsed.source(), console.style))?;
    if has_use { Ok(()) } else { Err(CliError::SampleWithoutUse) }
}

/// Escapes control characters, since `text` quotes a `.jext` file or a sample.
fn print_escaped(text: &str, console: &mut Console) -> io::Result<()> {
    text.lines().try_for_each(|line| console.write_stdout(format!("{}\n", Escaped(line)).as_bytes()))
}
