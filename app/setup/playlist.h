// The stages that `play` goes through: those of the level's file, or the maps beside a Tiled map.
#ifndef APP_SETUP_PLAYLIST_H
#define APP_SETUP_PLAYLIST_H

#include "cli/texts.h"
#include "setup/setup.h"

typedef struct Playlist {
    Texts names; // of stages, or the paths of maps
    bool has_maps;
    int current; // -1 when the setup is none of them, as a whole project is
} Playlist;

// Whether a setup's playlist may have more than itself. It reads no file.
bool playlist_is_likely(const Setup *setup);

// Lists them as they are on the disk now. Call playlist_free whether or not it succeeds.
bool playlist_open(Playlist *playlist, const Setup *setup, SureError *error);
void playlist_free(Playlist *playlist);

// The request for one of them, which lasts as long as the playlist and the setup.
SetupRequest playlist_request(const Playlist *playlist, const Setup *setup, int index);

#endif
