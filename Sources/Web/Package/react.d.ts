// Lets TypeScript accept <call-grid> in JSX, with the typings of React 19. Import it for its types alone:
//   import type {} from "gridcall/react";
import type { Labels } from "./element.js";
import type { Design } from "./index.js";
import type { CallGridProps } from "./react18.js";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements { "call-grid": CallGridProps & { design?: Design; labels?: Partial<Labels>; sinkId?: string } }
  }
}
