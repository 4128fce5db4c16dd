// Version 2 of the protocol, with every field of an answer. Its frames depend on every field of a request.
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { version, time, screen, safe, direction, page, state, tiles } = JSON.parse(line);
  if (version < 2) return console.log(JSON.stringify({ version: 2 }));

  const frames = tiles.slice(0, 3).map((tile, index) => {
    const marks = [tile.local, tile.featured, tile.camera, tile.muted, tile.dominant, tile.pinned, tile.hand];
    const words = [tile.owner, tile.kind, tile.network, direction].join("");
    return {
      id: tile.id, x: safe.x + tile.joined + tile.level + (tile.lastSpoke || 0), y: safe.y + 200 * index,
      width: 100 + marks.reduce((bits, mark) => 2 * bits + mark, 0), height: 100 + words.length + tile.shape.width,
      role: ["float", "stage", "strip"][index], z: 2 - index, fit: "fill",
    };
  });
  const more = tiles.length > 3 ? [{ id: "/more", count: tiles.length - 3, x: 400, y: 0, width: 50, height: 50 }] : [];
  const content = { width: screen.width, height: 2 * screen.height };
  const memory = { state: Math.max(state || 0, tiles.length), wake: time < 6 ? 6 : null };
  console.log(JSON.stringify({ version: 2, page, pages: 1, content, ...memory, tiles: [...frames, ...more] }));
});
