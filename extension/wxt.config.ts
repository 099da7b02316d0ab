import { defineConfig } from "wxt";

const ANY_SITE = ["https://*/*", "http://*/*"];

export default defineConfig({
  // Built into the Python package, so that a wheel carries it. WHOSEES_BUILD names another folder, for tests too.
  outDir: process.env.WHOSEES_BUILD ?? "../companion/whosees/bundled",
  manifestVersion: 3,
  imports: false,
  vite: () => ({
    esbuild: { jsx: "automatic", jsxImportSource: "preact" },
    plugins: [
      {
        // Nothing of ours is ever markup, so Preact's one way of setting some is taken out.
        name: "text-only",
        transform: (code, id) =>
          id.includes("/preact/") ? code.replaceAll("innerHTML", "textContent") : null,
      },
    ],
  }),
  // docs/security.md gives the reason for each permission.
  manifest: ({ browser }) => ({
    name: "WhoSees",
    description: "See what your posts give away, to whom, and how to fix it. Nothing leaves your computer.",
    permissions: ["activeTab", "alarms", "scripting", "storage"],
    optional_host_permissions: ANY_SITE,
    commands: {
      answer: { suggested_key: { default: "Alt+Shift+W" }, description: "Go to the WhoSees question" },
      hide: {
        suggested_key: { default: "Alt+Shift+H" },
        description: "Hide or show everything WhoSees draws",
      },
    },
    options_ui: { page: "dashboard.html", open_in_tab: true },
    // Firefox's default policy would upgrade the loopback socket to wss.
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
    ...(browser === "firefox"
      ? {
          // Its addresses are random for each install already.
          web_accessible_resources: [{ resources: ["frame.html"], matches: ANY_SITE }],
          browser_specific_settings: {
            gecko: {
              id: "{6f1d5c0e-8b57-4a0c-9d1e-3c2b7a94e5f1}",
              strict_min_version: "142.0",
              data_collection_permissions: { required: ["none"] },
            },
          },
        }
      : {
          web_accessible_resources: [{ resources: ["frame.html"], matches: ANY_SITE, use_dynamic_url: true }],
          minimum_chrome_version: "130",
        }),
  }),
});
