/** Makes every chart on the page live. This is the only script that carries Vega. */

import { ChartElement } from "./chart/element.js";

customElements.define("tt-chart", ChartElement);
