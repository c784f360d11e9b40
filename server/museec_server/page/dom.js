export const $ = (id) => document.getElementById(id);

/** A new element. Strings among the children become text, so nothing here is ever markup. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
