//! Queries that are computed from several nodes or from the source text.

use jfront_reader::{LineColumn, Span};
use jfront_scanner::{Scanner, normalize_identifier};

use crate::{AnyNode, ClassKind, Expr, Modifier, Modifiers, Node, NodeKind, PackageDecl, Step, View};

impl<'t> Node<'t> {
    /// Returns the line and column of the node's start. [`Source::lines`](jfront_reader::Source::lines) converts any
    /// offset and supports other column units.
    pub fn line_column(self) -> LineColumn {
        self.tree().source().lines().line_column(self.span().start)
    }

    /// Returns the nearest ancestor that is a `T`.
    pub fn enclosing<T: View<'t>>(self) -> Option<T> {
        self.ancestors().find_map(Node::cast)
    }

    /// Returns the smallest node in this subtree whose span contains `offset`.
    ///
    /// If `offset` is in a name, the result is the node that stores the name. If it is in an extension's syntax,
    /// outside any Java fragment, the result is the root of the expansion.
    pub fn node_at(self, offset: u32) -> Option<Self> {
        let mut walk = self.walk();
        let mut smallest = None::<Self>;
        while let Some(step) = walk.next() {
            let Step::Enter(node) = step else { continue };
            if !node.span().contains(offset) {
                walk.skip_children();
            } else if node.is_synthetic() {
                let is_smaller = smallest.is_none_or(|candidate| node.span().len() < candidate.span().len());
                if is_smaller && node.extension_use().is_some() {
                    smallest = Some(node);
                }
            } else if node.name_span().is_some_and(|name_span| name_span.contains(offset)) {
                // Return early: in `int a[]`, the array type also spans `a` and would be the smaller node.
                return Some(node);
            } else if smallest.is_none_or(|candidate| node.span().len() <= candidate.span().len()) {
                smallest = Some(node);
            }
        }
        smallest
    }

    /// Returns the fully qualified name of the module, package, class, method or field that the node declares, such
    /// as `a.b.Outer.Inner.f`. The name of a constructor ends in `<init>`.
    ///
    /// Returns `None` for local variables, for local and anonymous classes, and for the members of those classes.
    pub fn qualified_name(self) -> Option<String> {
        let mut node = self;
        let mut names = Vec::new();
        let package = loop {
            match node.typed() {
                AnyNode::PackageDecl(package) => return package.name().dotted_name(),
                AnyNode::ModuleDecl(module) => return module.name().dotted_name(),
                AnyNode::ClassDecl(class) if class.class_kind() == ClassKind::Anonymous => return None,
                AnyNode::ClassDecl(_) => names.push(node.own_name()?),
                AnyNode::MethodDecl(_) | AnyNode::VariableDecl(_) if node == self => names.push(node.own_name()?),
                AnyNode::CompilationUnit(unit) if node != self => break unit.members().first()?.cast::<PackageDecl>(),
                _ => return None,
            }
            node = node.parent()?;
        };
        let package_name = package.and_then(|package| package.name().dotted_name());
        names.extend(package_name.as_deref());
        names.reverse();
        Some(names.join("."))
    }
}

impl Expr<'_> {
    /// Returns the expression as `a.b.c`, without comments or white space, or `None` if it is not a simple or
    /// qualified name.
    pub fn dotted_name(self) -> Option<String> {
        let get_qualifier =
            |node: &Self| if let Self::FieldAccess(access) = node { Some(access.expression()) } else { None };
        let get_name =
            |node: Self| node.own_name().filter(|_| matches!(node.kind(), NodeKind::Ident | NodeKind::FieldAccess));
        let mut names = std::iter::successors(Some(self), get_qualifier).map(get_name).collect::<Option<Vec<_>>>()?;
        names.reverse();
        Some(names.join("."))
    }
}

impl Modifiers<'_> {
    /// Returns each modifier keyword and its span, in source order. The result is empty for a synthetic node.
    pub fn keyword_spans(self) -> Vec<(Modifier, Span)> {
        let mut keyword_spans = Vec::new();
        if self.is_synthetic() || self.keywords().is_empty() {
            return keyword_spans;
        }
        // The tree does not store keyword positions, so rescan the gaps between the annotations.
        let mut gap_start = self.span().start;
        let annotation_spans = self.annotations().iter().map(|annotation| annotation.span());
        for annotation_span in annotation_spans.chain([Span::empty(self.span().end)]) {
            self.scan_keywords(Span::new(gap_start, annotation_span.start.max(gap_start)), &mut keyword_spans);
            gap_start = annotation_span.end;
        }
        keyword_spans
    }

    /// Returns the span of the keyword `modifier`, or `None` if the source text does not contain it.
    pub fn span_of(self, modifier: Modifier) -> Option<Span> {
        self.keyword_spans().into_iter().find_map(|(keyword, span)| (keyword == modifier).then_some(span))
    }

    /// Appends the modifier keywords in the source range `gap` to `keyword_spans`.
    fn scan_keywords(self, gap: Span, keyword_spans: &mut Vec<(Modifier, Span)>) {
        let gap_text = &self.tree().source().text()[gap];
        let mut scanner = Scanner::new(gap_text);
        // `non-sealed` is three tokens. This is the span of its `non`.
        let mut non_prefix_span = None;
        for token in scanner.iter_compact_tokens() {
            let span = Span::new(gap.start + token.span.start, gap.start + token.span.end);
            match &*normalize_identifier(&gap_text[token.span]) {
                "non" => non_prefix_span = Some(span),
                "sealed" if let Some(prefix_span) = non_prefix_span => {
                    keyword_spans.push((Modifier::NonSealed, span.cover(prefix_span)));
                }
                token_text => {
                    let modifier = self.keywords().iter().find(|modifier| modifier.text() == token_text);
                    keyword_spans.extend(modifier.map(|modifier| (modifier, span)));
                }
            }
        }
    }
}
