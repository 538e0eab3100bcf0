//! Who sits where, and whose turn it is.

mod lap;
#[cfg(feature = "serde")]
mod save;
mod seat;

use alloc::vec::Vec;

use crate::list::first_repeat;
use crate::{MAX_PLAYERS, TableError, TurnRefusal};
use seat::Seat;
pub use seat::{Direction, Event, Order, Place};

/// Players in seats, taking turns around the table.
///
/// A *lap* ends when everyone who was seated at its start has acted, been skipped, sat out or left.
/// Extra turns and new players do not make it longer.
///
/// To end a turn, you name the player who ends it. A player who leaves on their own turn has ended
/// it already, so a second call by mistake is refused, and the next player keeps their turn.
///
/// ```
/// use game_patterns_turns::{Place, Table};
///
/// let mut table = Table::new(['A', 'B', 'C'])?;
/// table.join('D', Place::Before('A'))?;
/// assert_eq!(String::from_iter(table.preview(4)), "BCDA");
///
/// table.leave(&'A', |_| {})?;
/// assert_eq!(table.current(), Some(&'B'));
/// assert!(table.end_turn(&'A', |_| {}).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "PlayerManager")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(
        try_from = "save::Unchecked<P>",
        bound(deserialize = "P: serde::Deserialize<'de> + Clone + PartialEq + core::fmt::Debug")
    )
)]
#[doc(alias = "TurnOrder")]
pub struct Table<P> {
    seats: Vec<Seat<P>>,
    /// The seat that has the turn or, while nobody has it, the seat that is next.
    at: usize,
    in_turn: bool,
    direction: Direction,
    order: Order,
    laps_completed: u32,
    laps_left: Option<u32>,
    /// How many seats the lap still waits for: 0 between laps.
    #[cfg_attr(feature = "serde", serde(skip))]
    due: usize,
}

impl<P> Default for Table<P> {
    /// An empty table, where the first to join starts.
    fn default() -> Self {
        Self {
            seats: Vec::new(),
            at: 0,
            in_turn: false,
            direction: Direction::Forward,
            order: Order::Around,
            laps_completed: 0,
            laps_left: None,
            due: 0,
        }
    }
}

impl<P> Table<P> {
    /// Whose turn it is. It is nobody's if the table is over or empty, or if all players sit out.
    #[inline]
    pub fn current(&self) -> Option<&P> {
        self.in_turn.then(|| &self.seats[self.at].player)
    }

    /// Everyone seated, from the first seat to the last, those who sit out included.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &P> + ExactSizeIterator + Clone {
        self.seats.iter().map(|seat| &seat.player)
    }

    /// How many players are seated, those who sit out included.
    pub fn len(&self) -> usize {
        self.seats.len()
    }

    /// Whether nobody is seated.
    pub fn is_empty(&self) -> bool {
        self.seats.is_empty()
    }

    /// Which way the turn is going.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// How many laps have ended. The count stops at `u32::MAX`, but play continues.
    pub fn laps_completed(&self) -> u32 {
        self.laps_completed
    }

    /// How many laps remain, the one in progress included, if there is a limit.
    pub fn laps_left(&self) -> Option<u32> {
        self.laps_left
    }

    /// Whether the last lap, and any extra turns that follow it, have been played.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.laps_left == Some(0) && !self.in_turn
    }

    /// Reverses the direction of play. The turn in progress continues.
    pub fn reverse(&mut self) {
        self.direction = self.direction.reversed();
    }
}

impl<P: Clone + PartialEq> Table<P> {
    /// Seats `players` in order, and gives the first the turn.
    ///
    /// # Errors
    /// If a player is listed twice, or there are more than [`MAX_PLAYERS`].
    pub fn new(players: impl IntoIterator<Item = P>) -> Result<Self, TableError<P>> {
        let seats = players.into_iter().take(MAX_PLAYERS + 1).map(Seat::new).collect();
        let mut table = Self { seats, ..Self::default() };
        table.check_players()?;
        table.seek(&mut |_| {});
        Ok(table)
    }

    /// Sets what happens at the end of a lap. The default is [`Order::Around`].
    #[must_use]
    pub fn with_order(mut self, order: Order) -> Self {
        self.order = order;
        self
    }

    /// Stops play after this many laps, the one in progress included. By default it never stops.
    #[must_use]
    pub fn with_laps(mut self, laps: u32) -> Self {
        self.laps_left = Some(laps);
        if laps == 0 {
            self.abandon_lap();
        } else if !self.in_turn {
            self.seek(&mut |_| {});
        }
        self
    }

