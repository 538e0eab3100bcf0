//! Reading dice notation, by recursive descent.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = factor { "*" factor }
//! factor  = { "+" | "-" } ( number | handful | extreme | "(" sum ")" )
//! extreme = ( "max" | "min" ) "(" sum "," sum { "," sum } ")"
//! handful = [ number ] "d" ( number | "%" | "F" ) { reroll | explode | floor | cut }
//! ```

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use core::str::FromStr;

use super::extreme::Extreme;
use super::handful::{Cut, Explode, Handful, Reroll};
use super::{Bounds, Dice, DiceError, Part, Term};

impl FromStr for Dice {
    type Err = DiceError;

    fn from_str(text: &str) -> Result<Self, DiceError> {
        let mut reader = Reader { rest: text, column: 1, depth: 0, thrown: 0 };
        let dice = reader.sum()?;
        if reader.peek().is_some() { Err(reader.unexpected()) } else { Ok(dice) }
    }
}

/// An expression that need not fit an `i32` yet: the `2147483648` of `-2147483648`.
#[derive(Default)]
struct Draft {
    terms: Vec<Term>,
    bonus: i64,
}

impl Draft {
    fn of(part: Part) -> Self {
        Self { terms: vec![Term { sign: 1, part }], bonus: 0 }
    }

    fn signed(mut self, sign: i64) -> Self {
        self.terms.iter_mut().for_each(|term| term.sign *= sign);
        self.bonus *= sign;
        self
    }

    fn finish(mut self) -> Result<Dice, DiceError> {
        self.terms.shrink_to_fit();
        let dice = Dice { terms: self.terms, bonus: narrow(self.bonus)? };
        narrow_both(dice.bounds())?;
        Ok(dice)
    }
}

fn narrow(total: i64) -> Result<i32, DiceError> {
    total.try_into().map_err(|_| DiceError::OutOfRange)
}

fn narrow_both(bounds: Bounds) -> Result<Bounds, DiceError> {
    narrow(bounds.min).and(narrow(bounds.max)).and(Ok(bounds))
}

#[derive(Clone)]
struct Reader<'a> {
    rest: &'a str,
    /// The place of `rest` in the text, in characters from 1.
    column: usize,
    /// The brackets that are open.
    depth: u32,
    /// The dice read so far.
    thrown: u64,
}

