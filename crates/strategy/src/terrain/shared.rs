//! The pointer through which a terrain's clones share their rows.

#[cfg(target_has_atomic = "ptr")]
pub(super) use alloc::sync::Arc as Shared;

#[cfg(not(target_has_atomic = "ptr"))]
pub(super) use self::copied::{CopyOnWrite, Shared};

/// A target without atomics has no `Arc`. There clones copy, since an `Rc` is not `Send`.
#[cfg(not(target_has_atomic = "ptr"))]
mod copied {
    pub(crate) use alloc::boxed::Box as Shared;

    pub(crate) trait CopyOnWrite: core::ops::DerefMut {
        fn make_mut(this: &mut Self) -> &mut Self::Target {
            this
        }

        fn ptr_eq(_: &Self, _: &Self) -> bool {
            false
        }
    }

    impl<T: ?Sized> CopyOnWrite for Shared<T> {}
}
