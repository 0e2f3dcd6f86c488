"""Every chart draws with Plotly's cartesian bundle, which the hosted site uses."""

import pkgutil
import re

from plotly import graph_objs

from rooflab.publish import figures
from rooflab.resources import data_dir

ALLOWED = {"scatter", "bar", "heatmap", "contour"}


def test_figures_use_only_cartesian_traces():
    modules = [module.name for module in pkgutil.iter_modules(figures.__path__)]
    made = figures.figures(lambda key, **_: key, modules)
    types = {trace["type"] for figure in made.values() for trace in figure["traces"].values()}
    assert {"scatter", "bar"} <= types <= ALLOWED


def test_no_script_makes_a_trace_of_another_type():
    scripts = data_dir("templates").rglob("*.js")
    written = {
        name for path in scripts for name in re.findall(r'\btype: "(\w+)"', path.read_text("utf-8"))
    }
    known = {module.name for module in pkgutil.iter_modules(graph_objs.__path__) if module.ispkg}
    assert {"scattergl", "waterfall"} <= known
    assert written & known <= ALLOWED
