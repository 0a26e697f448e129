//! javac's `@argfile` format.

use std::iter::Peekable;
use std::str::Chars;

/// Splits the `text` of an argfile into arguments.
pub(super) fn split_arguments(text: &str) -> Vec<String> {
    let (mut chars, mut arguments) = (text.chars().peekable(), Vec::new());
    while let Some(&c) = chars.peek() {
        match c {
            '#' => while chars.next_if(|&c| !is_line_terminator(c)).is_some() {},
            _ if c.is_ascii_whitespace() => _ = chars.next(),
            _ => arguments.push(read_argument(&mut chars)),
        }
    }
    arguments
}

/// A quote may open anywhere in an argument, and a line terminator closes it.
fn read_argument(chars: &mut Peekable<Chars<'_>>) -> String {
    let (mut argument, mut quote) = (String::new(), None);
    while let Some(c) =
        chars.next_if(|&c| if quote.is_some() { !is_line_terminator(c) } else { !c.is_ascii_whitespace() })
    {
        match c {
            '"' | '\'' if quote.is_none() => quote = Some(c),
            _ if quote == Some(c) => quote = None,
            '\\' if quote.is_some() => argument.extend(read_escape(chars)),
            _ => argument.push(c),
        }
    }
    argument
}

fn read_escape(chars: &mut Peekable<Chars<'_>>) -> Option<char> {
    match chars.next()? {
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'f' => Some('\x0C'),
        // A line continuation: the argument resumes after the indentation of the next line.
        c if is_line_terminator(c) => {
            while chars.next_if(char::is_ascii_whitespace).is_some() {}
            None
        }
        c => Some(c),
    }
}

fn is_line_terminator(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// The inverse of [`split_arguments`].
pub(super) fn join_arguments<'a>(arguments: impl Iterator<Item = &'a str>) -> String {
    let escape = |text: &str| text.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n").replace('\r', r"\r");
    arguments.map(|argument| format!("\"{}\"\n", escape(argument))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_arguments_round_trip() {
        let mut random = fastrand::Rng::with_seed(1);
        let alphabet: Vec<char> = "an \t\n\r\x0C\"'\\#@é".chars().collect();
        for _ in 0..2000 {
            let generate_argument =
                |()| (0..random.usize(..6)).map(|_| alphabet[random.usize(..alphabet.len())]).collect();
            let arguments: [String; 3] = [(); 3].map(generate_argument);
            assert_eq!(split_arguments(&join_arguments(arguments.iter().map(String::as_str))), arguments);
        }
    }
}
