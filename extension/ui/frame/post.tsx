import { worker } from "../../link/messages";
import type { AccountKey } from "../../link/protocol";
import { useCall } from "../hooks";
import { Trouble } from "../parts";
import { Report } from "../report";
import { Shell } from "./shell";

export function PostFrame({ account, post }: { account: AccountKey; post: string }) {
  const { value: report, error } = useCall({ type: "post_report", account, post });
  const footer = (
    <button type="button" class="quiet" onClick={() => worker.openDashboard("fixes")}>
      See how to fix what you have shared
    </button>
  );
  return (
    <Shell view="post" title="What this post reveals" footer={footer}>
      <Trouble message={error && `Not checked. ${error}`} />
      {report && <Report account={account} report={report} />}
    </Shell>
  );
}
