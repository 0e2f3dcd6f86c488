"""Prose wraps without parting a number from its unit, or one formula's rest from its start."""

from rooflab.publish.prose import prose_html


def test_a_number_keeps_its_unit_except_in_code():
    html = prose_html("2.04\nµs of 18.4 GB，4.8 TB/s in 8 steps on 2 GB200, `850 ms`")
    assert html.replace("\u00a0", "~") == (
        "<p>2.04~µs of 18.4~GB，4.8~TB/s in 8 steps on 2 GB200, <code>850 ms</code></p>"
    )


def test_each_line_of_code_is_an_element_and_stays_text():
    assert prose_html("```\na = 1 ms\nb < a\n```") == (
        "<pre><code><span>a = 1 ms\n</span><span>b &lt; a\n</span></code></pre>"
    )
