-- On Windows, holds a file open until a line is typed: luajit hold.lua FILE read-write|everything
local ffi = require "ffi"
ffi.cdef [[
intptr_t CreateFileA(const char *, uint32_t, uint32_t, void *, uint32_t, uint32_t, void *);
]]

local GENERIC_READ, OPEN_EXISTING = 0x80000000, 3
local SHARING = { ["read-write"] = 3, everything = 7 }

assert(ffi.C.CreateFileA(arg[1], GENERIC_READ, SHARING[arg[2]], nil, OPEN_EXISTING, 0, nil) ~= -1)
print "held"
io.stdout:flush()
io.read()
