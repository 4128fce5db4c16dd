// Lets TypeScript accept <call-grid> in JSX, with the typings of React 18. Import it for its types alone:
//   import type {} from "gridcall/react18";
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { CallGridElement } from "./element.js";

/** React 18 can pass only text, so set `design` and `labels` through a ref. It needs `class` in place of `className`. */
export type CallGridProps =
  DetailedHTMLProps<HTMLAttributes<CallGridElement>, CallGridElement> & { local?: string; class?: string };

declare global {
  namespace JSX {
    interface IntrinsicElements { "call-grid": CallGridProps }
  }
}
