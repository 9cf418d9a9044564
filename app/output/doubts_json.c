#include "output/info.h"
#include "output/json.h"

static void add_doubt(cJSON *object, const SureDoubt *doubt)
{
    cJSON_AddStringToObject(object, "kind", doubt->kind);
    cJSON_AddStringToObject(object, "subject", doubt->subject);
    cJSON_AddStringToObject(object, "layer", doubt->layer);
    cJSON_AddStringToObject(object, "why", doubt->why);
    cJSON_AddStringToObject(object, "rule", doubt->rule);
    cJSON_AddBoolToObject(object, "crucial", doubt->is_crucial);
    cJSON *choices = cJSON_AddArrayToObject(object, "choices");
    for (int i = 0; i < doubt->choice_count; i++) {
        cJSON *choice = json_add_element(choices);
        cJSON_AddStringToObject(choice, "rule", doubt->choices[i].rule);
        cJSON_AddStringToObject(choice, "note", doubt->choices[i].note);
    }
}

void json_add_doubts(cJSON *object, const SureDoubt *doubts, int count)
{
    cJSON *array = cJSON_AddArrayToObject(object, "doubts");
    for (int i = 0; i < count; i++) {
        add_doubt(json_add_element(array), &doubts[i]);
    }
}
