"""Take tokens, keys and passwords out of a user's text, before any of it is shown."""

from __future__ import annotations

import re
from collections.abc import Callable

PLACEHOLDER = "REDACTED"

_WORD = (
    r"(?i:token|(?:api|access|secret|private|auth|master|license)[_-]?keys?|secret|pass(?:word|wd"
    r"|phrase)|credentials?|authorization|signature|cookie|connection_string)"
    r"|(?<=[_-])(?i:key|pass|pwd|pat|auth)|(?<![A-Za-z])KEY|(?<=[?&])(?:sig|key|auth|pwd)"
    r"|SSHPASS|OTLP_(?:[A-Z]{1,10}_)?HEADERS"
)
_NOT_SECRET = "".join(
    f"(?<!(?i:{word})[_ -])" for word in ("per", "first", "bos", "eos", "pad", "unk", "next")
)
_REST = r"(?:[_-]{1,2}[A-Za-z0-9]{1,30}+){1,6}+|(?<=[a-z])[A-Z][A-Za-z0-9]{0,40}+"
_NAME = rf"{_NOT_SECRET}(?P<word>{_WORD})(?:(?i:[_-]?\d{{1,3}}|_id|_value)|(?P<rest>{_REST}))?"
_ENDS_IN_WORD = re.compile(rf"{_NOT_SECRET}(?:{_WORD})$")
_COMMON_WORD = re.compile(r"(?i:token|key|pass|pat|auth|signature)")
"""Settings have these in their names too."""
_SETTING = re.compile(
    r"(?:[_-]|(?=[A-Z][a-z]))(?i:file|path|dir|name|ref|url|endpoint|type|mode|method|policy|format"
    r"|backend|strategy|algorithm|map|config|stdin|ids|len|length|size|limit|ttl|enabled)$"
)
_PLAIN_VALUE = re.compile(r"(?s:.{0,7}|[-+\d.,_e]+[A-Za-z%]{0,3}[)}\]]*|(?:[{(<]|[.~]{0,2}/).*)")
_QUOTES = "\\\"'“”‘’[]"
_VALUE = (
    r"""(?P<value>\\"[^"\n]{0,4000}\\"|"(?:[^"\\\n]|\\.){0,4000}"|'[^'\n]{0,4000}'"""
    r"""|[“‘][^”’\n]{0,4000}[”’]|\[[^\]]{0,4000}\]|\$\{\{[^}\n]{0,200}\}\}|\$\([^)\n]{0,400}\)"""
    r"""|\$\{[^}\n]{0,4000}\}|["']?(?:[^\s"'\\,;]|[,;\\](?=[^\s"']))+)"""
)
_GAP = r"""(?:\\?["'])?(?:[ \t,]|[\\^`][ \t]{0,20}\r?\n|\r?\n(?:[ \t]{0,80}- )?){1,200}+"""
_FLAG = rf"(?<![\w-])(?:[-–—]{{1,2}}+(?:[\w.-]{{0,60}}?{_NAME}|api-k(?:e)?|hf-tok(?:en?)?)|-hft)"
_SAME_COMMAND = r"(?:\\\r?\n|(?!&&|; | \| )[^\n]){0,400}?"
_SCHEME = r"(?i:basic|token|api-?key|key|digest|negotiate)"
_NAMED = [
    re.compile(pattern + _VALUE)
    for pattern in (
        r"\b(?i:bearer)[ \t]{1,20}",
        rf"(?i:authorization)[\\\"']{{0,2}} ?[:=][ \\\"']{{0,20}}{_SCHEME}[ \t]{{1,20}}",
        rf"{_NAME}(?:\\?[\"'])?\]?(?:=|[ \t]{{1,20}}=[ \t]{{0,20}}|:[ \t]{{1,20}}[>|]-?\s{{1,80}}"
        rf"|:\s{{1,80}}- |:(?![-=?+])[ \t]{{0,20}})",
        rf"{_NAME}[\"']?,?\s{{1,80}}[\"']?value[\"']?:[ \t]{{0,20}}",
        rf"\b(?:ENV|setx|setenv|set -\w{{1,3}}|config(?:ure)? set) [\w.-]{{0,60}}?{_NAME}[ \t]+",
        rf"\blogin\b{_SAME_COMMAND}\s-p[ =]{{0,20}}",
        rf"\bcurl\b{_SAME_COMMAND}\s(?:-[fiksvLS]{{0,6}}[uUb]|--(?:proxy-)?user(?=[ =]))[ =]*",
        r"\bsshpass(?: {1,20}-(?:v|P ?\S{1,80})){0,2} {1,20}-p {0,20}",
        rf"\bredis-cli\b{_SAME_COMMAND}\s-a {{1,20}}",
        rf"\bmysql\b{_SAME_COMMAND}\s-p",
        r"\bwandb login(?: {1,20}(?:--host \S{1,200}|--\S{1,200})){0,5}+ {1,20}(?![#&|>])",
        r"\b(?:add-authtoken|ngrok authtoken) {1,20}",
        r"\blogin\((?=[\"'])",
        r"--(?:password-stdin|with-token)\b[^\n<]{0,200}<<< {0,20}",
    )
]
_NAMED.append(re.compile(rf"- value: {_VALUE}(?=\s{{1,80}}name: [\"']?\w{{0,60}}?{_NAME}\b)"))
_NAMED += [
    re.compile(
        rf"\b(?:echo(?: -n)?|printf(?: [\"']?%s[\"']?)?) {_VALUE}(?= ?\|[^\n|]{{0,80}}login\b)"
    ),
    re.compile(r"(?<=[\"'])(?i:cookie): ?(?P<value>[^\"'\\\n]{1,4000})"),
]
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
_DEFAULT = re.compile(rf"\$\{{\w{{0,60}}?{_NAME}:?[-=](?P<value>[^}}\n]{{1,4000}})")
_EMPTY = re.compile(rf"(?i:none|null|true|false|bearer|{_SCHEME}|{PLACEHOLDER})?[)}}\]]*")
_MAX_INDIRECT = 50
_LONGEST_SETTING = 4000
"""A longer value is hidden whole, because searching it again would take quadratic time."""


