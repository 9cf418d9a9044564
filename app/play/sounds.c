// The sound of each event, move and kind of thing.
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

SoundSet play_due_sounds(const Play *play)
{
    SoundSet loaded;
    for (int number = 0; number < SOUND_COUNT; number++) {
        loaded.has[number] = play->sounds[number].samples != NULL;
    }
    return audible_sounds(play->scene->news, &play->scene->players[0].stirs, &loaded);
}

void play_sound_news(Play *play)
{
    SoundSet heard = play_due_sounds(play);
    for (int number = 0; number < SOUND_COUNT; number++) {
        if (heard.has[number]) {
            speaker_play(play->speaker, &play->sounds[number]);
        }
    }
}
