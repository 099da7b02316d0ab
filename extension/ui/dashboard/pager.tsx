import { useEffect, useState } from "preact/hooks";

export interface Pages {
  page: { offset: number; limit: number };
  go(offset: number): void;
}

export function usePages(limit: number): Pages {
  const [offset, go] = useState(0);
  return { page: { offset, limit }, go };
}

export function Pager({ pages, total }: { pages: Pages; total: number }) {
  const { offset, limit } = pages.page;
  // The last row of the last page has been fixed or judged away.
  useEffect(() => {
    if (offset && offset >= total) pages.go(offset - limit);
  }, [offset, total]);
  if (total <= limit) return null;
  const turn = (to: number) => (event: { currentTarget: HTMLElement }) => {
    pages.go(to);
    event.currentTarget.parentElement?.previousElementSibling?.scrollIntoView();
  };
  return (
    <div class="row">
      <span class="grow soft small" role="status">
        {offset + 1} to {Math.min(offset + limit, total)} of {total.toLocaleString()}
      </span>
      <button type="button" disabled={!offset} onClick={turn(offset - limit)}>
        Previous
      </button>
      <button type="button" disabled={offset + limit >= total} onClick={turn(offset + limit)}>
        Next
      </button>
    </div>
  );
}
