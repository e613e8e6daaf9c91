"""Digits as people write them: a few ways to make each, bent anew every time."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Points = NDArray[np.float64]

# Strokes are parted by commas. Each point is two figures, across and down, in a box of 0 to 9.
WAYS: dict[int, list[str]] = {
    1: ["50 59", "50 59", "60 49", "23 60, 60 59", "05 33 60, 60 69", "32 50, 50 59, 29 89", "13 50, 50 59, 09 99"],
    2: ["12 40 81 74 09, 09 99", "11 50 82 56 19 07 36 69 98", "21 60 73 18 29 99", "23 21 50 72 46 19, 19 48 89"],
    3: ["11 50 82 44, 44 86 78 49 08", "10 80, 80 34, 34 85 88 49 08", "20 60 72 34, 34 75 87 59 29"],
    4: [
        "50 06, 06 96, 63 69",
        "70 06, 06 96, 70 79",
        "10 05, 05 85, 80 79",
        "20 14 35 74, 80 79",
        "40 15 27 96, 64 59",
    ],
    5: [
        "20 14, 14 53 86 68 39 08, 20 90",
        "80 20, 20 24, 24 64 87 59 18",
        "90 30 23 65 77 49 08",
        "31 24, 24 75 78 29, 31 90",
    ],
    6: ["70 32 15 28 59 87 65 26", "60 23 17 49 78 75 45 27", "81 50 22 16 39 78 86 55 16", "50 15 28 69 97 75 46 49"],
    7: [
        "00 90, 90 39",
        "00 80, 80 49, 25 95",
        "12 10, 10 90, 90 55 49",
        "01 40 80, 80 64 59, 25 85",
        "10 41 80, 80 39, 15 85",
    ],
    8: ["81 50 11 34 77 59 18 35 81", "50 21 33 54 73 71 50, 54 16 28 59 88 76 54", "70 30 22 66 68 39 17 54 90"],
    9: [
        "81 50 11 13 44 82, 81 79",
        "71 40 12 24 63 81, 81 86 59 18",
        "80 40 12 34 81, 80 49",
        "70 21 14 54 80, 80 87 69 39",
    ],
}


def curve(points: Points) -> Points:
    """A smooth line through some points, by Catmull and Rom."""
    padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    a, b, c, d = (padded[shift : len(padded) - 3 + shift, None] for shift in range(4))
    t = np.linspace(0, 1, 6)[:, None]
    line = b + t * (c - a) / 2 + t**2 * (a - 2.5 * b + 2 * c - d / 2) + t**3 * (1.5 * (b - c) + (d - a) / 2)
    return np.asarray(line).reshape(-1, 2)


def strokes(digit: int, random: Generator) -> list[Points]:
    """About 1 high, with its middle at 0."""
    way = WAYS[digit][random.integers(len(WAYS[digit]))]
    waves, phases = random.normal(0, 2.6, (2, 2)), random.uniform(0, 7, 2)
    width, slant = random.uniform(0.45, 0.9), random.normal(-0.1, 0.17)
    turn = random.normal(0, 0.08)
    lines = []
    for stroke in way.split(", "):
        points = np.array([[int(figure) / 9 - 0.5 for figure in point] for point in stroke.split()])
        points += 0.09 * np.sin(points @ waves + phases) + random.normal(0, 0.028, points.shape)
        lines.append(curve(points) @ np.array([[width, turn], [slant - turn, 1]]))
    return lines
