// Runs Bluesky's own data server and AppView. It prints the data server's address, and then answers
// each line on standard input once the AppView has caught up. It stops when standard input closes.
import { Server } from "node:net";
import { createInterface } from "node:readline";

// The services take ports but no address, and would otherwise listen on every interface.
const { listen } = Server.prototype;
Server.prototype.listen = function (first, ...rest) {
  const options = typeof first === "object" ? first : { port: first };
  const callbacks = rest.filter((argument) => typeof argument === "function");
  return listen.call(this, { ...options, host: "127.0.0.1" }, ...callbacks);
};

const { TestNetwork } = await import("@atproto/dev-env");
const network = await TestNetwork.create({
  dbPostgresSchema: "whosees",
  pds: { jwtSecret: process.env.JWT_SECRET },
});
console.log(`http://127.0.0.1:${network.pds.port}`);
for await (const _ of createInterface({ input: process.stdin })) {
  await network.processAll(60_000);
  console.log("settled");
}
process.exit(0);
