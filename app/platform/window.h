// A window that shows a canvas, with its keyboard, mouse and gamepads.
#ifndef APP_PLATFORM_WINDOW_H
#define APP_PLATFORM_WINDOW_H

#include "draw/canvas.h"
#include "platform/event.h"

typedef struct Window Window;

// With a width of 0 it takes a size that suits the display.
Window *window_open(int width, int height, SureError *error);
void window_close(Window *window);

void window_set_title(Window *window, const char *title);
void window_toggle_fullscreen(Window *window);

// Takes the next event, if there is one. Ctrl-C and a request to terminate are EVENT_QUIT.
bool window_poll(Window *window, Event *event);

// Gives `screen` the size that the window now wants.
bool window_fit(Window *window, Canvas *screen, SureError *error);

// Shows the screen, waits for the next frame, and returns the seconds since the last call.
double window_present(Window *window, const Canvas *screen);

// The place of the key that types a letter, given as a capital, in the present layout.
int window_key_of_letter(char capital);

#endif
