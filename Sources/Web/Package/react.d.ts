// Lets TypeScript accept <call-grid> in React's JSX. Import it for its types alone:
//   import type {} from "gridcall/react";
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { CallGridElement } from "./element.js";

/** React 18 can pass only text, so set `design` and `labels` through a ref. It needs `class` in place of `className`. */
export type CallGridProps =
  DetailedHTMLProps<HTMLAttributes<CallGridElement>, CallGridElement> & { local?: string; class?: string };

// The typings of React 19 look here.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements { "call-grid": CallGridProps }
  }
}

// Those of React 18 look here.
declare global {
  namespace JSX {
    interface IntrinsicElements { "call-grid": CallGridProps }
  }
}
