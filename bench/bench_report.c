// The processor time of the text report of `info`, for levels whose entities all have different
// names. The report is thrown away, and the figures go to standard error.
#include "commands/commands.h"
#include "output/info.h"
#include "support/require.h"
#include "support/timing.h"

enum {
    FEW = 2000,
    MANY = 20000,
    RUNS = 5
};

static void write_level(const char *path, int entities)
{
    FILE *file = fopen(path, "w");
    require(file != NULL, "cannot write a level in this folder");
    (void)fputs(
        "<map width='8' height='8' tilewidth='16' tileheight='16'><objectgroup name='things'>"
        "<object type='solid' y='112' width='128' height='16'/>",
        file);
    for (int i = 0; i < entities; i++) {
        (void)fprintf(file, "<object type='prop%d' name='prop%d' width='8' height='8'/>", i, i);
    }
    (void)fputs("</objectgroup></map>", file);
    require(fclose(file) == 0, "cannot write a level in this folder");
}

static double time_report(int entities)
{
    char path[] = "bench_report.tmx";
    write_level(path, entities);
    Arguments arguments;
    SureError error;
    require(arguments_parse(&arguments, &INFO_COMMAND, 1, (char *[]){path}, &error), error.message);
    SetupRequest request = setup_request(&arguments);
    Setup *setup = setup_load(&request, &error);
    (void)remove(path);
    require(setup != NULL, error.message);
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        double start = cpu_seconds();
        info_print_text(setup);
        times[run] = 1000 * (cpu_seconds() - start);
    }
    setup_destroy(setup);
    arguments_free(&arguments);
    return median(times, RUNS);
}

int main(void)
{
    require(freopen("/dev/null", "w", stdout) != NULL, "cannot open /dev/null");
    double few = time_report(FEW);
    double many = time_report(MANY);
    (void)fprintf(stderr, "The report of info: %.1f ms for %d names, %.1f ms for %d\n", few, FEW,
                  many, MANY);
    return 0;
}
