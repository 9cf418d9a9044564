#include "platform/window.h"

#include "cli/report.h"
#include "platform/sdl_compat.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

// Seconds: a shorter rest of a frame is not slept, since a sleep may overrun by about as much.
static const double SHORTEST_SLEEP = 0.003;

// Drawing costs by the pixel, so a larger window shows a smaller canvas at a whole multiple.
static const double MOST_PIXELS = 1920 * 1200;

struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Event event; // the last one, which may own a path
    int multiple;    // pixels of the window to one of the canvas
    double density;  // pixels of the canvas to one unit of the mouse
    int mouse_x, mouse_y;
    bool fullscreen;
    Uint64 presented;
};

static volatile sig_atomic_t caught_signal;

// SDL would make a signal look like a click on the close button, which may be met with a question.
static void catch_signal(int number)
{
    caught_signal = number;
}

// Unless one is asked for by name, a driver that shows nothing means that there is no display.
static bool start_video(void)
{
    const char *asked = SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
    if (!SDL_Init(SDL_INIT_VIDEO)) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    return (asked && *asked) || (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
                                 strcmp(driver, "evdev") != 0);
}

static void choose_size(int *width, int *height)
{
    SDL_Rect area = {0, 0, 1280, 720};
    (void)SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), &area);
    int zoom = SDL_min(area.w / 540, area.h / 300);
    *width = zoom >= 2 ? 480 * zoom : 640;
    *height = zoom >= 2 ? 270 * zoom : 360;
}

Window *window_open(int width, int height, SureError *error)
{
    signal(SIGINT, catch_signal);
    signal(SIGTERM, catch_signal);
    if (!start_video()) {
        SDL_Quit();
        app_set_error(error, "there is no display to open a window on. Without one, "
                             "'surefoot render' draws a run as a GIF");
        return NULL;
    }
    // Where gamepads cannot be had, the keyboard still can.
    (void)SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    if (width == 0) {
        choose_size(&width, &height);
    }
    Window *window = calloc(1, sizeof *window);
    if (window) {
        window->handle = SDL_CreateWindow("Surefoot", width, height,
                                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
        window->renderer = window->handle ? SDL_CreateRenderer(window->handle, NULL) : NULL;
    }
    if (!window || !window->renderer) {
        app_set_error(error, "could not open a window: %s", SDL_GetError());
        window_close(window);
        return NULL;
    }
    SDL_StopTextInput(window->handle); // or a held letter opens a menu of accents
    SDL_SetWindowMinimumSize(window->handle, 160, 90);
    SDL_SetRenderVSync(window->renderer, 1);
    window->presented = SDL_GetPerformanceCounter();
    return window;
}

void window_close(Window *window)
{
    if (window) {
        SDL_EVENT_RELEASE(window->event);
        if (window->renderer) {
            SDL_DestroyRenderer(window->renderer);
        }
        free(window);
        SDL_Quit();
    }
}

void window_set_title(Window *window, const char *title)
{
    SDL_SetWindowTitle(window->handle, title);
}

void window_toggle_fullscreen(Window *window)
{
    window->fullscreen = !window->fullscreen;
    SDL_SetWindowFullscreen(window->handle, window->fullscreen);
}

static bool translate_pad(const SDL_Event *from, Event *event)
{
    switch (from->type) {
    case SDL_EVENT_GAMEPAD_ADDED:
        event->type = EVENT_PAD_ADDED;
        return SDL_OpenGamepad(from->gdevice.which) != NULL;
    case SDL_EVENT_GAMEPAD_REMOVED:
        event->type = EVENT_PAD_REMOVED;
        SDL_CloseGamepad(SDL_GetGamepadFromID(from->gdevice.which));
        return true;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        event->type = EVENT_PAD_BUTTON;
        event->code = from->gbutton.button;
        event->down = from->type == SDL_EVENT_GAMEPAD_BUTTON_DOWN;
        return true;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        event->type = EVENT_PAD_AXIS;
        event->code = from->gaxis.axis;
        event->value = SDL_max(from->gaxis.value / 32767.0, -1);
        return true;
    default:
        return false;
    }
}

static void track_mouse(Window *window, double x, double y)
{
    window->mouse_x = (int)(x * window->density);
    window->mouse_y = (int)(y * window->density);
}

int window_key_of_letter(char capital)
{
    int place = (int)sdl_scancode_of(capital - 'A' + 'a');
    if (place == SDL_SCANCODE_UNKNOWN) {
        return KEY_LETTER(capital);
    }
    return place;
}

// The label of the key at `place`, which types `symbol`. Digits go by their place, since a French
// keyboard has them under Shift, and so do the letters of other alphabets.
static int label_of(int place, SDL_Keycode symbol)
{
    static const struct {
        SDL_Keycode symbol;
        int key;
    } MARKS[] = {{',', KEY_COMMA},
                 {'.', KEY_PERIOD},
                 {'-', KEY_MINUS},
                 {'[', KEY_LEFT_BRACKET},
                 {']', KEY_RIGHT_BRACKET}};
    if (place >= KEY_ONE && place < KEY_ENTER) {
        return place;
    }
    if (symbol >= 'a' && symbol <= 'z') {
        return KEY_LETTER('A') + (int)(symbol - 'a');
    }
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        if (MARKS[i].symbol == symbol) {
            return MARKS[i].key;
        }
    }
    bool is_mark = symbol > ' ' && symbol <= '~';
    if (is_mark && place <= KEY_LETTER('Z')) {
        return KEY_UNNAMED;
    }
    return place;
}