// The grammar.
impl Reader<'_> {
    fn sum(&mut self) -> Result<Dice, DiceError> {
        let mut sum = Draft::default();
        let mut next_sign = Some(1);
        while let Some(sign) = next_sign {
            let Draft { terms, bonus } = self.product()?.signed(sign);
            sum.terms.extend(terms);
            sum.bonus = narrow(sum.bonus + bonus)?.into();
            next_sign = self.signs();
        }
        sum.finish()
    }

    fn product(&mut self) -> Result<Draft, DiceError> {
        let mut sign = self.signs().unwrap_or(1);
        let first = self.factor()?;
        if !self.times() {
            return Ok(first.signed(sign));
        }
        let mut factors = vec![first.finish()?];
        let mut bounds = factors[0].bounds();
        loop {
            sign *= self.signs().unwrap_or(1);
            let factor = self.factor()?.finish()?;
            bounds = narrow_both(bounds.times(factor.bounds()))?;
            factors.push(factor);
            if !self.times() {
                break;
            }
        }
        if factors.iter().all(|factor| factor.terms.is_empty()) {
            return Ok(Draft { terms: Vec::new(), bonus: sign * bounds.min });
        }
        factors.shrink_to_fit();
        Ok(Draft::of(Part::Product(factors)).signed(sign))
    }

    fn factor(&mut self) -> Result<Draft, DiceError> {
        let column = self.next_column();
        if self.eat('(') {
            let Dice { terms, bonus } = self.bracket(column, Self::sum)?;
            return Ok(Draft { terms, bonus: bonus.into() });
        }
        let is_max = self.eat_word("max(");
        if is_max || self.eat_word("min(") {
            return self.extreme(is_max, column);
        }
        let number = self.number()?;
        if !self.eat('d') {
            let number = number.ok_or_else(|| self.unexpected())?;
            return Ok(Draft { terms: Vec::new(), bonus: number.into() });
        }
        let handful = self.handful(number.unwrap_or(1))?;
        self.thrown += u64::from(handful.count);
        if self.thrown > u64::from(Dice::MAX_DICE) {
            return Err(DiceError::TooManyDice { count: self.thrown });
        }
        Ok(if handful.count == 0 { Draft::default() } else { Draft::of(Part::Handful(handful)) })
    }

    /// Reads what follows the `(` at `column` with `inside`, and then reads the `)`.
    fn bracket<T>(
        &mut self,
        column: usize,
        inside: impl FnOnce(&mut Self) -> Result<T, DiceError>,
    ) -> Result<T, DiceError> {
        if self.depth == Dice::MAX_DEPTH {
            return Err(DiceError::TooDeep { column });
        }
        self.depth += 1;
        let content = inside(self)?;
        self.depth -= 1;
        match self.peek() {
            None => Err(DiceError::Unclosed { column }),
            _ if self.eat(')') => Ok(content),
            _ => Err(self.unexpected()),
        }
    }

    /// What follows the `max(` or the `min(` at `column`.
    fn extreme(&mut self, is_max: bool, column: usize) -> Result<Draft, DiceError> {
        let mut operands = self.bracket(self.column - 1, |reader| {
            let mut operands = vec![reader.sum()?];
            while reader.eat(',') {
                operands.push(reader.sum()?);
            }
            Ok(operands)
        })?;
        // The writer of `max(2d6)` may mean the higher die, or 12.
        if operands.len() == 1 {
            return Err(DiceError::NothingToCompare { column });
        }
        operands.shrink_to_fit();
        let extreme = Extreme { is_max, operands };
        if extreme.operands.iter().all(|operand| operand.terms.is_empty()) {
            return Ok(Draft { terms: Vec::new(), bonus: extreme.bounds().min });
        }
        Ok(Draft::of(Part::Extreme(extreme)))
    }

    /// What follows the `d`.
    fn handful(&mut self, count: u32) -> Result<Handful, DiceError> {
        let fudge = self.eat('f');
        let sides = match fudge {
            true => 3,
            false if self.eat('%') => 100,
            false => self.number()?.ok_or_else(|| self.unexpected())?,
        };
        if sides == 0 {
            return Err(DiceError::Zero { count, sides });
        }
        let mut handful =
            Handful { count, sides, fudge, reroll: None, explode: None, floor: 1, cuts: [None; 2] };
        loop {
            let column = self.next_column();
            let left = handful.kept_ranks(count).len() as u32;
            let next_cut = handful.cuts.iter().position(Option::is_none);
            if !fudge && self.eat('r') {
                handful.reroll = Some(self.reroll(&handful, column)?);
            } else if !fudge && handful.explode.is_none() && self.eat('!') {
                handful.explode = Some(self.explode(sides, column)?);
            } else if !fudge && handful.floor == 1 && self.eat_word("min") {
                handful.floor = self.number()?.ok_or_else(|| self.unexpected())?.max(1);
                if handful.floor > sides {
                    return Err(DiceError::FloorTooHigh { floor: handful.floor, sides, column });
                }
            } else if let Some(index) = next_cut
                && let Some(cut) = self.cut(left, column)?
            {
                handful.cuts[index] = Some(cut);
            } else {
                return Ok(handful);
            }
        }
    }

    /// What follows the `r`.
    fn reroll(&mut self, handful: &Handful, column: usize) -> Result<Reroll, DiceError> {
        // `rr` is another name for `r`.
        let once = !self.eat('r') && self.eat('o');
        let refusal = DiceError::CannotReroll { column };
        let faces = self.faces(handful.sides, 1)?.ok_or(refusal.clone())?;
        let (mut low, mut high) = faces.into_inner();
        if let Some(earlier) = handful.reroll {
            // `r1r2` is `r<=2`.
            if earlier.once != once || low - 1 > earlier.high || earlier.low - 1 > high {
                return Err(refusal);
            }
            (low, high) = (low.min(earlier.low), high.max(earlier.high));
        }
        let reroll = Reroll { low, high, once };
        if reroll.faces() < handful.sides { Ok(reroll) } else { Err(refusal) }
    }

    /// What follows the `!`.
    fn explode(&mut self, sides: u32, column: usize) -> Result<Explode, DiceError> {
        let compounds = self.eat('!');
        match self.faces(sides, sides)? {
            Some(faces) if faces.contains(&sides) => {
                Ok(Explode { from: *faces.start(), compounds })
            }
            _ => Err(DiceError::CannotExplode { column }),
        }
    }

    /// The faces that `3`, `=3`, `<3`, `<=3`, `>3` or `>=3` names. `None` if the die has none.
    fn faces(&mut self, sides: u32, usual: u32) -> Result<Option<RangeInclusive<u32>>, DiceError> {
        let below = self.eat('<');
        let above = !below && self.eat('>');
        let equal = self.eat('=');
        let face = match self.number()? {
            None if below || above || equal => return Err(self.unexpected()),
            face => face.unwrap_or(usual),
        };
        let gap = u32::from(!equal);
        let (low, high) = match (below, above) {
            (true, _) => (Some(1), face.checked_sub(gap)),
            (_, true) => (face.checked_add(gap), Some(sides)),
            _ => (Some(face), Some(face)),
        };
        let faces = low.zip(high).map(|(low, high)| low.max(1)..=high.min(sides));
        Ok(faces.filter(|faces| !faces.is_empty()))
    }

    /// A rule that keeps or drops some of `count` dice, if one comes next.
    fn cut(&mut self, count: u32, column: usize) -> Result<Option<Cut>, DiceError> {
        if self.eat('k') {
            // A bare `k` means `kh`.
            let cut =
                if self.eat('h') || !self.eat('l') { Cut::KeepHighest } else { Cut::KeepLowest };
            match self.number()?.unwrap_or(1) {
                kept if kept == 0 || kept > count => Err(DiceError::CannotKeep { kept, count }),
                kept => Ok(Some(cut(kept))),
            }
        } else if self.eat('d') {
            // A bare `d` means `dl`.
            let cut =
                if self.eat('l') || !self.eat('h') { Cut::DropLowest } else { Cut::DropHighest };
            match self.number()?.unwrap_or(1) {
                dropped if dropped < count => Ok(Some(cut(dropped))),
                dropped => Err(DiceError::CannotDrop { dropped, count, column }),
            }
        } else {
            Ok(None)
        }
    }
}

