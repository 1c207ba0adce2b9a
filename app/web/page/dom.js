// Text reaches the page only through these functions, and never as markup.

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind))
        throw new Error(`The page has no ${id}.`);
    return found;
}

/** @param {string} id */
export const element = id => find(id, HTMLElement);
/** @param {string} id */
export const button = id => find(id, HTMLButtonElement);
/** @param {string} id */
export const field = id => find(id, HTMLInputElement);
/** @param {string} id */
export const picker = id => find(id, HTMLSelectElement);
/** @param {string} id */
export const dialog = id => find(id, HTMLDialogElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/**
 * It leaves the same text alone, which a screen reader would otherwise say again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
    if (element(id).textContent !== text)
        element(id).textContent = text;
}

/**
 * @param {string} id
 * @param {unknown} isShown
 */
export function show(id, isShown) {
    element(id).toggleAttribute('hidden', !isShown);
}

/**
 * @param {string} id
 * @param {string} name of an ARIA attribute, without its prefix
 * @param {string | boolean} value
 */
export function describe(id, name, value) {
    element(id).setAttribute(`aria-${name}`, String(value));
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
