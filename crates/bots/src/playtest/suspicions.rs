//! Leaks that only many samples can show, since any one may match the real game by luck.

use std::mem::Discriminant;

use super::SecretsFailure;

/// Fewer matches than this, with no exception, may still be luck or fair deduction.
const EVIDENCE: u32 = 10;

#[derive(PartialEq)]
pub(super) enum Subject<Action> {
    /// The actions of one enum variant, or all of them if they are not an enum.
    Kind(Discriminant<Action>),
    Deal {
        seat: usize,
    },
    Secret {
        secret: usize,
        seat: usize,
    },
}

pub(super) struct Suspicions<Action>(Vec<Suspicion<Action>>);

struct Suspicion<Action> {
    subject: Subject<Action>,
    first_seen: SecretsFailure,
    /// How often it has looked like a leak, or `None` after any case that did not.
    evidence: Option<u32>,
}

impl<Action> Default for Suspicions<Action> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Action: PartialEq> Suspicions<Action> {
    /// Counts one more case against `subject`, or clears it permanently.
    pub(super) fn weigh(
        &mut self,
        subject: Subject<Action>,
        looks_leaked: impl FnOnce() -> bool,
        failure: impl FnOnce() -> SecretsFailure,
    ) {
        let place = self.0.iter().position(|known| known.subject == subject).unwrap_or_else(|| {
            self.0.push(Suspicion { subject, first_seen: failure(), evidence: Some(0) });
            self.0.len() - 1
        });
        let evidence = &mut self.0[place].evidence;
        *evidence = evidence.and_then(|cases| looks_leaked().then_some(cases.saturating_add(1)));
    }

    pub(super) fn verdict(self) -> Result<(), SecretsFailure> {
        let proven = self.0.into_iter().find(|suspicion| suspicion.evidence >= Some(EVIDENCE));
        proven.map_or(Ok(()), |suspicion| Err(suspicion.first_seen))
    }
}
