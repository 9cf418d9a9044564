// The sound of each event, and of each kind of thing.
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
        const char *path = setup_sound(play->setup, bit);
        SureError error;
        // The character file has already warned of one that is not there at all.
        if (path && !sound_load(&play->sounds[bit], path, &error) && sure_files_exist(NULL, path)) {
            report_note("warning: %s", error.message);
        }
    }
}

void play_sound_news(Play *play)
{
    uint64_t with_sound = 0;
    for (int bit = 0; bit < COUNT_OF(play->sounds); bit++) {
        with_sound |= play->sounds[bit].samples ? UINT64_C(1) << bit : 0;
    }
    uint64_t heard = audible_sounds(play->scene->news, &play->scene->stirs, with_sound);
    for (int bit = 0; bit < COUNT_OF(play->sounds); bit++) {
        if (heard >> bit & 1) {
            speaker_play(play->speaker, &play->sounds[bit]);
        }
    }
}
