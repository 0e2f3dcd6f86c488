"""`#appendix/kernels`."""

from rooflab.publish.charts.evidence import measured_links, measured_roofline
from rooflab.publish.pages.page import Page

PAGE = Page(
    "appendix/kernels",
    bar=("hw",),
    controls=(),
    more=(),
    shares=("evidence", "terms/kernels"),
    figures={"measured_roofline": measured_roofline, "measured_links": measured_links},
)
