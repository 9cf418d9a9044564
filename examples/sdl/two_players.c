// Two players at one screen collect gems. The high ones take a crate to push and a friend's head to
// stand on. One has WASD and the first gamepad, the other the arrows and the second. The camera
// keeps both in view.
#include "sdl_compat.h" // with SDL3, <SDL3/SDL.h> and two names for fields of an event
#include <surefoot/surefoot.h>

static const char LEVEL[] = "########################################\n"
                            "#......................................#\n"
                            "#......................................#\n"
                            "#......................................#\n"
                            "#......................................#\n"
                            "#......................................#\n"
                            "#########......................#########\n"
                            "#########......................#########\n"
                            "#########......................#########\n"
                            "#########.........====.........#########\n"
                            "#########......................#########\n"
                            "#########......................#########\n"
                            "#########...c..............c...#########\n"
                            "########################################\n";
static const SureVec2 GEMS[] = {{320, 200}, {120, 84}, {320, 36}, {520, 84}};

typedef struct Player {
    SureInput input;
    SureVec2 previous;  // where the feet were a tick ago
    SDL_JoystickID pad; // -1 for none
    int score;
} Player;

static SureWorld *world;
static SureRules rules;
static SureCamera camera;
static Player players[2];
static SureCrowd *crowd;
static SureGameDef defs[2];
static SureGame games[2];
static SureGame before; // the first, a tick ago

static void join(Player *player, double x, const char *left, const char *right, const char *jump,
                 const char *down)
{
    *player = (Player){.input = sure_input_default(), .pad = (SDL_JoystickID)-1};
    player->input.bindings = (SureBindings){.dead_zone = 0.25};
    sure_bindings_set(&player->input.bindings, "left", left, NULL);
    sure_bindings_set(&player->input.bindings, "right", right, NULL);
    sure_bindings_set(&player->input.bindings, "jump", jump, NULL);
    sure_bindings_set(&player->input.bindings, "down", down, NULL);
    defs[player - players] = sure_game_def_default(&rules, world, (SureVec2){x, 208});
}

// Returns true when the player has taken a new gamepad, which is then not for the other.
static bool listen(Player *player, const SDL_Event *event)
{
    Uint32 type = event->type;
    if (type == SDL_EVENT_KEY_DOWN || type == SDL_EVENT_KEY_UP) {
        sure_input_key(&player->input, SDL_EVENT_SCANCODE(*event), type == SDL_EVENT_KEY_DOWN);
    } else if (SDL_EVENT_IS_FOCUS_LOST(*event)) {
        sure_input_release_all(&player->input);
    } else if (type == SDL_EVENT_GAMEPAD_ADDED && player->pad == (SDL_JoystickID)-1) {
        player->pad = SDL_GetGamepadID(SDL_OpenGamepad(event->gdevice.which));
        return true;
    } else if (type == SDL_EVENT_GAMEPAD_REMOVED && event->gdevice.which == player->pad) {
        sure_input_release_pad(&player->input);
        player->pad = (SDL_JoystickID)-1;
    } else if (type == SDL_EVENT_GAMEPAD_AXIS_MOTION && event->gaxis.which == player->pad) {
        sure_input_pad_axis(&player->input, event->gaxis.axis, event->gaxis.value / 32767.0);
    } else if ((type == SDL_EVENT_GAMEPAD_BUTTON_DOWN || type == SDL_EVENT_GAMEPAD_BUTTON_UP) &&
               event->gbutton.which == player->pad) {
        sure_input_pad_button(&player->input, event->gbutton.button,
                              type == SDL_EVENT_GAMEPAD_BUTTON_DOWN);
    }
    return false;
}

static SureVec2 gem(void)
{
    return GEMS[(size_t)(players[0].score + players[1].score) % SDL_arraysize(GEMS)];
}

static void step(void)
{
    SureButtons buttons[2];
    for (int i = 0; i < 2; i++) {
        players[i].previous = games[i].hero.mover.position;
        buttons[i] = sure_input_tick(&players[i].input);
    }
    before = games[0];
    sure_crowd_step(crowd, games, defs, buttons);
    SureCameraTarget targets[2];
    for (int i = 0; i < 2; i++) {
        SureVec2 feet = games[i].hero.mover.position;
        targets[i] = (SureCameraTarget){feet, games[i].hero.mover.velocity};
        if (SDL_fabs(feet.x - gem().x) < 10 && SDL_fabs(feet.y - 12 - gem().y) < 16) {
            SDL_Log("Player %d has %d", i + 1, ++players[i].score);
        }
    }
    sure_camera_follow(&camera, targets, 2, rules.dt);
}

