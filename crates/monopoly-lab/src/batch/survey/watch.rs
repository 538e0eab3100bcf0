//! Watching one game for what happens to each group, and for where players go bankrupt.

use crate::Estate;
use crate::monopoly::bots::{Bot, Match};
use crate::monopoly::effect::Effect;
use crate::monopoly::{Board, Event, Money, Reason, Seat, SquareId, SquareSet, View};

/// The most rent that counts for a group in one game, so that a sum of its squares fits.
pub(super) const MAX_RENT: Money = 100_000_000_000_000;

/// The colour groups, the railroads and the utilities that a board has.
pub(super) fn groups<E>(board: &Board<E>) -> Vec<(Estate, SquareSet)> {
    let mut estates = Estate::all(board);
    estates.retain(|(estate, _)| !matches!(estate, Estate::Single(_)));
    estates
}

/// What was seen of one game.
pub(super) struct Notes {
    /// For each of the board's [`groups`].
    pub groups: Vec<GroupNotes>,
    /// The square of each bankruptcy.
    pub ruins: Vec<SquareId>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct GroupNotes {
    pub completed: bool,
    /// The first player who held all of it, if nobody was out yet.
    pub owner: Option<Seat>,
    pub built: bool,
    pub rent: Money,
}

impl Notes {
    /// Plays `contest` to its end.
    pub(super) fn take<E: Effect, B: Bot<E>>(
        contest: &mut Match<E, B>,
        groups: &[(Estate, SquareSet)],
    ) -> Self {
        let notes = Self { groups: vec![GroupNotes::default(); groups.len()], ruins: Vec::new() };
        // Deeds may have been dealt before the first action.
        let mut watcher = Watcher { groups, notes, deeds_moved: true, bankrupts: 0, unpaid: None };
        loop {
            let mover = contest.game().view().turn();
            if contest.step(|event| watcher.see(event)).is_none() {
                return watcher.notes;
            }
            watcher.look(contest.game().view(), mover);
        }
    }

    pub(super) fn ruins_on(&self, square: SquareId) -> u64 {
        self.ruins.iter().filter(|&&ruin| ruin == square).count() as u64
    }
}

struct Watcher<'a> {
    groups: &'a [(Estate, SquareSet)],
    notes: Notes,
    deeds_moved: bool,
    bankrupts: usize,
    /// The deed whose rent caused the latest bankruptcy, if a rent did.
    unpaid: Option<SquareId>,
}

impl Watcher<'_> {
    #[inline]
    fn see(&mut self, event: Event) {
        match event {
            Event::Paid { amount, reason: Reason::Rent(deed), .. } => self.earn(deed, amount),
            Event::Paid { amount, reason: Reason::Bankruptcy, .. } => {
                if let Some(deed) = self.unpaid {
                    self.earn(deed, amount);
                }
            }
            Event::Built { square, .. } => {
                if let Some(group) = self.group_of(square) {
                    group.built = true;
                }
            }
            Event::Bought { .. } | Event::DeedMoved { .. } => self.deeds_moved = true,
            Event::Bankrupt(debt) => {
                self.bankrupts += 1;
                self.unpaid = if let Reason::Rent(deed) = debt.reason { Some(deed) } else { None };
            }
            _ => {}
        }
    }

    /// Notes what only the view can tell, after an action in the turn of `mover`.
    fn look<E>(&mut self, view: &View<E>, mover: Seat) {
        if self.bankrupts > self.notes.ruins.len() {
            self.notes.ruins.resize(self.bankrupts, view.players()[mover.index()].square());
        }
        // The winner inherits from the last bankrupt, but never plays with those groups.
        if std::mem::take(&mut self.deeds_moved) && !view.is_over() {
            for (&(_, deeds), group) in self.groups.iter().zip(&mut self.notes.groups) {
                let holder = deeds.first().and_then(|deed| view.title(deed).owner());
                if !group.completed && holder.is_some_and(|it| deeds.is_subset(view.deeds(it))) {
                    group.completed = true;
                    // Later groups go to whoever is already winning, so they say little about the group.
                    group.owner = holder.filter(|_| self.bankrupts == 0);
                }
            }
        }
    }

    fn earn(&mut self, deed: SquareId, amount: Money) {
        if let Some(group) = self.group_of(deed) {
            group.rent = (group.rent + amount).min(MAX_RENT);
        }
    }

    fn group_of(&mut self, deed: SquareId) -> Option<&mut GroupNotes> {
        let place = self.groups.iter().position(|(_, deeds)| deeds.contains(deed))?;
        self.notes.groups.get_mut(place)
    }
}
