learn_search:
  title: Search
  prompt: Search pages, headings, text and terms
  found: "Results: {count}. ↑ ↓ to choose, Enter to open."
  first: "The first {shown} of {count} {result|results}. ↑ ↓ to choose, Enter to open."
  none: Nothing matches “{query}”. Try fewer or shorter words.
