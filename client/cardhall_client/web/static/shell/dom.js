// Screens describe their elements with `h`, and `patch` brings the page into step. A string only ever becomes
// a text node, so nothing that a player types can become markup. Elements are kept from one patch to the
// next, and with them the focus, a half-made tap and a running transition.

/**
 * `key` tells siblings apart, `onclick` and its kin are listeners, `style` is a map of CSS properties, and
 * `class` may be a list with gaps. The rest are attributes, which false, null and undefined leave out.
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: Child[]}} Description
 * @typedef {Description | Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Children} Child
 * @typedef {{readonly [index: number]: Child, length: number}} Children
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Description>} */
const described = new WeakMap();

/**
 * `h("button.primary.wide", {onclick}, "text")`. A real element among the children is placed and left alone.
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {Child[]} children
 * @returns {Description}
 */
export function h(tag, props, ...children) {
  const [name, ...classes] = tag.split(".");
  const all = classes.concat((props && props.class) || []).filter(Boolean);
  return { tag: name, props: Object.assign({}, props, { class: all.join(" ") || null }), children };
}

/**
 * A long-lived element, whose children its owner patches.
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {Child[]} children
 */
export function make(tag, props, ...children) {
  const description = h(tag, props, ...children);
  const element = document.createElement(description.tag);
  update(element, description);
  described.delete(element);
  return element;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const unused = Array.from(parent.childNodes);
  const nodes = flat(children).map((child) => {
    const index = unused.findIndex((node) => suits(node, child));
    const node = index < 0 ? create(child, parent) : unused.splice(index, 1)[0];
    if (typeof child === "string") {
      if (node.nodeValue !== child) node.nodeValue = child;
    } else if (!(child instanceof Node)) {
      update(/** @type {HTMLElement} */ (node), child);
    }
    return node;
  });
  unused.forEach((node) => parent.removeChild(node));
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] || null);
  });
}

/**
 * @param {readonly Child[]} children
 * @param {(Description | Node | string)[]} [into]
 */
function flat(children, into = []) {
  for (const child of children) {
    if (Array.isArray(child)) flat(child, into);
    else if (typeof child === "number") into.push(String(child));
    else if (child) into.push(/** @type {Description | Node | string} */ (child));
  }
  return into;
}

/**
 * @param {Node} node
 * @param {Description | Node | string} child
 */
function suits(node, child) {
  if (typeof child === "string") return node.nodeType === Node.TEXT_NODE;
  if (child instanceof Node) return node === child;
  const before = described.get(node);
  return before !== undefined && before.tag === child.tag && before.props.key === child.props.key;
}

/**
 * @param {Description | Node | string} child
 * @param {Element} parent
 */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  if (child instanceof Node) return child;
  const isShape = child.tag === "svg" || parent.namespaceURI === SVG;
  return isShape ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {HTMLElement} element
 * @param {Description} description
 */
function update(element, description) {
  const before = (described.get(element) || { props: /** @type {Props} */ ({}) }).props;
  for (const name of Object.keys(Object.assign({}, before, description.props))) {
    const value = description.props[name];
    if (name === "key" || value === before[name]) continue;
    if (name === "style") {
      // Through the object model, as the content security policy allows no style attribute.
      for (const property of Object.keys(Object.assign({}, before.style, value))) {
        const wanted = (value || {})[property];
        element.style.setProperty(property, wanted === undefined ? "" : String(wanted));
      }
    } else if (name.startsWith("on")) {
      Object.assign(element, { [name]: value || null });
    } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
  described.set(element, description);
  patch(element, ...description.children);
}
