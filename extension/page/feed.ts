// One observer for the whole page, which says which post elements may have changed.
import type { PostAnchors } from "../sites/site";

/** Returns a function that has every post looked at again. */
export function watchFeed(
  anchors: PostAnchors,
  changed: (posts: Set<Element>) => void,
  signal: AbortSignal,
): () => void {
  let touched = new Set<Element>();
  let added = new Set<Element>([document.documentElement]);
  let isDue = false;

  /** Just before the site's own change is painted, so that badges cost no frame of their own. */
  function settleSoon(): void {
    if (isDue) return;
    isDue = true;
    if (document.hidden) setTimeout(settle);
    else requestAnimationFrame(settle);
  }

  function settle(): void {
    const posts = new Set<Element>();
    for (const element of added)
      for (const post of element.querySelectorAll(anchors.selector)) posts.add(post);
    for (const element of [...touched, ...added]) {
      // A quoted post lies inside another, and a change can concern either.
      let post = element.closest(anchors.selector);
      for (; post; post = post.parentElement?.closest(anchors.selector) ?? null) posts.add(post);
    }
    [touched, added, isDue] = [new Set(), new Set(), false];
    if (!signal.aborted) changed(posts);
    // Placing badges is no news.
    observer.takeRecords();
  }

  const observer = new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      if (target instanceof Element) touched.add(target);
      for (const node of addedNodes) if (node instanceof Element) added.add(node);
    }
    settleSoon();
  });
  observer.observe(document.documentElement, {
    childList: true,
    subtree: true,
    attributeFilter: anchors.attributes,
  });
  signal.addEventListener("abort", () => observer.disconnect());
  settle();
  return () => {
    added.add(document.documentElement);
    settleSoon();
  };
}
