"""The names that traces give their columns and fields, as `column_key` spells them."""

from __future__ import annotations

_ARRIVALS = (
    "arrival arrivaltime arrivedat arrivaltick timestamp arrivaltimestamp requesttime starttime "
    "sendtime createdat created createtime datetime time timeofday offset start ts t"
)
_UNITS = {
    **{unit: unit for unit in ("s", "ms", "us", "ns")},
    **dict.fromkeys(("sec", "secs", "seconds"), "s"),
    **dict.fromkeys(("millis", "msec", "milliseconds"), "ms"),
    **dict.fromkeys(("micros", "usec", "microseconds"), "us"),
    **dict.fromkeys(("nanos", "nanoseconds"), "ns"),
    "": "",
    "utc": "",
    **dict.fromkeys(("min", "minutes"), "min"),
    **dict.fromkeys(("h", "hours"), "h"),
    "days": "d",
}
_TIMES = {name + end: unit for name in _ARRIVALS.split() for end, unit in _UNITS.items()}
UNIT_OF = {key: unit for key, unit in _TIMES.items() if unit and key != "ts"}
"""The unit that an arrival column's name states."""

_ENVELOPES = ("", "response", "responsebody", "body", "message", "resultmessage")
"""Where logs and batch results keep an API's answer."""
_USAGE_OBJECTS = ("", "usage", "usagemetadata", "tokenusage", "metainfo")
_PREFIXES = (
    *(envelope + usage for envelope in _ENVELOPES for usage in _USAGE_OBJECTS),
    *("genaiusage", "attributesgenaiusage", "input", "output"),
)


def _counts(names: str, bare: str = "") -> list[str]:
    """A bare name, such as `input`, may hold the text itself, so it comes last."""
    keys = [prefix + name for name in names.split() for prefix in _PREFIXES]
    return keys + [prefix + name for prefix in ("usage", "") for name in bare.split()]


def _aliases(**names: list[str]) -> dict[str, str]:
    return {key: name for name, keys in names.items() for key in keys}


REQUEST = _aliases(
    arrival=[*_TIMES, *(e + name for e in _ENVELOPES[1:] for name in ("createdat", "created"))],
    date=["date", "day", "dateutc", "arrivaldate", "requestdate", "startdate", "createddate"],
    prompt=_counts(
        "prompttokens inputtokens contexttokens requesttokens inputlength promptlength inputlen "
        "promptlen numprefilltokens numprompttokens numinputtokens prefilltokens inputtoks isl "
        "prompttokencount inputtokencount promptevalcount",
        "prompt input",
    ),
    output=_counts(
        "outputtokens completiontokens generatedtokens responsetokens outputlength outputlen "
        "responselength numdecodetokens numoutputtokens decodetokens outputtoks osl "
        "candidatestokencount outputtokencount evalcount",
        "output",
    ),
    cached=_counts(
        "cachedtokens prompttokensdetailscachedtokens inputtokensdetailscachedtokens "
        "promptcachehittokens cachedcontenttokencount inputtokendetailscacheread numcachedtokens "
        "cachedinputtokens inputcachedtokens cachedprompttokens cachehittokens"
    ),
    cache_read=_counts("cachereadinputtokens cachereadinputtokencount cachereadtokens"),
    cache_write=_counts(
        "cachecreationinputtokens cachewriteinputtokens cachewriteinputtokencount "
        "cachecreationtokens cachewritetokens"
    ),
    reasoning=_counts(
        "reasoningtokens completiontokensdetailsreasoningtokens outputtokensdetailsreasoningtokens "
        "outputtokendetailsreasoning"
    ),
    thoughts=_counts("thoughtstokencount"),
    total=_counts("totaltokens totaltokencount"),
    hashes=["hashids", "blockhashes", "blockids", "prefixhashes"],
    priority=["priority"],
    id=["id", "requestid", "reqid", "request"],
)
"""For each key, the name that it stands for. Of several in one row, the first here wins."""
EVENT = _aliases(
    tick=["tick", "time"],
    action=["action", "event"],
    id=["id", "requestid", "request"],
    tokens=["tokens", "tokensinuse", "usedtokens"],
    reserved=["reserved", "tokensreserved", "reservedtokens"],
)
