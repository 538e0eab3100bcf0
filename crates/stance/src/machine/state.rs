//! What a user writes: the states, and how each answers.

use crate::{Grant, Transition};

/// The states of a [`Machine`](crate::Machine), usually an enum.
///
/// A flat machine implements [`react`](Self::react) alone. Each other method adds one feature,
/// and does nothing by default.
///
/// Two values are the same state when they are equal, so `Chasing(orc)` and `Chasing(elf)` are
/// two states. [`parent`](Self::parent), [`initial`](Self::initial) and
/// [`timeout`](Self::timeout) must depend on `self` alone.
///
/// ```
/// use game_patterns_stance::{Machine, Reaction, State, Timeout};
///
/// #[derive(Clone, Debug, PartialEq)]
/// enum Guard { Awake, Watching, Chasing { thief: u32 }, Stunned }
/// enum Seen { Thief(u32), Club }
///
/// impl State for Guard {
///     type Event = Seen;
///     type Context<'a> = Vec<String>;
///     type Refusal = &'static str;
///
///     fn react(&self, seen: &Seen, _: &Vec<String>) -> Result<Reaction<Self>, &'static str> {
///         Ok(match (self, seen) {
///             (Guard::Watching, &Seen::Thief(thief)) => Reaction::Go(Guard::Chasing { thief }),
///             (Guard::Awake, Seen::Club) => Reaction::Interrupt(Guard::Stunned),
///             (Guard::Stunned, _) => return Err("seeing stars"),
///             _ => Reaction::Pass,
///         })
///     }
///
///     fn parent(&self) -> Option<Self> {
///         matches!(self, Guard::Watching | Guard::Chasing { .. }).then_some(Guard::Awake)
///     }
///
///     fn initial(&self) -> Option<Self> {
///         (*self == Guard::Awake).then_some(Guard::Watching)
///     }
///
///     fn timeout(&self) -> Option<Timeout<Self>> {
///         (*self == Guard::Stunned).then_some(Timeout::resume(1))
///     }
///
///     fn enter(&self, log: &mut Vec<String>) {
///         log.push(format!("{self:?}"));
///     }
/// }
///
/// let mut log = Vec::new();
/// let mut guard = Machine::new(Guard::Awake, &mut log)?;
/// assert_eq!(log, ["Awake", "Watching"]);
///
/// guard.apply(&Seen::Thief(7), &mut log)?;
/// guard.apply(&Seen::Club, &mut log)?; // `Chasing` passes it up to `Awake`.
/// assert_eq!(guard.check(&Seen::Thief(8), &log).unwrap_err().to_string(), "seeing stars");
///
/// guard.tick(&mut log)?;
/// assert_eq!(guard.state(), &Guard::Chasing { thief: 7 });
/// assert!(guard.is_in(&Guard::Awake));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "IStance")]
#[allow(unused_variables)]
pub trait State: Clone + PartialEq {
    /// What can happen to the machine.
    type Event;

    /// What guards read and actions change. You pass it to each call. Use `()` if there is nothing.
    /// The lifetime lets it be a struct of references.
    type Context<'a>;

    /// Why a guard refuses an event. Use [`Infallible`](core::convert::Infallible) if no guard
    /// refuses.
    type Refusal;

    /// Decides what `event` does. The innermost active state is asked first, then each parent
    /// for as long as the answer is [`Reaction::Pass`].
    ///
    /// This method only reads. So a refusal changes nothing, and [`check`](crate::Machine::check)
    /// can call it in advance. Make changes in [`act`](Self::act). Roll any dice first, and put the
    /// result in the event.
    ///
    /// # Errors
    ///
    /// A guard's refusal. It reaches the caller, and no parent is asked.
    fn react(
        &self,
        event: &Self::Event,
        context: &Self::Context<'_>,
    ) -> Result<Reaction<Self>, Self::Refusal>;

    /// The state that this one is nested in.
    fn parent(&self) -> Option<Self> {
        None
    }

