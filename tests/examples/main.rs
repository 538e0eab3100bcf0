//! What the examples print, and how they fail.

mod run;

mod angry_bees;
mod balance;
mod bestiary;
mod boss_fight;
mod card_table;
mod connect_four;
mod custom_board;
mod deck_builder;
mod dice;
mod dungeon;
mod freeze_tag;
mod ghost;
mod initiative;
mod knight_vs_goblin;
mod monopoly;
mod monopoly_odds;
mod monopoly_sim;
mod oh_hell;
mod output;
mod small_games;
mod time_travel;
