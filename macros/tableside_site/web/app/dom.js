// Describes elements, and brings the page into line with a description. Elements are matched by
// key and kept, so focus, scroll and half-typed text outlast a redraw. Text is only ever text.

/** @typedef {{ tag: string, props: Record<string, unknown>, children: Child[] }} Sketch */
/** @typedef {Sketch | string} Child */
/** @typedef {Child | null | undefined | false} Maybe */
/** @typedef {Maybe | ChildList} Children */
/** @typedef {{ length: number, [at: number]: Children, flat: unknown }} ChildList */

const SVG = new Set(["svg", "use", "g", "circle", "rect", "path", "line", "text", "title"]);
/** Props that say how to draw, and are no attributes. */
const OURS = new Set(["key", "keep", "open", "appear", "unfolded"]);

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
  fill(parent, flat(children), false);
}

/**
 * An element whose key is gone is used again for a new one of its sort, and keeps nothing of its
 * past: the browser takes far longer to style and lay out a new card than to change its words.
 * @param {Element} parent @param {Child[]} children @param {boolean} afresh
 */
function fill(parent, children, afresh) {
  /** @type {Map<unknown, ChildNode>} */
  const old = new Map();
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    old.set(drawn.get(node)?.key ?? node, node);
  }
  const keys = keysOf(children);
  const kept = keys.map((key) => take(old, key));
  const wanted = children.map((child, at) =>
    update(kept[at] ?? spare(old, child), child, keys[at], afresh || !kept[at]),
  );
  for (const node of old.values()) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Child[]} children */
function keysOf(children) {
  const counts = new Map();
  return children.map((child) => {
    const kind =
      typeof child === "string" ? "" : `${child.tag} ${child.props.key ?? child.props.class}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return `${kind} ${counts.get(kind)}`;
  });
}

/** @param {Map<unknown, ChildNode>} old @param {unknown} key */
function take(old, key) {
  const node = old.get(key);
  old.delete(key);
  return node;
}

/** Never the focused one, whose button would come to mean something else. @param {Map<unknown, ChildNode>} old @param {Child} child */
function spare(old, child) {
  if (typeof child === "string" || !child.props.class) return undefined;
  for (const [key, node] of old) {
    const isAlike = node.nodeName.toLowerCase() === child.tag;
    if (!isAlike || drawn.get(node)?.props.class !== child.props.class) continue;
    if (!node.contains(document.activeElement)) return take(old, key);
  }
  return undefined;
}

/** @param {Children} children @param {Child[]} found */
function flat(children, found = []) {
  if (Array.isArray(children)) for (const child of children) flat(child, found);
  else if (children) found.push(/** @type {Child} */ (children));
  return found;
}

/** @param {ChildNode | undefined} kept @param {Child} child @param {string} key @param {boolean} isNew */
function update(kept, child, key, isNew) {
  if (typeof child === "string") {
    const text = kept ?? document.createTextNode(child);
    if (text.nodeValue !== child) text.nodeValue = child;
    if (!kept) drawn.set(text, { key, props: {} });
    return text;
  }
  const { tag, props, children } = child;
  const element = /** @type {Element} */ (kept ?? create(tag));
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, { key, props });
  if (isNew && element instanceof HTMLDetailsElement) element.open = Boolean(props.open);
  if (props.unfolded) fillFold(/** @type {HTMLDetailsElement} */ (element), child, isNew);
  // First, because a select's value needs its options. `keep` marks contents drawn by others.
  else if (!props.keep) fill(element, children, isNew);
  for (const name in before) if (!(name in props)) setProp(element, name, undefined, before[name]);
  for (const name in props) setProp(element, name, props[name], before[name]);
  const { appear } = props;
  if (isNew && appear instanceof Function) queueMicrotask(() => appear(element));
  return element;
}

/** @param {Element} element @param {string} name @param {unknown} value @param {unknown} before */
function setProp(element, name, value, before) {
  if (name === "value" || name === "checked") setValue(element, name, value);
  else if (value === before || OURS.has(name)) return;
  else if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
  else if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : `${value}`);
}

/**
 * A fold whose `unfolded()` gives its contents, which are drawn only while it is open.
 * Half of a large view is folded away, and drawing it all made taps slow.
 * @param {HTMLDetailsElement} fold @param {Sketch} sketch @param {boolean} isNew
 */
function fillFold(fold, { props, children }, isNew) {
  const unfolded = /** @type {() => Children} */ (props.unfolded);
  const contents = () => flat([children, fold.open && unfolded()]);
  fold.ontoggle = () => fill(fold, contents(), false);
  fill(fold, contents(), isNew);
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
