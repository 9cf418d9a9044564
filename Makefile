# Short commands over CMake. Each first installs the system packages that it needs
# (tools/packages.txt); SUREFOOT_PACKAGES=skip turns that off. `make help` lists them.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 600
export JOBS

# Ninja is quicker where it exists. CMake reads this only for a new build folder.
ifneq ($(shell command -v ninja 2>/dev/null),)
export CMAKE_GENERATOR ?= Ninja
endif

NEED = sh tools/need.sh
CONFIGURE = cmake --log-level=WARNING $(CMAKE_FLAGS) --preset
BUILD = cmake --build build --parallel $(JOBS)
MAKEFLAGS += --no-print-directory

# A Mac always has a display; elsewhere the environment says so.
SCREEN = $(DISPLAY)$(WAYLAND_DISPLAY)$(filter Darwin,$(shell uname -s))

# Only the copying needs sudo, and only where the prefix is not ours to write to.
AS_OWNER = $(shell mkdir -p "$(DESTDIR)$(PREFIX)" 2>/dev/null && test -w "$(DESTDIR)$(PREFIX)" || echo sudo)

.NOTPARALLEL:
.PHONY: all play test bench soak fuzz lint check-all install package dist drop-in api clean help

all: ## Build an optimised build/surefoot
	@$(NEED) build
	@$(CONFIGURE) default
	@$(BUILD) --target surefoot_app

play: all ## Play the forest; with no display, render a run of it to a GIF
ifeq ($(SCREEN),)
	@build/surefoot render --input assets/forest-tour.txt --output build/forest.gif
	@echo "There is no display, so a run of the forest was drawn to $(CURDIR)/build/forest.gif"
else
	@build/surefoot play
endif

test: ## Build and run the tests
	@$(NEED) build test
	@$(CONFIGURE) test
	@$(BUILD)
	@ctest --preset test --parallel $(JOBS)

bench: ## Run the benchmarks, beside Chipmunk and Box2D
	@$(NEED) build bench wasm
	@$(CONFIGURE) bench
	@$(BUILD) --target bench

soak: ## Run the property tests for 100 million steps
	@$(NEED) build test
	@$(CONFIGURE) test
	@$(BUILD) --target run_soak

fuzz: ## Fuzz each parser for FUZZ_SECONDS
	@bash tools/checks/fuzz.sh $(FUZZ_SECONDS)

lint: check-format check-api check-scripts check-tidy ## Check formatting; run the linters and type checkers

check-all: check-determinism check-package check-windows check-lua check-web ## Check every route

check-%:
	@bash tools/checks/$*.sh

install: ## Install the libraries, headers and program under PREFIX
	@$(NEED) build
	@$(CONFIGURE) default
	@$(BUILD) --target surefoot_installed
	@rm -f build/install_manifest.txt
	$(AS_OWNER) env DESTDIR="$(DESTDIR)" cmake --install build --prefix "$(PREFIX)"
ifeq ($(DESTDIR)$(PREFIX) $(shell uname -s),/usr/local Linux)
	-$(AS_OWNER) /sbin/ldconfig
endif

package: ## Make a .deb and a tarball in build/packages
	@$(NEED) build package
	@$(CONFIGURE) default
	@$(BUILD)
	@cpack --config build/CPackConfig.cmake

dist: ## Make the downloads in build/dist, and try them; on Debian
	@rm -rf build/dist
	@bash tools/dist/dependencies.sh
	@bash tools/dist/program.sh
	@bash tools/dist/libraries.sh
	@bash tools/dist/npm.sh
	@cd build/dist && sha256sum surefoot-* >SHA256SUMS
	@bash tools/checks/dist.sh

drop-in: ## Write the core as build/drop-in/surefoot.h and surefoot.c
	@$(NEED) cmake
	@cmake -DOUTPUT=build/drop-in -P cmake/DropIn.cmake

api: ## Refresh docs/api.md, the exported names and the bindings' tables from the headers
	@$(NEED) api
	@/usr/bin/python3 -B tools/api/generate.py

clean: ## Remove all that was built
	rm -rf build

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile
