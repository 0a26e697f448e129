//! Decides whether javac reads a file itself or a modified copy, and produces that copy.

use std::path::Path;

use jfront_diagnostics::{Escaped, Style};
use jfront_extend::desugar;
use jfront_parser::{KeywordTable, ParseOptions, Parsed, Release};
use jfront_project::{Encoding, FileContents, Project, ReadError, UnknownEncoding};
use jfront_reader::{BYTE_ORDER_MARK, Span};
use jfront_tree::{ClassDecl, Modifier};

/// The tool whose rules a compilation follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompileMode {
    /// `jfront javac`, which rejects what javac rejects.
    Javac,
    /// `jfront run`, which also accepts a byte order mark, and a public class that is not named after its file.
    Run,
}

impl CompileMode {
    /// The encoding to pass to javac if nothing sets one. `None` leaves it to javac, which up to JDK 17 uses the locale's.
    pub(super) fn get_default_encoding(self) -> Option<Encoding> {
        (self == Self::Run).then(Encoding::default)
    }
}

pub(super) struct Preprocessor<'p> {
    pub(super) project: &'p Project,
    /// The release on the command line, which takes precedence over `jfront.toml`.
    pub(super) release: Option<Release>,
    /// The encoding in which javac reads all files. One that jfront does not support is an error only for a non-ASCII
    /// file that must be desugared.
    pub(super) encoding: Result<Encoding, UnknownEncoding>,
    /// Whether the command line sets `encoding`. If not, a file whose `jfront.toml` sets another one is transcoded.
    pub(super) has_encoding_option: bool,
    pub(super) mode: CompileMode,
}

pub(super) enum PreprocessResult {
    /// javac reads the original file, and reports any errors in it.
    Unchanged,
    /// javac reads `bytes` instead of the `original` file.
    Changed { original: Box<Parsed>, bytes: Vec<u8> },
    /// The file must be changed but has errors. The value is their messages, in javac's layout.
    Invalid(String),
}

impl Preprocessor<'_> {
    pub(super) fn get_encoding(&self) -> Encoding {
        self.encoding.clone().unwrap_or_default()
    }

    /// `is_listed` is whether `path` is on javac's command line. Fails only if its settings cannot be loaded.
    pub(super) fn preprocess_file(&self, path: &Path, is_listed: bool) -> Result<PreprocessResult, ReadError> {
        let file = self.project.get_file(path)?;
        let settings = file.settings();
        let options = settings.options.clone().with_release(self.release.unwrap_or(settings.options.release()));
        let encoding =
            if self.has_encoding_option { self.get_encoding() } else { settings.encoding.unwrap_or_default() };
        Ok(match FileContents::read_file(path, encoding) {
            Ok(contents) => self.preprocess_contents(path, &contents, &options, is_listed),
            Err(_) => PreprocessResult::Unchanged,
        })
    }

    fn preprocess_contents(
        &self,
        path: &Path,
        contents: &FileContents,
        options: &ParseOptions,
        is_listed: bool,
    ) -> PreprocessResult {
        let must_transcode = contents.encoding() != self.get_encoding()
            || self.mode == CompileMode::Run && contents.has_unexpected_byte_order_mark();
        let is_main_file = self.mode == CompileMode::Run && is_listed;
        if !is_main_file && !must_transcode && !may_contain_keyword(contents.source().text(), options.keywords()) {
            return PreprocessResult::Unchanged;
        }
        let parsed = contents.parse(options);
        let public_spans = if is_main_file { find_invalid_public_modifiers(&parsed, path) } else { Vec::new() };
        if !must_transcode && !uses_extension(&parsed, contents) && (public_spans.is_empty() || parsed.has_errors()) {
            return PreprocessResult::Unchanged;
        }
        if let Err(error) = &self.encoding
            && !contents.bytes().is_ascii()
        {
            let message = format!("cannot desugar {}: {error}", path.display());
            return PreprocessResult::Invalid(format!("error: {}\n", Escaped(&message)));
        }
        match self.create_copy(&parsed, contents, &public_spans, must_transcode) {
            Some(bytes) => PreprocessResult::Changed { original: Box::new(parsed), bytes },
            None => PreprocessResult::Invalid(render_errors(&parsed)),
        }
    }

    /// Returns the desugared bytes with `erased_spans` overwritten by spaces, or `None` if `parsed` has errors.
    fn create_copy(
        &self,
        parsed: &Parsed,
        contents: &FileContents,
        erased_spans: &[Span],
        must_transcode: bool,
    ) -> Option<Vec<u8>> {
        let desugared = desugar(parsed)?;
        let padding: Vec<_> = erased_spans.iter().map(|&span| (span, " ".repeat(span.range().len()))).collect();
        let mut replacements: Vec<_> = desugared
            .iter_replacements()
            .chain(padding.iter().map(|(span, spaces)| (*span, spaces.as_str())))
            .collect();
        replacements.sort_by_key(|(span, _)| span.start);
        if !must_transcode {
            return Some(contents.apply_replacements(replacements));
        }
        let text = contents.apply_replacements_to_text(replacements);
        // A space replaces the byte order mark, so that columns do not shift.
        let text = text.strip_prefix(BYTE_ORDER_MARK).map(|rest| format!(" {rest}")).unwrap_or(text);
        Some(self.get_encoding().encode_java(&text))
    }
}

/// A quick test that avoids parsing most files. A Unicode escape can encode any keyword.
fn may_contain_keyword(text: &str, keywords: &KeywordTable) -> bool {
    keywords.iter().any(|keyword| text.contains(keyword.word()) || text.contains("\\u"))
}

/// A use with a syntax error may be missing from the tree, but its diagnostics differ from those for plain Java.
fn uses_extension(parsed: &Parsed, contents: &FileContents) -> bool {
    let parse_without_keywords = || contents.parse(&parsed.options().clone().with_keywords(KeywordTable::new()));
    !parsed.tree().extension_uses().is_empty()
        || parsed.has_errors() && parse_without_keywords().diagnostics() != parsed.diagnostics()
}

/// The `public` modifier of each top-level class that is not named after the file at `path`, which javac rejects.
fn find_invalid_public_modifiers(parsed: &Parsed, path: &Path) -> Vec<Span> {
    let classes = parsed.root().children().filter_map(|member| member.cast::<ClassDecl>());
    let misnamed_classes = classes.filter(|class| path.file_stem() != Some(class.name().as_ref()));
    misnamed_classes.filter_map(|class| class.modifiers().span_of(Modifier::Public)).collect()
}

fn render_errors(parsed: &Parsed) -> String {
    let errors = parsed.diagnostics().iter().filter(|diagnostic| diagnostic.is_error());
    errors.map(|error| error.render(parsed.source(), Style::Javac)).collect()
}