    /// Whether the player is seated.
    pub fn contains(&self, player: &P) -> bool {
        self.seat(player).is_some()
    }

    /// Whether the player is seated and sitting out.
    pub fn is_sitting_out(&self, player: &P) -> bool {
        self.seat(player).is_some_and(|seat| seat.sitting_out)
    }

    /// How many turns the player will lose.
    pub fn skips(&self, player: &P) -> u8 {
        self.seat(player).map_or(0, |seat| seat.skips)
    }

    /// How many extra turns the player is owed.
    pub fn extra_turns(&self, player: &P) -> u8 {
        self.seat(player).map_or(0, |seat| seat.extra_turns)
    }

    /// Everyone not sitting out, once each, in the direction of play. It starts with the player who
    /// has the turn or, if nobody has it, who is next. Unlike a [`preview`](Self::preview), it
    /// ignores skips and extra turns.
    pub fn playing(&self) -> impl Iterator<Item = &P> + Clone {
        self.playing_from(self.at)
    }

    /// The nearest other player after this one, in the direction of play, who is not sitting out.
    pub fn after(&self, player: &P) -> Option<&P> {
        let seat = self.position(player).ok()?;
        self.playing_from(seat).find(|&other| other != player)
    }

    /// Who takes the next `turns` turns after the one in progress, if nothing else happens.
    /// There are fewer if play stops first.
    pub fn preview(&self, turns: usize) -> impl Iterator<Item = &P> {
        let mut rehearsal = self.by_reference();
        core::iter::from_fn(move || {
            rehearsal.current()?;
            rehearsal.finish_turn(&mut |_| {});
            rehearsal.current().copied()
        })
        .take(turns)
    }

    /// Checks that it is this player's turn.
    ///
    /// # Errors
    /// If it is not, they are not seated, or the table [is over](Self::is_over).
    #[inline]
    pub fn check(&self, player: &P) -> Result<(), TurnRefusal<P>> {
        if self.current() == Some(player) {
            return Ok(());
        }
        Err(if self.is_over() { TurnRefusal::Over } else { self.why_not(player) })
    }

    /// Ends the player's turn, and starts the next turn. It allocates nothing.
    ///
    /// # Errors
    /// If it is not their turn.
    #[inline]
    pub fn end_turn(
        &mut self,
        player: &P,
        mut on_event: impl FnMut(Event<P>),
    ) -> Result<(), TurnRefusal<P>> {
        self.check(player)?;
        self.finish_turn(&mut on_event);
        Ok(())
    }

    /// Ends the player's turn, and continues from the seat of `next`. The lap still waits for any
    /// player who was jumped over, and extra turns owed to `player` wait for their next turn.
    ///
    /// # Errors
    /// If it is not the turn of `player`, or `next` is not seated or is sitting out.
    pub fn pass_to(
        &mut self,
        player: &P,
        next: &P,
        mut on_event: impl FnMut(Event<P>),
    ) -> Result<(), TurnRefusal<P>> {
        self.check(player)?;
        let seat = self.playing_position(next)?;
        self.jump_to(seat, &mut on_event);
        Ok(())
    }

    /// Starts a fresh lap, going forward, with this player's turn. The lap in progress is not
    /// counted, and any skip that the player has waits for their next turn.
    ///
    /// # Errors
    /// If they are not seated or are sitting out, or the last lap has been played.
    pub fn start_with(&mut self, player: &P) -> Result<(), TurnRefusal<P>> {
        let seat = self.playing_position(player)?;
        if self.laps_left == Some(0) {
            return Err(TurnRefusal::Over);
        }
        self.direction = Direction::Forward;
        self.start_at(seat);
        Ok(())
    }

    /// Makes the player lose a turn, the next time that the turn reaches their seat. Skips add up.
    ///
    /// # Errors
    /// If they are not seated, or have [`MAX_OWED`](crate::MAX_OWED) skips already.
    pub fn skip(&mut self, player: &P) -> Result<(), TurnRefusal<P>> {
        let seat = self.position(player)?;
        owe_one_more(&mut self.seats[seat].skips, player)
    }

    /// Gives the player another turn directly after their current turn, or else after their next
    /// turn. Extra turns add up.
    ///
    /// # Errors
    /// If they are not seated, are sitting out, or are owed [`MAX_OWED`](crate::MAX_OWED) already.
    pub fn grant_extra_turn(&mut self, player: &P) -> Result<(), TurnRefusal<P>> {
        let seat = self.playing_position(player)?;
        owe_one_more(&mut self.seats[seat].extra_turns, player)
    }

