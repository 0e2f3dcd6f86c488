"""Take tokens, keys and passwords out of a user's text, before any of it is shown."""

from __future__ import annotations

import re

PLACEHOLDER = "REDACTED"

_WORD = (
    r"(?i:token|(?:api|access|secret|private|auth|master|license)[_-]?keys?|secret|pass(?:word|wd"
    r"|phrase)|credentials?|authorization|signature|cookie|connection_string)"
    r"|(?<=[_-])(?i:key|pass|pwd|pat|auth)|(?<![A-Za-z])KEY|(?<=[?&])(?:sig|key)"
)
_NOT_SECRET = "".join(
    f"(?<!(?i:{word})[_ -])" for word in ("per", "first", "bos", "eos", "pad", "unk", "next")
)
_NAME = rf"{_NOT_SECRET}(?:{_WORD})(?i:[_-]?\d{{1,3}}|_id|_value)?"
_VALUE = (
    r"""(?P<value>\\"[^"\n]{0,4000}\\"|"(?:[^"\\\n]|\\.){0,4000}"|'[^'\n]{0,4000}'"""
    r"""|[“‘][^”’\n]{0,4000}[”’]|\[[^\]]{0,4000}\]|\$\{\{[^}\n]{0,200}\}\}|\$\([^)\n]{0,400}\)"""
    r"""|\$\{[^}\n]{0,4000}\}|["']?(?:[^\s"'\\,;]|[,;\\](?=[^\s"']))+)"""
)
_GAP = r"""(?:\\?["'])?(?:[ \t,]|[\\^`][ \t]{0,20}\r?\n|\r?\n(?:[ \t]{0,80}- )?){1,200}+"""
_FLAG = rf"(?<![\w-])(?:[-–—]{{1,2}}+(?:[\w.-]{{0,60}}?{_NAME}|api-k(?:e)?|hf-tok(?:en?)?)|-hft)"
_NAMED = [
    re.compile(pattern + _VALUE)
    for pattern in (
        r"\b(?i:bearer|authorization: basic|authorization: token)[ \t]{1,20}",
        rf"{_NAME}(?:\\?[\"'])?\]?(?:=|[ \t]{{1,20}}=[ \t]{{0,20}}|:[ \t]{{1,20}}[>|]-?\s{{1,80}}"
        rf"|:\s{{1,80}}- |:(?![-=?+])[ \t]{{0,20}})",
        rf"{_NAME}[\"']?,?\s{{1,80}}[\"']?value[\"']?:[ \t]{{0,20}}",
        rf"\b(?:ENV|setx|setenv|set -\w{{1,3}}) \w{{0,60}}?{_NAME}[ \t]{{1,20}}",
        r"\blogin\b[^\n]{0,200}? -p[ =]{1,20}",
        r"\bcurl\b[^\n]{0,200}? (?:-u|--user)[ =]{1,20}",
    )
]
_NAMED.append(re.compile(rf"- value: {_VALUE}(?=\s{{1,80}}name: [\"']?\w{{0,60}}?{_NAME}\b)"))
_FLAG_VALUES = re.compile(rf"{_FLAG}(?={_GAP})")
_NEXT_VALUE = re.compile(rf"{_GAP}(?![\"']?(?:--|[–—]|-[a-z]{{1,5}}\b(?![\w-]))|[#>|&]|2>){_VALUE}")
_FURTHER_KEY = re.compile(r"""[ \t]{1,20}(?P<value>(["']?)\w[\w.+=-]{0,400}\2)(?!\S)""")
_SHAPES = re.compile(
    r"(?<![A-Za-z0-9])(?:hf_[A-Za-z0-9]{14,}|(?:sk|nvapi|glpat|xox[abp])-[\w-]{12,}"
    r"|(?:gh[opsu]|github_pat)_\w{16,}|A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30,}|eyJ[\w-]{8,}[\w.-]*)"
    r"|(?<=://)[^\s/\"']{1,400}(?=@)"
    r"|-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=]*(?:-----END [A-Z ]{1,40}-----)?"
)
_VARIABLE = re.compile(r"\$(?:env:)?[{(]?([A-Za-z_]\w*)[})]?|%(\w+)%")
_DEFAULT = re.compile(rf"(\$\{{\w{{0,60}}?{_NAME}:?[-=])[^}}\n]{{1,4000}}")
_EMPTY = re.compile(rf"(?i:none|null|true|false|bearer|basic|{PLACEHOLDER})?[)}}\]]*")
_MAX_INDIRECT = 50


def without_secrets(text: str) -> str:
    """The text with `PLACEHOLDER` for each secret. Quotes and names of variables are kept."""
    variables: set[str] = set()

    def hidden(value: str) -> str:
        inner = value.strip("\\\"'“”‘’[]")
        if variable := _VARIABLE.fullmatch(inner):
            variables.add(variable[1] or variable[2])
            return value
        if default := re.fullmatch(r"\$\{(\w+):?[-=](.*)\}", inner):
            variables.add(default[1])
            return value.replace(f"{default[2]}}}", f"{PLACEHOLDER}}}") if default[2] else value
        if _EMPTY.fullmatch(inner):
            return value
        closers = "" if inner != value or "{" in inner else inner[len(inner.rstrip("}])")) :]
        quoted = value.replace(inner, PLACEHOLDER + closers, 1)
        return re.sub(r"^\[(\\?[\"'])?.*", rf"[\1{PLACEHOLDER}\1]", quoted, flags=re.DOTALL)

    def replaced(match: re.Match[str]) -> str:
        return match.string[match.start() : match.start("value")] + hidden(match["value"])

    pieces, done = [], 0
    for flag in _FLAG_VALUES.finditer(text):
        value = _NEXT_VALUE.match(text, flag.end()) if flag.start() >= done else None
        while value:
            pieces += [text[done : value.start()], replaced(value)]
            done = value.end()
            value = _FURTHER_KEY.match(text, done) if flag[0].endswith("key") else None
    text = _DEFAULT.sub(rf"\1{PLACEHOLDER}", "".join([*pieces, text[done:]]))
    for pattern in _NAMED:
        text = pattern.sub(replaced, text)
    followed: set[str] = set()
    while (names := variables - followed) and len(followed) < _MAX_INDIRECT:
        followed |= names
        name = rf"\b(?:{'|'.join(sorted(names))})"
        assigned = rf"{name}(?: ?= ?|: |[\"']?\s{{1,80}}value: ){_VALUE}"
        text = re.sub(assigned, replaced, text)
    return _SHAPES.sub(PLACEHOLDER, text)
