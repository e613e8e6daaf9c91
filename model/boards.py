"""Small boards in every style that we know of, already straight, and what is on each."""

import io
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from hands import strokes
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

CELL, MARGIN = 60, 80
SIZE = 4
SIDE = SIZE * CELL + 2 * MARGIN
FINE = 2
UNKNOWN = -1

PRINT = "liberation2 lato inter crosextra open-sans roboto dejavu charis andika cabin karla quicksand league-spartan"
PRINT += " jetbrains-mono paratype fonts-oldstandard cantarell liberation2 liberation2 liberation2 roboto"
HANDS = (
    "bwht breip humor-sans comic-neue klee seto yusei-magic kiloji yozvox-yozfont kristi dancingscript kaushanscript"
)
WORDS = ["Sudoku", "No. 2417", "Hard", "easy", "Puzzle 12", "29 May 2031", "Fiendish", "0:41", "Killer 3-1", "the", "B"]

Place = tuple[int, int]
Point = tuple[float, float]


@dataclass
class Labels:
    """By a cell's column and row. What is missing is 0, or no number."""

    digits: dict[Place, int] = field(default_factory=dict)
    written: dict[Place, int] = field(default_factory=dict)
    strange: set[Place] = field(default_factory=set)
    # Outside the board too.
    numbers: dict[Place, int] = field(default_factory=dict)
    # A cell and one beside it: the first has a cage's dashes there, or a clue is on their edge.
    dashed: set[tuple[Place, Place]] = field(default_factory=set)
    crossed: set[tuple[Place, Place]] = field(default_factory=set)


@cache
def font_files(family: str) -> list[Path]:
    files = [path for path in Path("/usr/share/fonts").glob(f"*type/*{family}*/**/*.[ot]tf")]
    usable = sorted(
        path
        for path in files
        if not any(odd in path.name for odd in ["Math", "Hair", "Thin", "Dash", "ExtraLight", "UltraLight", "-ex"])
    )
    if not usable:
        raise SystemExit(f"The font {family} is not installed. See docs/pictures.md.")
    return usable


@cache
def font_at(path: Path, height: int) -> ImageFont.FreeTypeFont:
    """By the height of its digits."""
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    return ImageFont.truetype(path, max(4, round(100 * height / (bottom - top))))


