//! Java templates with `#placeholders`, parsed once and instantiated for each use of a keyword.
//!
//! | Module | Job |
//! |---|---|
//! | `substitutions` | Finds the placeholders and repetitions in the template's text |
//! | `placeholder` | Substitutes valid Java for them, parses the result, and maps spans back |
//! | `scopes`, `analysis` | Find the nodes that are replaced or renamed on instantiation |
//! | `context`, `instantiator` | Copy the tree for one use |
//! | `parsed` | Combines these steps, for both [`Template`] and `.jext` actions |

mod analysis;
mod argument;
mod context;
mod error;
mod instantiator;
mod parsed;
mod placeholder;
mod scopes;
mod substitutions;

use std::marker::PhantomData;

use jfront_diagnostics::Diagnostic;
use jfront_parser::{Expansion, Position, Reported, UseSite};
use jfront_reader::Span;

pub use self::argument::TemplateArgument;
pub(crate) use self::parsed::{ParsedTemplate, RootKind};

/// A Java snippet with `#placeholders`, for a plugin that would otherwise need many `TreeMaker` calls.
///
/// `E` is the type of the expansion. An expression has no trailing `;`, and members have no enclosing braces.
/// Placeholders, repetition and renaming work as in a `.jext` file; see `docs/extensions.md`.
///
/// ```
/// use jfront_extend::{Template, desugar};
/// use jfront_parser::{KeywordTable, ParseOptions, Plugin, Position, Reported, Trigger, UseSite};
/// use jfront_tree::StmtId;
///
/// struct Times(Template<StmtId>);
///
/// impl Plugin for Times {
///     type Expansion = StmtId;
///
///     fn keyword(&self) -> &str {
///         "times"
///     }
///
///     fn triggers(&self) -> &[Trigger] {
///         &[Trigger::ArgumentThenBrace]
///     }
///
///     fn expand(&self, site: &mut UseSite<'_, '_>) -> Result<StmtId, Reported> {
///         let (count, body) = (site.argument()?, site.block()?);
///         self.0.expand(site, [count.into(), body.into()])
///     }
/// }
///
/// let placeholders = [("count", Position::Expression), ("body", Position::Statement)];
/// let times = Times(Template::new("for (int i = #count; i > 0; i--) #body", &placeholders).unwrap());
/// let options = ParseOptions::default().with_keywords(KeywordTable::new().with(times)?);
/// let parsed = options.parse_statement("times (i) {}");
/// assert_eq!(desugar(&parsed).unwrap().text(), "for (int $i = i; $i > 0; $i--) {}");
/// # Ok::<(), jfront_parser::KeywordError>(())
/// ```
#[derive(Debug)]
pub struct Template<E> {
    parsed: ParsedTemplate,
    expansion: PhantomData<fn() -> E>,
}

impl<E: Expansion> Template<E> {
    /// Parses `text`. `placeholders` declares the name and kind of each placeholder; types and identifiers have the
    /// kind [`Position::Expression`].
    ///
    /// # Errors
    /// If `text` is not valid Java or contains an undeclared placeholder. The diagnostic's spans refer to `text`.
    pub fn new(text: &str, placeholders: &[(&str, Position)]) -> Result<Self, Box<Diagnostic>> {
        let parsed = ParsedTemplate::parse(text, Span::new(0, text.len() as u32), E::POSITION, placeholders, &[])?;
        Ok(Self { parsed, expansion: PhantomData })
    }

    /// Builds the expansion of the use at `site`. `arguments` has one element for each placeholder, in declaration
    /// order.
    ///
    /// # Errors
    /// If the number of arguments is wrong, or an argument is not valid at the position of its placeholder.
    pub fn expand(
        &self,
        site: &mut UseSite<'_, '_>,
        arguments: impl IntoIterator<Item = TemplateArgument>,
    ) -> Result<E, Reported> {
        self.parsed.expand_at(site, arguments.into_iter().collect())?.into_expansion(site)
    }
}
