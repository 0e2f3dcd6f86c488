"""Read the value of one argument."""

from __future__ import annotations

import re
from typing import Any

from rooflab.catalog.launch_flags import Flag, FlagTable
from rooflab.errors import RooflabError
from rooflab.launch.pasted.arguments import Argument, unknown_names
from rooflab.launch.pasted.servers import file_name
from rooflab.text import say

LARGEST = 10**15
_NUMBER = re.compile(r"(-?(?:\d[\d_]{0,24}\.?\d{0,20}|\.\d{1,20})(?:e-?\d{1,2})?)([A-Za-z]{0,2})")
_PLACEHOLDER = re.compile(r"[A-Z][A-Z_]{0,40}")
_NULL = ("null", "none", "~", "")
_ON, _OFF = ("true", "yes", "on", "1"), ("false", "no", "off", "0")


def unresolved_in(argument: Argument) -> list[str]:
    """What hides its value. A folder's variable does not hide a model's name."""
    flag, texts = argument.flag, [word.text for word in argument.values]
    if not flag or not texts or (flag.setting and flag.type.startswith(("ignored", "file"))):
        return []
    if flag.type == "ignored":
        # A flag that holds JSON hides settings, if that JSON cannot be seen.
        is_hidden = not argument.node and "." not in argument.path and texts[0][:1] in "$<`"
        return unknown_names(texts[0]) if is_hidden else []
    if flag.type not in ("text", "word") and _PLACEHOLDER.fullmatch(texts[0]):
        return [] if texts[0].lower() in (*_ON, *_OFF, *_NULL, *flag.unset) else texts[:1]
    hides_all = flag.type != "text" or re.search(r"\$\(|`", texts[0])
    return [
        name for text in texts for name in unknown_names(text if hides_all else file_name(text))
    ]


def value_of(argument: Argument, flag: Flag, table: FlagTable) -> Any:
    """None where the engine is left to decide. The error names the flag, and never its value."""

    def impossible(wanted: str) -> RooflabError:
        expected = say(f"error.pasted.wanted.{wanted}", low=flag.low)
        return RooflabError(say("error.pasted.value", flag=argument.name, wanted=expected))

    text = " ".join(word.text for word in argument.values).strip()
    if flag.type == "empty":
        return (bool(argument.values) and text.lower() in _NULL) or None
    if flag.type == "switch":
        if argument.node and text.lower() in _NULL:
            return None
        if text.lower() not in (*_ON, *_OFF, ""):
            raise impossible("switch")
        return flag.switch[(text.lower() not in _OFF) != argument.is_negated]
    if not argument.values and not argument.node:
        if flag.type == "word" and (implied := flag.meaning("true")) != "true":
            return implied
        raise impossible("any")
    meaning = flag.meaning(text)
    keeps_none = (
        meaning != text
        or text in flag.words
        or (flag.type == "text" and text == "none" and not flag.words)
    )
    if text.lower() in flag.unset or (text.lower() in _NULL and not keeps_none):
        return None
    if flag.type == "text":
        return text[:300]
    if flag.type == "word":
        if not re.fullmatch(r"[\w.,+-]{1,60}", meaning):
            raise impossible("word")
        return meaning
    parts = re.findall(r"[^\s,\[\]]+", meaning) if flag.type == "largest" else [meaning]
    numbers = []
    for part in parts:
        match = _NUMBER.fullmatch(part)
        scales = {"": 1, **(table.suffixes if flag.type == "size" else {})}
        is_read = match and match[2] in scales
        numbers.append(
            float(match[1].replace("_", "")) * scales[match[2]] if match and is_read else -2
        )
    number = max(numbers, default=flag.low)
    if flag.type == "fraction":
        if not 0 < number <= 1:
            raise impossible("fraction")
        return number
    if flag.type == "number":
        if not 0 <= number < LARGEST:
            raise impossible("number")
        return number
    is_whole = number == int(number) or meaning[-1].isalpha()
    if not (is_whole and flag.low <= min(numbers, default=number) <= number < LARGEST):
        raise impossible("count")
    return int(number) if numbers else None
