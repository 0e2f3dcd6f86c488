import pytest

from rooflab.simulate import inputs


@pytest.fixture
def read(tmp_path):
    """Reads a trace from its content."""

    def read(content, **options):
        path = tmp_path / "trace"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return inputs.request_trace(inputs.load(path, "batching"), **options)

    return read
