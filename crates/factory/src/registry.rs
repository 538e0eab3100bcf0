//! The Simple Factory idiom, with a table in place of its `match`.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::names::{self, NameError};

type Constructor<T, A> = Arc<dyn Fn(&A) -> T + Send + Sync>;

/// Constructors by name, each making a `T` (usually a boxed trait object) from an `&A`.
///
/// Nothing registers itself at link time: a mod or another crate offers a function that takes
/// `&mut Registry`, and the game calls it. That works the same on every platform.
///
/// ```
/// use game_patterns_factory::Registry;
///
/// trait Trap { fn damage(&self) -> u32; }
/// struct Pit { depth: u32 }
/// impl Trap for Pit { fn damage(&self) -> u32 { self.depth * 2 } }
///
/// let mut traps: Registry<Box<dyn Trap>, u32> = Registry::new();
/// traps.register("pit", |&level| Box::new(Pit { depth: level + 1 }))?;
///
/// assert_eq!(traps.create("pit", &3)?.damage(), 8);
/// assert!(traps.register("pit", |_| Box::new(Pit { depth: 0 })).is_err());
/// # Ok::<(), game_patterns_factory::NameError>(())
/// ```
///
/// A registry is code, so it is not saved: save the name, and create again after loading.
/// For constructors that can fail, make `T` a `Result`.
#[doc(alias = "SimpleFactory", alias = "Factory")]
pub struct Registry<T, A: ?Sized = ()> {
    constructors: BTreeMap<String, Constructor<T, A>>,
}

impl<T, A: ?Sized> Registry<T, A> {
    /// An empty registry.
    pub const fn new() -> Self {
        Self { constructors: BTreeMap::new() }
    }

    /// Adds a constructor.
    ///
    /// # Errors
    /// [`NameError::Duplicate`] if the name is taken. The earlier constructor stays.
    pub fn register(
        &mut self,
        name: impl Into<String>,
        constructor: impl Fn(&A) -> T + Send + Sync + 'static,
    ) -> Result<(), NameError> {
        names::insert_new(&mut self.constructors, name.into(), Arc::new(constructor))
    }

    /// Calls the constructor with this name.
    ///
    /// # Errors
    /// [`NameError::Unknown`], with the nearest name.
    pub fn create(&self, name: &str, arguments: &A) -> Result<T, NameError> {
        names::find(&self.constructors, name).map(|constructor| constructor(arguments))
    }

    /// Whether [`create`](Self::create) would accept the name. Constructs nothing.
    ///
    /// # Errors
    /// [`NameError::Unknown`], with the nearest name.
    pub fn check(&self, name: &str) -> Result<(), NameError> {
        names::find(&self.constructors, name).map(|_| ())
    }

    /// Whether a constructor has this name.
    pub fn contains(&self, name: &str) -> bool {
        self.constructors.contains_key(name)
    }

    /// The number of constructors.
    pub fn len(&self) -> usize {
        self.constructors.len()
    }

    /// Whether there are no constructors.
    pub fn is_empty(&self) -> bool {
        self.constructors.is_empty()
    }

    /// The names, sorted.
    pub fn names(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        self.constructors.keys().map(String::as_str)
    }
}

// Deriving these three would require the same traits of `T` and `A`, which trait objects rarely have.
impl<T, A: ?Sized> Default for Registry<T, A> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T, A: ?Sized> Clone for Registry<T, A> {
    fn clone(&self) -> Self {
        Self { constructors: self.constructors.clone() }
    }
}

impl<T, A: ?Sized> fmt::Debug for Registry<T, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Registry").field(&self.constructors.keys()).finish()
    }
}
