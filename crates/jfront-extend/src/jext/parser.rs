//! A recursive-descent parser for `.jext` files.

mod cursor;

use jfront_parser::Position;
use jfront_reader::Span;
use jfront_scanner::{CompactToken, LiteralValue, TokenKind};

use self::cursor::Cursor;
use super::error::{GrammarError, make_error};
use super::syntax::{
    Alternative, Atom, AtomKind, File, Item, PrecedenceDeclaration, Rule, TokenDeclaration, TokenType,
};
use crate::tokens::{is_word, scan_token};

/// The maximum length of a `.jext` file, in bytes.
pub const MAX_JEXT_LEN: usize = 256 << 10;
const MAX_GROUP_DEPTH: u32 = 32;

const DECLARATION_KEYWORDS: [&str; 11] = [
    "import",
    "ignore_case",
    "token",
    "skip",
    "left",
    "right",
    "nonassoc",
    "statement",
    "expression",
    "member",
    "rule",
];
const POSITION_KEYWORDS: [(&str, Position); 3] =
    [("statement", Position::Statement), ("expression", Position::Expression), ("member", Position::Member)];

/// `file = {declaration}`
pub(super) fn parse_file(text: &str) -> Result<File, GrammarError> {
    if text.len() > MAX_JEXT_LEN {
        let message = format!("the file is larger than the limit of {} KiB", MAX_JEXT_LEN >> 10);
        return Err(make_error(Span::empty(0), message, "split it into several extensions"));
    }
    let (mut parser, mut file) = (Parser { cursor: Cursor::new(text), group_depth: 0 }, File::default());
    while !parser.cursor.is_at_eof() {
        parser.parse_declaration(&mut file)?;
    }
    Ok(file)
}

struct Parser<'s> {
    cursor: Cursor<'s>,
    group_depth: u32,
}