class Artist:
    """Draws in cells, from the top left corner of the board."""

    def __init__(self, random: Generator) -> None:
        self.random, self.labels = random, Labels()
        self.picture = Image.new("L", (FINE * SIDE, FINE * SIDE), 255)
        self.pen = ImageDraw.Draw(self.picture)
        self.places = [(column, row) for row in range(SIZE) for column in range(SIZE)]
        self.is_screen = self.chance(0.45)
        self.black = self.between(0, 70)

    def chance(self, share: float) -> bool:
        return bool(self.random.random() < share)

    def between(self, least: float, most: float) -> float:
        return float(self.random.uniform(least, most))

    def below(self, count: int) -> int:
        return int(self.random.integers(count))

    def font(self, families: str, slanted: float = 0.06) -> Path:
        files = font_files(families.split()[self.below(len(families.split()))])
        upright = [path for path in files if "Ital" not in path.name and "Obl" not in path.name]
        files = files if self.chance(slanted) or not upright else upright
        return files[self.below(len(files))]

    def at(self, *points: Point) -> list[Point]:
        return [(FINE * (MARGIN + CELL * x), FINE * (MARGIN + CELL * y)) for x, y in points]

    def line(self, points: list[Point], width: float, grey: float) -> None:
        self.pen.line(self.at(*points), round(grey), max(1, round(FINE * CELL * width)), joint="curve")

    def disc(self, middle: Point, radius: float, fill: float | None, rim: float | None = None) -> None:
        x, y = middle
        inside, outside = (None if grey is None else round(grey) for grey in (fill, rim))
        self.pen.ellipse(
            self.at((x - radius, y - radius), (x + radius, y + radius)), inside, outside, 2 + self.below(4)
        )

    def text(self, text: str, at: Point, font: Path, height: float, grey: float, ground: int | None = None) -> None:
        """Centred on a point, or else from its top left corner and on a ground, if that is not UNKNOWN."""
        face = font_at(font, round(FINE * CELL * height))
        left, top, right, bottom = face.getbbox(text)
        [(x, y)] = self.at(at)
        if ground is None:
            x, y = x - (right - left) / 2, y - (bottom - top) / 2
        elif ground != UNKNOWN:
            self.pen.rectangle((x - 3, y - 3, x + right - left + 4, y + bottom - top + 4), ground)
        self.pen.text((x - left, y - top), text, round(grey), face)

    def hand(self, digit: int, at: Point, height: float, width: float, grey: float, font: Path | None) -> None:
        if font:
            self.text(str(digit), at, font, height, grey)
        for stroke in [] if font else strokes(digit, self.random):
            points = [(at[0] + x, at[1] + y) for x, y in stroke * height]
            self.line(points, width * self.between(0.85, 1.15), grey + self.between(-15, 15))

    def shade(self) -> dict[Place, int]:
        """Apps light up cells, and papers shade boxes."""
        share, grey = self.between(0, 0.6) * self.chance(0.45), round(self.between(165, 245))
        grounds = {place: grey if self.chance(share) else 255 for place in self.places}
        if self.is_screen and self.chance(0.3):
            grounds[self.places[self.below(SIZE**2)]] = round(self.between(50, 190))
        for (x, y), ground in grounds.items():
            self.pen.rectangle(self.at((x, y), (x + 1, y + 1)), ground)
        return grounds

    def show_through(self) -> None:
        font, shift = self.font(PRINT), self.between(0, 1)
        for x, y in self.places:
            if self.chance(0.5):
                self.text(str(self.below(10)), (x + shift, y + 0.5), font, 0.5, self.between(228, 248))

    def grid(self) -> None:
        thin, grey = self.between(0.008, 0.04), self.between(self.black, 232 if self.is_screen else 160)
        thick, is_jigsaw = self.between(thin, 0.1), self.chance(0.25)
        heavy = [{0, SIZE, 1 + self.below(3)} for _ in range(2)]
        edges = [(axis, line, step) for axis in range(2) for line in range(SIZE + 1) for step in range(SIZE)]
        is_heavy = {
            edge: self.chance(0.4) if is_jigsaw and edge[1] % SIZE else edge[1] in heavy[edge[0]] for edge in edges
        }
        for axis, line, step in sorted(edges, key=is_heavy.__getitem__):
            ends: list[Point] = [(line, along) if axis else (along, line) for along in (step - 0.01, step + 1.01)]
            self.line(ends, *((thick, self.black) if is_heavy[axis, line, step] else (thin, grey)))

    def cages(self, grounds: dict[Place, int]) -> None:
        owners = {place: place for place in self.places}
        for x, y in self.places:
            others = [other for other in [(x - 1, y), (x, y - 1)] if other in owners]
            if others and self.chance(0.6):
                owners[x, y] = owners[others[self.below(len(others))]]
        share = 0.6 if self.chance(0.2) else 1
        caged = [place for place in self.places if owners[place] == place and self.chance(share)]
        inset, width, grey = self.between(0.055, 0.135), self.between(0.012, 0.036), self.between(self.black, 130)
        period = self.between(0.05, 0.2)
        duty = 1 if self.chance(0.12) else self.between(0.35, 0.7)
        for x, y in (place for place in self.places if owners[place] in caged):
            for right, down in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                within = [
                    owners.get((x + a * right + b * down, y + a * down + b * right)) == owners[x, y]
                    for a, b in [(1, 0), (0, -1), (0, 1), (1, -1), (1, 1)]
                ]
                if within[0]:
                    continue
                self.labels.dashed.add(((x, y), (x + right, y + down)))
                start, end = (0.5 + inset * within[3 + side] if within[1 + side] else 0.5 - inset for side in range(2))
                for dash in np.arange(-start, end, period):
                    steps, out = (dash, min(dash + duty * period, end)), 0.5 - inset
                    self.line(
                        [(x + 0.5 + out * right + step * down, y + 0.5 + out * down + step * right) for step in steps],
                        width,
                        grey,
                    )
        font, height, is_backed = (
            self.font(PRINT),
            self.between(0.13 if self.is_screen else 0.16, 0.29),
            self.chance(0.7),
        )
        left, top = (self.between(0.0, 0.13) if is_backed else inset + self.between(-0.04, 0.07) for _ in range(2))
        for x, y in caged:
            self.labels.numbers[x, y] = 1 + self.below(45 if self.chance(0.6) else 20)
            ground = grounds[x, y] if is_backed else UNKNOWN
            self.text(str(self.labels.numbers[x, y]), (x + left, y + top), font, height, self.black, ground)

    def outside(self) -> None:
        font, height, gap = self.font(PRINT), self.between(0.22, 0.6), self.between(0.12, 0.5)
        is_flush, has_sums = self.chance(0.5), self.chance(0.65)
        for x, y in [place for line in range(SIZE) for far in (-1, SIZE) for place in [(line, far), (far, line)]]:
            if has_sums and self.chance(0.8):
                number = self.labels.numbers[x, y] = self.below(36) * self.chance(0.93)
                across = gap + 0.38 * height * (len(str(number)) if is_flush else 2)
                middle = [
                    {-1: -away, SIZE: SIZE + away}.get(at, at + 0.5)
                    for at, away in [(x, min(across, 0.8)), (y, gap + height / 2)]
                ]
                self.text(str(number), (middle[0], middle[1]), font, min(height, 0.52 if number > 9 else 1), self.black)
        for level in [] if has_sums else [-self.between(0.3, 0.9), SIZE + self.between(0.3, 0.9)]:
            words = "  ".join(WORDS[self.below(len(WORDS))] for _ in range(1 + self.below(3)))
            self.text(words, (self.between(0, SIZE), level), font, self.between(0.15, 0.45), self.black)

    def other_clues(self) -> None:
        """Lines, circles, squares and dots, which are to be noticed."""
        for _ in range(1 + self.below(4)):
            (x, y), grey, kind = self.places[self.below(SIZE**2)], self.between(110, 215), self.below(5)
            path = [(x, y)]
            for _ in range(1 if kind == 0 else 3):
                right, down = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1)][self.below(4 if kind == 0 else 6)]
                path += [
                    place
                    for place in [(path[-1][0] + right, path[-1][1] + down)]
                    if place in self.places and place not in path
                ]
            middles = [(column + 0.5, row + 0.5) for column, row in path]
            if kind <= 2 and len(path) > 1:
                self.labels.crossed |= {*pairwise(path), *pairwise(reversed(path))}
            if kind == 0 and len(path) > 1:
                edge = ((x + path[1][0] + 1) / 2, (y + path[1][1] + 1) / 2)
                sign = "XV<>"[self.below(4)] if self.chance(0.5) else ""
                self.disc(edge, self.between(0.09, 0.16), 255 if sign or self.chance(0.5) else 0, None if sign else 0)
                self.text(sign or " ", edge, self.font(PRINT), self.between(0.2, 0.3), 0)
            elif kind <= 2 and len(path) > 1:
                self.line(
                    middles, self.between(0.1, 0.33) if kind == 1 else self.between(0.025, 0.07), grey - 50 * (kind - 1)
                )
                if self.chance(0.6):
                    self.disc(middles[0], self.between(0.3, 0.42), grey if kind == 1 else 255, grey - 50 * (kind - 1))
                self.labels.strange |= set(path)
            elif kind > 2:
                half = self.between(0.3, 0.4)
                if kind == 3:
                    self.disc(middles[0], half, grey if self.chance(0.6) else None, grey)
                else:
                    self.pen.rectangle(
                        self.at((x + 0.5 - half, y + 0.5 - half), (x + 0.5 + half, y + 0.5 + half)), round(grey)
                    )
                self.labels.strange.add((x, y))

    def digits(self, grounds: dict[Place, int]) -> None:
        font, height = self.font(PRINT), self.between(0.27, 0.5) if self.chance(0.3) else self.between(0.42, 0.74)
        right, down = self.random.normal(0.5, 0.035, 2) + [0, 0.02]
        script = self.font(HANDS, 1) if self.chance(0.2) else None
        width, lead = self.between(0.018, 0.07), self.between(20, 185)
        printed, written, marked = self.between(0.2, 0.6), self.chance(0.75), self.chance(0.5)
        for place in self.places:
            (x, y), digit = place, 1 + self.below(9)
            if self.chance(printed):
                grey = self.between(40, 140) if self.is_screen and self.chance(0.25) else self.black
                grey = 255 if grounds[place] < 140 else min(grey, grounds[place] - 90)
                self.text(str(digit), (x + right, y + down), font, height, grey)
                self.labels.digits[place], self.labels.written[place] = digit, 0
            elif not self.is_screen and written and self.chance(0.75):
                at = (x + self.random.normal(0.5, 0.065), y + self.random.normal(0.52, 0.055))
                self.hand(digit, at, self.between(0.45, 0.85), width, min(lead, grounds[place] - 55), script)
                # A font is too neat to teach what pen looks like.
                self.labels.digits[place], self.labels.written[place] = digit, UNKNOWN if script else 1
            elif marked and place not in self.labels.numbers and self.chance(0.7):
                self.marks(place, font, width * 0.8, lead)

    def marks(self, place: Place, font: Path, width: float, lead: float) -> None:
        (x, y), count = place, 1 + self.below(3 if self.chance(0.7) else 7)
        digits = sorted(1 + int(digit) for digit in self.random.choice(9, count, replace=False))
        is_in_a_row = count > 1 and self.chance(0.15 if self.is_screen else 0.6)
        height = self.between(0.12, 0.22) if self.is_screen else self.between(0.18, 0.4 if is_in_a_row else 0.3)
        level, pitch = self.between(0.25, 0.55), self.between(0.24, 0.31)
        for order, digit in enumerate(digits):
            spot = digit - 1 if self.is_screen or count > 1 else [0, 0, 1, 2, 2, 6, 8][self.below(7)]
            at = (x + 0.5 + pitch * (spot % 3 - 1), y + 0.5 + pitch * (spot // 3 - 1))
            if is_in_a_row:
                at = (x + 0.5 + (order - (count - 1) / 2) * min(0.75 * height, 0.85 / count), y + level)
            if self.is_screen:
                self.text(str(digit), at, font, height, self.between(40, 140))
            else:
                self.hand(digit, at, height, width, lead, None)
        self.labels.numbers[place] = UNKNOWN

    def seen(self) -> Image.Image:
        """As a camera or a screen gives it, once it has been made straight."""
        scale = self.between(0.55, 1.2) if self.labels.dashed else self.between(0.3, 1.2)
        lean = self.random.normal(0, 0.003 if self.is_screen else 0.008, 4)
        middle = FINE * SIDE / 2
        skew = [
            1 + lean[0],
            lean[1],
            -middle * (lean[0] + lean[1]),
            lean[2],
            1 + lean[3],
            -middle * (lean[2] + lean[3]),
        ]
        picture = self.picture.transform(self.picture.size, Image.Transform.AFFINE, skew, fillcolor=255)
        picture = picture.resize((round(scale * SIDE),) * 2, Image.Resampling.BOX)
        if self.is_screen and self.chance(0.15):
            # A dark theme's negative has a ground that is not quite white.
            picture = ImageOps.colorize(picture, (20,) * 3, (200 + self.below(55),) * 3).convert("L")
        if not self.is_screen:
            picture = picture.filter(
                ImageFilter.GaussianBlur(self.between(0, 1.3 if self.labels.dashed else 1.9) * scale)
            )
            ramp = np.linspace(-1, 1, picture.width)
            across = (
                ramp[None] * self.random.normal() + ramp[:, None] * self.random.normal() + self.random.normal(0, 0.5)
            )
            light = self.between(0.45, 1) * (
                1 - self.between(0, 0.54) ** 2 * (1 + np.tanh(across * self.between(1, 20)))
            )
            fade, noise = self.between(0.55, 1), self.random.normal(0, self.between(0, 5), light.shape)
            values = (255 - (255 - np.asarray(picture)) * fade) * light + noise
            picture = Image.fromarray(values.clip(0, 255).astype(np.uint8))
        if self.chance(0.5):
            picture.save(packed := io.BytesIO(), "JPEG", quality=35 + self.below(55))
            picture = Image.open(packed)
        return picture.resize((SIDE, SIDE), Image.Resampling.BILINEAR)


def board(random: Generator) -> tuple[Image.Image, Labels]:
    artist = Artist(random)
    grounds = artist.shade()
    if not artist.is_screen and min(grounds.values()) == 255 and artist.chance(0.45):
        artist.show_through()
    artist.grid()
    if artist.chance(0.15):
        artist.other_clues()
    if artist.chance(0.5):
        artist.cages(grounds)
    artist.outside()
    artist.digits(grounds)
    return artist.seen(), artist.labels
