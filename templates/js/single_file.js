// Starts the site in one file: puts one language's page in place, and unpacks scripts on demand.
import { gunzip } from "./base/gzip.js";

/** @type {{languages: {page: string, tag: string}[], files: Record<string, string>}} */
const { languages, files } = JSON.parse(document.getElementById("carried")?.textContent ?? "");

/** @param {string} name */
async function run(name) {
  const plain = document.getElementById(name)?.textContent;
  if (!plain && !Object.hasOwn(files, name)) throw new Error(name);
  const script = document.createElement("script");
  script.textContent = plain ?? await gunzip(files[name]).text();
  document.head.append(script);
  script.remove();
}

/** The tab's name holds the reader's choice: it outlasts a reload, even with storage blocked. */
function language() {
  const primary = (/** @type {string} */ tag) => tag.split("-")[0];
  const chosen = languages.find(({ tag }) => `rooflab ${tag}` === self.name);
  const preferred = navigator.languages.flatMap((wanted) =>
    languages.filter(({ tag }) => primary(tag) === primary(wanted))
  );
  return chosen ?? preferred[0] ?? languages[0];
}

/** @param {HTMLAnchorElement} link to another language's page, which here is this file again */
function keepInFile(link) {
  link.dataset.language = "";
  link.setAttribute("href", "");
  link.addEventListener("click", (event) => {
    event.preventDefault();
    self.name = `rooflab ${link.lang}`;
    history.replaceState(null, "", link.href);
    location.reload();
  });
}

async function start() {
  const html = await gunzip(files[language().page]).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const offer of page.querySelectorAll("[data-hosted]")) offer.remove();
  for (const link of page.querySelectorAll("a")) if (link.dataset.language) keepInFile(link);
  // A document that runs no script parses what is meant for such a browser.
  for (const fallback of page.querySelectorAll("noscript")) fallback.remove();
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  document.body = page.body;
  Reflect.set(globalThis, "runCarried", run);
  await run("assets/data");
  await run("assets/app");
}

document.addEventListener("DOMContentLoaded", start);
