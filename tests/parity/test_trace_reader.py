"""Both trace readers give the same answer or refusal for damaged files.

The tests in profiles/pytorch/ also put each of their hand-made and real traces to both readers.
"""

import json
import random

import pytest

import rooflab
from parity.trace_twin import as_the_browser_has_it, in_javascript
from profiles.pytorch.traces import BEGIN_END, rank_events, written
from rooflab.text import say


def damaged(rng):
    text = json.dumps(
        {"distributedInfo": {"rank": 1}, "traceEvents": rank_events(True) + BEGIN_END}
    )
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(1, len(text))
        if rng.random() < 0.5 and (colon := text.find(": ", at)) > 0:
            value = rng.choice(["null", "[]", "{}", "true", '"x"', "1e999", "-5", "NaN", "1e15"])
            text = f'{text[:colon]}: {value}, "was"{text[colon:]}'
        else:
            text = text[:at] + rng.choice([*'{}[]",:\\9', ""]) + text[at + rng.randrange(4) :]
    return text.encode()


def test_damaged_files_get_the_same_answer_or_refusal_from_both_readers(tmp_path):
    paths = written(tmp_path, [damaged(random.Random(seed)) for seed in range(150)])
    for path, answer in zip(paths, in_javascript([p] for p in paths)["answers"], strict=True):
        if "refusal" in answer:
            with pytest.raises(rooflab.RooflabError) as error:
                rooflab.trace(path)
            assert say(f"trace.refusal.{answer['refusal']}") in str(error.value)
        else:
            result = rooflab.trace(path)
            json.dumps(result.to_dict(), allow_nan=False)
            assert answer == as_the_browser_has_it(result)
