// Where a text stops being JSON. Python's parser says so, but browsers' messages often do not.

const TOKEN =
  // deno-lint-ignore no-control-regex
  /[ \t\n\r]*(?:("(?:[^"\\\0-\x1f]+(?=["\\])|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")|(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)|([[\]{}:,]))?/y;

/** The line, from 1, of the first token that cannot stand where it does. @param {string} text */
export function faultyLine(text) {
  /** @type {string[]} */
  const closers = [];
  let allowed = "s0[{"; // a string, another scalar, or these marks
  let isKey = false;
  TOKEN.lastIndex = 0;
  for (;;) {
    const [, string, scalar, mark] = TOKEN.exec(text) ?? [];
    const token = string ? "s" : scalar ? "0" : mark;
    if (!token || !allowed.includes(token)) {
      return text.slice(0, TOKEN.lastIndex).split("\n").length;
    }
    if ("[{".includes(token)) closers.push(token === "[" ? "]" : "}");
    if ("]}".includes(token)) closers.pop();
    const closer = closers.at(-1);
    const wasKey = isKey && token === "s";
    isKey = closer === "}" && "{,".includes(token);
    if (wasKey) allowed = ":";
    else if ("[{,:".includes(token)) {
      allowed = (isKey ? "s" : "s0[{") + ("[{".includes(token) ? closer : "");
    } else allowed = closer ? `,${closer}` : "";
  }
}
