//! A board's currency, and updating its cards' text when a name or the currency changes.

use super::{BoardPlan, BoardProblem, CardKind, Instruction, Reply, SquareKind};
use crate::{Money, SquareId};

/// How a sum of money is written. The default is `$200`.
///
/// ```
/// use game_patterns_monopoly::board::Currency;
///
/// assert_eq!(Currency::new("£", "").show(200), "£200");
/// assert_eq!(Currency::new("", " kr").show(200), "200 kr");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Currency {
    /// What comes before the number.
    pub before: String,
    /// What comes after it.
    pub after: String,
}

impl Currency {
    /// A currency that is written with these around the number.
    pub fn new(before: impl Into<String>, after: impl Into<String>) -> Self {
        Self { before: before.into(), after: after.into() }
    }

    /// `amount` in this currency.
    pub fn show(&self, amount: Money) -> String {
        format!("{}{amount}{}", self.before, self.after)
    }
}

impl Default for Currency {
    fn default() -> Self {
        Self::new("$", "")
    }
}

impl<E> BoardPlan<E> {
    /// Renames a square, here and in the text of each card or reply that sends a player to it.
    ///
    /// ```
    /// use game_patterns_monopoly::{CLASSIC_BOARD, SquareId};
    ///
    /// let mut plan = CLASSIC_BOARD.plan().clone();
    /// plan.rename(SquareId(24), "Carnival Road")?;
    /// assert_eq!(plan.decks[0].cards[3].text, "Follow the parade to Carnival Road");
    /// assert!(plan.rename(SquareId(40), "Nowhere").is_err());
    /// # Ok::<(), game_patterns_monopoly::board::BoardProblem>(())
    /// ```
    ///
    /// # Errors
    /// If the plan has no such square.
    pub fn rename(&mut self, id: SquareId, name: impl Into<String>) -> Result<(), BoardProblem> {
        let old = self.wording();
        self.squares.get_mut(id.index()).ok_or(BoardProblem::UnknownSquare(id))?.name = name.into();
        self.reword(&old);
        Ok(())
    }

    /// Changes the currency, here and where a card's or a reply's text gives the sum that it moves.
    pub fn set_currency(&mut self, currency: Currency) {
        let old = self.wording();
        self.currency = currency;
        self.reword(&old);
    }

    pub(crate) fn wording(&self) -> Wording {
        let names = self.squares.iter().map(|square| square.name.clone()).collect();
        Wording { names, currency: self.currency.clone() }
    }

    fn reword(&mut self, old: &Wording) {
        let new = self.wording();
        for square in &mut self.squares {
            if let SquareKind::Ask(replies) = &mut square.kind {
                new.update_replies(replies, old);
            }
        }
        self.reword_cards(old);
    }

    /// Replaces the `old` names and amounts on the plan's cards with the current ones.
    pub(crate) fn reword_cards(&mut self, old: &Wording) {
        let new = self.wording();
        for card in self.decks.iter_mut().flat_map(|deck| &mut deck.cards) {
            match &mut card.kind {
                CardKind::Obey(instruction) => new.update(&mut card.text, *instruction, old),
                CardKind::Ask(replies) => {
                    for &instruction in replies.iter().flat_map(|reply| &reply.instructions) {
                        new.update(&mut card.text, instruction, old);
                    }
                    new.update_replies(replies, old);
                }
                CardKind::JailFree | CardKind::Custom(_) => {}
            }
        }
    }
}

/// The words that a plan has for its squares and its sums.
pub(crate) struct Wording {
    names: Vec<String>,
    currency: Currency,
}

impl Wording {
    /// If `text` mentions the square or amount of `instruction` in the `old` words, replaces them.
    fn update(&self, text: &mut String, instruction: Instruction, old: &Self) {
        for (old, new) in old.words_for(instruction).iter().zip(self.words_for(instruction)) {
            if let Some(start) = last_mention(text, old) {
                text.replace_range(start..start + old.len(), &new);
            }
        }
    }

    fn update_replies(&self, replies: &mut [Reply], old: &Self) {
        for Reply { text, instructions } in replies {
            instructions.iter().for_each(|&instruction| self.update(text, instruction, old));
        }
    }

    fn words_for(&self, instruction: Instruction) -> Vec<String> {
        match instruction {
            Instruction::AdvanceTo(id) | Instruction::BackTo(id) => {
                self.names.get(id.index()).into_iter().cloned().collect()
            }
            _ => instruction.sums().map(|sum| self.currency.show(sum)).collect(),
        }
    }
}

/// The last position of `words` as whole words: `Go` is not in `Good`, nor `$10` in `$100`.
fn last_mention(text: &str, words: &str) -> Option<usize> {
    let joins = |letter: char| letter.is_ascii_alphanumeric();
    let stands_alone = |&start: &usize| {
        !text[..start].ends_with(joins) && !text[start + words.len()..].starts_with(joins)
    };
    text.rmatch_indices(words)
        .map(|(start, _)| start)
        .find(stands_alone)
        .filter(|_| !words.is_empty())
}
