/** The script that an article includes, as /embed/resize.js. */

import { fitFrames } from "./share/frames.js";

fitFrames();
