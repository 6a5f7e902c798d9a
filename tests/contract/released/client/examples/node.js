// node examples/node.js [URL]
import { Tiercel } from "tiercel-client";
import { adventure } from "./adventure.js";

await adventure(new Tiercel(process.argv[2] ?? "http://127.0.0.1:8000"), console.log);
