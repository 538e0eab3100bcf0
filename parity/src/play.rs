//! A typed game at a terminal, against bots whose choices may change from one release to the next.

use game_patterns::bots::BuiltinBot;
use game_patterns::play::{Audience, Label, Scene, Session, Show, Terminal};

use crate::Fallible;
use crate::nim::Nim;

pub fn run(out: &mut Vec<String>) -> Fallible {
    let session = Session::new(Nim { stones: 30, turn: 0 }, BuiltinBot::Random, 5);
    let mut session = session.with_names(["Zoë", "美咲"]).with_people([0])?;
    for typed in ["2\nhint\n9\ntake 3\n", "undo\n1\nauto\n"] {
        let mut shown = Vec::new();
        Terminal::new(typed.as_bytes(), &mut shown).play(&mut session)?;
        out.push(String::from_utf8(shown)?);
        resume!(out, session);
    }
    Ok(())
}

impl Show for Nim {
    const TITLE: &str = "Nim";

    fn scene(&self, _: Audience) -> Scene {
        Scene::new().row("Stones", (0..self.stones).map(|_| 'o'))
    }

    fn label(&self, take: &u32) -> Label {
        Label::new(format!("Take {take}"))
    }

    fn tell(&self, take: &u32, audience: Audience) -> Option<String> {
        Some(format!("{} takes {take}.", audience.name((self.turn + 2) % 3)))
    }
}
