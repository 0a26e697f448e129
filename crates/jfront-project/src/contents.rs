//! The bytes of a file together with their decoded text.

use std::borrow::Cow;
use std::fs;
use std::io::{self, Read};
use std::path::Path;

use jfront_diagnostics::Diagnostic;
use jfront_parser::{ParseOptions, Parsed};
use jfront_reader::{BYTE_ORDER_MARK, MAX_SOURCE_LEN, Source, Span};

use crate::encoding::Encoding;
use crate::transcode;

/// The decoded text of a file, its original bytes, and the diagnostic from decoding them.
#[derive(Clone, Debug)]
pub struct FileContents {
    source: Source,
    encoding: Encoding,
    /// `None` if the bytes equal the UTF-8 text, which avoids a copy in the common case.
    bytes: Option<Vec<u8>>,
    diagnostic: Option<Diagnostic>,
}

impl FileContents {
    /// Reads the file at `path` and decodes it as `encoding`.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_file(path: &Path, encoding: Encoding) -> io::Result<Self> {
        let file = fs::File::open(path)?;
        let len = file.metadata()?.len();
        Self::read(Some(&path.to_string_lossy()), file, len, encoding)
    }

    /// Reads `reader` to its end and decodes it as `encoding`. `len_hint` is the expected number of bytes, or 0.
    ///
    /// # Errors
    /// If reading fails. [`io::ErrorKind::FileTooLarge`] if `len_hint`, the bytes or the decoded text exceed
    /// [`MAX_SOURCE_LEN`]. Reading stops at that limit even if `len_hint` is too small.
    pub fn read(name: Option<&str>, reader: impl Read, len_hint: u64, encoding: Encoding) -> io::Result<Self> {
        let mut bytes = Vec::with_capacity(check_len(len_hint)?);
        reader.take(MAX_SOURCE_LEN as u64 + 1).read_to_end(&mut bytes)?;
        check_len(bytes.len() as u64)?;
        let (text, bytes, diagnostic) = match decode_bytes(&bytes, encoding) {
            (Cow::Owned(text), diagnostic) => (text, Some(bytes), diagnostic),
            // The text keeps a UTF-8 byte order mark, so that text offsets equal file offsets.
            (Cow::Borrowed(_), _) => (String::from_utf8(bytes).expect("only UTF-8 is borrowed"), None, None),
        };
        check_len(text.len() as u64)?;
        let source = match name {
            Some(name) => Source::named(name, text),
            None => Source::new(text),
        };
        Ok(Self { source, encoding, bytes, diagnostic })
    }

    /// The text. Undecodable bytes are U+FFFD in it.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The encoding that was requested. A byte order mark may have overridden it.
    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    /// The bytes that were read.
    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or(self.source.text().as_bytes())
    }

    /// The error for the first undecodable bytes, if there are any.
    pub fn decoding_error(&self) -> Option<&Diagnostic> {
        self.diagnostic.as_ref().filter(|diagnostic| diagnostic.is_error())
    }

    /// Whether the file starts with a byte order mark that javac rejects in the requested encoding.
    pub fn has_unexpected_byte_order_mark(&self) -> bool {
        // The only warning from decoding is for a UTF-16 mark, which the text does not keep.
        let has_warning = self.diagnostic.as_ref().is_some_and(|diagnostic| !diagnostic.is_error());
        has_warning || self.source.text().starts_with(BYTE_ORDER_MARK)
    }

    /// Parses the text with `options`. The diagnostics include that from decoding.
    pub fn parse(&self, options: &ParseOptions) -> Parsed {
        let parsed = options.parse(&self.source);
        let diagnostics = self.merge_diagnostics(parsed.diagnostics());
        parsed.with_diagnostics(diagnostics)
    }

    /// Returns the diagnostic from decoding, followed by `syntax_diagnostics`. After a decoding error the latter are
    /// omitted, because they describe a corrupted text.
    pub fn merge_diagnostics(&self, syntax_diagnostics: &[Diagnostic]) -> Vec<Diagnostic> {
        let syntax_diagnostics = if self.decoding_error().is_some() { &[] } else { syntax_diagnostics };
        self.diagnostic.iter().chain(syntax_diagnostics).cloned().collect()
    }

    /// Returns the bytes of the file with `replacements` applied and all other bytes unchanged. The spans are in the
    /// decoded text and must ascend. A character that the encoding cannot represent becomes a Unicode escape.
    ///
    /// # Panics
    /// If a span is outside the text.
    pub fn apply_replacements<'r>(&self, replacements: impl IntoIterator<Item = (Span, &'r str)>) -> Vec<u8> {
        transcode::apply_replacements(self.bytes(), self.encoding, replacements)
    }

    /// As [`apply_replacements`](Self::apply_replacements), but returns the decoded text.
    pub fn apply_replacements_to_text<'r>(&self, replacements: impl IntoIterator<Item = (Span, &'r str)>) -> String {
        let bytes = transcode::apply_replacements(self.source.text().as_bytes(), Encoding::default(), replacements);
        String::from_utf8_lossy_owned(bytes)
    }
}

fn decode_bytes(bytes: &[u8], encoding: Encoding) -> (Cow<'_, str>, Option<Diagnostic>) {
    let (text, actual_encoding, has_errors) = encoding.0.decode(bytes);
    let actual_encoding = Encoding(actual_encoding);
    let diagnostic = match has_errors {
        true => Some(create_decoding_error(bytes, actual_encoding, text.len())),
        false => (actual_encoding.is_utf16() && !encoding.is_utf16()).then(create_utf16_warning),
    };
    (text, diagnostic)
}

/// Decodes again up to the first invalid bytes, because the text may contain a genuine U+FFFD before them.
#[cold]
fn create_decoding_error(bytes: &[u8], encoding: Encoding, text_len: usize) -> Diagnostic {
    const REPLACEMENT_LEN: u32 = char::REPLACEMENT_CHARACTER.len_utf8() as u32;
    let mut valid_prefix = String::with_capacity(text_len + 16);
    let _ = encoding.0.new_decoder().decode_to_string_without_replacement(bytes, &mut valid_prefix, true);
    let start = valid_prefix.len() as u32;
    let message = format!("these bytes are not {encoding}; specify the file's encoding with `--encoding`");
    let help = if encoding_rs::Encoding::for_bom(bytes).is_some() {
        format!("the file starts with the byte order mark of {encoding}, which overrides `--encoding`")
    } else {
        "common ones are windows-1252, ISO-8859-1, GBK, Big5, Shift_JIS, EUC-KR and UTF-8".to_owned()
    };
    Diagnostic::error("unmappable.character", Span::new(start, start + REPLACEMENT_LEN), message).with_help(help)
}

fn create_utf16_warning() -> Diagnostic {
    Diagnostic::warning("jfront.utf16", Span::empty(0), "this file is UTF-16, which javac rejects by default")
        .with_help("save it as UTF-8, or give javac `-encoding UTF-16` and jfront `--encoding UTF-16`")
}

fn check_len(len: u64) -> io::Result<usize> {
    usize::try_from(len).ok().filter(|&len| len <= MAX_SOURCE_LEN).ok_or_else(|| {
        let message = format!("it is larger than {} MiB, the limit for one source file", MAX_SOURCE_LEN >> 20);
        io::Error::new(io::ErrorKind::FileTooLarge, message)
    })
}
