// The constants that the package uses. `make api` writes this file from the headers.

export const SURE_VERSION = "0.2.0";
export const SURE_MAX_COORDINATE = 1000000000;
export const SURE_BUTTON_USER = 256;
export const SURE_AXIS_MAX = 10000;
export const SURE_MAX_SPEED = 10000000;
export const SURE_MOVER_ON_FLOOR = 1;
export const SURE_MOVER_ON_CEILING = 8;
export const SURE_MOVER_RIDING = 32;
export const SURE_MOVER_STUCK = 128;
export const SURE_MOVER_ON_WALL = 6;
export const SURE_MOVE_DROP = 1;
export const SURE_TUNING_TEXT_SIZE = 32;
export const SURE_SETTING_TEXT_SIZE = 72;
export const SURE_EVENT_MOVE = 33554432;
export const SURE_MAX_CROWD_PLAYERS = 100000;
