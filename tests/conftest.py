"""Settings and fixtures for every test."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from browser.fixtures import browser, idle_tab, roots, visit  # noqa: F401 (parity/ uses them too)
from llama_cpp import llama_cpp  # noqa: F401 (a fixture)

# No test may reach the Hugging Face Hub, or read the user's own cache and token.
os.environ |= {"HF_HUB_OFFLINE": "1", "HF_HOME": str(Path(__file__).parent / "no_hub_cache")}
for _name in ("HF_HUB_CACHE", "HF_TOKEN", "HF_ENDPOINT"):
    os.environ.pop(_name, None)

SHARED = Path(__file__).resolve().parents[2] / "shared"
SHARED_PARTS = ("reference/models/expected.csv", "measurements", "samples")

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_make_parametrize_id(val, argname):
    """Parallel workers must name a test alike, and gzipped bytes hold the time of their making."""
    return argname if isinstance(val, bytes) else None


@pytest.fixture(scope="session")
def shared() -> Path:
    """The optional folder of reference files that lies beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("needs the reference files in ../shared, which is absent")
    if missing := [part for part in SHARED_PARTS if not (SHARED / part).exists()]:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"../shared is incomplete: it lacks {', '.join(missing)}")
    return SHARED


@pytest.fixture
def build_only(monkeypatch):
    """Makes this test's builds quick: no grids, evidence or Python, and only some pages' data."""

    def keep(*slugs: str) -> None:
        from rooflab.publish import site

        every = site.page_data_jobs
        monkeypatch.setattr(site, "_grid_jobs", lambda _: [])
        monkeypatch.setattr(site, "python_scripts", lambda *_: {})
        monkeypatch.setattr(site, "evidence_jobs", lambda _: [])
        monkeypatch.setattr(
            site, "page_data_jobs", lambda c: [job for job in every(c) if job.args[0].slug in slugs]
        )

    return keep


@pytest.fixture(scope="session")
def site(tmp_path_factory) -> Path:
    """The whole site, built once by the command line. Tests must not change it.

    `ROOFLAB_SITE` names a site that is built already.
    """
    if built := os.environ.get("ROOFLAB_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.getbasetemp()
    # Parallel workers have a folder each, inside one for the run.
    out = (folder.parent if os.environ.get("PYTEST_XDIST_WORKER") else folder) / "lab"
    with FileLock(out.with_suffix(".lock")):
        if not (out / "index.html").exists():
            command = [sys.executable, "-m", "rooflab", "build", "--out", out]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            if done.returncode:
                pytest.fail(f"the build failed:\n{done.stderr}", pytrace=False)
    return out
