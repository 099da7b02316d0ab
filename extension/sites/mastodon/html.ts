// Posts, bios and profile fields come as HTML.
import { present, text, url } from "../values";

export function readHtml(html: unknown): { text: string; links: string[] } {
  // A parsed document is inert: nothing in it loads or runs.
  const content = new DOMParser().parseFromString(text(html), "text/html").body;
  // A quote carries a link to the quoted post for older clients. The user did not write it.
  for (const unwritten of content.querySelectorAll("script, style, .quote-inline")) unwritten.remove();
  for (const line of content.querySelectorAll("br, li")) line.after("\n");
  for (const block of content.querySelectorAll("p, blockquote, pre, ul, ol, h1, h2, h3")) block.after("\n\n");
  const links = [...content.querySelectorAll("a:not(.mention):not(.hashtag)")];
  return {
    text: text(content.textContent?.replace(/\n{3,}/g, "\n\n")),
    links: [...new Set(links.map((link) => url(link.getAttribute("href"))).filter(present))],
  };
}
