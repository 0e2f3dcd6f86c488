"""`#appendix/glossary`. Every page loads it when idle, and the tour and the search build on it."""

from rooflab.physics.system.inputs import Input
from rooflab.publish.pages.page import Page
from rooflab.publish.pages.shared.guide import TOUR, tour_steps
from rooflab.publish.specs import named_in

_TOUR = Page(
    "learn/tour",
    data=tour_steps,
    other_specs=lambda _: named_in(step.link for step in TOUR.values()),
)
PAGE = Page(
    "appendix/glossary",
    bar=(),
    controls=(),
    more=(),
    inputs=(Input("tour", 0, low=0, high=len(TOUR)),),
    later=(_TOUR, Page("learn/search")),
    later_text=lambda key: key.startswith("glossary.") and key.endswith(".text"),
)
