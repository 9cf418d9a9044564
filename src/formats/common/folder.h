// The names in a folder on the disk.
#ifndef SURE_FORMATS_FOLDER_H
#define SURE_FORMATS_FOLDER_H

// Receives a name in UTF-8, which lasts until the call returns.
typedef void SureNameFn(const char *name, void *context);

// Gives each name in a folder, in no set order. A folder that cannot be read has none.
void sure_folder_list(const char *folder, SureNameFn *take, void *context);

#endif
