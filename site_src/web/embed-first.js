/** Runs before an embed is first painted, so that neither its usual look nor its usual answer flashes by. */

import { inputs, settings } from "./embed/address.js";
import { applyLook, readLook } from "./embed/look.js";

applyLook(readLook(settings).look);
if ([...inputs].length) document.documentElement.dataset.asked = "waiting";
