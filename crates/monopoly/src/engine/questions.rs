//! Squares and cards that ask, that come from another crate, or both.

use super::Engine;
use crate::chance::RandomSource;
use crate::id::numbered;
use crate::refusal::{Allowed, ensure};
use crate::view::Task;
use crate::{Asker, Decision, Effect, Event, Instruction, MAX_EFFECTS_PER_THROW, MAX_INSTRUCTIONS};
use crate::{Question, Refusal, Reply, ReplyId, Seat, View};

impl<E> View<E> {
    /// The replies that the decider may [choose](crate::Action::Choose) from, with their numbers.
    /// There are none unless a [question](Decision::Question) is open.
    pub fn replies(&self) -> impl Iterator<Item = (ReplyId, &Reply)> {
        let question = match self.decision() {
            Decision::Question(question) => Some(question),
            _ => None,
        };
        question.into_iter().flat_map(|question| {
            numbered(self.board.replies(question.asker))
                .map(|(number, reply)| (ReplyId(number), reply))
                .filter(|&(reply, _)| question.offers(reply))
        })
    }

    pub(super) fn check_choose(&self, question: &Question, reply: ReplyId) -> Allowed {
        ensure!(question.offers(reply), Refusal::NoSuchReply(reply));
        Ok(())
    }
}

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    /// Counts one more effect, unless this throw has reached the limit. These are the steps that a
    /// board cannot be checked for, so this limit ends any loop of them.
    pub(super) fn begin_effect(&mut self) -> bool {
        let effects = &mut self.view.progress.effects;
        let allowed = *effects < MAX_EFFECTS_PER_THROW;
        *effects = effects.saturating_add(1);
        allowed
    }

    /// Lets a square or a card that asks, or a custom one, take effect.
    pub(super) fn set_off(&mut self, seat: Seat, asker: Asker) {
        if !self.begin_effect() {
            return;
        }
        let view = &*self.view;
        let effect = view.board.effect(asker);
        let offered: Vec<_> = numbered(view.board.replies(asker))
            .map(|(number, _)| ReplyId(number))
            .filter(|&reply| effect.is_none_or(|effect| effect.offers(reply, seat, view)))
            .collect();
        match offered[..] {
            [] => {
                let instructions = effect.map(|effect| effect.resolve(seat, view, self.rng));
                self.defer_instructions(instructions.unwrap_or_default());
            }
            [only] => self.choose(seat, asker, only),
            _ => self.ask(seat, Decision::Question(Question::new(asker, &offered))),
        }
    }

    pub(super) fn choose(&mut self, seat: Seat, asker: Asker, reply: ReplyId) {
        self.emit(Event::Chose { seat, asker, reply });
        let view = &*self.view;
        let mut instructions = view.board.replies(asker)[reply.index()].instructions.clone();
        if let Some(effect) = view.board.effect(asker) {
            instructions.extend(effect.resolve_reply(reply, seat, view, self.rng));
        }
        self.defer_instructions(instructions);
    }

    /// Queues instructions. A custom effect's were not checked with the board.
    fn defer_instructions(&mut self, instructions: Vec<Instruction>) {
        let start = self.view.progress.agenda.len();
        for (place, instruction) in instructions.into_iter().enumerate() {
            if place < MAX_INSTRUCTIONS
                && self.view.board.plan().check_instruction(instruction).is_ok()
            {
                self.defer(Task::Obey(instruction));
            } else {
                self.emit(Event::Ignored(instruction));
            }
        }
        self.view.progress.agenda[start..].reverse();
    }
}
