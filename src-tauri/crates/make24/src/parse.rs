//! Reads tokens as a formula.
//!
//! ```text
//! sum     = ["-"] product {("+" | "-") product}
//! product = operand {("*" | "/" | nothing, beside a bracket) operand}
//! operand = number | "(" sum ")"
//! ```

use crate::{Formula, Operator, SyntaxCause, token::Token};

/// A number too large for any card is read as `u32::MAX`, which no hand holds.
/// `results` are the formulas that [`Token::Result`] stands for.
pub(crate) fn parse(tokens: &[Token], ace: u32, results: &[Formula]) -> Result<Formula, SyntaxCause> {
    let mut parser = Parser { tokens, next: 0, ace, results };
    if parser.tokens.is_empty() {
        return Err(SyntaxCause::Empty);
    }
    let formula = parser.sum()?;
    match parser.peek() {
        None => Ok(formula),
        Some(_) => Err(SyntaxCause::Brackets),
    }
}

struct Parser<'a> {
    tokens: &'a [Token],
    next: usize,
    ace: u32,
    results: &'a [Formula],
}

impl Parser<'_> {
    fn peek(&self) -> Option<Token> {
        self.tokens.get(self.next).copied()
    }

    fn take(&mut self) -> Option<Token> {
        self.peek().inspect(|_| self.next += 1)
    }

    fn take_sign(&mut self, wanted: &[Operator]) -> Option<Operator> {
        let operator = *wanted.iter().find(|&&operator| self.peek() == Some(Token::Sign(operator)))?;
        self.next += 1;
        Some(operator)
    }

    fn sum(&mut self) -> Result<Formula, SyntaxCause> {
        let mut sum = match self.take_sign(&[Operator::Subtract]) {
            Some(_) => Formula::Negative(Box::new(self.product()?)),
            None => self.product()?,
        };
        while let Some(operator) = self.take_sign(&[Operator::Add, Operator::Subtract]) {
            sum = Formula::join(sum, operator, self.product()?);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Formula, SyntaxCause> {
        let mut product = self.operand()?;
        let mut after_division = false;
        loop {
            let operator = match self.take_sign(&[Operator::Multiply, Operator::Divide]) {
                Some(operator) => operator,
                None if !self.implies_product()? => return Ok(product),
                None if after_division => return Err(SyntaxCause::AmbiguousDivision),
                None => Operator::Multiply,
            };
            after_division = operator == Operator::Divide;
            product = Formula::join(product, operator, self.operand()?);
        }
    }

    /// Whether another operand follows the last with no sign between them.
    fn implies_product(&self) -> Result<bool, SyntaxCause> {
        match (self.tokens[self.next - 1], self.peek()) {
            (_, next) if !next.is_some_and(Token::starts_operand) => Ok(false),
            (_, Some(Token::Open(_))) | (Token::Close(_), _) => Ok(true),
            _ => Err(SyntaxCause::MissingSign),
        }
    }

    fn operand(&mut self) -> Result<Formula, SyntaxCause> {
        match self.take() {
            Some(Token::Number(number)) => Ok(Formula::Card(number.try_into().unwrap_or(u32::MAX))),
            Some(Token::Decimal { digits, scale }) => {
                Ok(Formula::join(Formula::Card(digits), Operator::Divide, Formula::Card(scale)))
            }
            Some(Token::Result(place)) => Ok(self.results[place].clone()),
            Some(Token::Ace) => Ok(Formula::Card(self.ace)),
            Some(Token::Open(bracket)) => {
                let inner = self.sum()?;
                if self.take() == Some(Token::Close(bracket)) {
                    Ok(inner)
                } else {
                    Err(SyntaxCause::Brackets)
                }
            }
            _ => Err(SyntaxCause::MissingNumber),
        }
    }
}