    /// The child that is entered next when a transition targets this state.
    fn initial(&self) -> Option<Self> {
        None
    }

    /// The entry action. Parents enter before their children.
    fn enter(&self, context: &mut Self::Context<'_>) {}

    /// The exit action. Children exit before their parents.
    fn exit(&self, context: &mut Self::Context<'_>) {}

    /// The action of an event that this state accepted. It runs after any exits and before any
    /// entries, so the modifiers of the states being left are already gone.
    fn act(&self, event: &Self::Event, context: &mut Self::Context<'_>) {}

    /// The action of any transition that this state asked for: by an event, by a timeout or
    /// automatically. It runs just after [`act`](Self::act), or in its place if there is no event.
    /// It runs for every reaction except `Stay`.
    ///
    /// It is called once for each transition, so a log or a queue of animations in the context
    /// sees them all.
    #[doc(alias = "observe")]
    fn on_transition(
        &self,
        transition: Transition<'_, Self, Self::Event>,
        context: &mut Self::Context<'_>,
    ) {
    }

    /// A transition that needs no event, such as a new phase at half health.
    ///
    /// The active states are asked, innermost first, after the actions of each start, event, tick
    /// and automatic transition. [`Reaction::Stay`] stops the search, so the parents are not asked.
    fn automatic(&self, context: &Self::Context<'_>) -> Reaction<Self> {
        Reaction::Pass
    }

    /// How many turns this state lasts, and what follows.
    fn timeout(&self) -> Option<Timeout<Self>> {
        None
    }

    /// Names the modifiers that this state owns. See [`Grant`].
    fn modifiers(&self, grant: Grant, context: &mut Self::Context<'_>) {}
}

/// A state's answer to an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reaction<S> {
    /// Let the parent decide.
    Pass,
    /// Accept the event, and stay in this state.
    Stay,
    /// Change the innermost state's data, with no exit or entry. Its timer continues, and its
    /// modifiers follow the new data. The new value must have the same parent, and no initial
    /// child.
    Update(S),
    /// Go to this state. The machine exits states up to the nearest shared parent. Then it enters
    /// states down to the target, and then the target's initial children. A target that is already
    /// active exits and enters again.
    Go(S),
    /// As `Go`, but remember the active states for a `Resume`. Their timers are paused.
    ///
    /// The interruption lasts while the machine is in the state named here. After a `Go` out of
    /// that state, such as dying while stunned, the interrupted states are forgotten. So if an
    /// interruption has several steps, give the steps a parent and name that parent. To change its
    /// data, use `Update`.
    Interrupt(S),
    /// Go back to the states that were interrupted last, and enter them again.
    Resume,
}

/// The end of a state that lasts a number of turns.
///
/// It fires that many [`tick`](crate::Machine::tick)s after the state is entered; 0 counts as 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Timeout<S> {
    pub(crate) turns: u32,
    pub(crate) then: Reaction<S>,
}

impl<S> Timeout<S> {
    /// After `turns`, [go](Reaction::Go) to `state`.
    pub const fn go(turns: u32, state: S) -> Self {
        Self::new(turns, Reaction::Go(state))
    }

    /// Every `turns`, be [interrupted](Reaction::Interrupt) by `state`.
    pub const fn interrupt(turns: u32, state: S) -> Self {
        Self::new(turns, Reaction::Interrupt(state))
    }

    /// After `turns`, [resume](Reaction::Resume) what was interrupted.
    pub const fn resume(turns: u32) -> Self {
        Self::new(turns, Reaction::Resume)
    }

    /// The ticks that are left after `spent` ticks. It is at least 1.
    pub(crate) fn left(&self, spent: u32) -> u32 {
        self.turns.saturating_sub(spent).max(1)
    }

    const fn new(turns: u32, then: Reaction<S>) -> Self {
        Self { turns: if turns == 0 { 1 } else { turns }, then }
    }
}
