export { Follower } from "./follower.js";
export { initReach } from "./load.js";
export { Search, isAtTarget } from "./search.js";

/** @typedef {import("../generated/readers.js").Place} Place */
/** @typedef {import("../generated/readers.js").ReachResult} ReachResult */
/** @typedef {import("../generated/readers.js").Route} Route */
/** @typedef {import("./follower.js").FollowerOptions} FollowerOptions */
/** @typedef {import("./search.js").SearchOptions} SearchOptions */
/** @typedef {import("./search.js").SearchTarget} SearchTarget */
