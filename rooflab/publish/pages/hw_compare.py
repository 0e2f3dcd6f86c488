"""`#hw/compare`."""

from rooflab.publish.pages.page import STEP, Page

PAGE = Page("hw/compare", controls=("vs", *STEP))
