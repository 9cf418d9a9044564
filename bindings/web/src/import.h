// Attributes for functions that cross between C and JavaScript.
#ifndef WEB_IMPORT_H
#define WEB_IMPORT_H

#ifdef __wasm__
#define FROM_JS(name) __attribute__((import_module("js"), import_name(#name)))
#define TO_JS(name) __attribute__((export_name(#name)))
#else // for editors and linters
#define FROM_JS(name)
#define TO_JS(name)
#endif

#endif
