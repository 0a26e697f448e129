//! Writes Java text in any encoding, and replaces spans of an encoded file without changing its other bytes.

use encoding_rs::{Decoder, UTF_8, UTF_16LE};
use jfront_reader::Span;

use crate::encoding::Encoding;

/// Returns `bytes` with `replacements` applied. The spans are in the decoded text and ascend.
pub(crate) fn apply_replacements<'r>(
    bytes: &[u8],
    encoding: Encoding,
    replacements: impl IntoIterator<Item = (Span, &'r str)>,
) -> Vec<u8> {
    let (encoding, mark_len) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((encoding.0, 0));
    let decoder = encoding.new_decoder_without_bom_handling();
    let mut mapper = OffsetMapper { bytes, decoder, byte_offset: mark_len, text_offset: 0 };
    let (mut output, mut copied_len) = (Vec::with_capacity(bytes.len()), 0);
    for (span, text) in replacements {
        output.extend(&bytes[copied_len..mapper.advance_to(span.start)]);
        output.extend(Encoding(encoding).encode_java(text));
        copied_len = mapper.advance_to(span.end);
    }
    output.extend(&bytes[copied_len..]);
    output
}

/// Maps ascending text offsets to byte offsets by decoding. Encoding the text instead would be wrong, because
/// Shift_JIS and Big5 have two byte sequences for some characters.
struct OffsetMapper<'b> {
    bytes: &'b [u8],
    decoder: Decoder,
    byte_offset: usize,
    text_offset: usize,
}

impl OffsetMapper<'_> {
    /// Returns the byte offset that corresponds to `text_offset`.
    fn advance_to(&mut self, text_offset: u32) -> usize {
        // The text of a UTF-8 file equals its bytes, including the byte order mark.
        if self.decoder.encoding() == UTF_8 {
            return text_offset as usize;
        }
        while self.text_offset < text_offset as usize {
            let byte = &self.bytes[self.byte_offset..][..1];
            let (_, _, decoded_len, _) = self.decoder.decode_to_utf8(byte, &mut [0; 16], false);
            self.byte_offset += 1;
            self.text_offset += decoded_len;
        }
        self.byte_offset
    }
}

impl Encoding {
    /// Encodes Java `text`, with a Unicode escape for each character that this encoding cannot represent.
    pub fn encode_java(self, text: &str) -> Vec<u8> {
        if self.is_utf16() {
            let to_bytes = if self.0 == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return text.encode_utf16().flat_map(to_bytes).collect();
        }
        let is_representable = |c: &str| self.0.decode_without_bom_handling(&self.0.encode(c).0).0 == c;
        let mut escaped = String::with_capacity(text.len());
        for character in text.split_inclusive(|_| true) {
            if character.is_ascii() || is_representable(character) {
                escaped.push_str(character);
            } else {
                escaped.extend(character.encode_utf16().map(|unit| format!("\\u{unit:04x}")));
            }
        }
        self.0.encode(&escaped).0.into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unrepresentable_characters_are_escaped() {
        let replaced = apply_replacements(b"\xE9 x \xE9", "latin1".parse().unwrap(), [(Span::new(3, 4), "é→😀")]);
        assert_eq!(replaced, b"\xE9 \xE9\\u2192\\ud83d\\ude00 \xE9");
        // Shift_JIS would encode the yen sign as a backslash.
        assert_eq!("Shift_JIS".parse::<Encoding>().unwrap().encode_java("¥"), b"\\u00a5");
    }
}
