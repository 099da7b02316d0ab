// Posts, bios and profile fields come as HTML. DOMParser would cost the page a whole document for each.
import { Parser } from "htmlparser2";
import { present, text, url } from "../values";

const LINES = /^(br|li)$/;
const BLOCKS = /^(p|blockquote|pre|ul|ol|h[1-3])$/;

export function readHtml(html: unknown): { text: string; links: string[] } {
  let words = "";
  const links = new Set<string | null>();
  // How deep the parser is inside something that the user did not write.
  let unwritten = 0;
  new Parser({
    onopentag(name, attributes) {
      const classes = attributes.class?.split(/\s+/) ?? [];
      // A quote carries a link to the quoted post, for older clients.
      if (unwritten || name === "script" || name === "style" || classes.includes("quote-inline")) unwritten++;
      else if (name === "a" && !classes.includes("mention") && !classes.includes("hashtag"))
        links.add(url(attributes.href));
    },
    ontext(piece) {
      if (!unwritten) words += piece;
    },
    onclosetag(name) {
      if (unwritten) unwritten--;
      else words += LINES.test(name) ? "\n" : BLOCKS.test(name) ? "\n\n" : "";
    },
  }).end(text(html));
  return { text: text(words.replace(/\n{3,}/g, "\n\n")), links: [...links].filter(present) };
}
