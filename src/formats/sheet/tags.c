// Finds the frames of a tag in a timeline.
#include "formats/sheet/timeline.h"

#include <string.h>

// A tag whose numbers count from the start of one sprite's series.
static SureClip place_in_sprite(const SureTimeline *timeline, const SureSeries *series,
                                const SureClip *tag)
{
    SureClip clip = *tag;
    clip.first += series->first;
    if (!series->has_source_numbers) {
        return clip;
    }
    const SureCell *cells = &timeline->cells[series->first];
    bool has_gaps = cells[series->count - 1].number >= series->count;
    if (!has_gaps && (tag->first >= series->count || !cells[0].has_usual_name)) {
        return clip; // nothing shows that frames were left out
    }
    clip.first = series->first;
    clip.count = 0;
    for (int i = 0; i < series->count; i++) {
        if (cells[i].number < tag->first) {
            clip.first++;
        } else if (cells[i].number < tag->first + tag->count) {
            clip.count++;
        }
    }
    return clip;
}

// Where tags overlap, a frame's name gives only one of them, so names cannot give a tag's frames.
static bool may_share_names(const SureTimeline *timeline, const SureClip *tag)
{
    int end = tag->first + tag->count;
    if (timeline->series_count == 1 || end > timeline->length) {
        return false;
    }
    for (int i = 0; i < timeline->tag_count; i++) {
        const SureClip *other = &timeline->tags[i];
        if (other != tag && other->first < end && tag->first < other->first + other->count) {
            return true;
        }
    }
    return false;
}

// Whether a tag's name starts with the name of a series' sprite, and it could be that sprite's.
static bool is_of_sprite(const SureTimeline *timeline, const SureSeries *series,
                         const SureClip *tag)
{
    long last_number = timeline->cells[series->first + series->count - 1].number;
    int last = tag->first + tag->count - 1;
    return series->length > 0 && strncmp(series->stem, tag->name, series->length) == 0 &&
           sure_is_name_separator(tag->name[series->length]) &&
           (last < series->count || last <= last_number);
}

SureClip sure_timeline_place(const SureTimeline *timeline, const SureClip *tag)
{
    bool trusts_names = !may_share_names(timeline, tag);
    SureClip best = *tag;
    bool found = false;
    // Of several series that could be the tag's, the one that agrees with its numbers wins.
    for (int i = 0; i < timeline->series_count; i++) {
        const SureSeries *series = &timeline->series[i];
        SureClip clip = *tag;
        if (sure_ends_in_word(series->stem, series->length, tag->name) &&
            (series->count == tag->count || (series->count < tag->count && trusts_names))) {
            clip.first = series->first;
            clip.count = series->count;
        } else if (is_of_sprite(timeline, series, tag)) {
            clip = place_in_sprite(timeline, series, tag);
        } else {
            continue;
        }
        if (!found || clip.count > best.count ||
            (clip.count == best.count && clip.first == tag->first)) {
            best = clip;
        }
        found = true;
    }
    if (found) {
        return best;
    }
    if (timeline->is_split_by_tag && trusts_names) {
        best.count = 0;
    } else if (timeline->series_count == 1) {
        best = place_in_sprite(timeline, &timeline->series[0], tag);
    }
    return best;
}
