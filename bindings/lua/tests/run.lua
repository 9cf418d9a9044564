-- From the project's root, with the module on LUA_CPATH and SUREFOOT_PROGRAM naming the program:
--   lua bindings/lua/tests/run.lua REPLAY...
package.path = "bindings/lua/tests/?.lua;" .. package.path

local support = require "support"

local passed, failed, skipped = 0, 0, 0
local suites = {
    "characters", "worlds", "queries", "things", "moves", "callbacks", "crowds", "movers", "levels",
    "replays", "loop", "types", "misuse",
}
for _, suite in ipairs(suites) do
    for name, test in pairs(require(suite)) do
        local ok, message = xpcall(test, debug.traceback)
        if ok then
            passed = passed + 1
        elseif tostring(message):find(support.NO_PROGRAM, 1, true) then
            skipped = skipped + 1
        else
            failed = failed + 1
            print(("%s.%s: %s"):format(suite, name, message))
        end
    end
end
support.remove_scratch()
print(("lua: %d passed, %d failed"):format(passed, failed))
if skipped > 0 then
    print(("lua: %d skipped, since %s"):format(skipped, support.NO_PROGRAM))
end
assert(failed == 0, "some tests failed")
