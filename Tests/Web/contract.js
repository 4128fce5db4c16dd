// What the package promises beyond its tiles. It prints "ok", or throws.
import assert from "assert";
import { load } from "gridcall";

// The module's memory is not part of the API, so it is caught on its way in.
let memory;
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = (module) => instantiate(module).then((instance) => {
  memory = instance.exports.memory;
  return instance;
});

const screen = { width: 400, height: 300 };

function layoutGivesFrames(layout) {
  assert.deepStrictEqual(layout({}, [screen, screen], screen), [
    { x: 0, y: 0, width: 400, height: 150 }, { x: 0, y: 150, width: 400, height: 150 },
  ]);
  assert.deepStrictEqual(layout({ layout: "gallery" }, [], screen), []);
  assert.strictEqual(layout({ layout: "gallery" }, Array(20000).fill({ width: 0, height: 0 }), screen).length, 20000);
}

function aBadArgumentIsNamed(layout, CallGrid) {
  const grid = new CallGrid({ local: "you", design: { gap: 4 }, screen });
  grid.apply({ type: "joined", id: "ana" }, 0);
  const tiles = grid.tiles;
  const mistakes = {
    "design.layout": () => layout({ layout: "galery" }, [], screen),
    "design.gaps": () => (grid.design = { layout: "spotlight", gaps: 4 }),
    "design.bars[0].size": () => (grid.design = { bars: [{ name: "a", edge: "top", size: -1 }] }),
    "design.when[0].if": () => (grid.design = { when: [{ if: "peple > 2", then: {} }] }),
    "design.when[0].then.when": () => (grid.design = { when: [{ if: "people > 2", then: { when: [] } }] }),
    "streams[1].height": () => layout({}, [screen, { width: 1, height: "9" }], screen),
    "streams[0]": () => layout({}, [null], screen),
    "screen.width": () => (grid.screen = { width: NaN, height: 1 }),
    "options.local": () => new CallGrid({}),
    "event.type": () => grid.apply({ type: "join", id: "ben" }),
    "event.id": () => grid.apply({ type: "left", id: 7 }),
    "events[1].level": () => grid.apply([{ type: "left", id: "ana" }, { type: "level", id: "ana", level: 60 }]),
    "event.box": () => grid.apply({ type: "subject", id: "ana" }),
    "event.box.x": () => grid.apply({ type: "subject", id: "ana", box: { x: NaN, y: 0, width: 1, height: 1 } }),
    "event.box.width": () => grid.apply({ type: "subject", id: "ana", box: { x: 0, y: 0, width: 0, height: 1 } }),
    "event.box.height": () => grid.apply({ type: "subject", id: "ana", box: { x: 0, y: 0.5, width: 1, height: 0.6 } }),
    "time": () => grid.advance("now"),
  };
  for (const [name, mistake] of Object.entries(mistakes)) {
    assert.throws(mistake, (error) => error instanceof TypeError && error.message.includes(`: ${name} `), name);
    assert.deepStrictEqual([grid.tiles, grid.design], [tiles, { gap: 4 }]);
  }
  assert.throws(() => (grid.design.gap = 8), TypeError);

  grid.free();
  grid.free();
  assert.throws(() => grid.tiles, /freed/);
}

function memoryIsFlat(CallGrid) {
  const design = { layout: "gallery", pageSize: 9, when: [{ if: "shares > 0", then: { layout: "spotlight" } }] };
  const grid = new CallGrid({ local: "you", design, screen });
  const sizes = [];
  for (let round = 0; round < 400000; round++) {
    // Nobody comes twice, and some are heard of without ever joining.
    grid.apply([
      { type: "joined", id: `p${round}` }, { type: "left", id: `p${round - 20}` },
      { type: "level", id: `p${round - 3}`, level: round % 2 }, { type: "hand", id: `stranger${round}`, on: true },
      { type: "share", id: `p${round - 10}`, on: round % 50 === 0 },
    ], round);
    if (round % 100 === 0) new CallGrid({ local: "other", design, screen }).free();
    if (round % 7 === 0) assert(grid.takeChanges().left.every((id) => id.startsWith("p")));
    if (round % 50000 !== 49999) continue;
    global.gc();
    sizes.push([memory.buffer.byteLength, process.memoryUsage().heapUsed]);
  }
  // The grid remembers up to 20,000 who are absent, so memory swings with those for the first half.
  // The allocator may take another page of 64 KB. A leak of one byte a round would take three.
  assert(sizes[7][0] - sizes[4][0] <= 2 * 65536, String(sizes));
  assert(sizes[7][1] < Math.max(...sizes.slice(0, 4).map(([, heap]) => heap)) + 1e6, String(sizes));
  assert(grid.tiles.slice(1).every(({ owner }) => Number(owner.slice(1)) >= 399980));
}

function tilesAreOneArrayUntilTheyChange(CallGrid) {
  const grid = new CallGrid({ local: "you", design: { layout: "grid" }, screen });
  grid.apply({ type: "joined", id: "ana" }, 0);
  const { tiles, wants } = grid;
  grid.apply([{ type: "joined", id: "ana" }, { type: "level", id: "ana", level: 0.01 }], 1);
  assert.strictEqual(grid.tiles, tiles);
  assert.strictEqual(grid.wants, wants);
  grid.apply({ type: "muted", id: "ana", on: true }, 2);
  assert.notStrictEqual(grid.tiles, tiles);
}

function newsOfAStreamMayComeBeforeItsStart(CallGrid) {
  const start = [{ type: "camera", id: "ana", name: "desk", on: true }, 2];
  const news = [
    { type: "pinned", id: "ana/desk", on: true },
    { type: "whole", id: "ana/desk", on: true },
    { type: "shape", id: "ana/desk", shape: { width: 3, height: 4 } },
  ];
  for (const event of news) {
    const tilesAfter = (...events) => {
      const grid = new CallGrid({ local: "you", design: { layout: "grid" }, screen });
      grid.apply({ type: "joined", id: "ana" }, 1);
      for (const [event, time] of events) grid.apply(event, time);
      return grid.tiles;
    };
    assert.deepStrictEqual(tilesAfter([event, 3], start), tilesAfter(start, [event, 3]));
    assert.notDeepStrictEqual(tilesAfter([event, 3], start), tilesAfter(start));
  }
}

load().then(({ layout, CallGrid }) => {
  tilesAreOneArrayUntilTheyChange(CallGrid);
  newsOfAStreamMayComeBeforeItsStart(CallGrid);
  layoutGivesFrames(layout);
  aBadArgumentIsNamed(layout, CallGrid);
  memoryIsFlat(CallGrid);
  console.log("ok");
});
