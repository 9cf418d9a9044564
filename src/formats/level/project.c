// A level file that is parsed once, for any number of loads.
#include "base/memory.h"
#include "formats/level/readers.h"
#include "formats/level/stages.h"

// What a SureProject pointer really points to.
typedef struct ProjectData {
    SureProject project;
    Survey survey;
    Loader surveyor; // owns the documents, and the memory of the survey
    SureLevelOptions options;
    SureFileData file;
} ProjectData;

// `path` and the bytes have to outlast it.
static void survey_file(ProjectData *data, const char *path, SureError *error)
{
    SureError unwanted;
    Loader *loader = &data->surveyor;
    loader->options = &data->options;
    loader->path = path;
    loader->error = error ? error : &unwanted;
    loader->survey = loader->new_survey = &data->survey;
    sure_survey_level(loader, data->file.bytes, data->file.size);
    sure_group_stages(loader, &data->survey);
    sure_failed(loader);
    loader->error = NULL;
    data->project = (SureProject){data->survey.stages.items, (int)data->survey.stages.count};
}

static void start_project(ProjectData *data, const SureLevelOptions *options)
{
    *data = (ProjectData){.options = options ? *options : sure_level_options_default()};
    data->options.level = data->options.stage = NULL;
    data->surveyor.kept.allocator = data->surveyor.scratch.allocator = data->options.allocator;
}

static void end_survey(Loader *surveyor)
{
    sure_close_documents(surveyor);
    sure_world_destroy(surveyor->level.world);
    sure_arena_release(&surveyor->scratch);
    sure_arena_release(&surveyor->kept);
}

SureProject *sure_project_open(const char *path, const SureLevelOptions *options, SureError *error)
{
    SureAllocator allocator = options ? options->allocator : (SureAllocator){0};
    ProjectData *data = sure_allocate(&allocator, 1, sizeof *data, error);
    if (!data) {
        return NULL;
    }
    start_project(data, options);
    if (!sure_files_read(&data->options.files, path, &data->file, error)) {
        sure_release(&allocator, data, 1, sizeof *data);
        return NULL;
    }
    survey_file(data, sure_arena_text(&data->surveyor.kept, path), error);
    if (data->surveyor.failed) {
        sure_project_destroy(&data->project);
        return NULL;
    }
    return &data->project;
}

SureLevel *sure_project_load(const SureProject *project, const SureLevelOptions *options,
                             SureError *error)
{
    const ProjectData *data = (const ProjectData *)project;
    return sure_load_level(data->file, data->surveyor.path, options, &data->survey, error);
}

void sure_project_destroy(SureProject *project)
{
    if (project) {
        ProjectData *data = (ProjectData *)project;
        SureAllocator allocator = data->options.allocator;
        end_survey(&data->surveyor);
        sure_files_release(&data->options.files, &data->file);
        sure_release(&allocator, data, 1, sizeof *data);
    }
}

SureLevel *sure_load_stage(SureFileData file, const char *path, const SureLevelOptions *options,
                           SureError *error)
{
    ProjectData data;
    start_project(&data, options);
    data.file = file;
    survey_file(&data, path, error);
    SureLevel *level =
        data.surveyor.failed ? NULL : sure_project_load(&data.project, options, error);
    end_survey(&data.surveyor);
    return level;
}
