/** A graph that the reader merges, searches or spells a path of. */

export { mount } from "#drawing/graph/graph.js";
