// The tolerances that the whole mover shares. One that a single file needs is at the top of it.
#ifndef SURE_GEOMETRY_TOLERANCES_H
#define SURE_GEOMETRY_TOLERANCES_H

// A solid counts only where it would reach this far into a body, in px. The skin lies inside the
// outline, so it never makes a body larger. A copy of the body that is smaller by the skin decides
// what is hit, and the real body decides where it stops.
//
//       .-------.
//       | .---. |     The real body rests exactly on its floor, and fits a hole of its own size.
//       | '---' |     The inner one clears the floor, so it never meets the edge hidden in a seam.
//       '-------'     So shapes are never merged, and adding one costs the same in any level.
//     ######|######
#define SURE_SKIN (1.0 / 2048)

// Added to a reach or a depth that must still be enough when the body is a skin deep at both ends
// of it, in px.
#define SURE_SKIN_SLACK (2 * SURE_SKIN)

// A gap this small is rounding error, in px. A double resolves 1e-10 px at a million px out.
#define SURE_TOUCH 1e-7

// The rounding error that a few operations on positions can add up to, in px.
#define SURE_ROUNDING (10 * SURE_TOUCH)

// A closing speed this small is rounding error, in px a tick.
#define SURE_STILL 1e-9

#endif