impl Parser<'_> {
    /// `declaration = import | "ignore_case" ";" | token | skip | prec | entry | rule | ";"`
    fn parse_declaration(&mut self, file: &mut File) -> Result<(), GrammarError> {
        if self.cursor.consume_if(";") {
            return Ok(());
        }
        if let Some(position) = self.cursor.consume_keyword(&POSITION_KEYWORDS) {
            return self.parse_entry(position).map(|entry| file.rules.push(entry));
        }
        if !self.is_at_declaration() {
            let help = format!("a declaration starts with one of {}", DECLARATION_KEYWORDS.join(", "));
            let help = if self.cursor.is_at("|") { "only a rule has alternatives" } else { &help };
            return Err(self.cursor.make_expected_error("a declaration", help));
        }
        let keyword = self.cursor.consume_token();
        match &self.cursor.text[keyword] {
            "import" => file.imports.push(self.parse_import(&file.imports)?),
            "ignore_case" => file.ignores_case = true,
            "token" => file.token_declarations.push(self.parse_token_declaration()?),
            "skip" => {
                file.token_declarations.push(TokenDeclaration { name_and_type: None, regex: self.parse_regex()? })
            }
            "rule" => return self.parse_rule().map(|rule| file.rules.push(rule)),
            _ => file.precedence_declarations.push(self.parse_precedence_declaration(keyword)?),
        }
        self.cursor.expect_punctuation(";", "this declaration ends with `;`")
    }

    /// `import = "import" ["static"] name {"." name}`
    fn parse_import(&mut self, previous_imports: &[String]) -> Result<String, GrammarError> {
        let cursor = &mut self.cursor;
        if cursor.token.kind == TokenKind::Static {
            cursor.consume_token();
        }
        let (start, mut segments) = (cursor.token.span.start, Vec::new());
        while segments.is_empty() || cursor.consume_if(".") {
            if cursor.token.kind != TokenKind::Identifier {
                return Err(cursor.make_expected_error("a name", "import each class by its qualified name"));
            }
            segments.push(&cursor.text[cursor.consume_token()]);
        }
        let (qualified_name, simple_name) = (segments.join("."), segments.last().copied());
        let is_conflicting = |import: &&String| **import != qualified_name && import.rsplit('.').next() == simple_name;
        if let Some(import) = previous_imports.iter().find(is_conflicting) {
            let message = format!("`{import}` is imported under the same name");
            let help = "use the qualified name of one of them in the templates";
            return Err(make_error(Span::new(start, cursor.previous_end), message, help));
        }
        Ok(qualified_name)
    }

    /// `token = "token" NAME ":" type "=" regex`
    fn parse_token_declaration(&mut self) -> Result<TokenDeclaration, GrammarError> {
        const HELP: &str = "write `token NAME: type = /regex/;` with String, Quoted, Escaped, int, long, double, Literal or Identifier";
        let cursor = &mut self.cursor;
        let name = cursor.expect_word("the token's name", HELP)?;
        if cursor.text[name].contains(char::is_lowercase) {
            let help = format!("write `{}`", cursor.text[name].to_uppercase());
            return Err(make_error(name, "a token name must be uppercase", help));
        }
        cursor.expect_punctuation(":", HELP)?;
        let token_type = cursor.consume_keyword(&TokenType::BY_NAME);
        let token_type = token_type.ok_or_else(|| cursor.make_expected_error("a token type", HELP))?;
        cursor.expect_punctuation("=", HELP)?;
        Ok(TokenDeclaration { name_and_type: Some((name, token_type)), regex: self.parse_regex()? })
    }

    /// `regex = "/" {character} "/"`
    ///
    /// It ends at the first slash that is neither escaped nor in a character class. The span excludes the slashes.
    fn parse_regex(&mut self) -> Result<Span, GrammarError> {
        let cursor = &mut self.cursor;
        if !cursor.is_at("/") {
            let help = "write it between slashes, as in `/[0-9]+/`";
            return Err(cursor.make_expected_error("a regular expression", help));
        }
        let (start, mut is_in_class) = (cursor.token.span.start + 1, false);
        let mut characters =
            cursor.text[start as usize..].char_indices().take_while(|(_, character)| !matches!(character, '\n' | '\r'));
        while let Some((index, character)) = characters.next() {
            match character {
                '\\' => _ = characters.next(),
                '[' | ']' => is_in_class = character == '[',
                '/' if !is_in_class => {
                    let end = start + index as u32;
                    cursor.advance_to(end + 1);
                    return Ok(Span::new(start, end));
                }
                _ => {}
            }
        }
        let help = "end it with `/` on the same line; `\\/` is a slash and `\\[` a bracket";
        Err(make_error(Span::new(start - 1, start), "this regular expression is not closed", help))
    }

    /// `prec = ("left" | "right" | "nonassoc") {literal | NAME}`
    fn parse_precedence_declaration(&mut self, associativity: Span) -> Result<PrecedenceDeclaration, GrammarError> {
        let mut operators = Vec::new();
        while !self.cursor.is_at(";") && !self.is_at_declaration() {
            operators.push(self.parse_literal_or_name()?);
        }
        Ok(PrecedenceDeclaration { associativity, operators })
    }

    /// `entry = ("statement" | "expression" | "member") keyword alt`
    fn parse_entry(&mut self, position: Position) -> Result<Rule, GrammarError> {
        const HELP: &str = "write it with no quotes, as in `statement unless \"(\" ...`";
        let name = self.cursor.expect_word("the keyword", HELP)?;
        Ok(Rule { name, position, is_entry: true, alternatives: vec![self.parse_alternative(name.start, position)?] })
    }

    /// `rule = "rule" name [":" ("statement" | "member")] {"|" alt}`
    fn parse_rule(&mut self) -> Result<Rule, GrammarError> {
        const HELP: &str = "write `rule name` or `rule name: statement`, and then `|` before each alternative";
        if self.is_at_declaration() {
            let help = "a declaration keyword cannot be the name of a rule";
            return Err(self.cursor.make_expected_error("the rule's name", help));
        }
        let name = self.cursor.expect_word("the rule's name", HELP)?;
        let position = if self.cursor.consume_if(":") {
            let position = self.cursor.consume_keyword(&POSITION_KEYWORDS);
            position.ok_or_else(|| self.cursor.make_expected_error("`statement` or `member`", HELP))?
        } else {
            Position::Expression
        };
        let mut alternatives = Vec::new();
        while alternatives.is_empty() || self.cursor.is_at("|") {
            let start = self.cursor.token.span.start;
            self.cursor.expect_punctuation("|", HELP)?;
            alternatives.push(self.parse_alternative(start, position)?);
            while self.cursor.consume_if(";") {}
        }
        Ok(Rule { name, position, is_entry: false, alternatives })
    }

    /// `alt = items ["%prec" (literal | NAME)] ["=>" template]`
    ///
    /// `start` is the offset of the preceding `|` or keyword.
    fn parse_alternative(&mut self, start: u32, position: Position) -> Result<Alternative, GrammarError> {
        let items = self.parse_items()?;
        let span = Span::new(start, self.cursor.previous_end);
        let precedence = self.cursor.consume_if("%prec").then(|| self.parse_literal_or_name()).transpose()?;
        let template = self.cursor.consume_if("=>").then(|| self.parse_template(position)).transpose()?;
        Ok(Alternative { span, items, precedence, template })
    }

    /// `items = {[name ":"] atom ["?" | "*" | "+"]}`
    fn parse_items(&mut self) -> Result<Vec<Item>, GrammarError> {
        const TERMINATORS: [&str; 5] = ["|", ")", ";", "%prec", "=>"];
        let mut items = Vec::new();
        loop {
            let Cursor { text, token, .. } = self.cursor;
            let has_label = is_word(token) && scan_token(text, token.span.end).kind == TokenKind::Colon;
            let is_at_terminator = TERMINATORS.iter().any(|terminator| self.cursor.is_at(terminator));
            if is_at_terminator || self.cursor.is_at_eof() || self.is_at_declaration() && !has_label {
                return Ok(items);
            }
            let label = has_label.then(|| {
                let (label, _colon) = (self.cursor.consume_token(), self.cursor.consume_token());
                label
            });
            let atom = self.parse_atom()?;
            let suffix = ["?", "*", "+"].into_iter().find(|suffix| self.cursor.consume_if(suffix));
            let (is_optional, is_repeated) = (matches!(suffix, Some("?" | "*")), matches!(suffix, Some("+" | "*")));
            items.push(Item { label, atom, is_optional, is_repeated });
        }
    }

    /// `atom = literal | name | "(" items {"|" items} ")"`
    fn parse_atom(&mut self) -> Result<Atom, GrammarError> {
        let first_span = self.cursor.token.span;
        if !self.cursor.consume_if("(") {
            return self.parse_literal_or_name();
        }
        self.group_depth += 1;
        if self.group_depth > MAX_GROUP_DEPTH {
            let message = format!("groups are nested deeper than the limit of {MAX_GROUP_DEPTH}");
            return Err(make_error(first_span, message, "move the inner groups to a separate rule"));
        }
        let mut choices = vec![self.parse_items()?];
        while self.cursor.consume_if("|") {
            choices.push(self.parse_items()?);
        }
        self.group_depth -= 1;
        let help = "a group contains only items; move a choice that needs a template to a separate rule";
        self.cursor.expect_punctuation(")", help)?;
        Ok(Atom { span: Span::new(first_span.start, self.cursor.previous_end), kind: AtomKind::Group(choices) })
    }

    /// `literal | name`
    fn parse_literal_or_name(&mut self) -> Result<Atom, GrammarError> {
        const HELP: &str = "write literal text in double quotes, with Java's escapes; a /regex/ needs a `token`";
        let cursor = &mut self.cursor;
        let kind = match LiteralValue::from_token(cursor.token.kind, cursor.get_token_text(), false) {
            _ if is_word(cursor.token) => AtomKind::Name,
            Some(LiteralValue::String(ref value))
                if let Some(text) = value.as_str()
                    && !text.is_empty() =>
            {
                AtomKind::Literal(text.to_owned())
            }
            _ => return Err(cursor.make_expected_error("a literal or a name", HELP)),
        };
        Ok(Atom { span: cursor.consume_token(), kind })
    }

    /// `template = Statement | "{" {Member} "}" | [Expression {"," Expression}] ";"`
    ///
    /// Returns only the span, without the braces around members or the `;` after expressions. The Java is parsed later,
    /// once the kinds of the placeholders are known.
    fn parse_template(&mut self, position: Position) -> Result<Span, GrammarError> {
        if position == Position::Member && !self.cursor.is_at("{") {
            return Err(self.cursor.make_expected_error("`{`", "enclose the members of a template in braces"));
        }
        let start = self.cursor.token.span.start;
        let arrow_span = Span::new(self.cursor.previous_end - "=>".len() as u32, self.cursor.previous_end);
        let (mut is_in_expression, mut is_after_hash) = (position == Position::Expression, false);
        loop {
            let cursor = &mut self.cursor;
            if cursor.is_at_eof() {
                let help = "expressions end with `;`, and each bracket must be closed";
                return Err(make_error(arrow_span, "this template is not terminated", help));
            }
            let token = cursor.token;
            let has_hash = std::mem::replace(&mut is_after_hash, cursor.is_at("#"));
            cursor.skip_token_tree()?;
            // `#( ... )*` is treated as a single placeholder.
            let is_placeholder = has_hash && (token.kind != TokenKind::LParen || cursor.consume_if("*"));
            is_in_expression |= is_followed_by_expression(token, &cursor.text[token.span]) && !is_placeholder;
            // A statement can end after a `;`, a block or a placeholder. Any other token continues the loop.
            match (position, token.kind) {
                (Position::Member, _) => return Ok(Span::new(start + 1, cursor.previous_end - 1)),
                (Position::Expression, TokenKind::Semi) => return Ok(Span::new(start, token.span.start)),
                (_, TokenKind::Semi) => is_in_expression = false,
                (_, kind) if is_in_expression || kind != TokenKind::LBrace && !is_placeholder => continue,
                // In `++#n;` the `;` belongs to the template, not to the enclosing declaration.
                (_, kind) if is_placeholder && kind != TokenKind::LParen && cursor.is_at(";") => continue,
                _ => {}
            }
            if cursor.is_at_eof() || cursor.is_at("|") || cursor.is_at(";") || self.is_at_declaration() {
                return Ok(Span::new(start, self.cursor.previous_end));
            }
        }
    }

    fn is_at_declaration(&self) -> bool {
        DECLARATION_KEYWORDS.contains(&self.cursor.get_token_text())
    }
}

/// Whether an expression follows `token`, so that only a `;` can end the current statement.
fn is_followed_by_expression(token: CompactToken, token_text: &str) -> bool {
    matches!(token.kind, TokenKind::Return | TokenKind::Throw | TokenKind::Assert)
        || token_text == "yield"
        || token_text.ends_with('=')
}
