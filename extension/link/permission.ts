/** The permission for one site. Firefox grants a pattern with a port, but then matches no page to it. */
export function permissionFor(site: URL): { origins: string[] } {
  return { origins: [`${site.protocol}//${import.meta.env.FIREFOX ? site.hostname : site.host}/*`] };
}
