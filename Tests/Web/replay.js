// Replays the calls in calls.json, and prints the state after each step as a line of JSON.
import { readFileSync } from "fs";
import { load } from "gridcall";

const pair = [{ width: 16, height: 9 }, { width: 3, height: 4, featured: true }];
const facts = ({ id, role, reason, camera, muted, hand, pinned, ownerRole, putAway, receive }) =>
  [id, role, reason, camera, muted, hand, pinned, ownerRole, putAway, receive].join(" ");
const box = ({ x, y, width, height }) => [x, y, width, height];

load().then(({ CallGrid, layout }) => {
  for (const { design, screen, steps } of JSON.parse(readFileSync("calls.json", "utf8"))) {
    const grid = new CallGrid({ local: "you", design, screen });
    for (const { time, event, screen, safeArea } of steps) {
      if (screen) grid.resize(screen, safeArea);
      if (event) grid.apply(event, time);
      else grid.advance(time);

      const { tiles, more, bars, contentSize } = grid;
      const words = [
        ...tiles.map(facts),
        grid.designInForce.layout, ...bars.map((bar) => bar.name),
        grid.wants.map(({ id, width, height }) => `${id} ${width}x${height}`).join(),
        grid.speaker || "nobody", grid.hands.join(), ...Object.values(grid.takeChanges()).map((ids) => ids.join()),
      ];
      const numbers = [
        ...tiles.flatMap((tile) => [...box(tile), ...box(tile.picture), tile.crop, tile.z]), ...bars.flatMap(box),
        ...(more ? [more.count, ...box(more)] : []), contentSize.width, contentSize.height, grid.page, grid.pageCount,
        grid.nextDeadline || 0, grid.wantsDeadline || 0,
        grid.pageOf("g1") === null ? -1 : grid.pageOf("g1"), Number(grid.isSpeaking("g1")),
        ...layout(design, pair, grid.screen).flatMap(box),
      ];
      console.log(JSON.stringify({ words, numbers }));
    }
    grid.free();
  }
});
