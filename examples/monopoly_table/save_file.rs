//! Where a table is saved. It never writes over a file that holds something else.

use std::env;
use std::path::{Path, PathBuf};

use game_patterns::replay::{Json, SaveError, SaveFormat};

use crate::table::Table;

fn format() -> SaveFormat<Table, Json> {
    SaveFormat::new(Json, "monopoly_table", 1)
}

pub fn read(path: &Path) -> Result<Table, SaveError> {
    format().read(path)
}

pub struct SaveFile {
    pub path: PathBuf,
    /// Whether the file is this game's own, because it was resumed or has been written.
    is_ours: bool,
}

impl SaveFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, is_ours: false }
    }

    pub fn resumed(path: PathBuf) -> Self {
        Self { path, is_ours: true }
    }

    /// The last resort, for a game that cannot be saved where it should be.
    pub fn spare() -> Self {
        Self::new(env::temp_dir().join("monopoly_table.json"))
    }

    /// The file, once it holds this game.
    pub fn written(&self) -> Option<&Path> {
        self.is_ours.then_some(&self.path)
    }

    pub fn write(&mut self, table: &Table) -> Result<(), SaveError> {
        let path = if self.is_ours { self.path.clone() } else { unused(&self.path) };
        format().write(&path, table)?;
        *self = Self::resumed(path);
        Ok(())
    }
}

/// `game.json`, or else `game-2.json`, and so on.
fn unused(wanted: &Path) -> PathBuf {
    let (mut path, mut number) = (wanted.to_owned(), 1);
    while path.symlink_metadata().is_ok() {
        number += 1;
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = wanted.extension() {
            name.push(".");
            name.push(extension);
        }
        path = wanted.parent().unwrap_or(wanted).join(name);
    }
    path
}
