// <call-grid> in React 18 or 19. To go to another room, give it another `key`, so that it starts without people.
import "gridcall/element";
import type {} from "gridcall/react"; // or "gridcall/react18"
import type { Design } from "gridcall";
import type { CallGridElement } from "gridcall/element";
import * as React from "react";

interface Props {
  local: string;
  design?: Design;
  /** Joins the grid to your SDK, and returns the function that parts them again. Keep it the same between renders. */
  connect: (grid: CallGridElement) => () => void;
  onLeave: () => void;
}

export function CallScreen({ local, design, connect, onLeave }: Props) {
  const ref = React.useRef<CallGridElement>(null);
  const [hands, setHands] = React.useState<string[]>([]);

  // React 18 would turn an object into text, so the design is set as a property.
  React.useEffect(() => {
    if (ref.current && design) ref.current.design = design;
  }, [design]);

  React.useEffect(() => {
    const grid = ref.current;
    if (!grid) return;
    const readState = () => setHands(grid.hands);
    grid.addEventListener("change", readState);
    const disconnect = connect(grid);
    return () => {
      disconnect();
      grid.removeEventListener("change", readState);
      grid.close();
    };
  }, [connect]);

  return (
    <call-grid ref={ref} local={local} style={{ position: "fixed", inset: 0 }}>
      {hands.length > 0 && <span slot="controls">Hands up: {hands.length}</span>}
      <button slot="controls" onClick={onLeave}>Leave</button>
    </call-grid>
  );
}
