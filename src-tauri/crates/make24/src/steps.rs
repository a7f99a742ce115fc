//! Reads an answer as pupils are taught to write it, in steps, and puts the steps together into one formula.
//! A formula on its own is an answer of one step.
//!
//! ```text
//! answer = step {break step}       4+8=12, 6-4=2, 2×12=24
//! step   = sum {"=" sum}           8/(3-8/3) = 8/(1/3) = 24
//! ```

use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use crate::{
    Fault, Formula, Number, Operator, Puzzle, StepFault, SyntaxCause,
    parse::parse,
    token::{Token, Typed, tokenize},
};

/// What an earlier step made, until a later one uses it.
struct Made {
    formula: Formula,
    value: Number,
    step: String,
}

impl Puzzle {
    /// The formula holds only this hand's cards, so it cannot overflow.
    pub(crate) fn read_answer(&self, text: &str) -> Result<Formula, Fault> {
        let typed = tokenize(text)?;
        // A space or "、" after a result usually ends its step, but can also be part of a longer "=".
        self.join(&split(&typed, true)).or_else(|fault| self.join(&split(&typed, false)).or(Err(fault)))
    }

    fn join(&self, steps: &[Vec<Typed>]) -> Result<Formula, Fault> {
        let mut made = Vec::<Made>::new();
        for (number, step) in (1..).zip(steps) {
            let (is_alone, is_last) = (steps.len() == 1, number == steps.len());
            let text: String = step.iter().map(|typed| typed.text.as_str()).collect();
            let wrong = |fault| Fault::WrongStep { step: text.clone(), fault };
            let tokens = Vec::from_iter(step.iter().map(|typed| typed.token));
            let (work, claims) = sides(&tokens)?;
            let formula = self.work(work, &mut made)?;
            let (worked, mut claimed_values) = (checked_value(&formula), Vec::new());
            for &claim in &claims {
                let claimed = self.value_of(claim)?;
                claimed_values.push(claimed);
                let Some((left, right)) = worked.zip(claimed).filter(|(left, right)| left != right) else {
                    continue;
                };
                let is_worked_on =
                    numbers_at(claim, true).first().is_none_or(|&(_, length)| length < claim.len());
                // Before the cards are counted, because in `4+8=12×2=24` the fault is the first "=".
                if is_worked_on {
                    return Err(wrong(StepFault::Unequal {
                        left: left.to_string(),
                        right: right.to_string(),
                    }));
                }
                if right != self.target() && is_alone && claims.len() == 1 {
                    return Err(SyntaxCause::Equation.into());
                }
            }
            if !is_alone {
                if matches!(formula, Formula::Card(_)) {
                    return Err(SyntaxCause::MissingSign.into());
                }
                let used = made.iter().map(|made| &made.formula).chain([&formula]).flat_map(Formula::cards);
                if let Some(number) = self.first_surplus(used) {
                    return Err(wrong(StepFault::Lacks { number }));
                }
            }
            if is_last {
                if let Some(unused) = made.pop() {
                    return Err(Fault::WrongStep { step: unused.step, fault: StepFault::Unused });
                }
                self.check_cards(&formula)?;
            }
            let value = formula.evaluate(&mut |_| {}).ok_or(Fault::DivideByZero)?;
            for claimed in claimed_values {
                // After a lone formula, "= 24" only says what is being made, and has a fault of its own.
                if claimed != Some(value) && !(is_alone && claimed == Some(self.target())) {
                    return Err(wrong(StepFault::Makes { value: value.to_string() }));
                }
            }
            if is_last {
                return Ok(formula);
            }
            made.push(Made { formula, value, step: text });
        }
        Err(SyntaxCause::Empty.into())
    }

    /// Reads a step's work, taking from `made` each earlier result that it names.
    fn work(&self, mut tokens: &[Token], made: &mut Vec<Made>) -> Result<Formula, SyntaxCause> {
        let (mut read, mut results) = (Vec::new(), Vec::new());
        while let Some(&token) = tokens.first() {
            let may_be_signed = matches!(read.last(), None | Some(Token::Open(_) | Token::Sign(_)));
            let named = numbers_at(tokens, may_be_signed).into_iter().find_map(|(value, length)| {
                Some((made.iter().position(|made| made.value == value)?, length))
            });
            match (named, token) {
                (Some((place, _)), _) => {
                    read.push(Token::Result(results.len()));
                    results.push(made.remove(place).formula);
                }
                (None, Token::Decimal { .. }) => return Err(SyntaxCause::UnknownSymbol { symbol: '.' }),
                (None, token) => read.push(token),
            }
            tokens = &tokens[named.map_or(1, |(_, length)| length)..];
        }
        parse(&read, self.ace(), &results)
    }

