// Gets the module first, and then answers each call in turn.
import { initSync } from "../../generated/native";
import { calls } from "./calls";
import { faultOf } from "./types";

addEventListener("message", ({ data }) => {
  if (data.module) {
    initSync(data);
    return;
  }
  try {
    const call = calls[data.name as keyof typeof calls] as (...given: unknown[]) => unknown;
    postMessage({ value: call(...data.given) });
  } catch (thrown) {
    // After anything but a fault of its own, the module cannot be trusted.
    postMessage({ fault: faultOf(thrown), isFatal: thrown instanceof WebAssembly.RuntimeError });
  }
});
