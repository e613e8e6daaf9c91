// Serves `dist` to this machine alone.

import { createServer } from "node:http";
import sirv from "sirv";

const port = Number(process.env.PORT ?? 8081);

createServer(sirv("dist", { dev: true }))
  .on("error", (error) => {
    console.error(`${error.message}. Set PORT to another number.`);
    process.exit(1);
  })
  .listen(port, "127.0.0.1", () =>
    console.log(`Open http://127.0.0.1:${port}/ and press Ctrl+C here when you are done.`),
  );
