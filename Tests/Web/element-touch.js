/* global grid, parts, tile, shown, isAtRest, join, pretendCamera */
// <call-grid> under fingers and keys, and with the app's own content in it.
import assert from "assert";
import { guests, middleOf, press, runAll, start, touch } from "./user.js";

async function startOnPhone(page, count) {
  await page.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
  await start(page, count, 390, 844);
}

const addControls = (page, names) => page.run((all) => {
  for (const name of all) {
    const button = Object.assign(document.createElement("button"), { id: name, slot: "controls", textContent: name });
    button.style.minWidth = "76px";
    grid.append(button);
  }
}, names);

/** Whether a click on the middle of one of the app's elements would reach it. */
function canBeHit(id) {
  const element = document.getElementById(id);
  element.focus();
  const { x, y, width, height } = element.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === element;
}

const shifted = ({ x, y }, across, down = 0) => ({ x: x + across, y: y + down });

runAll({
  async aSwipeTurnsThePageAndALongPressDrags(page) {
    await startOnPhone(page, 19);
    const order = await page.run(() => shown());
    const [first, second] = [await middleOf(page, "[data-tile=p1]"), await middleOf(page, "[data-tile=p2]")];
    await touch(page, [[second, first]]);
    await page.until(() => grid.page === 1);
    await touch(page, [[first, second]]);
    await page.until((before) => shown() === before, order);

    await touch(page, [[second, first]], 1200);
    await page.until(() => shown().startsWith("you p2 p1"));
  },

  async aDragWorksInAnElementThatIsScaled(page) {
    await startOnPhone(page, 5);
    await page.run(() => void (grid.style.scale = "0.5"));
    await touch(page, [[await middleOf(page, "[data-tile=p5]"), await middleOf(page, "[data-tile=p4]")]], 1200);
    await page.until(() => shown().endsWith("p5 p4"));
  },

  async theSelfViewGoesToTheCornerThatItIsDraggedTo(page) {
    await startOnPhone(page, 1);
    await touch(page, [[await middleOf(page, "[part~=float]"), { x: 60, y: 90 }]]);
    await page.until(() => grid.tiles[0].x < 50 && grid.tiles[0].y < 50);
  },

  async aShareIsPinchedAndPannedAndItsWantFollows(page) {
    await startOnPhone(page, 2);
    await page.run(() => {
      grid.apply({ type: "share", id: "p1", on: true });
      grid.attach("p1/share", pretendCamera(0));
    });
    await page.until(() => parts("[part~=share][data-playing]").length === 1);
    const label = () => getComputedStyle(parts("[part~=share] [part=label]")[0]).visibility;
    assert.strictEqual(await page.run(label), "hidden");

    const middle = await middleOf(page, "[part~=share]");
    const wanted = () => grid.wants.find(({ id }) => id === "p1/share").width;
    const left = () => parts("[part~=share] video")[0].getBoundingClientRect().x;
    const width = await page.run(wanted);
    await touch(page, [[shifted(middle, -30), shifted(middle, -90)], [shifted(middle, 30), shifted(middle, 90)]]);
    await page.until(`() => Math.abs((${wanted})() / ${width} - 3) < 0.05`);
    const before = await page.run(left);
    await touch(page, [[middle, shifted(middle, 100)]]);
    await page.until(`() => Math.abs((${left})() - ${before} - 100) < 1`);

    await page.run(() => tile("p1/share").focus());
    await press(page, "f");
    await page.until(() => grid.shadowRoot.fullscreenElement === tile("p1/share"));
    await page.until(() => grid.wants.length === 1 && tile("p1/share").contains(parts("[aria-live]")[0]));
    await page.run(() => grid.apply({ type: "share", id: "p1", on: false }));
    await page.until(() => document.fullscreenElement === null);
    await page.until(() => grid.wants.length === 2 && parts("[aria-live]")[0].parentNode === grid.shadowRoot);
  },

  async aTapOffersTheWholePictureOnALargeButton(page) {
    await startOnPhone(page, 3);
    await touch(page, [[await middleOf(page, "[data-tile=p1]")]]);
    await page.until(() => tile("p1").hasAttribute("data-active"));
    const sides = await page.run(() => parts("button").filter((button) => button.offsetWidth > 0)
      .map((button) => Math.min(button.offsetWidth, button.offsetHeight)));
    assert(sides.length > 0 && sides.every((side) => side >= 44), String(sides));
    await page.run(() => parts("[data-tile=p1] [part=whole]")[0].click());
    await page.until(() => grid.tiles.find(({ id }) => id === "p1").crop === 0);
  },

  async theAppsControlsStayWithinReach(page) {
    await start(page, 48, 1440, 900);
    await addControls(page, ["mute", "camera", "share", "leave"]);
    await press(page, "Tab");
    await press(page, "Tab");
    assert.strictEqual(await page.run(() => document.activeElement.id), "mute");

    for (const [width, height] of [[390, 844], [640, 305], [320, 180], [240, 400]]) {
      await page.resize(width, height);
      await page.until((most) => grid.tiles.every((tile) => tile.x + tile.width <= most) && isAtRest(), width);
      for (const id of ["mute", "leave"]) await page.until(canBeHit, id);
      await page.until(() => {
        const [next] = parts("[part~=next]");
        next.focus();
        const { x, y } = next.getBoundingClientRect();
        return next.contains(grid.shadowRoot.elementFromPoint(x + 22, y + 22));
      });
    }
  },

  async besideFourControlsOnAPhoneThePagerIsOneButtonInTheBar(page) {
    await startOnPhone(page, 19);
    await addControls(page, ["mute", "camera", "share", "leave"]);
    await page.until(() => parts("[part=bar] [part=pager]").length === 1 && parts("[part~=next]")[0].innerText !== "");
    assert(await page.run(() => parts("[part=bar] > slot").every((slot) => slot.scrollWidth <= slot.clientWidth)));
    for (const words of ["2/2", "1/2"]) {
      await touch(page, [[await middleOf(page, "[part~=next]")]]);
      await page.until((wanted) => parts("[part~=next]")[0].innerText === wanted, words);
    }
  },

  async thePagerRunsAsTheSeatsDoWhateverThePagesDirection(page) {
    await startOnPhone(page, 19);
    await page.run(() => void (document.dir = "rtl"));
    const isNextOnTheRight = () => parts("[part~=next]")[0].offsetLeft > parts("[part~=previous]")[0].offsetLeft;
    assert(await page.run(isNextOnTheRight));
    await page.run(() => void (grid.design = { ...grid.design, direction: "rtl" }));
    assert(!await page.run(isNextOnTheRight));
    assert.strictEqual(await page.run(() => getComputedStyle(parts("[part~=next] svg")[0]).scale), "-1 1");
  },

  async aTapOnHiddenControlsOnlyShowsThem(page) {
    await startOnPhone(page, 1);
    await addControls(page, ["leave"]);
    await page.resize(320, 180);
    await page.until(() => grid.tiles.length === 1 && isAtRest());
    const middle = await page.run(() => {
      const leave = document.getElementById("leave");
      leave.onclick = () => (window.hasLeft = true);
      const { x, y, width, height } = leave.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    await touch(page, [[middle]]);
    await page.until(() => parts("[part=overlay][data-active]").length === 1);
    assert.strictEqual(await page.run(() => window.hasLeft), undefined);
  },

  async tilesAreReadInOrderWithTheFewestMoves(page) {
    await start(page, 0);
    const results = await page.run(async () => {
      const { putInOrder } = await import("/node_modules/gridcall/element/dom.js");
      return ["abcde", "bcdea", "eabcd", "edcba", "cdabe", "db"].map((wanted) => {
        const parent = document.body.appendChild(document.createElement("div"));
        parent.innerHTML = [..."abcde"].map((letter) => `<b id="${letter}">${letter}</b>`).join("");
        const moves = new MutationObserver(() => {});
        moves.observe(parent, { childList: true });
        putInOrder(parent, [...wanted].map((letter) => parent.children[letter]));
        const order = [...parent.textContent].filter((letter) => wanted.includes(letter)).join("");
        return `${order} ${moves.takeRecords().filter(({ addedNodes }) => addedNodes.length > 0).length}`;
      });
    });
    assert.deepStrictEqual(results, ["abcde 0", "bcdea 1", "eabcd 1", "edcba 4", "cdabe 2", "db 1"]);
  },

  async theFocusStaysWhenItsTileGoes(page) {
    await start(page, 3);
    await page.run(() => tile("p2").focus());
    await page.run(() => grid.apply({ type: "left", id: "p2" }));
    assert.match(await page.run(() => grid.shadowRoot.activeElement.dataset.tile), /^(you|p1|p3)$/);
  },

  async theAppsContentLiesOnATileAndKeepsItsOwnClicks(page) {
    await start(page, 2);
    await page.run(() => {
      grid.innerHTML = '<button id="own" slot="tile:p1">Remove</button><b id="photo" slot="avatar:p2">:)</b>';
    });
    assert(await page.run(canBeHit, "own"));
    await press(page, "Enter");
    await page.run(() => document.getElementById("own").click());
    assert(await page.run(() => grid.tiles.every(({ pinned }) => !pinned)));
    assert(await page.run(() => tile("p2").contains(document.getElementById("photo").assignedSlot)));
  },

  async newsIsAnnouncedAndGatheredInACrowd(page) {
    await start(page, 0);
    const announces = (words) => page.until((all) => parts("[aria-live]")[0].textContent === all, words);
    await page.run((ids) => join(ids), guests(12));
    await announces("12 people joined");
    await page.run(() => grid.apply([
      { type: "joined", id: "p1", name: "Ana" }, { type: "left", id: "p1" }, { type: "share", id: "p2", on: true },
      { type: "hand", id: "p4", on: true }, { type: "hand", id: "p3", on: true },
    ]));
    await announces("p2 started presenting. Ana left. p4 raised a hand. p3 raised a hand");
    const turns = await page.run(() => ["p4", "p3"].map((id) => tile(id).querySelector("[part=turn]").textContent));
    assert.deepStrictEqual(turns, ["1", "2"]);

    await page.run(() => grid.apply({ type: "connected", on: false }));
    assert.match(await page.run(() => parts("[role=alert]:not([hidden])")[0].textContent), /Connection lost/);
    await page.run(() => grid.apply({ type: "joined", id: "unseen" }));
    await page.run(() => grid.apply([{ type: "connected", on: true }]));
    assert.strictEqual(await page.run(() => parts("[role=status]")[0].textContent), "Connected again");
    await page.run(() => grid.apply([{ type: "share", id: "new", on: true }, { type: "joined", id: "new" }]));
    await announces("new joined. new started presenting");
  },

  async initialsSuitTheName(page) {
    await start(page, 0);
    const wanted = {
      "Ana Lima": "AL", "Ada (she/her)": "A", "🦊 Fox": "F", "👩🏽‍💻": "👩🏽‍💻", "محمد علي": "م", "E\u0301va N": "E\u0301N",
    };
    await page.run((ids) => join(ids), Object.keys(wanted));
    for (const [name, initials] of Object.entries(wanted)) {
      assert.strictEqual(await page.run((id) => tile(id).querySelector("[part=avatar]").textContent, name), initials);
    }
  },
});
