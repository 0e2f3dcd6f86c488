// The entry point of the page that `rooflab trace --html` writes for a PyTorch-profiler trace.
import { local } from "../../js/base/site.js";
import { showTrace } from "../../pages/profile_trace/view.js";

showTrace(document.body, { ...local.data, evidence: "measured" });
