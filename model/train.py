"""Trains the networks that read a board, and writes them to `src/scan/networks`. See docs/pictures.md.

python model/train.py LIST.tsv PICTURES
"""

import argparse
import csv
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import torch
from boards import CELL, MARGIN, UNKNOWN, Labels, Place, board
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image
from torch import Tensor, nn

ROOT = Path(__file__).parent.parent
SEED, BOARDS, BATCH = 1, 12_000, 128
# A patch is kept in a byte, as so many times its value.
PER_UNIT = 80
NO_NUMBER = 10

Example = tuple[str, NDArray[np.int8], list[int]]


@dataclass(frozen=True)
class Cut:
    """As in `src/scan/flat.rs`."""

    start: Place
    pixels: Place
    step: Place


@dataclass(frozen=True)
class Plan:
    widths: tuple[int, int, int, int, int]
    # How many answers each of its questions has.
    heads: list[int]
    # How many patches it is shown.
    effort: int


CELLS, CORNERS = Cut((-2, -2), (32, 32), (2, 2)), Cut((-4, -4), (40, 32), (1, 1))
OUTSIDE, EDGES = Cut((-10, -2), (40, 32), (2, 2)), Cut((44, -2), (32, 32), (1, 2))
PLANS = {
    # The digit or none; print or pen; quarter turns; a clue that is not read.
    "cells": Plan((16, 32, 48, 64, 96), [10, 2, 4, 2], 800_000),
    # Tens; units or no number.
    "numbers": Plan((16, 32, 48, 64, 96), [5, 11], 500_000),
    # Dashes before it; dashes after it; a clue that is not read.
    "edges": Plan((8, 16, 24, 24, 32), [2, 2, 2], 250_000),
}


