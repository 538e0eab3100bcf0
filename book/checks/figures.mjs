// What a reader does with each figure. Every script runs twice: by touch, and by keyboard alone.
// The expected values come from the rules of the games.

import assert from "node:assert/strict";

const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";

/** The chapter that holds each figure. */
export const CHAPTERS = {
  state: "state",
  strategy: "strategy",
  factory: "prototype",
  turns: "turn-order",
  monopoly: "factory-method",
  opponent: "opponent",
};

export const SCRIPTS = {
  async state({ press, sees, group }) {
    await press("Attack");
    await sees(/^Damage20base6.*Attack\+4/, group("Damage"));
    await press("Strike");
    await sees("62 of 80", group("goblin"));
    await sees("39 of 50", group("knight"));
    await press("Defence");
    await sees(/^Protection9(?!.*Attack)/, group("Protection"));
    await press("Start again");
    await sees("80 of 80", group("goblin"));
  },

  async strategy({ figure, press, sees, group }) {
    const chosen = (name) => group(name).getByRole("button", { pressed: true });
    // A is Greedy, so it flies to the daisy. After three steps it is close enough to tag it.
    await press("Advanced");
    for (let step = 0; step < 3; step++) await press("Step");
    await sees("The daisy makes A Alpha");
    await sees("Alpha", chosen("Bee A"));
    await sees("Bee A: 8");
    await press("Standard");
    await press("Fly");
    await press("Random", group("Bee A"));
    await sees("Random", chosen("Bee A"));
    await sees(/Tick ([6-9]|\d\d)/);
    await press("Start again");
    await figure.page().waitForTimeout(1_000);
    await sees("Tick 0");
  },

  async factory({ figure, type, sees }) {
    const editor = figure.getByRole("textbox");
    const text = await editor.inputValue();
    await type(editor, text.replace("damage = 3", "damage = 5"));
    await sees("ghosthealth 15, damage 5");
    await type(editor, text.replace('"goblin"', '"gobiln"'));
    await sees(/monsters\.toml.*7.*gobiln/);
    await sees(/^7$/, figure.locator(".faulty"));
    await type(editor, `["${MARKUP}"]\nhealth = 1\ndamage = 1\ntags = ["${MARKUP}"]`);
    await sees(MARKUP, figure.locator(".results"));
    await type(editor, `goblin.extends = "${MARKUP}"`);
    await sees("<img", figure.locator(".fault").first());
    await type(editor, `a = ${"[".repeat(5_000)}`);
    await sees("Nothing was loaded");
    await type(editor, "#".repeat(10_001));
    await sees("Refused: this figure reads at most 10000 bytes");
  },

  async turns({ figure, press, type, sees }) {
    await press("Speak as Kimi");
    await sees(/Refused: .*Kimi/);
    await press("Speak as Ann");
    await press("Remove Coco");
    await sees("It is Kimi's turn");
    await press("Reverse");
    await sees("Next: Ann, Vivian, Kimi, Ann");
    await type(figure.getByRole("textbox"), "<b>Zoë</b> <img>");
    await press("Seat");
    await sees("Next: Ann, <b>Zoë</b> <img>, Vivian, Kimi");
    for (const name of ["Ann", "Kimi", "Vivian", "<b>Zoë</b> <img>"]) await press(`Remove ${name}`);
    await sees("Nobody has a turn");
    await type(figure.getByRole("textbox"), "<b>Sam</b>");
    await press("Seat");
    await sees("It is <b>Sam</b>'s turn");
  },

  async monopoly({ figure, press, sees }) {
    for (const [maker, squares] of [["Simple", 40], ["Classic", 40], ["Village", 12]]) {
      await press(maker);
      await figure.getByRole("img", { name: `A board of ${squares} squares` }).waitFor();
    }
    // A double is an even number of steps, so the player cannot land on the police at square 9.
    for (const state of ["Free { doubles: 1 }", "Free { doubles: 2 }", "Prisoner { misses: 0 }"]) {
      await press("Throw a double");
      await sees(state);
    }
    await press("Throw no double");
    await sees("Prisoner { misses: 1 }");
    await press("Throw a double");
    await sees("The double frees you");
  },

  async opponent({ figure, press, sees }) {
    // The page is not frozen if it draws frames that show different stages of one search.
    const stages = await figure.evaluateHandle((element) => {
      const seen = new Set();
      (function watch() {
        seen.add(element.querySelector(".legend strong").textContent);
        requestAnimationFrame(watch);
      })();
      return seen;
    });
    await press(/^Column 1/);
    await sees("The bot plays");
    assert.ok((await stages.evaluate((seen) => seen.size)) > 3, "the ratings did not grow on the page");
    const visits = await figure.locator(".visits").allTextContents();
    assert.equal(visits.reduce((sum, it) => sum + Number(it), 0), 3_000);

    for (const discs of [2, 3]) {
      await press(/^Column 1/);
      await figure.locator(".disc.O").nth(discs - 1).waitFor({ state: "attached" });
    }
    // Three discs are in one column, so the bot must have blocked it.
    await figure.getByRole("button", { name: /^Column 1: .*O/ }).waitFor();
  },
};
