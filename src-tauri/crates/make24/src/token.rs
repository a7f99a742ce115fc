//! Splits a typed answer into tokens, accepting what English and Chinese keyboards produce.

use itertools::Itertools;

use crate::{Operator, SyntaxCause, puzzle::face_value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// Saturates, so that an absurdly long number is simply not a card.
    Number(u64),
    Ace,
    Sign(Operator),
    Open(Bracket),
    Close(Bracket),
    Equals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round,
    Square,
    Curly,
}

pub(crate) fn tokenize(text: &str) -> Result<Vec<Token>, SyntaxCause> {
    let mut symbols = text.chars().map(narrow).peekable();
    let mut tokens = Vec::new();
    while let Some(symbol) = symbols.next() {
        tokens.push(match symbol {
            // Zero-width marks ride along with pasted text.
            '\u{200b}' | '\u{feff}' | '\u{fe0f}' => continue,
            _ if symbol.is_whitespace() => continue,
            '0'..='9' => {
                let digits: String =
                    [symbol].into_iter().chain(symbols.peeking_take_while(char::is_ascii_digit)).collect();
                Token::Number(digits.parse().unwrap_or(u64::MAX))
            }
            'A' | 'a' => Token::Ace,
            '+' | '➕' => Token::Sign(Operator::Add),
            '-' | '−' | '‐' | '‑' | '‒' | '–' | '—' | '➖' => Token::Sign(Operator::Subtract),
            '*' | '×' | 'x' | 'X' | '·' | '⋅' | '∙' | '∗' | '✕' | '✖' => {
                Token::Sign(Operator::Multiply)
            }
            // Chinese input methods turn the slash key into an enumeration comma.
            '/' | '÷' | '∕' | '⁄' | '➗' | '、' => Token::Sign(Operator::Divide),
            '(' => Token::Open(Bracket::Round),
            ')' => Token::Close(Bracket::Round),
            '[' | '【' | '〔' => Token::Open(Bracket::Square),
            ']' | '】' | '〕' => Token::Close(Bracket::Square),
            '{' | '「' | '『' => Token::Open(Bracket::Curly),
            '}' | '」' | '』' => Token::Close(Bracket::Curly),
            '=' => Token::Equals,
            _ => Token::Number(face_value(symbol).ok_or(SyntaxCause::UnknownSymbol { symbol })?.into()),
        });
    }
    Ok(tokens)
}

/// Maps a full-width form to ASCII. NFKC would also do it, but would read 2³ as 23.
fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - ('！' as u32 - '!' as u32)).unwrap_or(symbol),
        _ => symbol,
    }
}
