import { worker } from "../../link/messages";
import { useLive } from "../hooks";
import { LinkHelp } from "../link-help";

export function Dashboard() {
  const { value: status } = useLive(worker.status);
  return <main>{status && <LinkHelp status={status} />}</main>;
}