static void fill(SDL_Renderer *renderer, SureRect view, SureRect box, Uint32 color)
{
    double zoom = 960 / view.width;
    double x = SDL_floor((box.x - view.x) * zoom), y = SDL_floor((box.y - view.y) * zoom);
    SDL_FRect rect = {(float)x, (float)y, (float)SDL_ceil(box.width * zoom),
                      (float)SDL_ceil(box.height * zoom)};
    SDL_SetRenderDrawColor(renderer, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color, 255);
    SDL_RenderFillRect(renderer, &rect);
}

static SureVec2 crate_offset(const SureGame *game, SureId crate)
{
    SureWorldView room;
    return sure_world_offset(sure_game_view(game, defs, &room), crate, game->tick);
}

// The level's only things are its crates.
static void draw_crates(SDL_Renderer *renderer, SureRect view, const SureClock *clock)
{
    for (SureId id = {0}; (id = sure_world_next(world, id)).generation;) {
        SureItem item;
        if (sure_world_thing(world, id) && sure_world_item(world, id, &item, NULL)) {
            SureVec2 at =
                sure_clock_blend(clock, crate_offset(&before, id), crate_offset(games, id));
            at = (SureVec2){at.x + item.bounds.x, at.y + item.bounds.y};
            fill(renderer, view, (SureRect){at.x, at.y, 16, 16}, 0xc8914b);
            fill(renderer, view, (SureRect){at.x + 2, at.y + 2, 12, 12}, 0x96642f);
        }
    }
}

static void draw(SDL_Renderer *renderer, const SureClock *clock)
{
    SureRect view = sure_camera_view(&camera, sure_clock_alpha(clock));
    fill(renderer, view, view, 0x20283c);
    for (int i = 0, x = 0, y = 0; LEVEL[i]; i++) {
        if (LEVEL[i] == '#' || LEVEL[i] == '=') {
            fill(renderer, view, (SureRect){x, y, 16, LEVEL[i] == '#' ? 16 : 4}, 0x5a7890);
        }
        y += LEVEL[i] == '\n' ? 16 : 0;
        x = LEVEL[i] == '\n' ? 0 : x + 16;
    }
    fill(renderer, view, (SureRect){gem().x - 4, gem().y - 4, 8, 8}, 0xffd35c);
    draw_crates(renderer, view, clock);
    for (const Player *p = players; p < players + 2; p++) {
        const SureCharacter *hero = &games[p - players].hero;
        Uint32 color = p == players ? 0xff7a5c : 0x5cd3c8;
        SureVec2 at = sure_clock_blend(clock, p->previous, hero->mover.position);
        fill(renderer, view, (SureRect){at.x - 6, at.y - 24, 12, 24}, color);
        fill(renderer, view, (SureRect){at.x - 1 + 3 * hero->facing, at.y - 20, 2, 4}, 0x20283c);
        for (int i = 0; i < p->score; i++) {
            SureRect pip = {12 + 18 * i, p == players ? 12 : 30, 12, 12};
            fill(renderer, (SureRect){0, 0, 960, 540}, pip, color);
        }
    }
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv)
{
    (void)argc, (void)argv;
    SureTuning tuning = sure_tuning_default();
    tuning.body.push_speed = 70;
    SureError error;
    world = sure_world_create(NULL, &error);
    crowd = sure_crowd_create(2, NULL, &error);
    if (!world || !crowd || !sure_world_add_picture(world, LEVEL, NULL, &error).generation ||
        !sure_rules_prepare(&rules, &tuning, 60, &error)) {
        SDL_Log("%s", error.message);
        return 1;
    }
    join(&players[0], 232, "A, pad_left, stick_left", "D, pad_right, stick_right", "W, pad_south",
         "S, pad_down, stick_down");
    join(&players[1], 408, "Left, pad_left, stick_left", "Right, pad_right, stick_right",
         "Up, pad_south", "Down, pad_down, stick_down");
    sure_crowd_init(crowd, games, defs, NULL);
    camera = sure_camera_default(400, 225);
    camera.limits = sure_world_bounds(world);
    step();

    bool started = SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMEPAD);
    SDL_Window *window = started ? SDL_CreateWindow("Two players", 960, 540, 0) : NULL;
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, NULL) : NULL;
    if (!renderer) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetRenderVSync(renderer, 1);
    SureClock clock = sure_clock_default(60);
    Uint64 last = SDL_GetTicks();
    for (bool running = true; running; SDL_Delay(1)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            running = running && event.type != SDL_EVENT_QUIT;
            if (!listen(&players[0], &event)) {
                listen(&players[1], &event);
            }
        }
        Uint64 now = SDL_GetTicks();
        sure_clock_advance(&clock, (double)(now - last) / 1000);
        last = now;
        while (sure_clock_tick(&clock)) {
            step();
        }
        draw(renderer, &clock);
    }
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    sure_crowd_destroy(crowd);
    sure_world_destroy(world);
    return 0;
}
