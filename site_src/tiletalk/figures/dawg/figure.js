/** A graph with a player. */

export { mount } from "#drawing/graph/graph.js";
