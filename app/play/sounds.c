// The sound of each event.
#include "play/play.h"

#include <stdlib.h>

void play_free_sounds(Play *play)
{
    speaker_hush(play->speaker);
    for (int bit = 0; bit < COUNT_OF(play->sounds); bit++) {
        free(play->sounds[bit].samples);
        play->sounds[bit] = (Sound){0};
    }
}

void play_load_sounds(Play *play)
{
    play_free_sounds(play);
    for (int bit = 0; bit < COUNT_OF(play->sounds); bit++) {
        const char *path = setup_sound(play->setup, 1U << bit);
        SureError error;
        // The character file has already warned of one that is not there at all.
        if (path && !sound_load(&play->sounds[bit], path, &error) && sure_files_exist(NULL, path)) {
            report_note("warning: %s", error.message);
        }
    }
}

void play_sound_events(Play *play, uint32_t events)
{
    uint32_t with_sound = 0;
    for (int bit = 0; bit < COUNT_OF(play->sounds); bit++) {
        with_sound |= play->sounds[bit].samples ? 1U << bit : 0;
    }
    events = audible_events(events, with_sound);
    for (int bit = 0; bit < COUNT_OF(play->sounds); bit++) {
        if (events & 1U << bit) {
            speaker_play(play->speaker, &play->sounds[bit]);
        }
    }
}
