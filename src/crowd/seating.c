// The members of a meeting, and their order. Only an exact tie goes by their numbers.
#include "base/exact.h"

#include "crowd/meeting.h"

static bool sits_before(const Seat *a, const Seat *b)
{
    if (a->kind != b->kind) {
        return a->kind < b->kind;
    }
    return a->feet.y != b->feet.y ? a->feet.y > b->feet.y : a->feet.x < b->feet.x;
}

// A merge sort, which keeps ties in order. Returns whichever of the two arrays has the result.
static const Seat *sort_seats(Seat *from, Seat *to, int count)
{
    for (int run = 1; run < count; run *= 2) {
        for (int start = 0; start < count; start += 2 * run) {
            int middle = start + run < count ? start + run : count;
            int end = middle + run < count ? middle + run : count;
            for (int a = start, b = middle, i = start; i < end; i++) {
                bool takes_b = a == middle || (b < end && sits_before(&from[b], &from[a]));
                to[i] = from[takes_b ? b++ : a++];
            }
        }
        Seat *sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}

static int list_seats(const Meeting *meeting)
{
    int count = 0;
    for (int i = 0; i < meeting->players; i++) {
        const SureCharacter *hero = &meeting->before[i];
        bool steers = stick_direction(meeting->buttons[i]) != 0;
        SureVec2 feet = vec_to_frame(hero->mover.position, (SureGravity)hero->gravity);
        meeting->seats[count++] = (Seat){steers ? MEMBER_STEERING : MEMBER_IDLE, i, feet};
    }
    unsigned present = crates_present(&meeting->crates_before, meeting->world);
    for (int i = 0; present >> i; i++) {
        if (present & crate_bit(i)) {
            SureVec2 feet = box_feet(crate_box(&meeting->crates_before, meeting->world, i));
            meeting->seats[count++] = (Seat){MEMBER_CRATE, i, feet};
        }
    }
    return count;
}

static void seat_player(const Meeting *meeting, Member *member)
{
    const SureCharacter *hero = &meeting->before[member->number];
    const SureGameDef *def = &meeting->defs[member->number];
    member->id = (SureId){PLAYER_SLOT + (uint32_t)member->number, 1};
    member->layers = def->layers ? def->layers : 1;
    member->mask = def->rules->body.def.mask;
    member->gravity = (SureGravity)hero->gravity;
    member->on_floor = hero_on_floor(hero);
    member->floor = hero->mover.floor;
    member->ledge = hero->ledge;
    member->start = hero_figure(hero, def->rules);
}

static void seat_crate(const Meeting *meeting, Member *member)
{
    const SureWorld *world = meeting->world;
    const Item *item = crate_item(world, member->number);
    member->id = (SureId){world->roster->crates[member->number], item->generation};
    member->layers = item->surface.layers;
    member->mask = UINT32_MAX;
    member->gravity = SURE_GRAVITY_DOWN;
    member->on_floor = vec_is_zero(meeting->crates_before.velocity[member->number]);
    member->floor = member->ledge = (SureId){0, 0};
    member->start = (BodyFigure){crate_box(&meeting->crates_before, world, member->number), 0};
}

// Crates fall as the heaviest player does, and out of the deepest level.
static void weigh_crates(Meeting *meeting)
{
    meeting->gravity = meeting->max_fall_speed = 0;
    meeting->bottom = -INFINITY;
    for (int i = 0; i < meeting->players; i++) {
        const SureTuning *tuning = &meeting->defs[i].rules->tuning;
        meeting->gravity = real_max(meeting->gravity, tuning->fall.gravity);
        meeting->max_fall_speed = real_max(meeting->max_fall_speed, tuning->fall.max_speed);
        meeting->bottom = real_max(meeting->bottom, meeting->defs[i].bottom);
    }
}

void sure_meeting_seat(Meeting *meeting)
{
    meeting->world = meeting->defs->world;
    meeting->tick = meeting->games->tick + 1;
    meeting->crates_before = meeting->games->crates;
    for (int i = 0; i < meeting->players; i++) {
        meeting->before[i] = meeting->games[i].hero;
    }
    weigh_crates(meeting);
    meeting->count = list_seats(meeting);
    const Seat *seats = sort_seats(meeting->seats, meeting->spare_seats, meeting->count);
    double largest = 0;
    int crate_island = NOBODY; // they share one, so that which of them sleep changes nothing
    for (int i = 0; i < meeting->count; i++) {
        Member *member = &meeting->members[i];
        member->kind = seats[i].kind;
        member->number = seats[i].number;
        member->island = i;
        member->room = INFINITY;
        member->after = NOBODY;
        member->first = member->leads = member->repeats = false;
        if (member->kind == MEMBER_CRATE) {
            seat_crate(meeting, member);
            member->island = crate_island = crate_island == NOBODY ? i : crate_island;
            SureVec2 size = vec_sub(member->start.box.max, member->start.box.min);
            largest = real_max(largest, real_max(size.x, size.y));
        } else {
            seat_player(meeting, member);
            const SureBodyDef *standing = &meeting->defs[member->number].rules->body.def;
            largest = real_max(largest, real_max(standing->width, standing->height));
        }
    }
    sure_lookup_begin(&meeting->starts, largest);
    sure_lookup_begin(&meeting->places, largest);
    for (int i = 0; i < meeting->count; i++) {
        SureVec2 middle = box_middle(meeting->members[i].start.box);
        sure_lookup_add(&meeting->starts, middle);
        sure_lookup_add(&meeting->places, middle);
    }
}
