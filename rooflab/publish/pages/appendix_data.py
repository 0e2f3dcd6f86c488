"""`#appendix/data`."""

from rooflab.publish.pages.page import Page

PAGE = Page("appendix/data", bar=(), controls=(), more=(), shares=("evidence",))
