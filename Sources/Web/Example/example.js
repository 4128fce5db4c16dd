import "gridcall/element";
import { pretendCamera } from "./camera.js";

const grid = /** @type {import("gridcall/element").CallGridElement} */ (document.querySelector("call-grid"));
const names = ["Ana", "Ben", "Chen", "Dara", "Eli", "Farah", "Goran", "Hana"];
/** @type {string[]} */
const guests = [];
let arrivals = 0;

function join() {
  const [id, name] = [`guest-${arrivals}`, names[arrivals++ % names.length]];
  guests.push(id);
  grid.apply({ type: "joined", id, name });
  grid.attach(id, pretendCamera(arrivals));
}

function leave() {
  for (const id of guests.splice(Math.floor(Math.random() * guests.length), 1)) grid.apply({ type: "left", id });
}

// The address "index.html?empty" is for gridcall check --app, which brings its own people.

if (location.search !== "?empty") {
  grid.attach("you", pretendCamera(0));
  for (let count = 0; count < 4; count++) join();
}
for (const button of Array.from(grid.querySelectorAll("button"))) button.onclick = button.id === "join" ? join : leave;
