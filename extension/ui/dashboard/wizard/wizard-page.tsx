import type { AccountView } from "../../../link/protocol";
import { Questions } from "../../question";
import { PageHeading } from "../layout";

export function WizardPage({ account }: { account: AccountView }) {
  return (
    <>
      <PageHeading title="Who should see what" />
      <div class="card">
        <Questions account={account.key} cards />
      </div>
    </>
  );
}
