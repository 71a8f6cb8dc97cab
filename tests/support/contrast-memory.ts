/**
 * Runs in the page. Working out contrast is most of axe's time, and the cells of a table, or the menu on every screen,
 * are drawn alike. So once a text has passed, others with the same markup and colours, up to the root, are passed over.
 */
export function rememberContrast() {
  const axe = Reflect.get(window, 'axe');
  const { rules, checks } = axe._audit;
  const rule = rules.find(({ id }) => id === 'color-contrast');
  const check = checks['color-contrast'];
  const [{ matches }, { evaluate }] = [rule, check];
  const numbers = new Map<string, number>();
  const passed = new Set<number>();
  // Axe makes its tree anew for each run, so nothing here is stale.
  const looks = new WeakMap<object, number>();

  function lookOf(node): number {
    if (!looks.has(node)) {
      const element: Element = node.actualNode;
      const { color, background, opacity, fontSize, fontWeight, textShadow } = getComputedStyle(element);
      const place = node.parent ? lookOf(node.parent) : [innerWidth, document.documentElement.dataset.theme];
      const markup = [element.tagName, element.className, element.getAttributeNames()];
      const look = [place, markup, color, background, opacity, fontSize, fontWeight, textShadow].join('|');
      if (!numbers.has(look)) numbers.set(look, numbers.size);
      looks.set(node, numbers.get(look)!);
    }
    return looks.get(node)!;
  }

  rule.matches = (element, node, context) => !passed.has(lookOf(node)) && matches(element, node, context);
  check.evaluate = function (element, options, node) {
    if (passed.has(lookOf(node))) return true;
    const result = evaluate.call(this, element, options, node);
    // A hidden text passes unmeasured.
    if (result && axe.commons.dom.isVisibleOnScreen(node)) passed.add(lookOf(node));
    return result;
  };
}
