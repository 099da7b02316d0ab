import { defineConfig } from "wxt";

export default defineConfig({
  // Built into the Python package, so that a wheel carries it. WHOSEES_BUILD names another folder, for tests too.
  outDir: process.env.WHOSEES_BUILD ?? "../companion/whosees/bundled",
  manifestVersion: 3,
  imports: false,
  vite: () => ({ esbuild: { jsx: "automatic", jsxImportSource: "preact" } }),
  // docs/security.md gives the reason for each permission.
  manifest: {
    name: "WhoSees",
    description: "See what your posts give away, to whom, and how to fix it. Nothing leaves your computer.",
    permissions: ["activeTab", "alarms", "scripting", "storage"],
    optional_host_permissions: ["https://*/*", "http://*/*"],
    commands: {
      answer: { suggested_key: { default: "Alt+Shift+W" }, description: "Go to the WhoSees question" },
      hide: {
        suggested_key: { default: "Alt+Shift+H" },
        description: "Hide or show everything WhoSees draws",
      },
    },
    options_ui: { page: "dashboard.html", open_in_tab: true },
    minimum_chrome_version: "130",
    content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
    web_accessible_resources: [
      { resources: ["frame.html"], matches: ["https://*/*", "http://*/*"], use_dynamic_url: true },
    ],
  },
});
