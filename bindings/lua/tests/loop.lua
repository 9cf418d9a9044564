-- The camera, the animator, the input and the clock.
local surefoot = require "surefoot"
local support = require "support"
local equal, near, raises, same = support.equal, support.near, support.raises, support.same
local tests = {}

function tests.a_camera_follows_and_cuts_either_way_up()
    for _, up in ipairs { -1, 1 } do
        local world, hero = support.flat(nil, up > 0)
        local camera = world:camera(200, 100, { offset_y = 10 * up })
        camera:snap(hero)
        same({ camera:view() }, { -100, 10 * up - 50, 200, 100 })
        support.play(world, hero, 1, { right = true })
        camera:follow(hero)
        local lag = hero.x - 100 - camera:view()
        assert(lag > 0 and lag < 3)
        hero:teleport(500, 0)
        camera:follow(hero)
        near(camera:view(0), 400)

        camera.smoothing = 0
        camera:follow({ { x = 0, y = 0 }, { x = 200, y = 0 } })
        assert(select(3, camera:view()) > 200)
        camera:set_limits(1000, 300, 200, 100)
        camera:snap { x = 1100, y = 350 }
        same({ camera:view() }, { 1000, 300, 200, 100 })
        same({ camera:pixel_view(1, 2, 1100.1, 350) }, { 1000, 300, 200, 100, 1100, 350 })
        camera:shake(5, 1)
        camera:follow { x = 1100, y = 350 }
        assert(camera:view() ~= 1000)
    end
end

function tests.a_camera_keeps_to_a_room_that_is_loaded()
    for _, y_up in ipairs { false, true } do
        local camera, target = surefoot.world { y_up = y_up }:camera(100, 100), { x = 30, y = 60 }
        camera:enter_room(target, {
            { x = 20, y = 20, width = 100, height = 100, loaded = false },
            { x = 0, y = 10, width = 100, height = 100 },
        })
        camera:snap(target)
        same({ camera:view() }, { 0, 10, 100, 100 })
    end
end

function tests.an_animator_plays_the_heros_sheet()
    local sheet = dofile "bindings/lua/love/sheet.lua"(support.read "assets/hero.json")
    for _, y_up in ipairs { false, true } do
        local animator = surefoot.world { y_up = y_up }:animator(sheet)
        animator:play "walk"
        equal(sheet.clips[animator.clip].name, "run")
        local first = animator.frame
        animator:advance(sheet.frames[first].duration + 0.001)
        assert(animator.frame == first + 1 and not animator.finished)
        local pose = animator:pose(100, 200, -1)
        same({ pose.x, pose.y, pose.width, pose.flip_x }, { 84, y_up and 200 or 168, 32, true })
        equal(pose.source_x, sheet.frames[first + 1].source_x)
        equal(animator:pose(100, 200, 1, "up").y, y_up and 168 or 200)
    end
    sheet.clips[1].count = 99
    raises("'idle' must lie within", surefoot.world().animator, surefoot.world(), sheet)
end

function tests.input_keeps_a_tap_and_reads_a_stick()
    local input, buttons = surefoot.input { dash = "Z" }, {}
    input:key("z", true)
    input:key("z", false)
    input:key("volumeup", true)
    input:pad_axis("leftx", -1)
    input:pad_button("a", true)
    equal(input:tick(buttons), buttons)
    assert(buttons.dash and buttons.jump and buttons.x == -1 and input:pressed "dash")
    input:release_pad()
    same(input:tick(buttons), {})
    assert(input:released "jump" and not input:held "jump")
    raises("Space", input.bind, input, "jump", "Spaec")
end

-- The module has LOVE's names for the controls, and the library has its own.
function tests.loves_names_are_the_same_controls()
    local others = {
        ["-"] = "Minus", ["="] = "Equals", ["["] = "LeftBracket", ["]"] = "RightBracket",
        ["\\"] = "Backslash", [";"] = "Semicolon", ["'"] = "Apostrophe", ["`"] = "Grave",
        [","] = "Comma", ["."] = "Period", ["/"] = "Slash", ["kp-"] = "KeypadMinus",
        kpenter = "KeypadEnter", kp1 = "Keypad1", kp0 = "Keypad0", lalt = "LeftAlt",
        ralt = "RightAlt",
    }
    local alike = "a m z 1 0 return tab space capslock f1 f12 insert end up lctrl rshift"
    for name in alike:gmatch "%S+" do
        others[name] = name
    end
    for scancode, control in pairs(others) do
        local input = surefoot.input { user1 = control }
        input:key(scancode, true)
        assert(input:tick().user1, scancode)
    end
    local input = surefoot.input { user1 = "pad_right", user2 = "right_trigger" }
    input:pad_button("dpright", true)
    input:pad_axis("triggerright", 1)
    assert(input:tick().user1 and input:held "user2")
    same(input:controls "user1", { "pad_right" })
end

function tests.a_clock_slows_pauses_and_steps()
    local clock = surefoot.clock(100)
    local function count(seconds)
        local ticks = 0
        for _ in clock:ticks(seconds) do
            ticks = ticks + 1
        end
        return ticks
    end
    clock.speed = 0.5
    equal(count(0.201), 10)
    clock:step()
    assert(count(0.2) == 1 and clock.paused)
    raises("read-only", function() clock.alpha = 1 end)
end

return tests
