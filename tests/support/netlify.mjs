/** Prints what Netlify's own parsers make of netlify.toml and of the _headers file given. */

import { resolveConfig } from "@netlify/config";
import { parseAllHeaders } from "@netlify/headers-parser";

const { config } = await resolveConfig({ config: "netlify.toml", offline: true, mode: "cli" });
const { headers, errors } = await parseAllHeaders({
  headersFiles: [process.argv[2]],
  minimal: true,
});
console.log(JSON.stringify({ build: config.build, headers, errors: errors.map(String) }));
