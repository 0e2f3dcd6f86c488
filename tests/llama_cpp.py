"""Finds and runs llama.cpp's programs. Run as a script, this installs them if it can."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

PACKAGE = "llama.cpp=9222=cpu*"
"""One build, since the rules of a mix change now and then."""
OWN_PREFIX = Path(sys.prefix) / "llama.cpp"


@dataclass(frozen=True)
class LlamaCpp:
    folder: Path

    def run(self, program: str, *arguments: object) -> subprocess.CompletedProcess[str]:
        """Runs `llama-<program>`, and fails the test if it fails. Its log is on stderr."""
        done = subprocess.run(
            [self.folder / f"llama-{program}", *map(str, arguments)],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=120,
            check=False,
        )
        assert done.returncode == 0, f"llama-{program} failed:\n{done.stderr[-2000:]}"
        return done

    def quantize(self, source: Path, quant: str) -> Path:
        """Writes the quantised file beside the source."""
        out = source.with_name(f"{source.stem}-{quant}.gguf")
        self.run("quantize", source, out, {"MXFP4": "MXFP4_MOE"}.get(quant, quant), 1)
        return out


def find_folder() -> Path | None:
    """The folder in $ROOFLAB_LLAMA_CPP, else the one that `make test` installs, else PATH's."""
    if named := os.environ.get("ROOFLAB_LLAMA_CPP"):
        if not shutil.which("llama-quantize", path=named):
            raise FileNotFoundError(f"ROOFLAB_LLAMA_CPP is {named!r}, which has no llama-quantize")
        return Path(named)
    folders = os.pathsep.join([str(OWN_PREFIX / "bin"), *os.get_exec_path()])
    found = shutil.which("llama-quantize", path=folders)
    return Path(found).parent if found else None


@pytest.fixture(scope="session")
def llama_cpp() -> LlamaCpp:
    folder = find_folder()
    if not folder:
        pytest.skip("needs llama.cpp: run make test with micromamba, or set ROOFLAB_LLAMA_CPP")
    return LlamaCpp(folder)


if __name__ == "__main__" and not find_folder():
    if micromamba := shutil.which("micromamba"):
        create = ["create", "--yes", "--quiet", "--override-channels", "-c", "conda-forge"]
        subprocess.run([micromamba, *create, "--prefix", OWN_PREFIX, PACKAGE], check=True)
    else:
        print("Neither llama.cpp nor micromamba is installed, so the tests against it will skip.")
