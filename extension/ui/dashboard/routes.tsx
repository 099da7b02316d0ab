// Every page of the dashboard. The key is its address: dashboard.html#fixes.
import type { ComponentType } from "preact";
import type { AccountView, Home } from "../../link/protocol";
import { WizardPage } from "./wizard/wizard-page";

export interface PageProps {
  account: AccountView;
  home: Home;
}

export type Route = {
  label: string;
  group: "See" | "Decide" | "Manage";
  /** Strokes in a 24 by 24 box. */
  icon: string;
} & (
  | { Page: ComponentType<PageProps> }
  /** A page that is not about one account, and works before any has been read. */
  | { General: ComponentType<{ home: Home }> }
);

export const ROUTES: Record<string, Route> = {
  wizard: {
    label: "Who should see what",
    group: "Decide",
    icon: "M9 11a3.5 3.5 0 1 0 0-7a3.5 3.5 0 0 0 0 7M2.5 20a6.5 6 0 0 1 13 0M16 11l2 2l4-4",
    Page: WizardPage,
  },
};
