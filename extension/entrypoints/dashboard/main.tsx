import { Dashboard } from "../../ui/dashboard/dashboard";
import { start } from "../../ui/start";

start(<Dashboard />);
