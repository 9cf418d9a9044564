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

static void fill(SureRect box, uint32_t rgba, void *renderer)
{
    SDL_FRect rect = {(float)box.x, (float)box.y, (float)box.width, (float)box.height};
    SDL_SetRenderDrawColor(renderer, (Uint8)(rgba >> 24), (Uint8)(rgba >> 16), (Uint8)(rgba >> 8),
                           (Uint8)rgba);
    SDL_RenderFillRect(renderer, &rect);
}

static void draw(SDL_Renderer *renderer, const SureGame *game, const SureGameDef *def)
{
    for (int i = 0, x = 0, y = 0; LEVEL[i]; i++) {
        uint32_t color = LEVEL[i] == '#' ? 0x5a7890ff : LEVEL[i] == '*' ? 0x8cc755ff : 0x20283cff;
        fill((SureRect){x, y, 16, 16}, color, renderer);
        y += LEVEL[i] == '\n' ? 16 : 0;
        x = LEVEL[i] == '\n' ? 0 : x + 16;
    }
    SureRect screen = sure_world_bounds(def->world);
    sure_things_draw(game, def, screen, (double)game->tick, 16, NULL, fill, renderer);
    SureVec2 feet = game->hero.mover.position;
    fill((SureRect){feet.x - 6, feet.y - 24, 12, 24}, 0xfff6e0ff, renderer);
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
                SDL_Log("Out, with %u of %d", game.level.pickups,
                        sure_world_pickup_count(def->world));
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
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
        SureGameDef def = sure_game_def_default(&rules, world, spawn);
        play(renderer, &def);
    } else {
        SDL_Log("%s%s", error.message, SDL_GetError());
    }
    SDL_Quit();
    sure_world_destroy(world);
    return !renderer;
}
