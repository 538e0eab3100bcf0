//! Every rule of Angry Bees.

mod scene;

mod all_pairs;
mod odds;
mod play;
mod set_up;
mod tagging;
