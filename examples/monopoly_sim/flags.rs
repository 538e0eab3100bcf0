//! The command line, and the experiments that it describes.

use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::{Parser, value_parser};
use game_patterns::monopoly::bots::AnyBot;
use game_patterns::monopoly::effect::NoEffect;
use game_patterns::monopoly::file::Edition;
use game_patterns::monopoly::limits::{MAX_PLAYERS, MAX_ROUNDS};
use game_patterns::monopoly_lab::{Entrant, ExperimentError, MAX_GAME_NUMBER, MAX_GAMES};
use samples::Fallible;

use samples::monopoly::rules_flag;

const PLAYERS: u8 = 4;

pub type Experiment = game_patterns::monopoly_lab::Experiment<NoEffect, AnyBot>;

/// Plays many games between bots, and reports win rates, game lengths and the results of each
/// group.
#[derive(Parser)]
pub struct Flags {
    /// The board and its rules
    #[arg(long, default_value = "classic", value_name = rules_flag::VALUES)]
    rules: PathBuf,
    /// How many games to play, 1 to 1000000000
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    pub games: u64,
    /// How many players, 2 to 8 [default: one for each of several bots, or else 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=MAX_PLAYERS.into()))]
    players: Option<u8>,
    /// Any of default, cautious, random and search; the list repeats to fill the table
    #[arg(long, value_name = "A,B,…", value_delimiter = ',', default_value = "default")]
    bots: Vec<AnyBot>,
    /// Cut games off after this many rounds, 1 to 1000000 [default: the rules' limit, or else 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_ROUNDS.into()))]
    rounds: Option<u32>,
    /// Forbid trades
    #[arg(long)]
    no_trades: bool,
    /// The seed and a game's number decide all the luck of that game
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The number of the first game
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u64).range(..=MAX_GAME_NUMBER))]
    first_game: u64,
    /// How many threads, 1 to 256; it never changes a result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Play the same seeds under these rules too, and test each difference
    #[arg(long, value_name = rules_flag::VALUES)]
    versus: Option<PathBuf>,
    /// Print the tables too [default: only if the output is not a terminal]
    #[arg(long)]
    pub full: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also write a row for each game
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Tell the game with this number turn by turn, in place of a report
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MAX_GAME_NUMBER), conflicts_with_all = [
        "json", "csv", "merge",
    ])]
    pub narrate: Option<u64>,
    /// Play nothing, and add up reports that --json printed
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = [
        "rules", "games", "players", "bots", "rounds", "no_trades", "seed", "first_game", "versus", "csv",
    ])]
    pub merge: Vec<PathBuf>,
}

/// What to play.
pub struct Plan {
    pub bots: Vec<AnyBot>,
    pub baseline: Experiment,
    pub variant: Option<Experiment>,
    pub games: Range<u64>,
}

impl Flags {
    pub fn plan(&self) -> Fallible<Plan> {
        let games = self.first_game..self.first_game + self.games;
        if games.end - 1 > MAX_GAME_NUMBER {
            return Err(ExperimentError::GameNumber(games.end - 1).into());
        }
        let baseline = rules_flag::load(&self.rules)?;
        let variant = self.versus.as_deref().map(rules_flag::load).transpose()?;
        let seats = variant.iter().chain([&baseline]).map(|edition| edition.rules.max_players);
        let bots = self.table(seats.fold(PLAYERS, u8::min))?;

        let baseline = self.experiment(&baseline, &bots)?;
        let variant = variant.map(|edition| self.experiment(&edition, &bots)).transpose();
        let variant = variant.map_err(|error| format!("--versus: {error}"))?;
        Ok(Plan { bots, baseline, variant, games })
    }

    /// What `--csv` must not overwrite.
    pub fn inputs(&self) -> Vec<&Path> {
        self.versus.iter().chain([&self.rules]).map(PathBuf::as_path).collect()
    }

    /// What `--rules` and `--versus` name. A merge has neither.
    pub fn sides(&self) -> Option<[&Path; 2]> {
        Some([&self.rules, self.versus.as_ref()?])
    }

    /// One bot for each player.
    fn table(&self, usual_players: u8) -> Fallible<Vec<AnyBot>> {
        let players = match (self.players.map(usize::from), self.bots.len()) {
            (Some(players), bots) if bots > players => {
                return Err(format!("--bots names {bots} bots, but --players is {players}").into());
            }
            (Some(players), _) => players,
            (None, 1) => usual_players.into(),
            (None, bots) => bots,
        };
        Ok(self.bots.iter().copied().cycle().take(players).collect())
    }

    fn experiment(
        &self,
        edition: &Edition,
        bots: &[AnyBot],
    ) -> Result<Experiment, ExperimentError> {
        let mut rules = edition.rules;
        rules.round_limit = self.rounds.or(rules.round_limit);
        rules.trades &= !self.no_trades;
        let entrants = bots.iter().map(|&bot| Entrant::new(bot.name(), bot));
        Experiment::new(&edition.board, rules, entrants, self.seed)
    }
}