    /// Seats a new player. They play when the turn reaches them, though the lap in progress does
    /// not wait for them. If nobody could play before, they start.
    ///
    /// # Errors
    /// If they are seated already, `place` names someone who is not, or the table is full.
    pub fn join(&mut self, player: P, place: Place<P>) -> Result<(), TurnRefusal<P>> {
        if self.contains(&player) {
            return Err(TurnRefusal::AlreadySeated(player));
        }
        if self.len() == MAX_PLAYERS {
            return Err(TurnRefusal::TableFull(player));
        }
        let seat = match place {
            Place::First => 0,
            Place::Last => self.len(),
            Place::Before(other) => self.position(&other)?,
            Place::After(other) => self.position(&other)? + 1,
        };
        if seat <= self.at && !self.is_empty() {
            self.at += 1;
        }
        self.seats.insert(seat, Seat { newcomer: true, ..Seat::new(player) });
        self.wake_at(seat);
        Ok(())
    }

    /// Takes the player's seat away, and their skips and extra turns with it. If it is their turn,
    /// the turn ends.
    ///
    /// # Errors
    /// If they are not seated.
    pub fn leave(
        &mut self,
        player: &P,
        mut on_event: impl FnMut(Event<P>),
    ) -> Result<(), TurnRefusal<P>> {
        let seat = self.position(player)?;
        self.stand_aside(seat, &mut on_event);
        self.remove(seat, &mut on_event);
        Ok(())
    }

    /// Keeps the player's seat, but skips it until they [`sit_in`](Self::sit_in). If it is their
    /// turn, the turn ends. They lose their extra turns, and keep their skips.
    ///
    /// # Errors
    /// If they are not seated, or are sitting out already.
    pub fn sit_out(
        &mut self,
        player: &P,
        mut on_event: impl FnMut(Event<P>),
    ) -> Result<(), TurnRefusal<P>> {
        let seat = self.playing_position(player)?;
        self.stand_aside(seat, &mut on_event);
        Ok(())
    }

    /// Brings back a player who is sitting out. If nobody could play before, they start.
    ///
    /// # Errors
    /// If they are not seated, or are not sitting out.
    pub fn sit_in(&mut self, player: &P) -> Result<(), TurnRefusal<P>> {
        let seat = self.position(player)?;
        if !self.seats[seat].sitting_out {
            return Err(TurnRefusal::NotSittingOut(player.clone()));
        }
        self.seats[seat].sitting_out = false;
        self.wake_at(seat);
        Ok(())
    }

    pub(crate) fn position(&self, player: &P) -> Result<usize, TurnRefusal<P>> {
        let found = self.iter().position(|seated| seated == player);
        found.ok_or_else(|| TurnRefusal::NotSeated(player.clone()))
    }

    pub(crate) fn sitters(&self) -> impl Iterator<Item = &P> {
        self.seats.iter().filter(|seat| seat.sitting_out).map(|seat| &seat.player)
    }

    /// The reason that this player may not act.
    #[cold]
    pub(crate) fn why_not(&self, player: &P) -> TurnRefusal<P> {
        self.playing_position(player).err().unwrap_or(TurnRefusal::OutOfTurn(player.clone()))
    }

    fn playing_position(&self, player: &P) -> Result<usize, TurnRefusal<P>> {
        let seat = self.position(player)?;
        if self.seats[seat].sitting_out {
            return Err(TurnRefusal::SittingOut(player.clone()));
        }
        Ok(seat)
    }

    fn seat(&self, player: &P) -> Option<&Seat<P>> {
        self.seats.iter().find(|seat| seat.player == *player)
    }

    fn check_players(&self) -> Result<(), TableError<P>> {
        if self.len() > MAX_PLAYERS {
            return Err(TableError::TooManyPlayers);
        }
        first_repeat(self.iter()).map_or(Ok(()), |twice| Err(TableError::Duplicate(twice.clone())))
    }

    fn by_reference(&self) -> Table<&P> {
        let Self { at, in_turn, direction, order, laps_completed, laps_left, due, .. } = *self;
        let seats = self.seats.iter().map(Seat::by_reference).collect();
        Table { seats, at, in_turn, direction, order, laps_completed, laps_left, due }
    }
}

fn owe_one_more<P: Clone>(owed: &mut u8, player: &P) -> Result<(), TurnRefusal<P>> {
    *owed = owed.checked_add(1).ok_or_else(|| TurnRefusal::TooManyOwed(player.clone()))?;
    Ok(())
}
