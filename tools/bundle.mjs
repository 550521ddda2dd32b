/** Fills the package's `_built` folder with what the site needs from npm. */

import { cp } from "node:fs/promises";

const BUILT = "site_src/tiletalk/_built";

await cp("node_modules/word-list/words.txt", `${BUILT}/word-list/words.txt`);
await cp("node_modules/word-list/license", `${BUILT}/word-list/license`);
