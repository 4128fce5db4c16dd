import { load } from "gridcall";

/** @type {import("gridcall").Design} */
const design = {
  layout: "gallery", seats: "steady", stack: true, gap: 8, minTile: { width: 96, height: 96 }, overflow: "count",
  scale: devicePixelRatio, bars: [{ name: "controls", edge: "bottom", size: 64 }],
  when: [{ if: "people = 2", then: { layout: "spotlight", self: "float", selfStage: false } }],
};

/** @type {import("gridcall").CallGrid} */
let grid;
/** @type {Map<string, { canvas: HTMLCanvasElement, hue: number, element: HTMLElement }>} */
const people = new Map();
const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {HTMLElement} target @param {import("gridcall").Rect} frame */
function place(target, { x, y, width, height }) {
  Object.assign(target.style, { transform: `translate(${x}px, ${y}px)`, width: `${width}px`, height: `${height}px` });
}

function render() {
  // A real app subscribes to the streams that entered here, and drops those that left.
  for (const id of grid.takeChanges().left) {
    const person = people.get(id);
    if (person) person.element.remove();
  }
  for (const tile of grid.tiles) {
    const person = people.get(tile.id);
    const video = person && person.element.querySelector("video");
    if (!person || !video) continue;
    place(person.element, tile);
    person.element.dataset.role = tile.role;
    person.element.style.zIndex = String(tile.z);
    video.style.objectFit = tile.crop > 0 ? "cover" : "contain";
    if (person.element.isConnected) continue;
    document.body.append(person.element);
    // A tile that goes again at once interrupts the start, which is no fault.
    video.play().catch(() => {});
  }

  const more = grid.more;
  Object.assign(element("more"), { hidden: !more, textContent: more ? `+${more.count}` : "" });
  if (more) place(element("more"), more);
  place(element("controls"), grid.bars[0]);
}

let arrivals = 0;

/** Someone whose camera is a canvas. */
function join() {
  const id = arrivals === 0 ? grid.local : `Guest ${arrivals}`;
  const [width, height] = [[320, 180], [320, 180], [180, 320], [320, 180], [280, 210]][arrivals % 5];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const tile = Object.assign(document.createElement("div"), { className: "placed tile" });
  const srcObject = canvas.captureStream();
  tile.append(
    Object.assign(document.createElement("video"), { srcObject, muted: true, playsInline: true }),
    Object.assign(document.createElement("span"), { textContent: id }),
  );
  people.set(id, { canvas, hue: (210 + 137 * arrivals++) % 360, element: tile });
  grid.apply({ type: "joined", id, shape: canvas });
  render();
}

function leave() {
  const guests = [...people.keys()].slice(1);
  if (guests.length === 0) return;
  const id = guests[Math.floor(Math.random() * guests.length)];
  grid.apply({ type: "left", id });
  render();
  people.delete(id);
}

/** @param {number} time */
function paint(time) {
  for (const { canvas, hue, element } of people.values()) {
    const pen = element.isConnected && canvas.getContext("2d");
    if (!pen) continue;
    const [x, y] = [canvas.width / 2 + 6 * Math.sin(time / 700 + hue), canvas.height * 0.45];
    pen.fillStyle = `hsl(${hue} 35% 32%)`;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.fillStyle = `hsl(${hue} 45% 72%)`;
    pen.beginPath();
    pen.arc(x, y, 34, 0, 7);
    pen.ellipse(x, canvas.height, 70, canvas.height - y - 42, 0, 0, 7);
    pen.fill();
  }
  requestAnimationFrame(paint);
}

function resize() {
  grid.screen = { width: innerWidth, height: innerHeight };
  render();
}

load().then(({ CallGrid }) => {
  grid = new CallGrid({ local: "You", design });
  element("join").onclick = join;
  element("leave").onclick = leave;
  addEventListener("resize", resize);
  resize();
  for (let count = 0; count < 5; count++) join();
  requestAnimationFrame(paint);
});