static bool translate(Window *window, const SDL_Event *from, Event *event)
{
    switch (from->type) {
    case SDL_EVENT_QUIT:
        event->type = EVENT_QUIT;
        return true;
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        event->type = EVENT_KEY;
        event->code = (int)SDL_EVENT_SCANCODE(*from);
        event->label = label_of(event->code, SDL_EVENT_KEYCODE(*from));
        event->down = from->type == SDL_EVENT_KEY_DOWN;
        event->repeat = from->key.repeat;
        event->shift = SDL_EVENT_MODIFIERS(*from) & SDL_KMOD_SHIFT;
        event->control = SDL_EVENT_MODIFIERS(*from) & (SDL_KMOD_CTRL | SDL_KMOD_GUI);
        return true;
    case SDL_EVENT_MOUSE_MOTION:
        event->type = EVENT_MOUSE_MOVE;
        track_mouse(window, from->motion.x, from->motion.y);
        return true;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
        event->type = EVENT_MOUSE_BUTTON;
        event->code = from->button.button;
        event->down = from->type == SDL_EVENT_MOUSE_BUTTON_DOWN;
        track_mouse(window, from->button.x, from->button.y);
        return true;
    case SDL_EVENT_MOUSE_WHEEL:
        event->type = EVENT_WHEEL;
        event->value = from->wheel.y;
        return true;
    case SDL_EVENT_DROP_FILE:
        event->type = EVENT_DROP;
        event->path = SDL_EVENT_DROPPED(*from);
        return true;
    default:
        event->type = EVENT_FOCUS_LOST;
        return SDL_EVENT_IS_FOCUS_LOST(*from) || translate_pad(from, event);
    }
}

bool window_poll(Window *window, Event *event)
{
    if (caught_signal) {
        *event = (Event){.type = EVENT_QUIT, .code = caught_signal};
        caught_signal = 0;
        return true;
    }
    do {
        SDL_EVENT_RELEASE(window->event);
        if (!SDL_PollEvent(&window->event)) {
            window->event.type = 0;
            return false;
        }
        *event = (Event){0};
    } while (!translate(window, &window->event, event));
    event->x = window->mouse_x;
    event->y = window->mouse_y;
    return true;
}

bool window_fit(Window *window, Canvas *screen, SureError *error)
{
    int width = 0, height = 0, mouse_width = 0, mouse_height = 0;
    SDL_GetRenderOutputSize(window->renderer, &width, &height);
    SDL_GetWindowSize(window->handle, &mouse_width, &mouse_height);
    window->multiple = SDL_max(1, (int)SDL_ceil(SDL_sqrt((double)width * height / MOST_PIXELS)));
    window->density = (double)width / SDL_max(1, mouse_width) / window->multiple;
    width = SDL_max(1, (width + window->multiple - 1) / window->multiple);
    height = SDL_max(1, (height + window->multiple - 1) / window->multiple);
    if (window->texture && width == screen->width && height == screen->height) {
        return true;
    }
    if (window->texture) {
        SDL_DestroyTexture(window->texture);
    }
    window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_ARGB8888,
                                        SDL_TEXTUREACCESS_STREAMING, width, height);
    if (!window->texture) {
        return app_fail(error, "could not draw in the window: %s", SDL_GetError());
    }
    SDL_SetTextureBlendMode(window->texture, SDL_BLENDMODE_NONE);
    SDL_SetTextureScaleMode(window->texture, SDL_SCALEMODE_NEAREST);
    return canvas_resize(screen, width, height, error);
}

static double seconds_since(Uint64 count)
{
    return (double)(SDL_GetPerformanceCounter() - count) / (double)SDL_GetPerformanceFrequency();
}

double window_present(Window *window, const Canvas *screen)
{
    SDL_FRect place = {0, 0, (float)(screen->width * window->multiple),
                       (float)(screen->height * window->multiple)};
    SDL_UpdateTexture(window->texture, NULL, screen->pixels, screen->width * 4);
    SDL_RenderTexture(window->renderer, window->texture, NULL, &place);
    SDL_RenderPresent(window->renderer);

    // Presenting waits for the display, except where it cannot, as in a hidden window.
    double rate = sdl_refresh_rate(window->handle);
    double rest = 1 / SDL_max(rate, 60) - seconds_since(window->presented);
    if (rest > SHORTEST_SLEEP) {
        SDL_Delay((Uint32)(rest * 1000));
    }
    double seconds = seconds_since(window->presented);
    window->presented = SDL_GetPerformanceCounter();
    return seconds;
}
