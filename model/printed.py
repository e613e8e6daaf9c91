"""Prints dealt puzzles in fonts that the networks never saw, spoils them as a camera does, and lists them.

python model/printed.py PENCILMARK FOLDER
"""

import argparse
import io
import json
import subprocess
from pathlib import Path

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageFilter
from scipy import ndimage

KINDS = {"sandwich": 60, "jigsaw": 60, "killer": 30, "classic": 30}
FONTS = ["Nimbus Sans", "Nimbus Roman", "C059", "P052", "URW Gothic", "URW Bookman"]
LEVELS = ["easy", "medium", "hard"]
SIDE = 1400


def photographed(page: Image.Image, random: Generator) -> Image.Image:
    """Turned by any angle, at a slant, curled, shadowed, blurred and noisy."""
    y, x = np.mgrid[-1 : 1 : SIDE * 1j, -1 : 1 : SIDE * 1j]
    angle, depth = random.uniform(0, 2 * np.pi), 1 + random.uniform(-0.17, 0.17) * x + random.uniform(-0.17, 0.17) * y
    across, down = (x * np.cos(angle) + y * np.sin(angle)) / depth, (y * np.cos(angle) - x * np.sin(angle)) / depth
    down += random.uniform(0, 0.03) * np.sin(2.5 * across + random.uniform(0, 7))
    scale = page.width * random.uniform(0.85, 1.15)
    places = [page.height / 2 + scale * down, page.width / 2 + scale * across]
    paper = ndimage.map_coordinates(np.asarray(page, np.float32), places, order=1, cval=random.uniform(60, 255))
    edge = np.tanh(random.uniform(1, 25) * (x * random.normal() + y * random.normal() + random.normal(0, 0.4)))
    lit = (35 + 0.8 * paper) * (1 - random.uniform(0, 0.25) * (1 + edge))
    sharp = Image.fromarray((lit + random.normal(0, 5, lit.shape)).clip(0, 255).astype(np.uint8))
    return sharp.filter(ImageFilter.GaussianBlur(random.uniform(0.3, 1.4)))


def output(*command: str | Path, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pencilmark", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    (folder := arguments.folder / "printed").mkdir(parents=True)
    rows = ["repo\tpath\tkind\tuse\tgivens\tentries"]
    for seed, kind in enumerate(kind for kind, count in KINDS.items() for _ in range(count)):
        size = [4, 6, 8][seed % 3] if kind == "classic" else 9
        order = ["--level", "easy" if size < 9 else LEVELS[seed % 3], "--size", str(size), "--seed", str(seed)]
        puzzle = output(arguments.pencilmark, "generate", kind, *order, "--json")
        (folder / f"{seed}.json").write_bytes(puzzle)
        output(arguments.pencilmark, "print", "-", "-o", drawing := folder / f"{seed}.svg", given=puzzle)
        svg = drawing.read_text().replace("DejaVu Sans", FONTS[seed // 3 % len(FONTS)])
        page = Image.open(io.BytesIO(output("rsvg-convert", "--width", "900", given=svg.encode()))).convert("L")
        photographed(page, np.random.default_rng(seed)).save(folder / f"{seed}.jpg", quality=75)
        rows.append(f"printed\t{seed}.jpg\tprinted-{kind}\ttest\t{json.loads(puzzle)['givens']}\t")
    (arguments.folder / "list.tsv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    main()
