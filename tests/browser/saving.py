"""Save a chart's data and image through its button."""

import base64
import csv
from collections import Counter

from playwright.sync_api import Page

from .reader import Reader

COLOURS = """async (png) => {
    const image = Object.assign(new Image(), {src: png});
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const {data} = pen.getImageData(0, 0, image.width, image.height);
    const counts = new Map();
    for (let i = 0; i < data.length; i += 4) {
        const colour = data[i] << 16 | data[i + 1] << 8 | data[i + 2];
        counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    return Object.fromEntries([...counts].filter(([, count]) => count > 500)
        .map(([colour, count]) => [`#${colour.toString(16).padStart(6, "0")}`, count]));
}"""
"""How many pixels each of an image's main colours has, from its URL."""


def save(reader: Reader, slot: str, what: str) -> bytes:
    """`what` is `csv` or `image`."""
    reader.find(f'.card:has([data-slot="{slot}"]) .chart-export').press("Enter")
    with reader.page.expect_download() as download:
        reader.page.locator(f'dialog[open] [data-save="{what}"]').press("Enter")
    reader.page.keyboard.press("Escape")
    return download.value.path().read_bytes()


def rows(reader: Reader, slot: str) -> list[list[str]]:
    return list(csv.reader(save(reader, slot, "csv").decode("utf-8-sig").splitlines()))


def colours(page: Page, png: bytes) -> Counter[str]:
    address = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return Counter(page.evaluate(COLOURS, address))
