// The tags in Aseprite's JSON hold the frame numbers of the source file, but the sheet may leave
// frames out, repeat them for each layer, or hold several sprites. Only the frames' names tell
// which is which. By default a name is "title (layer) #tag number.aseprite", less what is not
// needed.
#ifndef SURE_FORMATS_TIMELINE_H
#define SURE_FORMATS_TIMELINE_H

#include "formats/sheet/sheet.h"

// One entry of "frames". The reader fills `name` and `frame`.
typedef struct SureCell {
    const char *name;
    SureFrame frame;
    int position;        // in the file
    long number;         // -1 when the name has none
    size_t stem_length;  // of the name without its number and extension
    size_t title_length; // of that without "(layer)" and "#tag"
    size_t tag_start;    // where " #tag" starts; `stem_length` when there is none
    bool has_usual_name; // as Aseprite makes it by default
    int run;             // counts the changes of name along the file
    int under;           // the position of the cell that it is drawn over, or -1
} SureCell;

// Cells in a row whose names differ only in their number: "Player_Run" of "Player_Run:2".
typedef struct SureSeries {
    const char *stem;
    size_t length;
    int first, count;
    bool has_source_numbers; // its names count the source's frames, the empty ones too
} SureSeries;

typedef struct SureTimeline {
    SureCell *cells;
    int cell_count;
    const SureClip *tags; // as the file gives them
    int tag_count;
    bool keys_may_be_sorted; // the frames are a hash
    bool may_have_layers;
    // Filled by sure_timeline_arrange:
    int length; // the cells that come first, one for each moment; the others are drawn over them
    SureSeries *series;
    int series_count;
    bool is_split_by_tag;
} SureTimeline;

// Puts the cells in order, and fills the frames of `loaded`. False when out of memory.
bool sure_timeline_arrange(SureTimeline *timeline, SureLoadedSheet *loaded, SureArena *arena);

// A tag with its frames counted in the sheet. It has none when the export left them all out, and
// may run past the sheet when the file is wrong.
SureClip sure_timeline_place(const SureTimeline *timeline, const SureClip *tag);

// Whether a character parts the words of a frame's name.
bool sure_is_name_separator(char c);

// Whether a text is `word`, or ends in a separator and `word`.
bool sure_ends_in_word(const char *text, size_t length, const char *word);

#endif