def _is_setting(name: re.Match[str], value: str) -> bool:
    """Whether a name that goes on after its secret word holds no secret, as `token_budget=512`."""
    rest = name.groupdict().get("rest")
    if not rest or len(value) > _LONGEST_SETTING or _ENDS_IN_WORD.search(name["word"] + rest):
        return False
    if _SETTING.search(rest):
        return True
    own = re.sub(r"[,&]\w{1,60}=.+", "", value.strip(_QUOTES))
    return bool(_COMMON_WORD.fullmatch(name["word"]) and _PLAIN_VALUE.fullmatch(own))


def _with_values(pattern: re.Pattern[str], text: str, hidden: Callable[[str], str]) -> str:
    """A setting's value is searched too, since a secret may follow it after a comma."""
    pieces, done, start = [], 0, 0
    while match := pattern.search(text, start):
        start = match.start("value")
        if not _is_setting(match, match["value"]):
            pieces += [text[done:start], hidden(match["value"])]
            done = start = match.end("value")
    return "".join([*pieces, text[done:]])


def without_secrets(text: str) -> str:
    """The text with `PLACEHOLDER` for each secret. Quotes and names of variables are kept."""
    variables: set[str] = set()

    def hidden(value: str) -> str:
        inner = value.strip(_QUOTES)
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
        while value and not _is_setting(flag, value["value"]):
            pieces += [text[done : value.start()], replaced(value)]
            done = value.end()
            value = _FURTHER_KEY.match(text, done) if flag[0].endswith("key") else None
    text = _with_values(_DEFAULT, "".join([*pieces, text[done:]]), lambda _: PLACEHOLDER)
    for pattern in _NAMED:
        text = _with_values(pattern, text, hidden)
    followed: set[str] = set()
    while (names := variables - followed) and len(followed) < _MAX_INDIRECT:
        followed |= names
        name = rf"\b(?:{'|'.join(sorted(names))})"
        assigned = rf"{name}(?: ?= ?|: |[\"']?\s{{1,80}}value: ){_VALUE}"
        text = re.sub(assigned, replaced, text)
    return _SHAPES.sub(PLACEHOLDER, text)
