// The entry point of the page that `rooflab trace --html` writes for counter files.
import { fill, slot } from "../../js/base/dom.js";
import { local } from "../../js/base/site.js";
import { counterSections } from "../../js/views/counters/view.js";

fill(slot(document, "sections"), counterSections(local.data));
