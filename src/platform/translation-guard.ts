// A browser's page translation replaces text nodes with <font> elements. React keeps the original
// nodes, so its updates would go to detached text, and its removals would throw. Just before React
// changes a translated element, this module puts the originals back. The browser then translates
// the element again.

/** The members of an element through which React changes its children. */
const DOM_CHILD_MUTATION_METHODS = ["appendChild", "insertBefore", "removeChild"] as const;

/** Returns the children that `parent` had before the mutations in `records`. */
function getPreviousChildren(parent: Node, records: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    const index = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    children.splice(index, 0, ...removedNodes);
  }
  return children;
}

/** Shadows the setter `name` of `node`. `restore` must delete it, so that the assignment goes on. */
function interceptSetter(node: Node, name: "nodeValue" | "textContent", restore: () => void): void {
  Object.defineProperty(node, name, {
    configurable: true,
    get: () => Reflect.get(Node.prototype, name, node),
    set(value: string): void {
      restore();
      node[name] = value;
    },
  });
}

/**
 * Restores the `originalChildren` of `parent` before the page next changes them. Translators run in
 * an isolated world, which does not see these instance properties.
 */
function restoreChildrenBeforeDomChange(
  parent: Node,
  originalChildren: readonly Node[],
  originalTexts: ReadonlyMap<Node, string | null>,
): void {
  const textNodes = originalChildren.filter((child) => child instanceof Text);
  const restore = (): void => {
    for (const name of [...DOM_CHILD_MUTATION_METHODS, "textContent"])
      Reflect.deleteProperty(parent, name);
    for (const node of textNodes) {
      Reflect.deleteProperty(node, "nodeValue");
      // A translator may have merged adjacent text nodes into the first.
      node.nodeValue = originalTexts.get(node) ?? node.nodeValue;
    }
    for (const child of [...parent.childNodes]) {
      if (!originalChildren.includes(child)) child.remove();
    }
    // A child that is already in position is not moved, so that it keeps the focus.
    for (const [index, child] of originalChildren.entries()) {
      const currentChild = parent.childNodes.item(index);
      if (currentChild !== child) parent.insertBefore(child, currentChild);
    }
  };
  for (const name of DOM_CHILD_MUTATION_METHODS) {
    const value = (...parameters: unknown[]): unknown => {
      restore();
      return Reflect.apply(parent[name], parent, parameters);
    };
    Object.defineProperty(parent, name, { configurable: true, value });
  }
  interceptSetter(parent, "textContent", restore);
  for (const node of textNodes) interceptSetter(node, "nodeValue", restore);
}

function handleTranslatorDomMutations(records: readonly MutationRecord[]): void {
  // The page creates no <font>, and a batch never mixes its mutations with a translator's.
  const addsFont = ({ addedNodes }: MutationRecord): boolean =>
    [...addedNodes].some(({ nodeName }) => nodeName === "FONT");
  if (!records.some(addsFont)) return;
  const { childList = [], characterData = [] } = Object.groupBy(records, ({ type }) => type);
  const originalTexts = new Map(
    characterData.toReversed().map(({ target, oldValue }) => [target, oldValue]),
  );
  for (const [parent, parentRecords] of Map.groupBy(childList, ({ target }) => target)) {
    if (parent.nodeName === "FONT" || Object.hasOwn(parent, "textContent")) continue;
    restoreChildrenBeforeDomChange(
      parent,
      getPreviousChildren(parent, parentRecords),
      originalTexts,
    );
  }
}

/** Keeps React's updates under `root` correct while the browser translates the page. */
export function guardAgainstBrowserTranslation(root: Element): void {
  const options = { subtree: true, childList: true, characterDataOldValue: true };
  new MutationObserver(handleTranslatorDomMutations).observe(root, options);
}