    /// `None` if it divides by zero or is too large to be any step's value.
    fn value_of(&self, claim: &[Token]) -> Result<Option<Number>, SyntaxCause> {
        // Read directly, because a result can be larger than any card.
        match numbers_at(claim, true).first() {
            Some(&(value, length)) if length == claim.len() => Ok(Some(value)),
            _ => Ok(checked_value(&parse(claim, self.ace(), &[])?)),
        }
    }

    fn first_surplus(&self, mut used: impl Iterator<Item = u32>) -> Option<u32> {
        let mut left = self.cards().to_vec();
        used.find(|card| {
            left.iter().position(|other| other == card).map(|place| left.remove(place)).is_none()
        })
    }

    fn target(&self) -> Number {
        i128::from(self.rules().target).into()
    }

    fn ace(&self) -> u32 {
        if self.cards().contains(&14) && !self.cards().contains(&1) { 14 } else { 1 }
    }
}

/// Cuts at each comma and the like, and with `at_gaps` also where more work follows a result.
fn split(typed: &[Typed], at_gaps: bool) -> Vec<Vec<Typed>> {
    let mut steps = vec![Vec::<Typed>::new()];
    for (place, this) in typed.iter().enumerate() {
        let Some(step) = steps.last_mut() else { break };
        let next = typed.get(place + 1).map(|next| next.token);
        let has_result = step.iter().any(|typed| typed.token == Token::Equals)
            && step.last().is_some_and(|last| last.token.ends_operand());
        let is_pause = this.text == "、" && next.is_some_and(Token::starts_operand);
        let is_gap = is_pause || (this.follows_space && this.token.starts_operand());
        match this.token {
            Token::Break if next == Some(Token::Equals) => {}
            Token::Break => steps.push(Vec::new()),
            _ if at_gaps && has_result && is_gap => {
                steps.push(Vec::from_iter((!is_pause).then(|| this.clone())))
            }
            _ => step.push(this.clone()),
        }
    }
    steps.retain(|step| !step.is_empty());
    steps
}

/// The work of a step, and what it is said to equal.
fn sides(step: &[Token]) -> Result<(&[Token], Vec<&[Token]>), SyntaxCause> {
    let mut sides = Vec::from_iter(step.split(|token| *token == Token::Equals));
    if sides.len() > 1 {
        sides.pop_if(|last| last.is_empty());
    }
    if sides.len() > 1 && is_number(sides[0]) && !is_number(sides[1]) {
        sides.swap(0, 1);
    }
    let claims = sides.split_off(1);
    if claims.iter().any(|claim| claim.is_empty()) {
        Err(SyntaxCause::Equation)
    } else {
        Ok((sides[0], claims))
    }
}

fn is_number(side: &[Token]) -> bool {
    matches!(side, [Token::Number(_)] | [Token::Sign(Operator::Subtract), Token::Number(_)])
}

/// The numbers that the first tokens can spell, such as `-8/3` and `-8`, each with its length. The longest first.
fn numbers_at(tokens: &[Token], may_be_signed: bool) -> Vec<(Number, usize)> {
    let whole = |number: u64| Number::from(i128::from(number));
    match *tokens {
        [Token::Sign(Operator::Subtract), ..] if may_be_signed => {
            numbers_at(&tokens[1..], false).into_iter().map(|(value, length)| (-value, length + 1)).collect()
        }
        [Token::Number(top), Token::Sign(Operator::Divide), Token::Number(bottom @ 1..), ..]
            if top % bottom != 0 =>
        {
            vec![(whole(top) / whole(bottom), 3), (whole(top), 1)]
        }
        [Token::Number(number), ..] => vec![(whole(number), 1)],
        [Token::Decimal { digits, scale }, ..] => vec![(whole(digits.into()) / whole(scale.into()), 1)],
        _ => Vec::new(),
    }
}

fn checked_value(formula: &Formula) -> Option<Number> {
    match formula {
        Formula::Card(number) => Some(i128::from(*number).into()),
        Formula::Negative(inner) => Number::from(0).checked_sub(&checked_value(inner)?),
        Formula::Step(left, operator, right) => {
            let (left, right) = (checked_value(left)?, checked_value(right)?);
            match operator {
                Operator::Add => left.checked_add(&right),
                Operator::Subtract => left.checked_sub(&right),
                Operator::Multiply => left.checked_mul(&right),
                Operator::Divide => left.checked_div(&right),
            }
        }
    }
}