class Flat:
    """A straight board, as in `src/scan/flat.rs`. Its patches are cut a little out of place."""

    def __init__(self, picture: Image.Image, random: Generator) -> None:
        self.plane, self.random = np.asarray(picture.convert("L"), np.float32), random
        self.size = (picture.width - 2 * MARGIN) // CELL
        self.places = [(column, row) for row in range(self.size) for column in range(self.size)]
        whole = Cut((0, 0), (CELL // 2, CELL // 2), (2, 2))
        self.contrast = max(
            0.08, float(np.quantile([self.darkness(place, whole, 0, False) for place in self.places], 0.99))
        )

    def darkness(self, place: Place, cut: Cut, slip: float, is_mirrored: bool) -> NDArray[np.float32]:
        plane, place = (self.plane.T, (place[1], place[0])) if is_mirrored else (self.plane, place)
        x, y = (
            MARGIN + CELL * at + start + round(np.clip(self.random.normal(0, slip), -5, 5))
            for at, start in zip(place, cut.start, strict=True)
        )
        (across, down), (wide, tall) = cut.pixels, cut.step
        values = plane[y : y + down * tall, x : x + across * wide].reshape(down, tall, across, wide).mean((1, 3))
        paper = np.median(values)
        return np.asarray((paper - values) / (paper + 20))

    def patch(self, place: Place, cut: Cut, is_mirrored: bool = False) -> NDArray[np.int8]:
        values = self.darkness(place, cut, 1.5, is_mirrored) / self.contrast
        return np.asarray((PER_UNIT * values.clip(-1.5, 1.5)).round(), np.int8)


def examples(flat: Flat, labels: Labels, share: float) -> Iterator[Example]:
    """Every cell, and a share of the places that have nothing else to find."""
    random, places = flat.random, flat.places
    for place in places:
        digit, written = labels.digits.get(place, 0), labels.written.get(place, UNKNOWN)
        patch, strange = flat.patch(place, CELLS), int(place in labels.strange)
        if digit or strange or random.random() < 0.6:
            yield "cells", patch, [digit, written, 0 if digit else UNKNOWN, strange]
        if digit and random.random() < 0.2:
            turns = int(random.integers(1, 4))
            yield "cells", np.rot90(patch, turns), [UNKNOWN, UNKNOWN, turns, strange]
    outside = [place for line in range(flat.size) for far in (-1, flat.size) for place in [(line, far), (far, line)]]
    for place in places + outside:
        number, cut = labels.numbers.get(place), CORNERS if place in places else OUTSIDE
        if number is None and random.random() < share:
            yield "numbers", flat.patch(place, cut), [0, NO_NUMBER]
        elif number is not None and number != UNKNOWN and (cut is CORNERS or random.random() < 0.5):
            yield "numbers", flat.patch(place, cut), [number // 10, number % 10]
    for (x, y), is_mirrored in ((place, is_mirrored) for place in places for is_mirrored in (False, True)):
        pair = ((x, y), (x, y + 1) if is_mirrored else (x + 1, y))
        answers = [int(pair in labels.dashed), int(pair[::-1] in labels.dashed), int(pair in labels.crossed)]
        if pair[1] in places and random.random() < (0.5 if any(answers) else share):
            yield "edges", flat.patch(pair[0], EDGES, is_mirrored), answers


def drawn(number: int) -> list[Example]:
    random = np.random.default_rng([SEED, number])
    picture, labels = board(random)
    return list(examples(Flat(picture, random), labels, 0.15))


def photographed(job: tuple[int, Path, dict[str, str]]) -> list[Example]:
    number, path, row = job
    random, labels = np.random.default_rng([SEED, BOARDS + number]), Labels()
    flat, is_split = Flat(Image.open(path), random), "unsplit" not in row["kind"]
    for written, digits in enumerate([row["givens"], row["entries"]]):
        for place, digit in zip(flat.places, digits, strict=False):
            if digit != ".":
                labels.digits[place], labels.written[place] = int(digit), written if is_split else UNKNOWN
    labels.numbers = dict.fromkeys(flat.places, UNKNOWN)
    # Real handwriting is scarce.
    return [one for _ in range(4 if row["entries"] else 1) for one in examples(flat, labels, 0.15)]


def straightened(listing: Path, pictures: Path, folder: Path) -> list[tuple[int, Path, dict[str, str]]]:
    """The library finds the grids, as it will when it reads them."""
    with listing.open(newline="") as lines:
        rows = [row for row in csv.DictReader(lines, delimiter="\t") if row["use"] == "train"]
    paths = [pictures / row["repo"] / row["path"] for row in rows]
    subprocess.run(
        ["cargo", "run", "--quiet", "--release", "--example", "straighten", folder, *paths], check=True, cwd=ROOT
    )
    jobs = [(number, folder / f"{number}.jpg", row) for number, row in enumerate(rows)]
    return [job for job in jobs if job[1].exists() and Image.open(job[1]).width == 9 * CELL + 2 * MARGIN]


def network(plan: Plan, shape: tuple[int, ...]) -> nn.Sequential:
    layers: list[nn.Module] = []
    for depth, (before, after) in enumerate(zip((1, *plan.widths), plan.widths[:4], strict=False)):
        pooling = [] if depth == 2 else [nn.MaxPool2d(2)]
        layers += [nn.Conv2d(before, after, 3, padding=1, bias=False), *pooling, nn.BatchNorm2d(after), nn.ReLU()]
    inputs, hidden = shape[0] // 8 * (shape[1] // 8) * plan.widths[3], plan.widths[4]
    return nn.Sequential(
        *layers, nn.Flatten(), nn.Linear(inputs, hidden), nn.ReLU(), nn.Linear(hidden, sum(plan.heads))
    )


def trained(name: str, patches: Tensor, answers: Tensor) -> nn.Sequential:
    plan = PLANS[name]
    model, steps = network(plan, tuple(patches.shape[1:])), plan.effort // BATCH
    model.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps, pct_start=0.15)
    order = torch.cat([torch.randperm(len(patches)) for _ in range(plan.effort // len(patches) + 1)])
    losses = torch.zeros(len(plan.heads))
    for step, batch in enumerate(order.split(BATCH)[:steps], 1):
        inputs = patches[batch, None] / PER_UNIT * torch.empty(BATCH, 1, 1, 1).uniform_(0.75, 1.25)
        heads = zip(model(inputs).split(plan.heads, 1), answers[batch].T, strict=True)
        loss = (
            torch.stack([nn.functional.cross_entropy(*head, ignore_index=UNKNOWN, reduction="sum") for head in heads])
            / BATCH
        )
        optimiser.zero_grad()
        loss.sum().backward()
        optimiser.step()
        schedule.step()
        losses += loss.detach() / 500
        if step % 500 == 0:
            print(f"{name}, from {len(patches)} patches: {step} of {steps}: {losses.numpy().round(4)}", flush=True)
            losses.zero_()
    return model.eval()


def packed(model: nn.Sequential) -> bytes:
    """For each layer its inputs and outputs, then its weights, scales and offsets as the upper halves of floats.

    Channels come last, and the scales and offsets of a convolution apply after its pooling.
    """
    convolutions = [layer for layer in model if isinstance(layer, nn.Conv2d)]
    norms = [layer.state_dict() for layer in model if isinstance(layer, nn.BatchNorm2d)]
    hidden, last = (layer for layer in model if isinstance(layer, nn.Linear))
    layers: list[tuple[Tensor, Tensor, Tensor]] = []
    for convolution, norm in zip(convolutions, norms, strict=True):
        scale = norm["weight"] / (norm["running_var"] + 1e-5).sqrt()
        layers.append(
            (convolution.weight.permute(2, 3, 1, 0).flatten(0, 2), scale, norm["bias"] - scale * norm["running_mean"])
        )
    by_place = (
        hidden.weight.reshape(hidden.out_features, convolutions[-1].out_channels, -1).permute(2, 1, 0).flatten(0, 1)
    )
    layers += [
        (weights, torch.ones_like(layer.bias), layer.bias)
        for weights, layer in [(by_place, hidden), (last.weight.T, last)]
    ]
    words = [
        torch.cat(
            [
                torch.tensor(parts[0].shape, dtype=torch.int16),
                *(part.detach().flatten().bfloat16().view(torch.int16) for part in parts),
            ]
        )
        for parts in layers
    ]
    return bytes(torch.cat(words).numpy().astype("<i2").tobytes())


def write(name: str, patches: NDArray[np.int8], answers: NDArray[np.int64]) -> None:
    # Small networks gain little from a second thread, so each has a core to itself.
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    model = trained(name, torch.from_numpy(patches), torch.from_numpy(answers))
    (ROOT / "src/scan/networks" / f"{name}.bin").write_bytes(packed(model))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listing", type=Path)
    parser.add_argument("pictures", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Pool() as pool:
        jobs = straightened(arguments.listing, arguments.pictures.resolve(), Path(folder))
        batches = pool.map(drawn, range(BOARDS), 50) + pool.map(photographed, jobs)
    sets = [(name, [one for batch in batches for one in batch if one[0] == name]) for name in PLANS]
    with Pool(2) as pool:
        pool.starmap(
            write,
            [(name, np.stack([one[1] for one in own]), np.array([one[2] for one in own])) for name, own in sets],
            1,
        )


if __name__ == "__main__":
    main()
