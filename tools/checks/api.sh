#!/usr/bin/env bash
# What `make api` writes is up to date, and neither binding lacks a part of the API.
# shellcheck source=tools/checks/common.sh
source "$(dirname "$0")/common.sh"
need api lua

quietly /usr/bin/python3 -B -m unittest discover -s tools/api
/usr/bin/python3 -B tools/api/generate.py --check
