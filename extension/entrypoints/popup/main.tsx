import { Popup } from "../../ui/popup/popup";
import { start } from "../../ui/start";

start(<Popup />);
