//! `jfront parse`, `check` and `print`: the commands that print the diagnostics and one view of each file.

use std::io::{self, Write};

use jfront::dump::{self, Contents};
use jfront::extend::KeywordTable;
use jfront::syntax::SyntaxTree;
use jfront::{Diagnostic, File, Source, Style};
use jfront_project::parallel;

use crate::arguments::{Format, InputOptions};
use crate::console::Console;
use crate::error::CliError;
use crate::report::Report;

/// What is printed for each file, in addition to its diagnostics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OutputKind {
    DiagnosticsOnly,
    Tree,
    TreeWithDocs,
    LosslessTree,
    Tokens,
    Java,
}

struct FilePrinter {
    kind: OutputKind,
    format: Format,
    /// The style of diagnostics in [`Format::Text`].
    text_style: Style,
}

pub(super) fn inspect_files(
    inputs: &InputOptions,
    plugins: &KeywordTable,
    kind: OutputKind,
    format: Format,
    console: &mut Console,
) -> Result<(), CliError> {
    let project = inputs.to_builder(plugins).build()?;
    let mut files = project.find_files().peekable();
    if files.peek().is_none() {
        return Err(inputs.create_no_files_error());
    }
    let printer = FilePrinter { kind, format, text_style: console.style };
    Ok(parallel::for_each(files, inputs.jobs, console, |file, output| match file {
        Ok(file) => printer.print_file(&file, output),
        Err(error) => Ok(Report::render_error(error, printer.text_style)),
    })?)
}

impl FilePrinter {
    /// Fails only if writing to `output` does.
    fn print_file(&self, file: &File<'_>, output: &mut dyn Write) -> io::Result<Report> {
        let contents = match file.read() {
            Ok(contents) => contents,
            Err(error) => return Ok(Report::render_error(error, self.text_style)),
        };
        let source = contents.source();
        if self.kind == OutputKind::Tokens {
            let diagnostics = contents.merge_diagnostics(&dump::find_lexical_errors(source));
            return self.print_dump(source, &diagnostics, Contents::Tokens, output);
        }
        let parsed = contents.parse(&file.settings().options);
        // Error recovery guesses parts of the tree, so printing it could misrepresent the user's code.
        if self.kind == OutputKind::Java && !parsed.has_errors() {
            write!(output, "{}", parsed.root())?;
        }
        let dump_contents = match self.kind {
            OutputKind::Tree => Contents::Tree(parsed.root()),
            OutputKind::TreeWithDocs => Contents::TreeWithDocs(parsed.root()),
            OutputKind::LosslessTree => Contents::Syntax(&SyntaxTree::new(parsed.tree())),
            _ => Contents::Nothing,
        };
        self.print_dump(source, parsed.diagnostics(), dump_contents, output)
    }

    fn print_dump(
        &self,
        source: &Source,
        diagnostics: &[Diagnostic],
        contents: Contents<'_>,
        output: &mut dyn Write,
    ) -> io::Result<Report> {
        let style = match self.format {
            Format::Json => {
                dump::json(source, diagnostics, contents, output)?;
                return Ok(Report::count_diagnostics(diagnostics));
            }
            Format::Javac => Style::Javac,
            Format::Text => self.text_style,
        };
        match contents {
            Contents::Tree(root) => dump::write_tree(source, root, output)?,
            Contents::TreeWithDocs(root) => dump::write_tree_with_docs(source, root, output)?,
            Contents::Syntax(syntax) => dump::write_lossless_tree(syntax, output)?,
            Contents::Tokens => dump::write_tokens(source, output)?,
            Contents::Nothing => {}
        }
        Ok(Report::render_diagnostics(diagnostics, source, style))
    }
}
