// Strings among the children become text nodes, so nothing that a person or the bot writes is ever markup.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const drawn = new WeakMap();

// Redraws only when the data differs: a button replaced between press and release would lose its click.
export function fill(node, data, draw) {
  const key = JSON.stringify([document.documentElement.lang, data]);
  if (drawn.get(node) === key) return;
  drawn.set(node, key);
  node.replaceChildren(...draw().filter(Boolean));
}

export function tint(id) {
  return `tint${id % 4}`;
}

export function initials(name) {
  return name.split(/\s+/, 2).map((part) => [...part][0]).join("").toUpperCase();
}
