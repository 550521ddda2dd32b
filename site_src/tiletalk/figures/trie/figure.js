/** A graph that the reader walks by hand, or with a player. */

export { mount } from "#drawing/graph/graph.js";
