// A browser's "Translate this page" swaps text nodes for <font> elements, while React goes on using the text nodes.
// So before React uses one, the translator's changes to its parent are undone. The browser then translates it afresh.

/** For each node that the translator has taken from its place, a way to put it and its siblings back. */
const undoers = new WeakMap<Node, () => void>();

function isFont(node: Node): boolean {
  return node.nodeName === 'FONT';
}

function putBack({ target, addedNodes, removedNodes, previousSibling, nextSibling }: MutationRecord): void {
  const inPlace = (node: Node | null): node is ChildNode => node?.parentNode === target;
  const fonts = [...addedNodes].filter(isFont).filter(inPlace);
  if (fonts[0]) fonts[0].before(...removedNodes);
  else if (inPlace(previousSibling)) previousSibling.after(...removedNodes);
  else if (inPlace(nextSibling)) nextSibling.before(...removedNodes);
  else (target as Element).append(...removedNodes);
  for (const font of fonts) font.remove();
}

function noteTranslations(records: MutationRecord[]): void {
  const translated = records.filter(({ addedNodes }) => [...addedNodes].some(isFont));
  for (const parent of new Set(translated.map(({ target }) => target))) {
    // A change that adds anything but a <font> is React's own.
    const swaps = records.filter(
      ({ target, addedNodes }) => target === parent && [...addedNodes].every(isFont),
    );
    const displaced = swaps.flatMap(({ removedNodes }) => [...removedNodes]);
    // The translator joins neighbouring text nodes into the first of them.
    const joins = records.filter(
      ({ type, target }) => type === 'characterData' && displaced.includes(target),
    );
    const undo = (): void => {
      for (const node of displaced) undoers.delete(node);
      for (const { target, oldValue } of joins.reverse())
        if (!target.parentNode) (target as Text).data = oldValue ?? '';
      swaps.reverse().forEach(putBack);
    };
    for (const node of displaced) undoers.set(node, undo);
  }
}

/** Wraps the three ways in which React uses a text node. Call it before React starts. */
export function survivePageTranslation(): void {
  const observer = new MutationObserver(noteTranslations);
  observer.observe(document, { subtree: true, childList: true, characterDataOldValue: true });
  // Called after each of React's changes too, so that none is taken for a part of the next translation.
  const catchUp = (): void => noteTranslations(observer.takeRecords());

  function restore(node: Node): void {
    catchUp();
    undoers.get(node)?.();
    observer.takeRecords();
  }

  /* eslint-disable @typescript-eslint/unbound-method -- Each is called with its own `this`. */
  const { insertBefore, removeChild } = Node.prototype;
  const setValue = Object.getOwnPropertyDescriptor(Node.prototype, 'nodeValue')?.set;
  /* eslint-enable @typescript-eslint/unbound-method */

  Node.prototype.removeChild = function <Child extends Node>(child: Child): Child {
    if (child.parentNode !== this) restore(child);
    removeChild.call(this, child);
    catchUp();
    return child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(child: Child, next: Node | null): Child {
    if (next && next.parentNode !== this) restore(next);
    insertBefore.call(this, child, next);
    if (!isFont(child)) catchUp();
    return child;
  };
  Object.defineProperty(Node.prototype, 'nodeValue', {
    set(this: Node, value: string | null) {
      if (!this.parentNode) restore(this);
      setValue?.call(this, value);
      catchUp();
    },
  });
}
