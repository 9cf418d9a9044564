// A whole game: spring up to the key, stomp the enemy, take the coins and leave by the door.
#include "sdl_compat.h" // with SDL3, <SDL3/SDL.h> and one name for a field of an event
#include <surefoot/surefoot.h>

static const char LEVEL[] = "##############################\n"
                            "#####........................#\n"
                            "#####...........o.o..........#\n"
                            "#####...................o...k#\n"
                            "#####............#############\n"
                            "#####........................#\n"
                            "#####........................#\n"
                            "#...D........................#\n"
                            "#*..D..@..o..s....#..o.e..o..#\n"
                            "##############################\n";
static const Uint32 COLORS[] = {
    [SURE_THING_PLAIN] = 0x5a7890, [SURE_THING_PICKUP] = 0xffd35c, [SURE_THING_KEY] = 0x5cd3c8,
    [SURE_THING_DOOR] = 0x5cd3c8,  [SURE_THING_SPRING] = 0xff9a3c, [SURE_THING_ENEMY] = 0xe0473f};

static void fill(SDL_Renderer *renderer, SureRect box, Uint32 color)
{
    SDL_FRect rect = {(float)box.x, (float)box.y, (float)box.width, (float)box.height};
    SDL_SetRenderDrawColor(renderer, (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color, 255);
    SDL_RenderFillRect(renderer, &rect);
}

static void draw(SDL_Renderer *renderer, const SureGame *game, const SureGameDef *def)
{
    SureView view; // the world without what has been taken, opened or stomped
    SureRect screen = sure_world_bounds(def->world);
    SureOverlap seen[sizeof LEVEL];
    int count = sure_world_overlap_rect(sure_game_view(game, def, &view), game->tick, screen,
                                        (SureFilter){~0U, ~0U}, seen, (int)SDL_arraysize(seen));
    fill(renderer, screen, 0x20283c);
    for (int i = 0; i < count; i++) {
        const SureThing *thing = sure_world_thing(def->world, seen[i].piece.id);
        Uint32 color = COLORS[thing ? thing->kind : SURE_THING_PLAIN];
        fill(renderer, seen[i].bounds, seen[i].piece.role == SURE_ROLE_GOAL ? 0x8cc755 : color);
    }
    SureVec2 feet = game->hero.mover.position;
    fill(renderer, (SureRect){feet.x - 6, feet.y - 24, 12, 24}, 0xfff6e0);
    SDL_RenderPresent(renderer);
}

static void play(SDL_Renderer *renderer, const SureGameDef *def)
{
    SureGame game;
    sure_game_init(&game, def);
    SureInput input = sure_input_default();
    SureClock clock = sure_clock_default(60);
    for (Uint64 before = SDL_GetTicks(), now;; before = now, SDL_Delay(4)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_EVENT_QUIT) {
                return;
            }
            if (event.type == SDL_EVENT_KEY_DOWN || event.type == SDL_EVENT_KEY_UP) {
                sure_input_key(&input, SDL_EVENT_SCANCODE(event), event.type == SDL_EVENT_KEY_DOWN);
            }
        }
        now = SDL_GetTicks();
        sure_clock_advance(&clock, (double)(now - before) / 1000);
        for (SureStepResult result; sure_clock_tick(&clock);) {
            sure_game_step(&game, def, sure_input_tick(&input), &result);
            for (int i = 0; i < result.things.count; i++) {
                SureHappening it = result.things.list[i]; // the place for a sound
                SDL_Log("%s", sure_thing_kind_name(sure_world_thing(def->world, it.thing)->kind));
            }
            if (result.events & SURE_EVENT_GOAL) {
                SDL_Log("Out, with %u of %d", game.level.pickups, sure_world_pickups(def->world));
                return;
            }
        }
        draw(renderer, &game, def);
    }
}

int main(int argc, char **argv)
{
    (void)argc, (void)argv;
    SureTuning tuning = sure_tuning_default();
    SureRules rules;
    SureVec2 spawn;
    SureError error = {0};
    SureWorld *world = sure_world_create(NULL, &error);
    bool made = world && sure_world_add_picture(world, LEVEL, &spawn, &error).generation &&
                sure_rules_prepare(&rules, &tuning, 60, &error) && SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = made ? SDL_CreateWindow("Small game", 960, 320, 0) : NULL;
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, NULL) : NULL;
    if (renderer) {
        SDL_SetRenderScale(renderer, 2, 2);
        SureGameDef def = sure_game_def_default(&rules, world, spawn);
        play(renderer, &def);
    } else {
        SDL_Log("%s%s", error.message, SDL_GetError());
    }
    SDL_Quit();
    sure_world_destroy(world);
    return !renderer;
}
