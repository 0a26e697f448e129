//! The parser's entry points, options and result.

use jfront_diagnostics::Diagnostic;
use jfront_reader::Source;
use jfront_tree::{CompilationUnit, Node, NodeId, Tree};

use crate::recovery::BraceRepairs;
use crate::{JavacParser, KeywordTable, Release};

/// The options of a parse. Parsing never fails: every text gives a tree, and errors are returned as diagnostics.
#[derive(Clone, Debug, Default)]
pub struct ParseOptions {
    pub(crate) release: Release,
    pub(crate) keywords: KeywordTable,
}

impl ParseOptions {
    /// Sets the Java release whose syntax is accepted.
    pub fn with_release(mut self, release: Release) -> Self {
        self.release = release;
        self
    }

    /// Sets the extension keywords. There are none by default.
    pub fn with_keywords(mut self, keywords: KeywordTable) -> Self {
        self.keywords = keywords;
        self
    }

    /// The extension keywords.
    pub fn keywords(&self) -> &KeywordTable {
        &self.keywords
    }

    /// The Java release whose syntax is accepted.
    pub fn release(&self) -> Release {
        self.release
    }

    /// Parses a whole file. The root is a [`CompilationUnit`].
    pub fn parse(&self, source: impl Into<Source>) -> Parsed {
        self.parse_with_rule(&source.into(), |parser| parser.parse_compilation_unit().into())
    }

    /// Parses a standalone expression.
    pub fn parse_expression(&self, source: impl Into<Source>) -> Parsed {
        self.parse_with_rule(&source.into(), |parser| parser.parse_expression().into())
    }

    /// Parses a standalone statement or local declaration. For `int a, b;` the root is a synthetic `Block` of both
    /// variables.
    pub fn parse_statement(&self, source: impl Into<Source>) -> Parsed {
        self.parse_with_rule(&source.into(), |parser| parser.parse_standalone_statement())
    }

    /// Parses a standalone class member; a constructor may have any name. For `int a, b;` the root is a synthetic
    /// `ClassDecl` of both fields.
    pub fn parse_member(&self, source: impl Into<Source>) -> Parsed {
        self.parse_with_rule(&source.into(), |parser| parser.parse_standalone_member())
    }

    /// Parses a standalone type.
    pub fn parse_type(&self, source: impl Into<Source>) -> Parsed {
        self.parse_with_rule(&source.into(), |parser| parser.parse_type().into())
    }

    /// Parses `source` as one `rule`. If its braces are unbalanced, parses it again with the repairs that its
    /// indentation suggests. The first error is then still javac's, but the tree and the other errors are those of the
    /// repaired text.
    fn parse_with_rule(&self, source: &Source, rule: fn(&mut JavacParser<'_>) -> NodeId) -> Parsed {
        let original = JavacParser::new(source, self, &BraceRepairs::NONE).parse_to_end(rule);
        match BraceRepairs::find_repairs(&original) {
            Some(repairs) => {
                repairs.select_parse_result(original, JavacParser::new(source, self, &repairs).parse_to_end(rule))
            }
            None => original,
        }
    }
}

/// The result of a parse: a tree and its diagnostics.
#[derive(Clone, Debug)]
pub struct Parsed {
    pub(crate) tree: Tree,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Whether a plugin consumed text that is not Java. Braces cannot be counted in such text.
    pub(crate) has_foreign_text: bool,
    pub(crate) options: ParseOptions,
    /// The start production, kept for [`Self::reparse_source`].
    pub(crate) rule: fn(&mut JavacParser<'_>) -> NodeId,
}

impl Parsed {
    /// The tree.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Returns the tree and drops the diagnostics.
    pub fn into_tree(self) -> Tree {
        self.tree
    }

    /// The root of the tree.
    pub fn root(&self) -> Node<'_> {
        self.tree.root()
    }

    /// The root of a whole file's tree.
    ///
    /// # Panics
    /// If a standalone expression, statement, member or type was parsed.
    pub fn unit(&self) -> CompilationUnit<'_> {
        self.root().cast().expect("only a whole file has a compilation unit; use `root`")
    }

    /// The source text.
    pub fn source(&self) -> &Source {
        self.tree.source()
    }

    /// The options that the text was parsed with.
    pub fn options(&self) -> &ParseOptions {
        &self.options
    }

    /// Parses `source` with the same options and the same start production: file, expression, statement, member or
    /// type.
    pub fn reparse_source(&self, source: impl Into<Source>) -> Self {
        self.options.parse_with_rule(&source.into(), self.rule)
    }

    /// The errors and warnings. The first error is the one that javac reports first.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Replaces the diagnostics, for example to include those from decoding the file.
    #[doc(hidden)]
    pub fn with_diagnostics(self, diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics, ..self }
    }

    /// Whether the text has errors.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}
