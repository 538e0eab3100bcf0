//! Names for people and bots. No name in a room looks like another because of hidden characters.

use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;
use icu_properties::CodePointSetData;
use icu_properties::props::{
    BinaryProperty, DefaultIgnorableCodePoint, JoinControl, VariationSelector,
};

use super::Refusal;

/// In characters.
pub(super) const MAX_NAME: usize = 24;

const BOTS: [&str; 10] =
    ["Pixel", "Widget", "Cog", "Tinker", "Dot", "Sprocket", "Echo", "Bolt", "Gizmo", "Rivet"];

/// The name as it will be shown, if it is valid and differs from every name that is `taken`.
pub(super) fn check<'a>(
    typed: &str,
    mut taken: impl Iterator<Item = &'a str>,
) -> Result<String, Refusal> {
    // Some scripts and emoji need these invisible characters to be drawn correctly.
    let changes_shape = |letter| has::<JoinControl>(letter) || has::<VariationSelector>(letter);
    let visible = typed.replace(|letter| is_invisible(letter) && !changes_shape(letter), "");
    let name = single_spaced(&Normalizer::new_nfc().normalize(&visible));
    let key = comparison_key(&name);
    // A name may begin a line of text, so it must not look like a message from the game.
    if !name.starts_with(char::is_alphabetic)
        || key.contains(':')
        || name.chars().count() > MAX_NAME
    {
        Err(Refusal::BadName)
    } else if key == "you" {
        Err(Refusal::NameIsYou)
    } else if let Some(other) = taken.find(|other| comparison_key(other) == key) {
        Err(Refusal::NameTaken(other.to_owned()))
    } else {
        Ok(name)
    }
}

/// Adds bots' names to the people's `names`, until there are `seats` of them.
pub(super) fn with_bots(mut names: Vec<String>, seats: usize) -> Vec<String> {
    let taken: Vec<_> = names.iter().map(|name| comparison_key(name)).collect();
    let bots =
        BOTS.map(String::from).into_iter().chain((1..).map(|number| format!("Bot {number}")));
    names.extend(bots.filter(|bot| !taken.contains(&bot.to_lowercase())).take(seats - taken.len()));
    names
}

/// Equal for names that differ only in case, width, encoding or invisible characters.
fn comparison_key(name: &str) -> String {
    let visible = name.replace(is_invisible, "");
    single_spaced(&Normalizer::new_nfkc().normalize(&visible).to_uppercase().to_lowercase())
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_invisible(letter: char) -> bool {
    letter.is_control() && !letter.is_whitespace() || has::<DefaultIgnorableCodePoint>(letter)
}

fn has<Property: BinaryProperty>(letter: char) -> bool {
    CodePointSetData::new::<Property>().contains(letter)
}
