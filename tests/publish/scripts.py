"""Read a built script as the browser does."""

import base64
import gzip
import json
import re


def value_of(script):
    """What the script passes to `rooflab.receive`."""
    expression = re.fullmatch(r'(?s)rooflab\.receive\(".*?",(.*)\);\n', script)[1]
    if packed := re.fullmatch(r'rooflab\.unpack\("(.*)"\)', expression):
        return json.loads(gzip.decompress(base64.b64decode(packed[1])))
    if quoted := re.fullmatch(r"(?s)JSON\.parse\('(.*)'\)", expression):
        return json.loads(re.sub(r"\\(.)", r"\1", quoted[1]))
    return json.loads(expression)
