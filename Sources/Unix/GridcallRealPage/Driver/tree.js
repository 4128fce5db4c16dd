// The page as one tree, through its shadow roots and its frames of the same origin, in the top window's pixels.
if (window === top) {
  /** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */

  const driver = /** @type {any} */ (window).gridcallDriver;

  /** @type {(Document | ShadowRoot)[]} */
  let roots = [];

  /** @param {any} page */
  const watchRoots = (page) => {
    /** @param {Document | ShadowRoot} root */
    const add = (root) => {
      roots.push(root);
      driver.watchChanges(root);
    };
    add(page.document);
    const { attachShadow } = page.Element.prototype;
    page.Element.prototype.attachShadow = function (/** @type {ShadowRootInit} */ options) {
      const root = attachShadow.call(this, options);
      add(root);
      return root;
    };
  };
  driver.preparations.push(watchRoots);

  /** @param {Node} node @returns {any} The <iframe> that it is in, or null. */
  const frameOf = (node) => {
    const view = (node.ownerDocument || /** @type {Document} */ (node)).defaultView;
    return view && view !== window ? view.frameElement : null;
  };

  /** @param {any} element @returns {Element | null} What its box lies in. */
  const parent = (element) =>
    element.assignedSlot || element.parentElement || element.getRootNode().host || frameOf(element);

  /**
   * Where the pixels of an element's own window lie in the top one.
   * @param {Element} element
   * @returns {{ x: number, y: number, scale: number }}
   */
  const originOf = (element) => {
    const frame = frameOf(element);
    if (!frame) return { x: 0, y: 0, scale: 1 };
    const { edges, scaleX } = contentOf(frame);
    return { x: edges.left, y: edges.top, scale: scaleX };
  };

  /** @param {Element} element @returns {Edges} */
  const edgesOf = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const { x, y, scale } = originOf(element);
    return { left: x + scale * left, top: y + scale * top, right: x + scale * right, bottom: y + scale * bottom };
  };

  /**
   * The room within an element's border and padding: its edges on the screen, and how much a transform has widened it.
   * @param {any} element
   * @returns {{ edges: Edges, scaleX: number }}
   */
  const contentOf = (element) => {
    const style = getComputedStyle(element);
    /** @param {string} property */
    const pixelsOf = (property) => parseFloat(style.getPropertyValue(property));
    const [left, top, right, bottom] = ["left", "top", "right", "bottom"].map((side) =>
      pixelsOf(`border-${side}-width`) + pixelsOf(`padding-${side}`) || 0);
    const outer = edgesOf(element);
    /** @param {number} length @param {number} whole The browser gives this one in whole pixels. */
    const scaleOf = (length, whole) => (Math.abs(length - whole) < 1 ? 1 : length / whole || 1);
    const scaleX = scaleOf(outer.right - outer.left, element.offsetWidth);
    const scaleY = scaleOf(outer.bottom - outer.top, element.offsetHeight);
    return {
      edges: {
        left: outer.left + scaleX * left, top: outer.top + scaleY * top,
        right: outer.right - scaleX * right, bottom: outer.bottom - scaleY * bottom,
      },
      scaleX,
    };
  };

  /**
   * An element, and each host or frame that it is within.
   * @param {any} element
   */
  const hosts = (element) => {
    const chain = [];
    for (let link = element; link; link = link.getRootNode().host || frameOf(link)) chain.push(link);
    return chain;
  };

  /**
   * What is at a point, from the top down, among the elements of one root. Some elements are found even if they take no
   * pointer.
   * @param {any} root @param {any[]} elements @param {number} x @param {number} y
   * @returns {Element[]}
   */
  const hitsIn = (root, elements, x, y) => {
    const deaf = elements.filter((element) => getComputedStyle(element).pointerEvents === "none");
    const styles = deaf.map((element) => element.getAttribute("style"));
    for (const { style } of deaf) style.setProperty("pointer-events", "auto", "important");
    const origin = originOf(root.host || root.documentElement);
    const hits = root.elementsFromPoint((x - origin.x) / origin.scale, (y - origin.y) / origin.scale);
    deaf.forEach((element, index) => {
      element.style.cssText = styles[index] || "";
      if (styles[index] === null) element.removeAttribute("style");
    });
    return hits;
  };

  /**
   * Some points that are spread evenly over a box.
   * @param {Edges} box
   * @param {number} samples How many lie along each side.
   */
  const pointsIn = ({ left, top, right, bottom }, samples) => {
    const steps = Array.from({ length: samples }, (_, index) => (index + 0.5) / samples);
    return steps.flatMap((across) =>
      steps.map((down) => ({ x: left + across * (right - left), y: top + down * (bottom - top) })));
  };

  /** @type {Map<Element, unknown>[]} */
  const memories = [];

  driver.tree = {
    parent,
    pointsIn,
    edgesOf,
    contentOf,

    /** @param {(element: Element) => unknown} question It is asked once of each element, until `forget` is called. */
    remembering(question) {
      const answers = new Map();
      memories.push(answers);
      return (/** @type {Element} */ element) => {
        if (!answers.has(element)) answers.set(element, question(element));
        return answers.get(element);
      };
    },

    /** For the start of each measuring, since the page may have changed. */
    forget: () => memories.forEach((answers) => answers.clear()),

    roots() {
      roots = roots.filter((root) => ("host" in root ? root.ownerDocument : root).defaultView);
      return roots.filter((root) => root.isConnected);
    },

    /** @param {string} selector */
    all: (selector) => driver.tree.roots().flatMap((/** @type {Document} */ root) =>
      Array.from(root.querySelectorAll(selector))),

    /** @param {Element} element */
    ancestors(element) {
      const found = [];
      for (let outer = parent(element); outer; outer = parent(outer)) found.push(outer);
      return found;
    },

    /** @param {Element} element @param {string} selector */
    closest: (element, selector) =>
      [element, ...driver.tree.ancestors(element)].find((other) => other.matches(selector)),

    /** @param {Edges} one @param {Edges} other @returns {Edges} */
    common: (one, other) => ({
      left: Math.max(one.left, other.left),
      top: Math.max(one.top, other.top),
      right: Math.min(one.right, other.right),
      bottom: Math.min(one.bottom, other.bottom),
    }),

    /** @param {Edges} edges */
    area: ({ left, top, right, bottom }) => Math.max(0, right - left) * Math.max(0, bottom - top),

    /**
     * All that is at each of some points, from the top down, whether or not it takes the pointer.
     * @param {{ x: number, y: number }[]} points
     * @returns {Element[][]}
     */
    hitsAt(points) {
      const deaf = driver.tree.all("*")
        .filter((/** @type {Element} */ element) => getComputedStyle(element).pointerEvents === "none");
      const baits = deaf.map((/** @type {Element} */ element) =>
        element.animate({ pointerEvents: ["auto", "auto"] }, 1000));
      /** @type {(root: any, x: number, y: number) => Element[]} */
      const ownHits = (root, x, y) => hitsIn(root, [], x, y).filter((hit) => hit.getRootNode() === root);
      /** @type {typeof ownHits} */
      const within = (root, x, y) => ownHits(root, x, y).flatMap((hit) => {
        const inner = roots.find((other) => ("host" in other ? other.host : frameOf(other)) === hit);
        return inner && hit.isConnected ? [...within(inner, x, y), hit] : [hit];
      });
      const hits = points.map(({ x, y }) => within(document, x, y));
      for (const bait of baits) bait.cancel();
      return hits;
    },

    /**
     * Whether a pointer at a point lands on an element, or on something within it.
     * @param {Element} element @param {number} x @param {number} y
     */
    isTopmost: (element, x, y) => hosts(element).every((link) => {
      const [hit] = hitsIn(link.getRootNode(), [], x, y);
      return hit !== undefined && [hit, ...driver.tree.ancestors(hit)].includes(link);
    }),

    /**
     * Whether the browser paints one element over another at a point. It is undefined where it finds neither.
     * @param {Element} one @param {Element} other @param {number} x @param {number} y
     */
    isAbove(one, other, x, y) {
      // They are compared in the innermost root that holds both.
      const rivals = hosts(other);
      const first = hosts(one).find((link) => rivals.some((rival) => rival.getRootNode() === link.getRootNode()));
      const second = rivals.find((rival) => rival.getRootNode() === first.getRootNode());
      const hits = hitsIn(first.getRootNode(), [...new Set([one, other, first, second])], x, y);
      // A modal dialog keeps the browser from finding what is beneath it.
      if (!hits.includes(second)) return hits.includes(first) || undefined;
      return hits.includes(first) && hits.indexOf(first) < hits.indexOf(second);
    },
  };
}