// The characters. Text copied from a rule book has a typeset minus, dash or times sign.
impl Reader<'_> {
    /// The combined sign of several signs in a row. `format!` writes `+-5` for a negative bonus.
    fn signs(&mut self) -> Option<i64> {
        let signs = core::iter::from_fn(|| {
            if self.eat_any(['-', '−', '–']) { Some(-1) } else { self.eat('+').then_some(1) }
        });
        signs.reduce(|a, b| a * b)
    }

    fn times(&mut self) -> bool {
        self.eat_any(['*', '×', 'x'])
    }

    fn number(&mut self) -> Result<Option<u32>, DiceError> {
        if !self.peek().is_some_and(|next| next.is_ascii_digit()) {
            return Ok(None);
        }
        let length = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        self.take(length).parse().map(Some).map_err(|_| DiceError::OutOfRange)
    }

    fn eat_any(&mut self, wanted: [char; 3]) -> bool {
        wanted.into_iter().any(|wanted| self.eat(wanted))
    }

    /// Reads all of `word`, or nothing.
    fn eat_word(&mut self, word: &str) -> bool {
        let mut ahead = self.clone();
        let found = word.chars().all(|letter| ahead.eat(letter));
        if found {
            *self = ahead;
        }
        found
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek().is_some_and(|next| next.eq_ignore_ascii_case(&wanted));
        if found {
            self.take(wanted.len_utf8());
        }
        found
    }

    fn peek(&mut self) -> Option<char> {
        self.next_column();
        self.rest.chars().next()
    }

    /// Skips spaces, and returns the column of the next character.
    fn next_column(&mut self) -> usize {
        self.take(self.rest.len() - self.rest.trim_start().len());
        self.column
    }

    fn take(&mut self, bytes: usize) -> &str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.column += taken.chars().count();
        taken
    }

    fn unexpected(&mut self) -> DiceError {
        let Some(found) = self.peek() else { return DiceError::EndsEarly };
        DiceError::Unexpected { found, column: self.column }
    }
}
