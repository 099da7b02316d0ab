// Every page of the dashboard. The key is its address: dashboard.html#fixes.
import type { ComponentType } from "preact";
import type { AccountView, Home } from "../../link/protocol";
import { DataPage } from "./data";
import { EffectPage } from "./effect/effect-page";
import { FixesPage } from "./fixes/fixes-page";
import { GuidePage } from "./guide";
import { ImportPage } from "./import/import-page";
import { OverviewPage } from "./overview/overview-page";
import { ScorePage } from "./score/score-page";
import { SensitivityPage } from "./score/sensitivity-page";
import { SecretsPage } from "./secrets";
import { SitesPage } from "./sites";
import { ViewAsPage } from "./view-as";
import { ViolationsPage } from "./violations";
import { WizardPage } from "./wizard/wizard-page";

export interface PageProps {
  account: AccountView;
  home: Home;
}

export interface GeneralProps {
  account?: AccountView;
  home: Home;
}

export type Route = {
  label: string;
  group: "See" | "Decide" | "Manage";
  /** Strokes in a 24 by 24 box. */
  icon: string;
} & (
  | { Page: ComponentType<PageProps> }
  /** A page that works before any account has been read. */
  | { General: ComponentType<GeneralProps> }
);

export const ROUTES: Record<string, Route> = {
  overview: {
    label: "Overview",
    group: "See",
    icon: "M5 19a9 9 0 1 1 14 0M12 14l4-5",
    Page: OverviewPage,
  },
  score: {
    label: "What you reveal",
    group: "See",
    icon: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18v9h9M12 12l-6 6.5",
    Page: ScorePage,
  },
  violations: {
    label: "Who sees too much",
    group: "See",
    icon: "M12 4L2.5 20h19zM12 10v4M12 17h.01",
    Page: ViolationsPage,
  },
  "view-as": {
    label: "View as",
    group: "See",
    icon: "M2 12q10-14 20 0q-10 14-20 0M12 9a3 3 0 1 0 0 6a3 3 0 0 0 0-6",
    Page: ViewAsPage,
  },
  fixes: {
    label: "Fix plan",
    group: "See",
    icon: "M3 7l2 2l4-4M3 17l2 2l4-4M13 7h8M13 17h8",
    Page: FixesPage,
  },
  wizard: {
    label: "Who should see what",
    group: "Decide",
    icon: "M9 11a3.5 3.5 0 1 0 0-7a3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 11l2 2l4-4",
    Page: WizardPage,
  },
  sensitivity: {
    label: "What matters to you",
    group: "Decide",
    icon: "M3 7h18M3 17h18M9 4v6M15 14v6",
    Page: SensitivityPage,
  },
  secrets: {
    label: "Keep this secret",
    group: "Decide",
    icon: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
    General: SecretsPage,
  },
  effect: {
    label: "Settings on the site",
    group: "Decide",
    icon: "M7 7h10a5 5 0 0 1 0 10H7A5 5 0 0 1 7 7M17 12h.01",
    Page: EffectPage,
  },
  sites: {
    label: "Sites",
    group: "Manage",
    icon: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18q-8 9 0 18q8-9 0-18M3 12h18",
    General: SitesPage,
  },
  import: {
    label: "Add an export",
    group: "Manage",
    icon: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 15v5h16v-5",
    General: ImportPage,
  },
  data: {
    label: "Your data",
    group: "Manage",
    icon: "M3 5h18v4H3zM5 9v11h14V9M10 13h4",
    General: DataPage,
  },
  start: {
    label: "Get started",
    group: "Manage",
    icon: "M5 21V4h13l-3 4.5l3 4.5H5",
    General: GuidePage,
  },
};
