import { useEffect, useState } from "preact/hooks";
import { Glyph } from "./layout";
import { ROUTES } from "./routes";

/** The address names a page and nothing else: browsers keep addresses, and many sync them. */
export function usePage(): string {
  const read = () => location.hash.slice(1);
  const [page, setPage] = useState(read);
  useEffect(() => {
    const moved = () => setPage(read());
    window.addEventListener("hashchange", moved);
    return () => window.removeEventListener("hashchange", moved);
  }, []);
  return page;
}

export function Navigation({ page }: { page: string }) {
  const groups = Map.groupBy(Object.entries(ROUTES), ([, route]) => route.group);
  return (
    <nav aria-label="Pages">
      {[...groups].map(([group, routes]) => (
        <ul key={group} aria-label={group}>
          {routes.map(([id, { label, icon }]) => (
            <li key={id}>
              <a href={`#${id}`} aria-current={id === page ? "page" : undefined}>
                <Glyph path={icon} />
                {label}
              </a>
            </li>
          ))}
        </ul>
      ))}
    </nav>
  );
}
