-- From the project's root, with the module on LUA_CPATH: lua bindings/lua/tests/run.lua REPLAY...
package.path = "bindings/lua/tests/?.lua;" .. package.path

local passed, failed = 0, 0
for _, suite in ipairs { "characters", "worlds", "things", "moves", "replays", "misuse" } do
    for name, test in pairs(require(suite)) do
        local ok, message = xpcall(test, debug.traceback)
        if ok then
            passed = passed + 1
        else
            failed = failed + 1
            print(("%s.%s: %s"):format(suite, name, message))
        end
    end
end
print(("lua: %d passed, %d failed"):format(passed, failed))
assert(failed == 0, "some tests failed")
