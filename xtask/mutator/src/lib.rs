//! Generates random one-token mutations of Java source.
//!
//! The caller supplies the token ranges, so this crate depends on no other jfront crate and xtask can use it.

mod mutation;

use std::ops::Range;

use fastrand::Rng;

pub use self::mutation::{Mutation, MutationKind};

/// One example of each kind of Java token, and the contextual keywords.
const VOCABULARY: &str = r#"
    abstract assert boolean break byte case catch char class const continue default do double else enum extends final
    finally float for goto if implements import instanceof int interface long native new package private protected
    public return short static strictfp super switch synchronized this throw throws transient try void volatile while _
    exports module non-sealed open opens permits provides record requires sealed to transitive uses var when with yield
    name 1 1L 1.0f 1.0 'c' "s" true false null
    ( ) { } [ ] ; , . ... @ :: = > < ! ~ ? : -> == >= <= != && || ++ -- + - * / & | ^ % << >> >>>
    += -= *= /= &= |= ^= %= <<= >>= >>>="#;

/// Fragments that are not exactly one valid token: three lexical errors and an annotation.
const NON_TOKENS: [&str; 4] = ["\"", "/*", "#", "@A"];

/// Generates mutations of one text.
pub struct Mutator<'a> {
    text: &'a str,
    tokens: Vec<Range<usize>>,
    kinds: &'static [MutationKind],
    inserts_non_tokens: bool,
}

impl<'a> Mutator<'a> {
    /// `tokens` are the ascending, non-empty byte ranges of the tokens of `text`.
    pub fn new(text: &'a str, tokens: Vec<Range<usize>>) -> Self {
        use MutationKind::{Delete, Insert, Replace, Truncate};
        Self { text, tokens, kinds: &[Delete, Insert, Replace, Truncate], inserts_non_tokens: false }
    }

    /// Excludes [`MutationKind::Truncate`], so that a mutant is about as long as the original.
    pub fn without_truncation(self) -> Self {
        use MutationKind::{Delete, Insert, Replace};
        Self { kinds: &[Delete, Insert, Replace], ..self }
    }

    /// Makes one in four inserted fragments an unclosed string or comment, an illegal character or an annotation.
    pub fn with_non_tokens(self) -> Self {
        Self { inserts_non_tokens: true, ..self }
    }

    /// Returns the text with one random mutation, or unchanged if it has no tokens.
    pub fn generate_mutant(&self, rng: &mut Rng) -> String {
        self.generate_mutation(rng).map_or_else(|| self.text.to_owned(), |mutation| mutation.apply_to(self.text))
    }

    /// Returns a mutation whose token and kind are chosen uniformly, or `None` if the text has no tokens.
    pub fn generate_mutation(&self, rng: &mut Rng) -> Option<Mutation> {
        let token_index = rng.choice(0..self.tokens.len())?;
        let token = self.tokens[token_index].clone();
        let token_text = &self.text[token.clone()];
        let kind = self.kinds[usize::from(rng.u8(..self.kinds.len() as u8))];
        Some(match kind {
            MutationKind::Delete => Mutation::new(kind, token, token_text, " "),
            MutationKind::Insert => Mutation::new(kind, token.start..token.start, "", &self.choose_insertion("", rng)),
            MutationKind::Replace => Mutation::new(kind, token, token_text, &self.choose_insertion(token_text, rng)),
            MutationKind::Truncate => {
                Mutation::new(kind, self.choose_truncation_offset(token_index, rng)..self.text.len(), "", "")
            }
        })
    }

    /// Returns a token other than `excluded`, padded with spaces so that it does not merge with adjacent tokens.
    ///
    /// Half of the tokens are sampled from the text, so that common tokens are chosen more often.
    fn choose_insertion(&self, excluded: &str, rng: &mut Rng) -> String {
        let vocabulary: Vec<_> = VOCABULARY.split_whitespace().collect();
        loop {
            let source_token = &self.text[self.tokens[rng.usize(..self.tokens.len())].clone()];
            let candidate = if self.inserts_non_tokens && rng.u8(..4) == 0 {
                NON_TOKENS[rng.usize(..NON_TOKENS.len())]
            } else if rng.bool() {
                source_token
            } else {
                vocabulary[rng.usize(..vocabulary.len())]
            };
            if candidate != excluded {
                return format!(" {candidate} ");
            }
        }
    }

    /// Returns, with equal probability, the start of the token at `token_index` or any offset from there to the next
    /// token. The latter can be inside the token or inside a comment.
    fn choose_truncation_offset(&self, token_index: usize, rng: &mut Rng) -> usize {
        let start = self.tokens[token_index].start;
        let next_start = self.tokens.get(token_index + 1).map_or(self.text.len(), |next_token| next_token.start);
        let end = if rng.bool() { start + 1 } else { next_start };
        self.text.floor_char_boundary(rng.usize(start..end))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "é.b(\"é\"); // é";
    const TOKENS: [Range<usize>; 7] = [0..2, 2..3, 3..4, 4..5, 5..9, 9..10, 10..11];

    fn generate_mutations(mutator: &Mutator<'_>) -> Vec<Mutation> {
        let mut rng = Rng::with_seed(1);
        (0..2000).map(|_| mutator.generate_mutation(&mut rng).unwrap()).collect()
    }

    #[test]
    fn unaffected_tokens_keep_their_text_at_their_mapped_span() {
        for mutation in generate_mutations(&Mutator::new(TEXT, TOKENS.into()).with_non_tokens()) {
            let mutant = mutation.apply_to(TEXT);
            assert_ne!(mutant, TEXT);
            let unaffected: Vec<_> = TOKENS.into_iter().filter(|token| !mutation.affects_span(token)).collect();
            assert!(mutation.kind == MutationKind::Truncate || unaffected.len() == TOKENS.len() - 1, "{mutation:?}");
            for token in unaffected {
                assert_eq!(mutant[mutation.map_span(&token)], TEXT[token], "{mutation:?}");
            }
        }
    }

    #[test]
    fn options_control_truncation_and_non_tokens() {
        let detect_features = |mutator: Mutator<'_>| {
            let mutations = generate_mutations(&mutator);
            let has_truncation = mutations.iter().any(|mutation| mutation.kind == MutationKind::Truncate);
            (has_truncation, mutations.iter().any(|mutation| mutation.apply_to(TEXT).contains('#')))
        };
        assert_eq!(detect_features(Mutator::new(TEXT, TOKENS.into())), (true, false));
        assert_eq!(detect_features(Mutator::new(TEXT, TOKENS.into()).without_truncation()), (false, false));
        assert_eq!(detect_features(Mutator::new(TEXT, TOKENS.into()).with_non_tokens()), (true, true));
    }

    #[test]
    fn text_without_tokens_is_unchanged() {
        assert_eq!(Mutator::new("// é", Vec::new()).generate_mutant(&mut Rng::with_seed(1)), "// é");
    }

    #[test]
    fn rebased_mutation_commutes_with_the_earlier_mutation() {
        let first = Mutation::new(MutationKind::Insert, 0..0, "", " new ");
        let second = Mutation::new(MutationKind::Delete, 9..10, ")", " ");
        assert_eq!(second.rebase_onto(&first).apply_to(&first.apply_to(TEXT)), first.apply_to(&second.apply_to(TEXT)));
    }
}
