// Prints a line for each figure of the web package, which lies beside this file: name, value, unit, limit.
import { load } from "gridcall";
import { createRequire } from "module";

/** The microseconds for one call in the fastest of many batches. */
function time(batch, body) {
  let best = Infinity;
  for (let round = 0; round < 400; round++) {
    const start = performance.now();
    for (let index = 0; index < batch; index++) body(index);
    best = Math.min(best, (performance.now() - start) / batch);
  }
  return 1000 * best;
}

const report = (...fields) => console.log(fields.join("\t"));
const shapes = [[16, 9], [9, 16], [16, 9], [4, 3], [16, 9]].map(([width, height]) => ({ width, height }));

load().then(({ layout, CallGrid }) => {
  for (const [name, kinds] of [["one shape", 1], ["mixed", 5]]) {
    const streams = Array.from({ length: 25 }, (_, index) => shapes[index * index % 7 % kinds]);
    const cost = time(2000, (index) => {
      layout({ layout: "gallery", gap: 4 }, streams, { width: 1280 + index % 2, height: 720 });
    });
    report(`layout, 25 tiles, ${name}`, cost, "µs", "");
  }

  const streams = Array.from({ length: 25 }, (_, index) => shapes[index * index % 7 % 5]);
  const own = time(2000, (index) => {
    layout({ layout: "grid", gap: 4 }, streams, { width: 1280 + index % 2, height: 720 });
  });
  const opentok = process.env.PEER && createRequire(process.env.PEER)(process.env.PEER);
  // Its build logs each call, which is not counted against it. Outside a browser it reads only its second argument.
  const log = console.log;
  console.log = () => {};
  const peer = opentok && time(2000, (index) => {
    opentok(null, { containerWidth: 1280 + index % 2, containerHeight: 720 }).getLayout(streams);
  });
  console.log = log;
  if (peer) report("opentok-layout-js, 25 tiles, mixed", peer, "µs", "");
  report("the layout grid, 25 tiles, mixed", own, "µs", "");
  if (peer) report("the layout grid over opentok-layout-js", own / peer, "times", "");

  for (const seats of ["in-order", "steady"]) {
    const design = { layout: "gallery", gap: 4, seats };
    const grid = new CallGrid({ local: "you", design, screen: { width: 1280, height: 720 } });
    const join = (id) => ({ type: "joined", id: `p${id}`, shape: shapes[id % 5] });
    for (let id = 0; id < 24; id++) grid.apply(join(id), 0);
    const cost = time(480, (index) => {
      const id = (index >> 1) * 7 % 24;
      grid.apply(index % 2 ? join(id) : { type: "left", id: `p${id}` }, 1);
      return grid.tiles;
    });
    report(`a join or a leave among 25 mixed, and its tiles, ${seats}`, cost, "µs", "");
  }
});
