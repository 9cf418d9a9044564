// The part of the reference page that is written from the tables of kinds and settings of things.
#ifndef TESTS_DOCS_THINGS_SECTION_H
#define TESTS_DOCS_THINGS_SECTION_H

#include <stdio.h>

void print_things_section(FILE *page);

#endif
