"""`#appendix/glossary`. Every page loads it when idle, and the tour and the search build on it."""

from rooflab.physics.system.inputs import Input
from rooflab.publish.pages.page import Page
from rooflab.publish.pages.shared.guide import TOUR, tour_steps

PAGE = Page(
    "appendix/glossary",
    bar=(),
    controls=(),
    more=(),
    inputs=(Input("tour", 0, low=0, high=len(TOUR)),),
    later=(Page("learn/tour", data=tour_steps), Page("learn/search")),
)
