//! Reads file paths from standard input and checks each file: printing and copying must preserve its tree, and
//! desugaring and the lossless tree must preserve its text.

use std::process::ExitCode;
use std::{fs, io};

use anyhow::{Context, bail, ensure};
use jfront::extend::desugar;
use jfront::tree::{Node, Step, TreeCopier, TreeMaker};
use jfront::{ParseOptions, Parsed, Source, Span, Style};
use jfront_dev_support::{check_lossless_tree, load_all_extensions, mutate_text};

/// The number of mutants of each file whose lossless trees are also checked.
const MUTANTS_PER_FILE: usize = 2;

fn main() -> anyhow::Result<ExitCode> {
    let (mut passed_count, mut failed_count, mut invalid_count) = (0, 0, 0);
    let extension_options = load_all_extensions()?;
    for path in io::stdin().lines() {
        let path = path?;
        let bytes = fs::read(&path).with_context(|| format!("cannot read {path}"))?;
        let parsed = jfront::parse(Source::named(&path, String::from_utf8_lossy(&bytes)));
        let is_valid = str::from_utf8(&bytes).is_ok() && !parsed.has_errors();
        invalid_count += usize::from(!is_valid);
        let mut result = check_lossless_trees(&parsed);
        if is_valid {
            result = result.and_then(|()| check_valid_file(&path, &parsed, &extension_options));
        }
        match result {
            Ok(()) => passed_count += 1,
            Err(error) => {
                failed_count += 1;
                println!("  {path}: {error:#}");
            }
        }
    }
    println!("  {passed_count} passed, {failed_count} failed, each with {MUTANTS_PER_FILE} mutants");
    println!("  {invalid_count} invalid, of which only the lossless trees were checked");
    Ok(if failed_count == 0 && passed_count > 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Checks the lossless trees of `parsed` and of its mutants.
fn check_lossless_trees(parsed: &Parsed) -> anyhow::Result<()> {
    check_lossless_tree(parsed)?;
    let text = parsed.source().text();
    let mut rng = fastrand::Rng::with_seed(text.len() as u64);
    for mutant_number in 1..=MUTANTS_PER_FILE {
        let mutant = jfront::parse(mutate_text(text, &mut rng));
        check_lossless_tree(&mutant).with_context(|| format!("mutant {mutant_number}"))?;
    }
    Ok(())
}

fn check_valid_file(path: &str, parsed: &Parsed, extension_options: &ParseOptions) -> anyhow::Result<()> {
    check_printing(path, parsed.root())?;
    check_copying(parsed.root())?;
    check_desugaring(parsed, extension_options)
}

fn check_printing(path: &str, root: Node<'_>) -> anyhow::Result<()> {
    // `path` is needed because the name of an implicit class is derived from the file name.
    let reparsed = jfront::parse(Source::named(path, root.to_string()));
    if let Some(error) = reparsed.diagnostics().iter().find(|diagnostic| diagnostic.is_error()) {
        bail!("the printed text does not parse:\n{}", error.render(reparsed.source(), Style::Javac));
    }
    check_same_structure(root, reparsed.root()).context("printing")?;
    ensure!(reparsed.root().to_string() == reparsed.source().text(), "printing is not idempotent");
    Ok(())
}

fn check_copying(root: Node<'_>) -> anyhow::Result<()> {
    let mut maker = TreeMaker::new(root.tree().source().clone());
    let copied_root = TreeCopier::new(&mut maker).copy(root);
    let copied_tree = maker.finish(copied_root);
    check_same_structure(root, copied_tree.root()).context("copying")?;
    ensure!(list_metadata(root).eq(list_metadata(copied_tree.root())), "the copy has different positions or flags");
    Ok(())
}

fn check_desugaring(parsed: &Parsed, extension_options: &ParseOptions) -> anyhow::Result<()> {
    let parsed_with_extensions = extension_options.parse(parsed.source());
    let desugared = desugar(&parsed_with_extensions).context("the text has errors with the extensions loaded")?;
    ensure!(desugared.text() == parsed.source().text(), "desugaring changes the text");
    check_same_structure(parsed.root(), parsed_with_extensions.root()).context("loading the extensions")
}

fn check_same_structure(expected: Node<'_>, actual: Node<'_>) -> anyhow::Result<()> {
    let Some((expected, actual)) = expected.find_first_difference(actual) else { return Ok(()) };
    bail!("expected {expected:?}, found {actual:?}")
}

/// Returns the positions and flags of each node under `root`, which `Node::first_difference` ignores.
fn list_metadata(root: Node<'_>) -> impl Iterator<Item = (Span, u32, Option<Span>, bool, bool)> {
    root.walk().with_shared().filter_map(|step| match step {
        Step::Enter(node) => Some((node.span(), node.pos(), node.name_span(), node.is_synthetic(), node.is_shared())),
        Step::Leave(_) => None,
    })
}
