"""The links of the overview's worked questions and of the tour, from `specs/guide.yaml`."""

from __future__ import annotations

import base64
import json
from dataclasses import dataclass, field
from urllib.parse import urlencode

from rooflab.catalog import Catalog
from rooflab.publish.prose_figures import prose_figures
from rooflab.publish.schema import editable
from rooflab.resources import data_dir, parse_yaml


@dataclass(frozen=True)
class Example:
    page: str
    link: dict[str, str | int]
    scale: dict[str, float] = field(default_factory=dict)
    """Factors on sizes of the model's blocks. The unedited model is pinned beside the result."""
    look: str = ""
    """The slot of the card to look at."""

    def href(self, catalog: Catalog) -> str:
        keys = dict(self.link)
        if self.scale:
            keys |= {"spec": self._edited(catalog), "pin": urlencode(self.link)}
        return f"?{urlencode(keys)}#{self.page}"

    def _edited(self, catalog: Catalog) -> str:
        spec = editable(catalog.model(str(self.link["model"])))
        for block in spec["blocks"]:
            for size in self.scale.keys() & block.keys():
                block[size] = round(block[size] * self.scale[size])
        text = json.dumps(spec, separators=(",", ":"))
        return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def _read(part: str) -> dict[str, Example]:
    text = (data_dir("specs") / "guide.yaml").read_text(encoding="utf-8")
    return {name: Example(**entry) for name, entry in parse_yaml(text)[part].items()}


QUESTIONS = _read("questions")
TOUR = _read("tour")


def question_links(catalog: Catalog) -> dict[str, str]:
    links = {name: example.href(catalog) for name, example in QUESTIONS.items()}
    first = next(iter(TOUR.values()))
    return links | {"tour": Example(first.page, {**first.link, "tour": 1}).href(catalog)}


def tour_steps(catalog: Catalog) -> dict[str, object]:
    steps = [
        {"name": name, "link": step.href(catalog), "look": step.look} for name, step in TOUR.items()
    ]
    return {"steps": steps, "figures": prose_figures("learn_tour")}
