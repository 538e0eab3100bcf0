//! The rules of the book's live figures, built for WebAssembly. The scripts in `book/figures/page`
//! send a command as JSON, and draw the view that comes back.

mod exports;
mod factory;
mod monopoly;
mod opponent;
mod state;
mod strategy;
mod turns;

// The rest of `samples` needs an operating system, so the game is included as a file.
#[allow(dead_code)]
#[path = "../../../samples/src/connect_four.rs"]
mod connect_four;

use serde::Deserialize;
use serde_json::{Value, json};

type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

trait Figure {
    /// Carries out the reader's command. The page shows an error as a refusal.
    fn apply(&mut self, command: Value) -> Fallible;

    /// Everything that the page draws.
    fn view(&self) -> Value;
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Start(String),
    /// `None` asks only for the view.
    Command(Option<Value>),
}

/// One figure on a page.
#[derive(Default)]
struct Host {
    figure: Option<Box<dyn Figure>>,
}

impl Host {
    fn respond(&mut self, request: &[u8]) -> String {
        let refusal = self.handle(request).err().map(|error| error.to_string());
        let view = self.figure.as_ref().map(|figure| figure.view());
        json!({ "view": view, "refusal": refusal }).to_string()
    }

    fn handle(&mut self, request: &[u8]) -> Fallible {
        match serde_json::from_slice(request)? {
            Request::Start(name) => self.figure = Some(start(&name)?),
            Request::Command(None) => {}
            Request::Command(Some(command)) => {
                self.figure.as_mut().ok_or("no figure has started")?.apply(command)?;
            }
        }
        Ok(())
    }
}

fn start(name: &str) -> Fallible<Box<dyn Figure>> {
    Ok(match name {
        "state" => Box::new(state::Duel::new()?),
        "strategy" => Box::new(strategy::Meadow::new()?),
        "factory" => Box::new(factory::Bestiary::new()),
        "turns" => Box::new(turns::Circle::new()?),
        "monopoly" => Box::new(monopoly::Walk::new()?),
        "opponent" => Box::new(opponent::Opponent::new()),
        _ => return Err(format!("no figure is named {name:?}").into()),
    })
}
