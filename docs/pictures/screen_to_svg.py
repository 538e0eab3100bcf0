"""Turns the output of `tmux capture-pane -e -p` into an SVG picture of the terminal."""

import re
import sys
import unicodedata
from html import escape

COLUMNS, ROWS = 80, 24
WIDTH, HEIGHT, MARGIN = 9, 19, 14
PAPER, INK = "#16181d", "#d8dee9"
BASIC = "000000 f7768e 9ece6a e0af68 7aa2f7 bb9af7 7dcfff d8dee9".split()
# Drawn as paths, because a font's own lines leave gaps between rows.
LINES = {
    "─": "m0 9.5h9",
    "━": "m0 9h9m-9 1h9",
    "│": "m4.5 0v19",
    "╭": "m9 9.5q-4.5 0-4.5 4.5v5",
    "╮": "m0 9.5q4.5 0 4.5 4.5v5",
    "╰": "m9 9.5q-4.5 0-4.5-4.5v-5",
    "╯": "m0 9.5q4.5 0 4.5-4.5v-5",
}
SWITCHES = {1: "bold", 4: "underlined", 7: "reversed"}
RESETS = {22: "bold", 24: "underlined", 27: "reversed", 39: "ink", 49: "paper"}


def colour(index):
    """One of a terminal's 256 colours."""
    if index < 16:
        return "#" + BASIC[index % 8]
    if index >= 232:
        return "#" + f"{8 + 10 * (index - 232):02x}" * 3
    levels = [(index - 16) // step % 6 for step in (36, 6, 1)]
    return "#" + "".join(f"{level and 55 + 40 * level:02x}" for level in levels)


def restyle(style, parameters):
    codes = (int(code or 0) for code in parameters.split(";"))
    for code in codes:
        if code == 0:
            style.clear()
        elif code in SWITCHES:
            style[SWITCHES[code]] = True
        elif code in RESETS:
            style.pop(RESETS[code], None)
        elif code in (38, 48) and next(codes) == 5:
            style["ink" if code == 38 else "paper"] = colour(next(codes))
        elif code // 10 in (3, 4):
            style["ink" if code < 40 else "paper"] = colour(code % 10)


def cells(screen):
    """Each character with its place, its width in columns and its style."""
    style = {}
    for row, line in enumerate(screen.splitlines()):
        column = 0
        for parameters, letter in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if not letter:
                restyle(style, parameters)
                continue
            columns = 2 if unicodedata.east_asian_width(letter) in "WF" else 1
            yield MARGIN + column * WIDTH, MARGIN + row * HEIGHT, columns, letter, style
            column += columns


def picture(screen, title):
    papers, lines, texts = {}, {}, {}
    for x, y, columns, letter, style in cells(screen):
        ink, paper = style.get("ink", INK), style.get("paper", PAPER)
        if "reversed" in style:
            ink, paper = paper, ink
        if paper != PAPER:
            width = columns * WIDTH
            papers.setdefault(paper, []).append(f"M{x} {y}h{width}v{HEIGHT}h-{width}z")
        if letter in LINES:
            lines.setdefault(ink, []).append(f"M{x} {y}{LINES[letter]}")
        elif letter != " ":
            # Every letter has its own place, so the reader's font cannot skew the columns.
            text = f'<text x="{x}" y="{y + 14}">{escape(letter)}</text>'
            texts.setdefault((ink, "bold" if "bold" in style else "normal"), []).append(text)

    width, height = COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-size="15" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">'
    )
    yield f"<title>{escape(title)}</title>"
    yield f'<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>'
    for paper, boxes in papers.items():
        yield f'<path fill="{paper}" d="{"".join(boxes)}"/>'
    for ink, strokes in lines.items():
        yield f'<path fill="none" stroke="{ink}" d="{"".join(strokes)}"/>'
    for (ink, weight), letters in texts.items():
        yield f'<g fill="{ink}" font-weight="{weight}">{"".join(letters)}</g>'
    yield "</svg>"


if __name__ == "__main__":
    svg = "\n".join(picture(sys.stdin.buffer.read().decode(), sys.argv[1]))
    sys.stdout.buffer.write(f"{svg}\n".encode())
