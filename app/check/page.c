#include "check/page.h"

#include "check/words.h"
#include "cli/print.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// By this a later run knows that the page is its own to replace.
#define SIGNATURE "<meta name=\"generator\" content=\"surefoot check\">"

static const char HEAD[] =
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n" SIGNATURE "\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<style>\n"
    "body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; background: #10121c;\n"
    "       color: #e4e7f0; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }\n"
    "a { color: inherit }\n"
    "h1 { font-size: 1.5rem }\n"
    "h2 { font-size: 1.15rem; margin-bottom: 0 }\n"
    "section { margin-top: 2rem; border-top: 1px solid #2b3148 }\n"
    "td { padding: .2rem 1rem .2rem 0; vertical-align: top }\n"
    "td:nth-child(2) { min-width: 25vw }\n"
    "img { max-width: 100%; max-height: 85vh }\n"
    "code { padding: 0 .3em; background: #2b3148 }\n"
    "b { padding: .1em .5em; border-radius: .3em; background: #ffd35c; color: #10121c;\n"
    "    font-size: .85rem; white-space: nowrap }\n"
    "b.finished { background: #7dffb0 }\n"
    "b.broken, b.not_found { background: #ff8a80 }\n"
    "</style>\n";

typedef struct Page {
    char *bytes;
    size_t length, capacity;
    Texts texts; // its `lacks_memory` is for the whole page
} Page;

static void append(Page *page, const char *bytes, size_t length)
{
    if (page->length + length >= page->capacity) {
        size_t capacity = 2 * (page->length + length) + 1;
        char *grown = realloc(page->bytes, capacity);
        if (!grown) {
            page->texts.lacks_memory = true;
            return;
        }
        page->bytes = grown;
        page->capacity = capacity;
    }
    memcpy(page->bytes + page->length, bytes, length);
    page->length += length;
}

static const char *entity_for(char character)
{
    static const char SPECIAL[] = "&<>\"'";
    static const char *const ENTITIES[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    const char *at = strchr(SPECIAL, character);
    return at ? ENTITIES[at - SPECIAL] : NULL;
}

static void append_text(Page *page, const char *text)
{
    for (const char *end = strchr(text, '\0'); text < end;) {
        bool is_safe;
        size_t length = print_next_character(text, end, &is_safe);
        const char *entity = is_safe ? entity_for(*text) : "&#xFFFD;";
        append(page, entity ? entity : text, entity ? strlen(entity) : length);
        text += length;
    }
}

// Adds markup, with a string in place of each %s. The strings always stay text.
static void add(Page *page, const char *markup, ...) APP_PRINTF(2, 3);

static void add(Page *page, const char *markup, ...)
{
    va_list strings;
    va_start(strings, markup);
    for (const char *gap = strstr(markup, "%s"); gap; gap = strstr(markup, "%s")) {
        append(page, markup, (size_t)(gap - markup));
        append_text(page, va_arg(strings, const char *));
        markup = gap + strlen("%s");
    }
    va_end(strings);
    append(page, markup, strlen(markup));
}

static const char *anchor_of(Page *page, int row)
{
    return texts_format(&page->texts, "stage-%d", row + 1);
}

static void add_verdict(Page *page, const Stage *stage)
{
    const char *verdict = verdict_name(stage_verdict(stage));
    add(page, "<b class=\"%s\">%s</b>", verdict, verdict);
}

static void add_table(Page *page, const Game *game)
{
    add(page, "<table>\n");
    for (int i = 0; i < game->stage_count; i++) {
        const Stage *stage = game->stages[i];
        add(page, "<tr><td>");
        add_verdict(page, stage);
        add(page, "<td><a href=\"#%s\">%s</a><td>%s\n", anchor_of(page, i),
            stage_label(&page->texts, stage), stage_words(&page->texts, stage));
    }
    add(page, "</table>\n");
}

static void add_margin_lines(Page *page, const Game *game, const GameMargins *margins)
{
    Texts lines = {0};
    margin_lines(&lines, game, margins);
    if (lines.count > 0) {
        add(page, "<h2>Margins</h2>\n");
    }
    for (int i = 0; i < lines.count; i++) {
        add(page, "<p>%s</p>\n", lines.items[i]);
    }
    page->texts.lacks_memory |= lines.lacks_memory;
    texts_free(&lines);
}

static void add_doubt(Page *page, const SureDoubt *doubt)
{
    add(page, "<p>%s %s: %s.</p>\n<ul>\n", doubt->is_crucial ? "Doubt about" : "Minor doubt about",
        doubt->subject, doubt->why);
    for (int i = 0; i < doubt->choice_count; i++) {
        add(page, "<li><code>%s</code> %s\n", doubt->choices[i].rule, doubt->choices[i].note);
    }
    add(page, "</ul>\n");
}

static void add_section(Page *page, const Stage *stage, int row)
{
    const char *label = stage_label(&page->texts, stage);
    add(page, "<section id=\"%s\">\n<h2>", anchor_of(page, row));
    add_verdict(page, stage);
    add(page, " %s</h2>\n", label);
    StageVerdict verdict = stage_verdict(stage);
    if (verdict == STAGE_BROKEN || verdict > STAGE_DOUBTFUL || stage->doubts.count == 0) {
        add(page, "<p>%s</p>\n", stage_words(&page->texts, stage));
    }
    const char *command = stage_next_step(&page->texts, stage);
    if (*command) {
        add(page, "<p>To see what would give a route: <code>%s</code></p>\n", command);
    }
    for (int i = 0; !stage->error && i < stage->doubts.count; i++) {
        add_doubt(page, &stage->doubts.items[i]);
    }
    if (stage->map_name) {
        add(page, "<a href=\"%s.png\"><img src=\"%s.png\" alt=\"The map of %s\"></a>\n",
            stage->map_name, stage->map_name, label);
    } else if (!stage->error) {
        add(page, "<p>There was no time to draw its map.</p>\n");
    }
    add(page, "</section>\n");
}

char *page_path(const char *folder)
{
    return text_format("%s/index.html", folder);
}

bool page_check_folder(const char *folder, SureError *error)
{
    char *path = page_path(folder);
    if (!path) {
        return app_fail(error, "out of memory");
    }
    bool ok = true;
    SureFileData old;
    if (sure_files_exist(NULL, path) && sure_files_read(NULL, path, &old, NULL)) {
        ok = old.size == 0 || strstr(old.bytes, SIGNATURE) ||
             app_fail(error,
                      "--report %s: that would replace %s, which is not a report. Choose another "
                      "folder",
                      folder, path);
        sure_files_release(NULL, &old);
    }
    free(path);
    return ok;
}

bool page_save(const Game *game, const GameMargins *margins, SureError *error)
{
    Page page = {0};
    const char *summary = game_words(&page.texts, game);
    append(&page, HEAD, strlen(HEAD));
    add(&page, "<title>Surefoot: %s</title>\n<h1>%s</h1>\n", summary, summary);
    add_table(&page, game);
    add_margin_lines(&page, game, margins);
    for (int i = 0; i < game->stage_count; i++) {
        add_section(&page, game->stages[i], i);
    }
    add(&page, "</html>\n");
    const char *path = texts_take(&page.texts, page_path(game->options.report));
    bool ok = page.texts.lacks_memory ? app_fail(error, "out of memory")
                                      : sure_file_write(path, page.bytes, page.length, error);
    texts_free(&page.texts);
    free(page.bytes);
    return ok;
}
