// One observer for the whole page, which says which post elements may have changed.
import type { PostAnchors } from "../sites/site";

const BATCH_MS = 16;

/** Returns a function that has every post looked at again. */
export function watchFeed(
  anchors: PostAnchors,
  changed: (posts: Set<Element>) => void,
  signal: AbortSignal,
): () => void {
  let touched = new Set<Element>();
  let added = new Set<Element>([document.documentElement]);
  let timer: number | undefined;

  function settle(): void {
    const posts = new Set<Element>();
    for (const element of added)
      for (const post of element.querySelectorAll(anchors.selector)) posts.add(post);
    for (const element of [...touched, ...added]) {
      // A quoted post lies inside another, and a change can concern either.
      let post = element.closest(anchors.selector);
      for (; post; post = post.parentElement?.closest(anchors.selector) ?? null) posts.add(post);
    }
    [touched, added, timer] = [new Set(), new Set(), undefined];
    if (!signal.aborted) changed(posts);
  }

  const observer = new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      if (target instanceof Element) touched.add(target);
      for (const node of addedNodes) if (node instanceof Element) added.add(node);
    }
    timer ??= window.setTimeout(settle, BATCH_MS);
  });
  observer.observe(document.documentElement, {
    childList: true,
    subtree: true,
    attributeFilter: anchors.attributes,
  });
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearTimeout(timer);
  });
  settle();
  return () => {
    added.add(document.documentElement);
    timer ??= window.setTimeout(settle, BATCH_MS);
  };
}
