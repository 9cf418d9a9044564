#!/usr/bin/env bash
# The linters and type checkers for shell, Python and Lua.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need lint api art

project_files -name '*.sh' -o -path ./.ci/run | xargs shellcheck --external-sources

# The system's Python is the one that sees the packages installed for it.
mapfile -t python < <(project_files -name '*.py')
/usr/bin/python3 -m flake8 --max-line-length 100 "${python[@]}"
/usr/bin/python3 -m mypy --strict --cache-dir build/mypy "${python[@]}"

project_files -name '*.lua' -o -name '*.rockspec' |
    xargs luacheck --quiet --no-color

if command -v micromamba >/dev/null; then
    server=$(from_conda lua-language-server)
    quietly "$server/bin/lua-language-server" --check bindings/lua --checklevel Warning \
        --logpath "$WORK" --metapath "$WORK/meta"
else
    echo "Lua's types are not checked: lua-language-server comes through micromamba."
fi
