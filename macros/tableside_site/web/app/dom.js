// Describes elements, and brings the page into line with a description. Elements are matched by
// key and kept, so focus, scroll and half-typed text outlast a redraw. Text is only ever text.

/** @typedef {{ tag: string, props: Record<string, unknown>, children: Child[] }} Sketch */
/** @typedef {Sketch | string} Child */
/** @typedef {Child | null | undefined | false} Maybe */
/** @typedef {Maybe | ChildList} Children */
/** @typedef {{ length: number, [at: number]: Children, flat: unknown }} ChildList */

const SVG = new Set(["svg", "use", "g", "circle", "rect", "path", "line", "text", "title"]);

/** @type {WeakMap<Node, { key: string, props: Record<string, unknown> }>} */
const drawn = new WeakMap();

/**
 * `h("p.note", { key: "a", onclick }, "Hi")`. Each class after a dot gains the prefix `ts-`.
 * `open` counts only at first; `value` and `checked` are left alone while the player types.
 * `appear` is called with the element once, after it is first drawn.
 * @param {string} name
 * @param {Record<string, unknown>} props
 * @param {Children[]} children
 * @returns {Sketch}
 */
export function h(name, props = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const className = classes.map((word) => `ts-${word}`).join(" ") || undefined;
  return { tag, props: { class: className, ...props }, children: flat(children) };
}

/** One of the page template's symbols. @param {string} name */
export const icon = (name) =>
  h("svg.icon", { "aria-hidden": "true" }, h("use", { href: `#ts-i-${name}` }));

/** @param {string} name @param {string} label @param {Record<string, unknown>} props */
export const iconButton = (name, label, props) =>
  h("button.icon-button", { type: "button", "aria-label": label, key: name, ...props }, icon(name));

/** A new element. @param {Sketch} sketch */
export function make(sketch) {
  const holder = document.createElement("div");
  draw(holder, sketch);
  return /** @type {HTMLElement} */ (holder.firstChild);
}

/** Make `parent` hold exactly these. @param {Element} parent @param {Children[]} children */
export function draw(parent, ...children) {
  const old = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.key ?? node, node]));
  const counts = new Map();
  const wanted = flat(children).map((child) => {
    const kind =
      typeof child === "string" ? "" : `${child.tag} ${child.props.key ?? child.props.class}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const key = `${kind} ${counts.get(kind)}`;
    const kept = old.get(key);
    old.delete(key);
    return update(kept, child, key);
  });
  for (const node of old.values()) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Children[]} children @returns {Child[]} */
function flat(children) {
  return /** @type {Child[]} */ (/** @type {unknown[]} */ (children).flat(32).filter(Boolean));
}

/** @param {ChildNode | undefined} kept @param {Child} child @param {string} key */
function update(kept, child, key) {
  if (typeof child === "string") {
    const text = kept ?? document.createTextNode(child);
    if (text.nodeValue !== child) text.nodeValue = child;
    drawn.set(text, { key, props: {} });
    return text;
  }
  const element = /** @type {Element} */ (kept ?? create(child.tag));
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, { key, props: child.props });
  if (child.props.unfolded)
    return updateFold(/** @type {HTMLDetailsElement} */ (element), child, !kept);
  // First, because a select's value needs its options. `keep` marks contents drawn by others.
  if (!child.props.keep) draw(element, child.children);
  for (const name of Object.keys({ ...before, ...child.props })) {
    const value = child.props[name];
    if (name === "key" || name === "keep" || (name === "open" && kept)) continue;
    if (name === "appear") {
      if (!kept && value instanceof Function) queueMicrotask(() => value(element));
    } else if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (name === "value" || name === "checked") setValue(element, name, value);
    else if (value === undefined || value === null || value === false)
      element.removeAttribute(name);
    else if (value !== before[name]) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  return element;
}

/**
 * A fold whose `unfolded()` gives its contents, which are drawn only while it is open.
 * Half of a large view is folded away, and drawing it all made taps slow.
 * @param {HTMLDetailsElement} fold @param {Sketch} sketch @param {boolean} isNew
 */
function updateFold(fold, { props, children }, isNew) {
  if (isNew) Object.assign(fold, { className: props.class, open: props.open });
  const unfolded = /** @type {() => Children} */ (props.unfolded);
  const fill = () => draw(fold, children, fold.open && unfolded());
  fold.ontoggle = fill;
  fill();
  return fold;
}

/** @param {string} tag */
function create(tag) {
  if (SVG.has(tag)) return document.createElementNS("http://www.w3.org/2000/svg", tag);
  const element = document.createElement(tag);
  if (tag === "input") {
    element.addEventListener("input", () => typing.add(element));
    for (const done of ["change", "blur"]) {
      element.addEventListener(done, () => typing.delete(element));
    }
  }
  return element;
}

/** @type {WeakSet<Element>} */
const typing = new WeakSet();

/** @param {Element} element @param {string} name @param {unknown} value */
function setValue(element, name, value) {
  if (value === undefined || typing.has(element)) return;
  if (element.tagName === "OPTION" || Reflect.get(element, name) !== value) {
    Reflect.set(element, name, value);
  }
}
