#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "bots")]
pub use game_patterns_bots as bots;
#[cfg(feature = "chance")]
pub use game_patterns_chance as chance;
#[cfg(feature = "factory")]
pub use game_patterns_factory as factory;
#[cfg(feature = "garden")]
pub use game_patterns_garden as garden;
#[cfg(feature = "ghost")]
pub use game_patterns_ghost as ghost;
#[cfg(feature = "lab")]
pub use game_patterns_lab as lab;
#[cfg(feature = "monopoly")]
pub use game_patterns_monopoly as monopoly;
#[cfg(feature = "monopoly-lab")]
pub use game_patterns_monopoly_lab as monopoly_lab;
#[cfg(feature = "play")]
pub use game_patterns_play as play;
#[cfg(feature = "replay")]
pub use game_patterns_replay as replay;
#[cfg(feature = "stance")]
pub use game_patterns_stance as stance;
#[cfg(feature = "strategy")]
pub use game_patterns_strategy as strategy;
#[cfg(feature = "turns")]
pub use game_patterns_turns as turns;
