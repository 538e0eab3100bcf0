//! The State pattern: a player is [`Free`] or a [`Prisoner`], and that decides what a throw does.

/// How many doubles in one turn send a player to jail, and how many failed throws release them.
pub(crate) const STRIKES: u8 = 3;

/// The faces of the two dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Throw(pub u8, pub u8);

impl Throw {
    /// The sum of the faces.
    #[inline]
    pub fn total(self) -> u16 {
        u16::from(self.0) + u16::from(self.1)
    }

    /// Whether the faces are the same.
    #[inline]
    pub fn is_double(self) -> bool {
        self.0 == self.1
    }
}

/// The state that a player is in.
#[doc(alias = "State", alias = "IStatePlayer")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Status {
    /// Moving around the board.
    Free(Free),
    /// In jail.
    Prisoner(Prisoner),
    /// Out of the game.
    Bankrupt {
        /// The round in which they went out.
        round: u32,
    },
}

impl Status {
    /// Free, with no doubles thrown.
    pub const FREE: Self = Self::Free(Free { doubles: 0 });
    /// A prisoner who has not yet tried for a double.
    pub const JAILED: Self = Self::Prisoner(Prisoner { misses: 0 });
}

/// The state of a player who is not in jail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Free {
    /// The doubles thrown so far this turn: 0, 1 or 2.
    pub doubles: u8,
}

impl Free {
    /// A throw moves the player, and a double gives another throw. A third double gives no move.
    #[inline]
    pub fn handle_throw(self, throw: Throw) -> Verdict {
        let doubles = if throw.is_double() { self.doubles.saturating_add(1) } else { 0 };
        if doubles < STRIKES { Verdict::Move(Self { doubles }) } else { Verdict::ThirdDouble }
    }
}

/// The state of a player who is in jail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Prisoner {
    /// The throws that have failed to be a double: 0, 1 or 2.
    pub misses: u8,
}

impl Prisoner {
    /// A throw moves a prisoner only if it is a double or their third try.
    #[inline]
    pub fn handle_throw(self, throw: Throw) -> Verdict {
        match self.misses.saturating_add(1) {
            _ if throw.is_double() => Verdict::LeaveOnDouble,
            misses @ ..STRIKES => Verdict::Stay(Self { misses }),
            _ => Verdict::LeaveWithFine,
        }
    }
}

/// What a throw does in a state. The state only decides; the engine acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Move by the throw, in this state; and throw again if it counts any doubles.
    Move(Free),
    /// Go to jail without moving.
    ThirdDouble,
    /// Stay in jail, in this state.
    Stay(Prisoner),
    /// Leave jail and move by the throw, but do not throw again.
    LeaveOnDouble,
    /// Pay the fine, then leave jail and move by the throw.
    LeaveWithFine,
}
