"""Import files in Python and in JavaScript, and insist on the same outcome."""

import base64
import json
from pathlib import Path

from formula.twin import deno
from rooflab.catalog.huggingface import ImportRefusalError, family_rules, import_config


def in_python(text, name="config.json", sidecar=None):
    try:
        return import_config(text, name, sidecar)._asdict()
    except ImportRefusalError as refusal:
        return {"key": refusal.key, "values": refusal.values}


def in_javascript(files):
    """The model or refusal for each (bytes, name, sidecar)."""
    encoded = [
        {"base64": base64.b64encode(data).decode(), "name": name, "sidecar": sidecar}
        for data, name, sidecar in files
    ]
    request = json.dumps({"rules": family_rules(), "files": encoded})
    return json.loads(deno(Path(__file__).with_suffix(".js"), stdin=request))


def assert_twins_agree(files):
    """Each file is (text, name, sidecar)."""
    answers = in_javascript([(text.encode(), *rest) for text, *rest in files])
    for file, answer in zip(files, answers, strict=True):
        assert answer == in_python(*file), file[0][:2000]
