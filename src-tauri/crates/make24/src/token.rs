//! Splits a typed answer into tokens, accepting what English and Chinese keyboards produce.

use itertools::Itertools;

use crate::{Operator, SyntaxCause, notation::face_value};

/// What pupils write before and between their steps.
const LINKING_WORDS: [&str; 11] =
    ["解:", "答:", "第一步:", "第二步:", "第三步:", "然后", "所以", " and then ", " and ", " then ", " so "];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// Saturates, so that an absurdly long number is simply not a card.
    Number(u64),
    /// Worth `digits / scale`. Only the result of a step can be one.
    Decimal {
        digits: u32,
        scale: u32,
    },
    Ace,
    /// Stands for what an earlier step made.
    Result(usize),
    Sign(Operator),
    Open(Bracket),
    Close(Bracket),
    Equals,
    /// Ends a step.
    Break,
}

impl Token {
    pub fn starts_operand(self) -> bool {
        matches!(self, Self::Number(_) | Self::Decimal { .. } | Self::Ace | Self::Result(_) | Self::Open(_))
    }

    pub fn ends_operand(self) -> bool {
        matches!(self, Self::Number(_) | Self::Decimal { .. } | Self::Ace | Self::Result(_) | Self::Close(_))
    }
}

/// A token with how it was written, so that a fault can quote its step.
#[derive(Clone)]
pub(crate) struct Typed {
    pub token: Token,
    pub text: String,
    pub follows_space: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round,
    Square,
    Curly,
}

pub(crate) fn tokenize(text: &str) -> Result<Vec<Typed>, SyntaxCause> {
    let text = String::from_iter(text.chars().map(narrow));
    let text = without_labels(LINKING_WORDS.iter().fold(text, |text, word| text.replace(word, ";")));
    let mut symbols = text.trim_end().trim_end_matches('.').chars().peekable();
    let (mut tokens, mut follows_space) = (Vec::new(), false);
    while let Some(symbol) = symbols.next() {
        let mut text = String::from(symbol);
        let token = match symbol {
            // Zero-width marks ride along with pasted text.
            '\u{200b}' | '\u{feff}' | '\u{fe0f}' => continue,
            // A line that starts with a minus is a step of its own, if the line before has its result.
            '\n' if has_result(&tokens) => Token::Break,
            _ if symbol.is_whitespace() => {
                follows_space = true;
                continue;
            }
            '0'..='9' => {
                text.extend(symbols.peeking_take_while(|&next| next.is_ascii_digit() || next == '.'));
                match text.split_once('.') {
                    None => Token::Number(text.parse().unwrap_or(u64::MAX)),
                    Some((whole, "")) => {
                        // A full stop, which ends the step.
                        let token = Token::Number(whole.parse().unwrap_or(u64::MAX));
                        tokens.push(Typed { token, text: whole.into(), follows_space });
                        Token::Break
                    }
                    Some((whole, part)) => {
                        decimal(whole, part).ok_or(SyntaxCause::UnknownSymbol { symbol: '.' })?
                    }
                }
            }
            ',' | ';' | '。' | '→' | '⇒' | '①'..='⑨' => Token::Break,
            'A' | 'a' => Token::Ace,
            '+' | '➕' => Token::Sign(Operator::Add),
            '-' | '−' | '‐' | '‑' | '‒' | '–' | '—' | '➖' => Token::Sign(Operator::Subtract),
            '*' | '×' | 'x' | 'X' | '·' | '⋅' | '∙' | '∗' | '✕' | '✖' => {
                Token::Sign(Operator::Multiply)
            }
            // Chinese input methods turn the slash key into an enumeration comma.
            '/' | '÷' | '∕' | '⁄' | '➗' | ':' | '∶' | '、' => Token::Sign(Operator::Divide),
            '(' => Token::Open(Bracket::Round),
            ')' => Token::Close(Bracket::Round),
            '[' | '【' | '〔' => Token::Open(Bracket::Square),
            ']' | '】' | '〕' => Token::Close(Bracket::Square),
            '{' | '「' | '『' => Token::Open(Bracket::Curly),
            '}' | '」' | '』' => Token::Close(Bracket::Curly),
            '=' => Token::Equals,
            _ => Token::Number(face_value(symbol).ok_or(SyntaxCause::UnknownSymbol { symbol })?.into()),
        };
        tokens.push(Typed { token, text, follows_space: std::mem::take(&mut follows_space) });
    }
    Ok(tokens)
}

fn has_result(tokens: &[Typed]) -> bool {
    let mut step = tokens.iter().rev().map(|typed| typed.token).take_while(|&token| token != Token::Break);
    step.next().is_some_and(Token::ends_operand) && step.any(|token| token == Token::Equals)
}

/// Turns the labels of `1. … 2. …`, `1) … 2) …` and `(1) … (2) …` into breaks.
fn without_labels(text: String) -> String {
    for (before, after) in [("", ". "), ("", "、"), ("", ")"), ("(", ")")] {
        let label = |number: usize| format!("{before}{number}{after}");
        let starts_step =
            |rest: &&str| rest.trim_start().starts_with(|c: char| c.is_alphanumeric() || "(-".contains(c));
        let Some(mut rest) = text.trim_start().strip_prefix(&label(1)).filter(starts_step) else { continue };
        let mut steps = Vec::new();
        // A label follows a result, so it comes after an "=" and some way past it.
        while let Some(result) = rest.find('=')
            && let Some((place, found)) = rest.match_indices(&label(steps.len() + 2)).find(|&(place, _)| {
                place > result
                    && !rest[result + 1..place].trim().is_empty()
                    && (!before.is_empty()
                        || rest[..place].ends_with(|c: char| c.is_whitespace() || ",;。".contains(c)))
            })
        {
            steps.push(&rest[..place]);
            rest = &rest[place + found.len()..];
        }
        if !steps.is_empty() {
            return steps.into_iter().chain([rest]).join(";");
        }
    }
    text
}

fn decimal(whole: &str, part: &str) -> Option<Token> {
    let scale = 10_u32.checked_pow(part.len().try_into().ok()?)?;
    Some(Token::Decimal { digits: format!("{whole}{part}").parse().ok()?, scale })
}

/// Maps a full-width form to ASCII. NFKC would also do it, but would read 2³ as 23.
pub(crate) fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - ('！' as u32 - '!' as u32)).unwrap_or(symbol),
        _ => symbol,
    }
}
