"""`#appendix/kernels`."""

from rooflab.publish.pages.page import Page

PAGE = Page(
    "appendix/kernels", bar=("hw",), controls=(), more=(), shares=("evidence", "terms/kernels")
)
