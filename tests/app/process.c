#include "process.h"

#include "surefoot/files.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// Only a fault takes this long, however busy the machine is.
static const double PATIENCE_SECONDS = 45;

void enter_folder(const char *name)
{
    mkdir(name, 0777);
    if (chdir(name) != 0) {
        perror(name);
        exit(1);
    }
}

void write_text(const char *path, const char *text)
{
    assert_true(sure_file_write(path, text, strlen(text), NULL));
}

void need_sample(const char *path)
{
    if (!sure_files_exist(NULL, path)) {
        print_message("skipped: there is no %s\n", path);
        skip();
    }
}

static Child spawn(const char *before, const char *format, va_list values, const char *after)
{
    char words[4096];
    char command[4200];
    vsnprintf(words, sizeof words, format, values);
    snprintf(command, sizeof command, "%s%s%s", before, words, after);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t id = fork();
    if (id == 0) {
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        close(ends[1]);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    assert_true(id > 0);
    close(ends[1]);
    return (Child){id, fdopen(ends[0], "r")};
}

Outcome run(const char *format, ...)
{
    static SureFileData out, err;
    va_list values;
    va_start(values, format);
    Child child = spawn("(", format, values, ") </dev/null >stdout.txt 2>stderr.txt");
    va_end(values);
    int status = child_finish(&child, 0);
    sure_files_release(NULL, &out);
    sure_files_release(NULL, &err);
    assert_true(sure_files_read(NULL, "stdout.txt", &out, NULL));
    assert_true(sure_files_read(NULL, "stderr.txt", &err, NULL));
    return (Outcome){status, out.bytes, err.bytes};
}

Child child_start(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    Child child = spawn("exec ", format, values, "");
    va_end(values);
    return child;
}

const char *child_await(Child *child, const char *text)
{
    static char line[1024];
    time_t start = time(NULL);
    while (fgets(line, sizeof line, child->out) && difftime(time(NULL), start) < PATIENCE_SECONDS) {
        if (strstr(line, text)) {
            return line;
        }
    }
    fail_msg("no line with \"%s\" came; the last was: %s", text, line);
    return line;
}

int child_finish(Child *child, int signal)
{
    if (child->id == 0) {
        return -1;
    }
    if (signal) {
        kill(child->id, signal);
    }
    while (fgetc(child->out) != EOF) {
    }
    int status = 0;
    waitpid(child->id, &status, 0);
    fclose(child->out);
    *child = (Child){0};
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in: %.2000s\n", part, text);
        _fail(file, line);
    }
}
